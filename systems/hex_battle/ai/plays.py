"""The plays worth a thought: one for each intent and target, tried out by the real rules and scored."""

from collections.abc import Iterator
from typing import NamedTuple

from components.core import Cell
from components.hex_battle.actions import Attack, Defend, Drink, HexAction, Move, Skip, Wait
from components.hex_battle.state import Unit
from systems.grids.hexes import distance
from systems.hex_battle.ai.appraisal import WIN, appraise
from systems.hex_battle.ai.arms import striking_distance
from systems.hex_battle.ai.deeds import Deed, Deeds
from systems.hex_battle.ai.footing import DEFENDED, Footing
from systems.hex_battle.ai.situation import Situation
from systems.hex_battle.damage import tires
from systems.hex_battle.missions import verdict
from systems.hex_battle.paths import steps_of
from systems.hex_battle.stances import why_not_wait
from systems.hex_battle.statuses import block_chance, evade_chance, speed_of
from systems.hex_battle.turn import imagine

POTION = 25
"""What drinking one must gain to be worth the bottle."""
LEAST_GAIN = 3
PATIENCE = 0.1
"""Of its damage: what it is worth to let the enemy come first."""


class Play(NamedTuple):
    score: float
    action: HexAction
    fatal: bool = False
    """It is the unit's own death."""
    free_shot: bool = False
    then: Move | Defend = Defend()
    """How it would end the turn, if that is not over."""


class Planner:
    def __init__(self, situation: Situation) -> None:
        self._situation, self._unit, self._field = situation, situation.unit, situation.field
        self.footing = Footing(situation)
        self._tolls = situation.tolls
        survived = [cell for cell in situation.paths if self._tolls.get(cell, 0) < self._unit.life]
        self.walks = sorted(survived, key=lambda cell: -self._walk_score(cell))
        """Where it can walk to, the best place first."""
        self.deeds = Deeds(situation, self.walks, self.footing.score)
        self._staying = self.footing.score(self._unit.at, DEFENDED)

    def tries(self) -> list[list[Play]]:
        """For each intent, the ways to carry it out."""
        return [plays for ways in self.deeds if (plays := [play for deed in ways if (play := self._try(deed))])]

    def plays(self, tries: list[list[Play]]) -> list[Play]:
        """The best way for each intent, and the ways to do nothing. The best first."""
        deeds = [max(plays, key=lambda play: play.score) for plays in tries]
        return sorted([*deeds, *self._manoeuvres(deeds)], key=lambda play: -play.score)

    def _manoeuvres(self, deeds: list[Play]) -> Iterator[Play]:
        """Ways to spend the turn, or the rest of it, without an action. None is worth giving up a shot for."""
        unit, footing, orders = self._unit, self.footing, self._situation.orders
        shoots = any(play.free_shot for play in deeds)
        best = footing.score(unit.at, 1 if shoots else DEFENDED)
        yield Play(best, Defend() if footing.danger(unit.at) else Skip())
        if self.walks and (not shoots or orders.cells or self._situation.is_key):
            exposure = 1 if unit.acted or shoots else DEFENDED
            walk = max(
                (Play(self.arrival(cell, exposure), Move(cell)) for cell in self.walks), key=lambda play: play.score
            )
            best = max(best, walk.score)
            yield walk
        if (
            not (deeds or footing.wards or orders.cells or self._field.blows or why_not_wait(unit))
            and self._will_come()
        ):
            yield Play(best + PATIENCE * unit.profile.damage, Wait())

    def arrival(self, cell: Cell, exposure: float) -> float:
        score = self.footing.score(cell, exposure) - self._tolls.get(cell, 0)
        if cell in self._situation.orders.cells and self._situation.orders.way_out:
            imagine(field := self._field.copy(), self._unit.name, Move(cell))
            if outcome := verdict(field):
                score += WIN if outcome.winner == self._unit.side else -WIN
        return score

    def _try(self, deed: Deed) -> Play | None:
        field = self.deeds.outcome(deed)
        gain = appraise(self._situation, field) - POTION * isinstance(deed, Drink)
        after, shot = field.units.get(self._unit.name), False
        if isinstance(deed, Attack) and (target := self._field.at(deed.to)):
            gain -= abs(gain) * min(99, evade_chance(target) + block_chance(target, field.rules)) / 100
            shot = gain > 0 and distance(deed.via or self._unit.at, deed.to) > 1
        elif gain < LEAST_GAIN:
            return None
        if after is None:
            return Play(gain + self.footing.score(getattr(deed, "via", None) or self._unit.at), deed, fatal=True)
        footing, then = self._ending(after)
        return Play(gain + footing, deed, False, shot, then)

    def _ending(self, unit: Unit) -> tuple[float, Move | Defend]:
        """The score of where the unit ends up. If it has not moved yet, it can still walk on or Defend."""
        if unit.moved:
            return self.footing.score(unit.at, 0.2 if unit.hidden and not self._unit.hidden else 1), Defend()
        if unit.at != self._unit.at or not self.walks:
            return self.footing.score(unit.at, DEFENDED), Defend()
        walking = self.arrival(self.walks[0], 1)
        return (walking, Move(self.walks[0])) if walking > self._staying else (self._staying, Defend())

    def _walk_score(self, cell: Cell) -> float:
        unit = self._unit
        tiring = not unit.acted and tires(unit, steps_of(self._field, unit, self._situation.paths[cell]))
        return self.footing.score(cell) - self._tolls.get(cell, 0) - tiring * 0.1 * unit.profile.damage

    def _will_come(self) -> bool:
        """Whether an enemy that is yet to act in this round could walk into its reach."""
        span, sequence = striking_distance(self._unit), self._situation.view.sequence
        return any(
            foe.name in sequence and not foe.waited and distance(self._unit.at, foe.at) <= span + speed_of(foe)
            for foe in self._situation.foes
            if foe.profile.style == "melee"
        )
