"""Simple plans to measure `master` against. They all fight alike, and differ in where they go."""

from collections.abc import Callable, Sequence
from typing import Any

from components.core import Cell
from components.hex_battle.actions import Defend, HexAction, Move, Wait
from components.hex_battle.view import HexView
from systems.grids.cells import cell_at
from systems.grids.hexes import distance
from systems.hex_battle.ai.arms import striking_distance
from systems.hex_battle.ai.dangers import certain_harms
from systems.hex_battle.ai.deeds import Deeds
from systems.hex_battle.ai.errand import close_in
from systems.hex_battle.ai.situation import Situation
from systems.hex_battle.field import Field
from systems.hex_battle.stances import why_not_wait
from systems.hex_battle.statuses import is_below, status_of
from systems.opponent import Budget, Opponent

Liking = Callable[[Cell], float]
Plan = Callable[[Situation], Liking | None]
"""How much it likes each hex, in steps; or None if it means to stay where it is."""

OWN_LOSS = 0.6
HARM_A_STEP = 5


def greedy(situation: Situation) -> Liking:
    """The most damage now, or else towards the enemy."""
    return close_in(situation, 1)


def let_them_come(situation: Situation) -> Liking | None:
    """Holds until an enemy is in reach of any of its units, or it is being shot to pieces. Then it is greedy."""
    own = situation.unit, *situation.friends
    joined = any(situation.prey_of(unit) or is_below(unit, 50) for unit in own)
    return greedy(situation) if joined else None


def corner(situation: Situation) -> Liking:
    """Huddles in the nearest corner, and strikes whatever comes within reach."""
    terrain, own = situation.view.terrain, (situation.unit, *situation.friends)
    corners = [cell_at(file, rank) for file in (0, terrain.files - 1) for rank in (0, terrain.ranks - 1)]
    hexes = situation.hexes_from(min(corners, key=lambda cell: sum(distance(cell, unit.at) for unit in own)))
    ring = 0 if situation.unit.profile.style == "ranged" else 2
    return lambda cell: -abs(hexes[cell] - ring) - situation.nearest_foe(cell) / 100


def kite(situation: Situation) -> Liking:
    """Strikes whenever it can, and otherwise keeps just out of the reach of as many enemies as it can."""
    hunters = [(situation.hexes_from(foe.at), striking_distance(foe)) for foe in situation.foes]
    closing = close_in(situation, 0.1)
    return lambda cell: closing(cell) - sum([1 + (span - it[cell]) / 4 for it, span in hunters if it[cell] <= span])


def following(plan: Plan) -> Opponent:
    def decide(view: HexView, events: Sequence[Any], seed: int, budget: Budget) -> HexAction:
        situation = Situation(view, events)
        unit, liking, tolls = situation.unit, plan(situation), situation.tolls
        harms = certain_harms(situation.field, unit)

        def worth(cell: Cell) -> float:
            return (liking(cell) if liking else 0) - (harms.get(cell, 0) + tolls.get(cell, 0)) / HARM_A_STEP

        walks = sorted([cell for cell in situation.paths if tolls.get(cell, 0) < unit.life], key=worth, reverse=True)
        deeds = Deeds(situation, walks if liking else [], worth)
        gains = {deed: _damage(situation, deeds.outcome(deed)) for ways in deeds for deed in ways}
        if gains and max(gains.values()) > 0:
            return max(gains, key=gains.__getitem__)
        if plan is not greedy and not why_not_wait(unit):
            return Wait()
        return Move(walks[0]) if walks and worth(walks[0]) > worth(unit.at) else Defend()

    return Opponent(decide)


def _damage(situation: Situation, after: Field) -> float:
    """What the enemy loses, less some of what its own side does. A death or a stun counts as a blow spared."""
    before, total = situation.field.units, 0.0
    for name, unit in (after.units | before).items():
        was, now = before.get(name), after.units.get(name)
        if now is not was:
            lost = (was.life + was.armor / 2 if was else 0) - (now.life + now.armor / 2 if now else 0)
            lost += unit.profile.damage * (not now or bool(status_of(now, "stunned")))
            total += -OWN_LOSS * lost if unit.side == situation.unit.side else lost
    return total
