"""Where an advance was halted, and why, as far as the turn's viewer can know."""

from typing import Literal

from components.core import Cell
from components.duel.messages import Move, Resolved
from game.screens.duel.clashes import standing_on
from systems.duel.board import TRAIL

Hindrance = Literal["friend_stands", "enemy_stands", "friend_comes", "other_comes", "unseen"]


def barred_cell(move: Move) -> Cell | None:
    """The cell that it could not enter."""
    last = move.path[-1]
    return TRAIL[last][move.halted_short_of][1] if last and move.halted_short_of else None


def hindrance(turn: Resolved, move: Move, cell: Cell) -> Hindrance:
    tick = len(move.path)
    # Whoever got there in a later tick was not in the way.
    came_later = any(it.path[-1] == cell and len(it.path) > tick for it in turn.moves)
    if not came_later and (unit := standing_on(turn, cell)):
        return "friend_stands" if unit.side == move.side else "enemy_stands"
    rivals = [it for it in turn.moves if it is not move and (len(it.path), barred_cell(it)) == (tick, cell)]
    if any(it.side == move.side for it in rivals):
        return "friend_comes"
    return "other_comes" if cell in turn.view.visible else "unseen"
