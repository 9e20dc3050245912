"""Where the active unit is headed: for the enemy, or wherever the mission needs it. Scores are in points of life."""

from collections.abc import Callable, Iterable

from components.core import Cell
from systems.grids.hexes import distance
from systems.hex_battle.ai.situation import Situation
from systems.hex_battle.ai.ways import FAR, steps_to
from systems.hex_battle.combat import range_of
from systems.hex_battle.damage import FULL_RANGE
from systems.hex_battle.missions import is_summoned

Pull = Callable[[Cell], float]

STEP = 0.12
"""Of its own damage, for each step between it and where it could attack from."""
STALLING = 0.35
"""How much of that is left when time is on its side."""
RUNNING, RACING, BARRING, GUARDING, GATHERING = 0.35, 2.0, 0.1, 0.12, 0.2
"""Likewise, for each step off its errand."""
ESCAPE, HOLDING, DECIDING = 60.0, 1.0, 400.0
ESCORT = 2
"""How near to its ward a guard keeps."""


def pulls(situation: Situation) -> list[Pull]:
    """The worth of a hex is the sum of these."""
    orders, unit = situation.orders, situation.unit
    step = STEP * unit.profile.damage * situation.temper.aggression / 100
    if unit in orders.runners:
        return [_run(situation)]
    if orders.goal == "hold" and not is_summoned(unit):
        return [close_in(situation, step / 2), _hold(situation)]
    if orders.runners and not orders.is_own:
        return [close_in(situation, step), _bar(situation)]
    if situation.is_key and (orders.stalls or situation.friends):
        return [close_in(situation, step * (1 - situation.patience if orders.stalls else 0.6))]
    closing = close_in(situation, step * (STALLING if orders.stalls else 1))
    if orders.key and orders.key.side == unit.side and orders.key is not unit:
        return [closing, _guard(situation, orders.key.at)]
    return [closing]


def _quarry(situation: Situation) -> list[Cell]:
    """Whom it is after; with nobody in sight, where somebody hid or will come."""
    orders, side = situation.orders, situation.unit.side
    wanted = [it.at for it in (orders.key, *orders.runners) if it and it.side != side]
    return (
        wanted
        or [foe.at for foe in situation.foes if foe.name == situation.grudge]
        or [foe.at for foe in situation.foes]
        or situation.haunts
        or [it.unit.at for it in situation.view.arrivals if it.unit.side != side]
    )


def close_in(situation: Situation, weight: float) -> Pull:
    span = min(range_of(situation.unit), FULL_RANGE) if situation.foes else 1
    for quarry in _quarry(situation), [foe.at for foe in situation.foes]:
        if pull := _towards(situation, (it for cell in quarry for it in situation.field.within(cell, span)), weight):
            return pull
    # No way leads there, but a leap or a long shot may.
    return lambda cell: -weight * situation.nearest_foe(cell) if situation.foes else 0


def _towards(situation: Situation, goals: Iterable[Cell], weight: float) -> Pull | None:
    """Round the enemies and the friends that will stay put, or else through them. None if there is no way at all."""
    terrain, cells = situation.field.terrain, frozenset(goals)
    staying = [it for it in situation.friends if it.profile.style == "ranged" or situation.nearest_foe(it.at) == 1]
    for blocked in frozenset([it.at for it in (*staying, *situation.foes)]), frozenset[Cell]():
        steps = steps_to(cells, terrain, blocked)
        if (here := steps.get(situation.unit.at)) is not None:
            break
    else:
        return None
    astray = here + situation.unit.profile.speed
    return lambda cell: weight * (here - steps.get(cell, astray))


def _run(situation: Situation) -> Pull:
    orders, unit = situation.orders, situation.unit
    late = orders.turns_out(unit) > orders.rounds_left - 2
    onward = _towards(situation, orders.cells, (RACING if late else RUNNING) * unit.profile.damage)
    return lambda cell: (onward(cell) if onward else 0) + ESCAPE * (cell in orders.cells)


def _bar(situation: Situation) -> Pull:
    """Between the foremost runner and its way out."""
    way_out, runner = situation.orders.way_out, situation.orders.runners[0]
    hexes, weight = situation.hexes_from(runner.at), BARRING * situation.unit.profile.damage
    return lambda cell: -weight * min(8, max(0, hexes[cell] + way_out.get(cell, FAR) - way_out[runner.at]))


def _hold(situation: Situation) -> Pull:
    orders, unit = situation.orders, situation.unit
    assert orders.objective
    there = [it for it in (*situation.friends, *situation.foes) if it.at in orders.cells and not is_summoned(it)]
    lead = sum([1 if it.side == unit.side else -1 for it in there if not it.hidden])
    to_go = orders.objective.mission.count - max(orders.objective.score, orders.objective.against)
    worth = DECIDING if to_go <= 1 and -1 <= lead <= 1 else HOLDING * unit.profile.damage / max(1, lead)
    onward = _towards(situation, orders.cells, GATHERING * unit.profile.damage / max(1, lead))
    return lambda cell: (onward(cell) if onward else 0) + worth * (cell in orders.cells)


def _guard(situation: Situation, ward: Cell) -> Pull:
    """Near the ward, and on the side from which the enemy comes. Without a deadline it cannot stay there for ever."""
    weight = GUARDING * situation.unit.profile.damage * situation.patience * (1 if situation.orders.stalls else 0.4)
    front = min([foe.at for foe in situation.foes] or [ward], key=lambda cell: distance(cell, ward))
    near, ahead = situation.hexes_from(ward), situation.hexes_from(front)
    return lambda cell: -weight * (max(0, near[cell] - ESCORT) + (ahead[cell] >= ahead[ward]))
