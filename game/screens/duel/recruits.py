"""The choice of the next recruit: a card for each kind, under what the recruit waits for."""

from collections.abc import Callable
from functools import partial

from components.core import Side
from components.duel.messages import DuelView
from components.duel.pieces import Kind
from components.duel.rules import DuelRules
from game.hud import icons, shell_icons, theme
from game.hud.canvas import Canvas, regular
from game.hud.layout import CENTRE, Column, Row, Widget, space
from game.hud.rect import Rect
from game.hud.widgets import Button, Drawing, Label, Style, picture
from game.locale import _, ngettext
from game.screens.base.dialog import section
from game.screens.duel import narration
from game.screens.duel.portraits import portrait
from systems.duel.board import BREAKS, RECRUITS
from systems.duel.nodes import owned
from systems.duel.orders import own_units
from systems.duel.supply import is_hungry

CARD_HEIGHT = 54


def recruit_choice(view: DuelView, chosen: Kind, use: Callable[[str], None], enabled: bool, per_row: int) -> Widget:
    assert view.side != "all"
    cards = [_card(kind, view.side, view.rules, kind == chosen, use, enabled) for kind in RECRUITS]
    rows = [Row(cards[start : start + per_row], gap=4) for start in range(0, len(cards), per_row)]
    cost = view.rules.recruit_cost
    price = Drawing(partial(_price, cost, view.supply[view.side]), width=min(12 * cost, 48))
    title = Row([section(_title(view, view.side)), space() if per_row < len(cards) else None, price], gap=6)
    return Column([title, *rows], gap=4)


def _card(kind: Kind, side: Side, rules: DuelRules, chosen: bool, use: Callable[[str], None], enabled: bool) -> Widget:
    """Under its name is the kind that it breaks, or else how far it sees."""
    name, id = narration.name(kind), f"recruit:{kind}"
    colour, faint = (theme.GOLD if chosen else theme.CREAM, theme.MUTED) if enabled else (theme.DISABLED,) * 2
    if kind in BREAKS:
        icon, gift = icons.blade, narration.name(BREAKS[kind])
    else:
        icon, gift = shell_icons.crosshair, _("sees {count}").format(count=rules.sight.of(kind))
    words = [
        Label(name, theme.SMALL, colour, face="bold", wrap=False),
        Row([picture(icon, faint, 11), Label(gift, 13, faint, id=f"{id}:gift", wrap=False)], gap=2, align=CENTRE),
    ]
    parts = [portrait(kind, side, 40, dim=not enabled), Column(words, gap=0, width=68)]
    face = Row(parts, gap=2, pad=(3, 0), align=CENTRE, justify=CENTRE)
    style: Style = "chosen" if chosen else "quiet"
    return Button(id, name, partial(use, id), enabled=enabled, style=style, child=face, height=CARD_HEIGHT, grow=1)


def _price(cost: int, supply: int, canvas: Canvas, rect: Rect) -> None:
    """A lozenge for each supply that a recruit costs, gold if it has been saved."""
    step = rect.width / cost
    for index in range(cost):
        lozenge = regular((rect.x + (index + 0.5) * step, rect.centre[1]), step * 0.46, 4)
        canvas.polygon(lozenge, theme.GOLD if index < supply else theme.QUIET_EDGE)


def _title(view: DuelView, side: Side) -> str:
    """It names what the recruit waits for, since supply may pile up in vain."""
    units = len(own_units(view))
    if units >= view.rules.full_army:
        return _("Next recruit, once a unit falls")
    if is_hungry(view.rules, units + 1, owned(view.nodes)[side]):
        return _("Next recruit, with more nodes")
    cost = view.rules.recruit_cost
    return ngettext("Next recruit, for {count} supply", "Next recruit, for {count} supply", cost).format(count=cost)
