"""The abilities at the bottom right: a tile for each, and in their middle the round button that uses the chosen one."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from components.hex_battle.content import ITEM_SLOT
from components.hex_battle.state import Unit
from components.hex_battle.view import Aim, HexView, Slot
from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.illustrations import illustration
from game.hud.layout import CENTRE, END, START, Anchor, Column, Row, Stack, Widget
from game.hud.rect import Rect
from game.hud.widgets import Button, Drawing, Label
from game.locale import _
from game.screens.hex_battle import gauges
from game.screens.hex_battle.deck.faces import picture_of
from game.screens.hex_battle.figures.portraits import portrait
from game.screens.hex_battle.panels import cards
from game.screens.hex_battle.wording.words import unit_name

HEIGHT = 64
_TILE, _MIDDLE, _NAME, _GAP = 54, 78, 150, 4
_WIDTH = _NAME + _MIDDLE + ITEM_SLOT * (_TILE + _GAP) + _GAP
_WINDOW = 44
"""Of the round picture. Its bezel is wide enough to hide the corners of a square one."""
_BEZEL, _VEIL = theme.rgb("#2b2213"), theme.faded(theme.INK, 0.68)


class AbilityBar(Struct, frozen=True):
    view: HexView
    aim: Aim
    able: bool
    """The player may command the active unit."""
    use: Callable[[str], None]
    hover: Callable[[int, bool], None]

    def compose(self) -> Widget:
        """As wide for one unit as for another, so that the buttons beside it stay where they are."""
        unit = next((it for it in self.view.units if it.name == self.view.active), None)
        slots = {slot.slot: slot for slot in self.view.slots}
        chosen = slots.get(self.aim.slot) or next(iter(slots.values()), None)
        parts: list[Widget | None] = []
        if unit and chosen:
            tiles = [self._tile(it, it is chosen) for it in slots.values()]
            half = (len(tiles) + 1) // 2
            parts = [self._owner(unit, chosen), *tiles[:half], self._middle(chosen), *tiles[half:]]
        elif unit:
            parts = [self._owner(unit, None), Anchor(portrait(unit.profile, unit.side, 54))]
        plate = Row(parts, id="abilities", gap=_GAP, fill=theme.PANEL) if parts else None
        return Row([plate], justify=END, width=_WIDTH, height=HEIGHT, grow=1)

    @property
    def _activated(self) -> bool:
        return self.able and (self.aim.armed or getattr(self.aim.action, "slot", None) is not None)

    def _owner(self, unit: Unit, chosen: Slot | None) -> Widget:
        spending = chosen.ability.cost if chosen and not chosen.refusal and self._activated else 0
        colour = theme.CREAM if unit.side == self.view.side else theme.side_colours(unit.side).text
        lines = [
            gauges.dots(unit.charges, unit.max_charges, 12, spending=spending),
            Label(unit_name(unit), theme.BODY, colour, id="active", face="bold", most_lines=1),
            Label(_(chosen.ability.title), theme.SMALL, theme.GOLD, id="ability", most_lines=1) if chosen else None,
        ]
        return Column(lines, gap=1, align=END, justify=CENTRE, pad=(6, 0), width=_NAME, grow=1)

    def _tile(self, slot: Slot, chosen: bool) -> Widget:
        """The chosen one is underlined, and lit only once it is activated."""
        art = Stack([illustration(picture_of(slot.ability)), self._veil(slot)], grow=1)
        cost = Row([cards.cost(slot.ability)], justify=CENTRE, align=CENTRE, height=13)
        line = Drawing(lambda canvas, rect: canvas.rect(rect, theme.GOLD) if chosen else None, height=2)
        key = Stack([Drawing(_paint_veil), _key(str(slot.slot), theme.CREAM)])
        face = Stack([Column([art, cost, line], gap=0), Anchor(key, START, START)], pad=2)
        button = self._button(f"slot:{slot.slot}", slot, face, _TILE)
        button.style = "chosen" if chosen and self._activated else "quiet"
        return button

    def _middle(self, slot: Slot) -> Widget:
        ready = self.able and not slot.refusal
        rim = theme.GOLD if ready else theme.QUIET_EDGE

        def paint_bezel(canvas: Canvas, rect: Rect) -> None:
            inner = rect.height / 2
            canvas.ring(rect.centre, inner * 1.19, inner * 0.46, _BEZEL if ready else theme.INK)
            canvas.ring(rect.centre, inner * 1.38, inner * (0.2 if self._activated else 0.09), rim)

        def paint_ribbon(canvas: Canvas, rect: Rect) -> None:
            canvas.rect(rect, rim)

        layers = [illustration(picture_of(slot.ability)), self._veil(slot), Drawing(paint_bezel)]
        deed = _("Cancel") if self._activated and self.aim.armed else _("Again") if self._activated else _("Use")
        caption = Label(deed, theme.SMALL - 2, theme.INK if ready else theme.MUTED, id="use", face="bold", wrap=False)
        ribbon = Stack([Drawing(paint_ribbon), Row([caption], pad=(7, 0))])
        window = Anchor(Stack(layers, width=_WINDOW, height=_WINDOW))
        face = Stack([window, Anchor(ribbon, CENTRE, END), Anchor(_key("A", theme.MUTED, 0), START, START)])
        return self._button("activate", slot, face, _MIDDLE)

    def _veil(self, slot: Slot) -> Widget | None:
        return Drawing(_paint_veil) if slot.refusal or not self.able else None

    def _button(self, id: str, slot: Slot, face: Widget, width: float) -> Button:
        use, hover, title = partial(self.use, id), partial(self.hover, slot.slot), _(slot.ability.title)
        return Button(
            id, title, use, style="bare", small=True, child=face, width=width, enabled=self.able, on_hover=hover
        )


def _key(key: str, colour: theme.Colour, pad: float = 3) -> Widget:
    return Row([Label(key, 12, colour, face="bold", wrap=False)], pad=(pad, 0))


def _paint_veil(canvas: Canvas, rect: Rect) -> None:
    canvas.rect(rect, _VEIL)
