"""What a tap means while a squad is being placed, here or in a campaign: one picks a unit, and the next its hex."""

from components.core import Cell
from components.hex_battle.placing import Place
from components.hex_battle.state import Unit
from components.hex_battle.view import Aim, HexView
from components.selection import Reading, Tap
from systems.hex_battle.placing import movable


def picked(view: HexView, choice: Aim) -> Unit | None:
    """The unit whose card is shown, if the viewer may place it."""
    return next((unit for unit in movable(view) if unit.name == choice.inspected), None)


def interpret(view: HexView, choice: Aim, tap: Tap) -> Reading[Aim]:
    held = picked(view, choice)
    tapped = next((it for it in view.units if tap.cell == it.at or tap.control == f"inspect:{it.name}"), None)
    if held and tap.cell in view.starts and tapped is not held:
        return Reading(Aim(), Place(held.name, tap.cell or ""))
    if tapped and tapped.name != choice.inspected:
        return Reading(Aim(inspected=tapped.name))
    refusal = "not_a_start" if held else "no_unit" if tap.cell in view.starts else None
    return Reading(Aim(), refusal=None if tapped or tap.control else refusal)


def marks(view: HexView, choice: Aim) -> dict[Cell, str]:
    held = picked(view, choice)
    return dict.fromkeys(view.starts if movable(view) else (), "move") | ({held.at: "selected"} if held else {})
