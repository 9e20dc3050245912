"""What a tap means in the Skirmish, and which cells light up."""

from components.core import Cell
from components.selection import Reading, Tap
from components.skirmish.choice import Pick
from components.skirmish.messages import Move, SkirmishView, Unit
from systems.skirmish.board import options, unit_at


def interpret(view: SkirmishView, choice: Pick, tap: Tap) -> Reading[Pick]:
    if view.to_act != view.side or tap.cell is None:
        return Reading(choice)
    picked, tapped = unit_at(view, choice.cell), unit_at(view, tap.cell)
    if tapped and tapped.side == view.side:
        return Reading(Pick(tapped.at))
    if picked is None:
        return Reading(choice, refusal="nothing_selected")
    for action in options(view, picked):
        if action.to == tap.cell:
            return Reading(Pick(), action)
    return Reading(choice, refusal=why_not(picked, tapped))


def why_not(unit: Unit, occupant: Unit | None) -> str:
    if unit.acted:
        return "acted"
    return "not_adjacent" if occupant else "too_far"


def marks(view: SkirmishView, choice: Pick) -> dict[Cell, str]:
    picked = unit_at(view, choice.cell)
    if picked is None:
        return {}
    lit = {action.to: "move" if isinstance(action, Move) else "attack" for action in options(view, picked)}
    return {picked.at: "selected", **lit}
