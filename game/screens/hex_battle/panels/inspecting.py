"""What a long press or a right click tells of a hex, of a unit's portrait, and of an ability or a potion."""

from components.core import Cell
from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.layout import Widget
from game.hud.widgets import Label, rule
from game.locale import _
from game.screens.hex_battle.panels import cards
from game.screens.hex_battle.panels.hex_notes import explanation, note_widgets
from game.screens.hex_battle.wording.narration import REFUSALS
from game.shell.shell import Shell
from game.shell.tip import Facts, fact


def about_hex(shell: Shell, view: HexView, cell: Cell) -> Facts:
    notes = note_widgets(explanation(view, cell))
    if unit := next((it for it in view.units if it.at == cell), None):
        return [*cards.unit_card(shell, unit, view.rules.advanced), rule() if notes else None, *notes]
    return notes or fact(_("Open ground"), _("It neither helps nor hinders."))


def about_control(shell: Shell, view: HexView, id: str, selected_slot: int) -> Facts:
    kind, _colon, name = (f"slot:{selected_slot}" if id == "activate" else id).partition(":")
    if kind in ("card", "next"):
        units = *view.units, *(arrival.unit for arrival in view.arrivals)
        return next((cards.unit_card(shell, it, view.rules.advanced) for it in units if it.name == name), ())
    for slot in view.slots:
        if (kind, name) == ("slot", str(slot.slot)):
            damage = next((it.profile.damage for it in view.units if it.name == view.active), None)
            return [cards.ability_note(slot.ability, view.rules.advanced, damage), _why_not(slot.refusal)]
    for potion in view.potions:
        if (kind, name) == ("item", potion.item.id):
            return [cards.ability_note(potion.item), _why_not(potion.refusal)]
    return ()


def _why_not(refusal: str | None) -> Widget | None:
    return Label(_(REFUSALS[refusal]), theme.SMALL, theme.WARNING) if refusal in REFUSALS else None
