"""The bar at the foot of a battle: ways to end the turn and potions on the left, abilities on the right."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from components.hex_battle.actions import Drink
from components.hex_battle.state import Stance, Unit
from components.hex_battle.view import Aim, HexView, Potion
from game.hud import icons, theme
from game.hud.canvas import Canvas
from game.hud.layout import CENTRE, END, START, Anchor, Column, Row, Stack, Widget
from game.hud.rect import Rect
from game.hud.theme import Colour
from game.hud.widgets import Button, Drawing, Icon, Label, Style, picture
from game.locale import N_, _
from game.screens.base.pager import Pager
from game.screens.hex_battle import emblems
from game.screens.hex_battle.panels.ability_bar import HEIGHT, AbilityBar
from systems.hex_battle.stances import STANCES, why_not_wait

STANCE_KEYS: dict[str, Stance] = {"w": "wait", "d": "defend", "s": "skip"}
_LOOKS = {
    "wait": (N_("Wait"), emblems.hourglass),
    "defend": (N_("Defend"), emblems.shield),
    "skip": (N_("Skip"), emblems.onward),
}
_FIRST_WIDTH = 92
_MOST_POTIONS = 4


class ActionBar(Struct, frozen=True):
    view: HexView
    aim: Aim
    unit: Unit | None
    """The active unit, while the player may command it."""
    use: Callable[[str], None]
    hover: Callable[[int, bool], None]
    held: tuple[Stance, float] | None
    """The stance whose key is down, and how full its ring is."""
    satchel: Pager
    closing: Stance | None
    """How one tap would end the turn, if the unit has nothing useful left to do."""

    def stances(self) -> Widget:
        stances = [self._stance(key, stance) for key, stance in STANCE_KEYS.items()]
        if self.closing:  # it is too late to wait, so that place is free
            stances[0] = self._end_turn(self.closing)
        return Row(stances, gap=5, height=HEIGHT)

    def potions(self, low: bool = False) -> Widget:
        potions = self.view.potions
        shown = potions if len(potions) <= _MOST_POTIONS else self.satchel.slice(potions, _MOST_POTIONS - 1)
        more = Button("more_potions", "", self.satchel.turn_round, icon=icons.right, small=True, style="quiet")
        row = Row([*(self._potion(it, low) for it in shown), None if shown is potions else more], gap=5)
        return row if shown is potions else self.satchel.swiped(row)

    def abilities(self) -> Widget:
        return AbilityBar(self.view, self.aim, self.unit is not None, self.use, self.hover).compose()

    def _stance(self, key: str, stance: Stance) -> Widget:
        (title, icon), aimed = _LOOKS[stance], self.aim.action and STANCES.get(self.aim.action) == stance
        able = self.unit is not None and not (stance == "wait" and why_not_wait(self.unit))
        filled = self.held[1] if self.held and self.held[0] == stance else 0
        colour = theme.CREAM if able else theme.DISABLED
        caption = Label(_("Again") if aimed else _(title), theme.SMALL - 1, colour, face="bold", wrap=False)
        face = _keyed(key.upper(), [_medallion(icon, colour, 34, filled), caption])
        return self._button(stance, _(title), face, bool(aimed), _FIRST_WIDTH if stance == "wait" else 72)

    def _end_turn(self, stance: Stance) -> Widget:
        title, icon = _LOOKS[stance]
        how = Label(_(title), theme.SMALL - 2, theme.GOLD, id="closing", wrap=False)
        parts: list[Widget | None] = [
            Row(height=10),  # for the key in the corner
            Label(_("End Turn"), theme.SMALL, theme.CREAM, face="bold", wrap=False),
            Row([picture(icon, theme.GOLD, 12), how], gap=3, align=CENTRE),
        ]
        button = self._button("end_turn", _("End Turn"), _keyed("E", parts, gap=0), False, _FIRST_WIDTH)
        button.style = "primary" if self.unit and self.unit.moved else "normal"  # it might still want to walk
        return button

    def _potion(self, potion: Potion, low: bool) -> Widget:
        colour = theme.GOOD if self.unit and not potion.refusal else theme.DISABLED
        flask = Row(
            [picture(emblems.potion, colour, 24), picture(emblems.ability_icon(potion.item), colour, 14)],
            gap=0,
            align=END,
        )
        count = Label(f"×{potion.count}", theme.SMALL, theme.CREAM, wrap=False)
        face = Row([flask, count], gap=4, pad=(8, 0), align=CENTRE) if low else _keyed("", [flask, count])
        aimed = self.aim.action == Drink(potion.item.id)
        return self._button(f"item:{potion.item.id}", _(potion.item.title), face, aimed, 46)

    def _button(self, id: str, text: str, face: Widget, chosen: bool, width: float) -> Button:
        style: Style = "chosen" if chosen else "quiet"
        able = self.unit is not None
        return Button(id, text, partial(self.use, id), style=style, small=True, child=face, width=width, enabled=able)


def _keyed(key: str, parts: list[Widget | None], gap: float = 3) -> Widget:
    """A button's face, with its keyboard key in the corner."""
    corner = Anchor(Row([Label(key, 12, theme.MUTED, face="bold", wrap=False)], pad=(4, 1)), START, START)
    return Stack([corner if key else None, Column(parts, gap=gap, align=CENTRE, justify=CENTRE)])


def _medallion(icon: Icon, colour: Colour, size: float, filled: float) -> Widget:
    def paint(canvas: Canvas, rect: Rect) -> None:
        radius = rect.height * 0.46
        canvas.disc(rect.centre, radius, theme.faded(theme.INK, 0.7))
        canvas.ring(rect.centre, radius, radius * 0.07, theme.faded(colour, 0.6))
        canvas.ring(rect.centre, radius, radius * 0.2, theme.GOLD, share=filled)
        icon(canvas, rect.inset(rect.height * 0.23), colour)

    return Drawing(paint, width=size, height=size)
