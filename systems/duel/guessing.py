"""What a tap means in a rehearsal, where the units of both sides take orders as one's own always do.

Besides the duel's controls there are `place_ghost` and `forget_guesses`, and there is no `commit`.
"""

from msgspec.structs import replace

from components.core import Cell
from components.duel.choice import Draft
from components.duel.messages import DuelView
from components.duel.rehearsal import Guesses, Script
from components.selection import Reading, Tap
from systems.duel import taps
from systems.duel.rehearsal import from_across, ghost_places, hiding_places, supposed


def interpret(view: DuelView, script: Script, tap: Tap) -> Reading[Script]:
    """It never comes to an action."""
    guesses = script.guesses
    if tap.control == "commit":
        return Reading(script, refusal="rehearsing")
    if tap.control == "forget_guesses":
        return Reading(Script(script.own))
    if tap.control == "place_ghost":
        if picked_ghost(view, guesses) is None:
            return Reading(script, refusal="no_ghost")
        draft = Draft(selected=guesses.draft.selected, orders=guesses.draft.orders)
        return Reading(Script(script.own, Guesses(draft, guesses.places, not guesses.placing)))
    if tap.cell and guesses.placing:
        return _place(view, script, tap.cell)
    for_the_enemy = guesses.draft.selected is not None and not (tap.control or "").startswith("recruit:")
    board = supposed(view, guesses)
    reading = (
        taps.interpret(from_across(board), guesses.draft, tap)
        if for_the_enemy
        else taps.interpret(board, script.own, tap)
    )
    if reading.refusal:
        return Reading(script, refusal=reading.refusal)
    if tap.cell and reading.choice.inspected:
        return Reading(pick(view, script, tap.cell))
    if for_the_enemy:
        return Reading(Script(script.own, Guesses(reading.choice, guesses.places)))
    return Reading(Script(reading.choice, guesses))


def pick(view: DuelView, script: Script, cell: Cell | None) -> Script:
    """The script with the unit on this cell picked, of whichever side, and no other."""
    own, guessed = script.own, script.guesses.draft
    side = next((it.side for it in supposed(view, script.guesses).units if it.at == cell), None)
    return Script(
        Draft(cell if side == view.side else None, orders=own.orders, recruit=own.recruit),
        Guesses(Draft(None if side in (None, view.side) else cell, orders=guessed.orders), script.guesses.places),
    )


def picked_ghost(view: DuelView, guesses: Guesses) -> str | None:
    return next((id for id, at in ghost_places(view, guesses).items() if at == guesses.draft.selected), None)


def _place(view: DuelView, script: Script, cell: Cell) -> Reading[Script]:
    """The ghost loses its order, and stays picked to be given a new one."""
    guesses = script.guesses
    places, ghost, left = ghost_places(view, guesses), picked_ghost(view, guesses), guesses.draft.selected
    if ghost and cell in hiding_places(view, places.values()):
        draft = Draft(selected=cell, orders=tuple(it for it in guesses.draft.orders if it.at != left))
        return Reading(replace(script, guesses=Guesses(draft, places | {ghost: cell})))
    if any(it.at == cell for it in supposed(view, guesses).units):
        return Reading(pick(view, script, None if cell == left else cell))
    return Reading(script, refusal="in_sight")


def marks(view: DuelView, script: Script) -> dict[Cell, str]:
    """As in the duel, and `hiding` on each cell that a ghost may be moved to."""
    guesses, board = script.guesses, supposed(view, script.guesses)
    if guesses.draft.selected is None:
        return taps.marks(board, script.own)
    if not guesses.placing:
        return taps.marks(from_across(board), guesses.draft)
    free = hiding_places(view, ghost_places(view, guesses).values())
    return {guesses.draft.selected: "selected", **dict.fromkeys(free, "hiding")}
