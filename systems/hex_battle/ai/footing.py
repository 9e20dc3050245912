"""How good a hex is to end the turn on. Scores are in points of life, like those of `appraisal`."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from components.core import Cell
from components.hex_battle.state import Terrain
from systems.grids.hexes import distances_from, neighbours
from systems.hex_battle import damage
from systems.hex_battle.ai.situation import Situation, striking_distance
from systems.hex_battle.combat import RANGES
from systems.hex_battle.statuses import is_below

DANGER = 0.45
DOOM = 1.5
"""How much more danger weighs when it could be the unit's death."""
DEFENDED = 0.6
"""The share of the danger that is left behind a Defend."""
STEP_AWAY = 0.12
"""Of its own damage, for each step between it and where it could attack from."""
ENGAGED, PINNING = 0.2, 0.25
STRAYING = 1.5
ALONE = 3
"""From this far on, it is all one how far its friends are."""
COVER = 9.0
WOUNDED = 50


class _Menace(NamedTuple):
    hexes: Mapping[Cell, int]
    span: int
    harm: int
    share: float
    shoots: bool


class Footing:
    def __init__(self, situation: Situation) -> None:
        self._situation, unit, terrain = situation, situation.unit, situation.field.terrain
        size = terrain.files, terrain.ranks
        self._menaces = [
            _Menace(
                distances_from(foe.at, *size),
                # There is no hiding from an archer, so it is no reason to hang back.
                99 if foe.profile.style == "ranged" else striking_distance(foe),
                damage.figure(foe, unit, []).total,
                1 / (1 + sum(other is not unit for other in situation.prey_of(foe))),
                foe.profile.style == "ranged",
            )
            for foe in situation.foes
        ]
        quarry = [foe for foe in situation.foes if foe.name == situation.grudge] or situation.foes
        self._range = min(RANGES[unit.profile.style], damage.FULL_RANGE)
        self._ways = [
            _steps_from(foe.at, terrain) if self._range == 1 else distances_from(foe.at, *size) for foe in quarry
        ]
        self._friends = [distances_from(friend.at, *size) for friend in situation.friends]
        self.wards = [
            (distances_from(friend.at, *size), situation.nearest_foe(friend.at))
            for friend in situation.friends
            if is_below(friend, WOUNDED) and friend.life < unit.life
        ]
        """The wounded friends that it could cover."""
        self._known: dict[Cell, tuple[float, float]] = {}

    def score(self, cell: Cell, exposure: float = 1) -> float:
        """`exposure` is the share of the danger that gets through."""
        merit, danger = self._known.get(cell) or self._known.setdefault(cell, self._survey(cell))
        return merit - danger * exposure * DANGER * self._situation.caution

    def danger(self, cell: Cell) -> float:
        self.score(cell)
        return self._known[cell][1]

    def _survey(self, cell: Cell) -> tuple[float, float]:
        unit, temper = self._situation.unit, self._situation.temper
        merit = danger = worst = 0.0
        nearest = 99
        for hexes, span, harm, share, shoots in self._menaces:
            away = hexes[cell]
            nearest = min(nearest, away)
            if away <= span:
                danger += harm * share
                worst += harm
            if away == 1:
                merit += PINNING * harm * shoots - ENGAGED * unit.profile.damage * (self._range > 1)
        if worst >= unit.life:
            danger *= DOOM * (2 - unit.life / unit.max_life)
        if self._ways:
            steps = min([way.get(cell, 99) for way in self._ways])
            merit -= abs(steps - self._range) * STEP_AWAY * unit.profile.damage * temper.aggression / 100
        if self._friends:
            apart = min(ALONE, *[hexes[cell] for hexes in self._friends]) - 1
            merit -= apart * STRAYING * temper.cohesion / 100 * self._situation.patience
        if any(hexes[cell] == 1 and nearest <= exposed for hexes, exposed in self.wards):
            merit += COVER * temper.protection / 100
        return merit, danger * (0.2 if unit.hidden else 1)


@lru_cache(maxsize=1024)
def _steps_from(start: Cell, terrain: Terrain) -> Mapping[Cell, int]:
    """Walking distances around the obstacles. Units are ignored, since they will have moved by then."""
    steps, edge = {start: 0}, [start]
    for cell in edge:
        for other in neighbours(cell, terrain.files, terrain.ranks):
            if other not in steps and other not in terrain.closed:
                steps[other] = steps[cell] + 1
                edge.append(other)
    return steps
