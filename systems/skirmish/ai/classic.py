"""`classic`, the first opponent: each unit in roster order hits the nearest enemy or takes one step toward it."""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from components.core import Cell
from components.skirmish.messages import Attack, EndTurn, Move, SkirmishAction, SkirmishEvent, SkirmishView, Unit
from systems.grids.cells import cell_at, place_of
from systems.opponent import Budget
from systems.skirmish.ai.position import DISTANCE, Army, moved, struck


class Reply(NamedTuple):
    """A whole turn of `classic`'s, imagined: the armies that it leaves, and how."""

    blue: Army
    red: Army
    deeds: list[tuple[Cell, Cell, bool]]
    """For each unit that acts: its cell, its aim, and whether that is a blow."""


def decide(view: SkirmishView, events: Sequence[SkirmishEvent], seed: int, budget: Budget) -> SkirmishAction:
    own = [unit for unit in view.units if unit.side == view.side]
    # A unit that had to stay gets no second chance when a later one clears its way.
    next_up = max((index + 1 for index, unit in enumerate(own) if unit.acted), default=0)
    return next((action for unit in own[next_up:] if (action := _play(view, unit))), EndTurn())


def _play(view: SkirmishView, unit: Unit) -> Move | Attack | None:
    enemies = [other.at for other in view.units if other.side != unit.side]
    cell = aim(unit.at, enemies, {other.at for other in view.units})
    if cell is None:
        return None
    return Attack(unit.at, cell) if cell in enemies else Move(unit.at, cell)


def aim(at: Cell, enemies: Iterable[Cell], occupied: Container[Cell]) -> Cell | None:
    """The enemy that a unit hits, or the empty cell that it steps to. The enemies come in roster order."""
    target = min(enemies, key=DISTANCE[at].__getitem__)
    if DISTANCE[at][target] == 1:
        return target
    (file, rank), (target_file, target_rank) = place_of(at), place_of(target)
    steps = cell_at(file + _sign(target_file - file), rank), cell_at(file, rank + _sign(target_rank - rank))
    return next((step for step in steps if step not in occupied), None)


def whole_turn(enemies: Army, own: Army) -> Reply:
    deeds = []
    for at in tuple(own):
        if enemies and (to := aim(at, enemies, enemies | own)):
            deeds.append((at, to, to in enemies))
            enemies, own = (struck(enemies, to), own) if to in enemies else (enemies, moved(own, at, to))
    return Reply(enemies, own, deeds)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
