"""`classic`, the first opponent: each unit in roster order hits the nearest enemy or takes one step toward it."""

from collections.abc import Sequence

from components.skirmish.messages import Attack, EndTurn, Move, SkirmishAction, SkirmishEvent, SkirmishView, Unit
from systems.grids.cells import cell_at, place_of
from systems.grids.square import manhattan
from systems.opponent import Budget
from systems.skirmish.board import unit_at


def decide(view: SkirmishView, events: Sequence[SkirmishEvent], seed: int, budget: Budget) -> SkirmishAction:
    own = [unit for unit in view.units if unit.side == view.side]
    # A unit that had to stay gets no second chance when a later one clears its way.
    next_up = max((index + 1 for index, unit in enumerate(own) if unit.acted), default=0)
    return next((action for unit in own[next_up:] if (action := _play(view, unit))), EndTurn())


def _play(view: SkirmishView, unit: Unit) -> Move | Attack | None:
    enemies = (other for other in view.units if other.side != unit.side)
    target = min(enemies, key=lambda enemy: manhattan(unit.at, enemy.at))
    if manhattan(unit.at, target.at) == 1:
        return Attack(unit.at, target.at)
    (file, rank), (target_file, target_rank) = place_of(unit.at), place_of(target.at)
    for step in cell_at(file + _sign(target_file - file), rank), cell_at(file, rank + _sign(target_rank - rank)):
        if unit_at(view, step) is None:
            return Move(unit.at, step)
    return None


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
