"""The sequence bar: who is still to act in this round, and then the order of the next."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from components.hex_battle.state import Unit
from components.hex_battle.view import HexView
from game.hud import icons, theme
from game.hud.canvas import Canvas
from game.hud.images import InFront
from game.hud.layout import CENTRE, END, START, Anchor, Column, Row, Stack, Widget
from game.hud.rect import Rect
from game.hud.widgets import Button, Drawing, Label, picture
from game.screens.hex_battle import emblems, gauges
from game.screens.hex_battle.figures.portraits import portrait
from game.screens.hex_battle.gauges import status_icons
from game.screens.hex_battle.plates import paint_ground
from game.screens.hex_battle.wording.words import telling_mark, unit_name
from systems.hex_battle.sequence import round_order

HEIGHT = 68
_CARD, _GAP, _DIVIDER = 56, 1, 22


def sequence_bar(
    view: HexView, width: float, inspected: str | None, tap: Callable[[str], None], hover: Callable[[str, bool], None]
) -> Widget:
    units, room = _in_line(view), int((width - _DIVIDER) // (_CARD + _GAP))
    now = view.sequence[: int(width // (_CARD + _GAP))]
    next_round = round_order(units.values(), view.rules, view.round + 1)
    later = () if view.result or view.round == view.win_within else next_round[: max(0, room - len(now))]
    eyed = next_of_each_kind(view)

    def card(name: str, this_round: bool) -> Widget:
        first = this_round or name not in now
        face = _face(units[name], view, this_round and name == view.active, first and name in eyed, this_round)
        return Button(
            f"card:{name}" if first else f"next:{name}",
            unit_name(units[name]),
            partial(tap, name),
            style="chosen" if name == inspected else "bare",
            child=face,
            width=_CARD,
            grow=len(now) + len(later) >= room,
            on_hover=partial(hover, name),
        )

    number = Label(str(view.round + 1), theme.SMALL, theme.MUTED, face="bold", align=CENTRE, wrap=False)
    divider = Column([Drawing(_paint_line, grow=1), number, Drawing(_paint_line, grow=1)], gap=2, width=_DIVIDER - _GAP)
    cards = [*(card(name, True) for name in now), divider if later else None, *(card(name, False) for name in later)]
    return Row(cards, id="sequence", gap=_GAP, height=HEIGHT, fill=theme.SHEET)


def _in_line(view: HexView) -> dict[str, Unit]:
    coming = [arrival.unit for arrival in view.arrivals if arrival.round == view.round + 1]
    return {unit.name: unit for unit in (*view.units, *coming)}


def next_of_each_kind(view: HexView) -> set[str]:
    """The names of the units that act next among a side's several of one kind. Their cards have an eye."""
    units = _in_line(view)
    order = *view.sequence, *round_order(units.values(), view.rules, view.round + 1)
    alike = {name: (units[name].side, units[name].profile.title) for name in order}
    counts, first = Counter(alike.values()), {kind: name for name, kind in reversed(alike.items())}
    return {name for kind, name in first.items() if counts[kind] > 1}


def _face(unit: Unit, view: HexView, active: bool, eyed: bool, this_round: bool) -> Widget:
    crest = portrait(unit.profile, unit.side, 54 if this_round else 44, active)
    life = Row([gauges.life_blocks(unit.life, unit.max_life, unit.side, height=5)], pad=(7, 0))
    mark = telling_mark(unit, view.units)
    number = Label(mark, 13, theme.CREAM, face="bold", wrap=False)
    signs = [
        picture(emblems.hourglass, theme.CREAM, 11) if unit.waited and this_round else None,
        picture(emblems.burst, theme.WARNING, 12) if any(it.unit == unit.name for it in view.blows) else None,
        picture(icons.plus, theme.GOLD, 12) if any(it.unit.name == unit.name for it in view.arrivals) else None,
        *status_icons(unit, 11),
    ]
    marks = [
        Anchor(_stud([number]), END, START) if mark else None,
        Anchor(_stud([picture(emblems.eye, theme.WHITE, 14)]), START, START) if eyed else None,
        Anchor(_stud(signs, 13), CENTRE, 0.9) if any(signs) else None,
    ]
    halo = Drawing(_paint_halo) if active else None
    return Stack(
        [halo, Column([Anchor(crest, down=START if this_round else 0.3, grow=1), life], gap=0), InFront(marks)]
    )


def _stud(parts: list[Widget | None], height: float = 15) -> Widget:
    return Stack([Drawing(_paint_stud), Row(parts, gap=0, pad=(3, 0), align=CENTRE, height=height)])


def _paint_halo(canvas: Canvas, rect: Rect) -> None:
    canvas.glow(rect.at(0.5, 0.46), rect.height * 0.72, theme.GOLD)


def _paint_stud(canvas: Canvas, rect: Rect) -> None:
    paint_ground(canvas, rect, theme.INK, theme.EDGE, rect.height / 4)


def _paint_line(canvas: Canvas, rect: Rect) -> None:
    canvas.line([rect.at(0.5, 0), rect.at(0.5, 1)], 1.5, theme.BRASS)
