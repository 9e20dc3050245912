"""The plays worth a thought: one for each intent and target, tried out by the real rules and scored."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.actions import Attack, Cast, Defend, Drink, HexAction, Move, Skip, Wait
from components.hex_battle.content import Ability, Dash
from components.hex_battle.state import Unit
from systems.grids.hexes import distance, distances_from
from systems.hex_battle.ai.appraisal import appraise
from systems.hex_battle.ai.footing import DEFENDED, Footing
from systems.hex_battle.ai.situation import Situation, striking_distance
from systems.hex_battle.combat import RANGES
from systems.hex_battle.damage import FULL_RANGE, tires
from systems.hex_battle.legal import why_not_here
from systems.hex_battle.paths import after_walking, reach
from systems.hex_battle.stances import why_not_wait
from systems.hex_battle.statuses import block_chance, evade_chance, speed_of
from systems.hex_battle.targeting import aims, has_effect, is_hostile
from systems.hex_battle.turn import imagine

POTION = 25
"""What drinking one must gain to be worth the bottle."""
LEAST_GAIN = 3
PATIENCE = 0.1
"""Of its damage: what it is worth to let the enemy come first."""


class Play(NamedTuple):
    score: float
    action: HexAction


def plays(situation: Situation) -> list[Play]:
    planner = _Planner(situation)
    deeds = [] if situation.unit.acted else list(planner.deeds())
    return [*deeds, *planner.manoeuvres(has_a_deed=bool(deeds))]


class _Planner:
    def __init__(self, situation: Situation) -> None:
        self._situation, self._unit, self._field = situation, situation.unit, situation.field
        self._footing = Footing(situation)
        self._paths = reach(self._field, self._unit)
        self._walks = sorted(self._paths, key=lambda cell: -self._walk_score(cell))
        """Where it can walk to, the best place first."""
        self._staying = self._footing.score(self._unit.at, DEFENDED)

    def manoeuvres(self, has_a_deed: bool) -> Iterator[Play]:
        """Ways to spend the turn, or the rest of it, without an action."""
        unit, footing = self._unit, self._footing
        best = self._staying
        yield Play(best, Defend() if footing.danger(unit.at) else Skip())
        if self._walks:
            exposure = 1 if unit.acted else DEFENDED
            cell = max(self._walks, key=lambda cell: footing.score(cell, exposure))
            best = max(best, footing.score(cell, exposure))
            yield Play(footing.score(cell, exposure), Move(cell))
        if not (has_a_deed or footing.wards or why_not_wait(unit)) and self._foes_will_come():
            yield Play(best + PATIENCE * unit.profile.damage, Wait())

    def deeds(self) -> Iterator[Play]:
        view, unit = self._situation.view, self._unit
        span = RANGES[unit.profile.style]
        for foe in self._situation.foes:
            yield from self._best_of(self._placings(Attack(foe.at), span, min(span, FULL_RANGE)))
        for slot in view.slots:
            if not slot.refusal:
                yield from self._casts(slot.slot, slot.ability)
        for potion in view.potions:
            yield from self._best_of([Drink(potion.item.id)], price=POTION)

    def _casts(self, slot: int, ability: Ability) -> Iterator[Play]:
        situation, unit = self._situation, self._unit
        if ability.target == "self":
            yield from self._best_of(self._sweeps(slot, ability))
        elif ability.target == "hex":
            cells = [cell for cell in aims(self._field, unit, ability) if cell]
            worth = self._footing.score if has_effect(ability, Dash) else lambda cell: -situation.nearest_foe(cell)
            yield from self._best_of([Cast(slot, max(cells, key=worth))] if cells else [])
        elif ability.target == "area":
            spots = self._crowded_spots(ability)
            yield from self._best_of(it for spot in spots for it in self._placings(Cast(slot, spot), ability.range))
        elif ability.target == "enemy":
            for foe in situation.foes:
                yield from self._best_of(self._placings(Cast(slot, foe.at), ability.range))
        else:
            own = [] if why_not_here(self._field, unit, Cast(slot, unit.at)) else [Cast(slot, unit.at)]
            others = (it for friend in situation.friends for it in self._placings(Cast(slot, friend.at), ability.range))
            yield from self._best_of([*own, *others])

    def _placings(self, action: Attack | Cast, span: int, liked: int | None = None) -> Iterator[HexAction]:
        """The action from where the unit stands, and from the best hex in range (within `liked` hexes if it can)."""
        assert action.to
        hexes = distances_from(action.to, self._field.terrain.files, self._field.terrain.ranks)
        if hexes[self._unit.at] <= span and not why_not_here(self._field, self._unit, action):
            yield action
            if hexes[self._unit.at] <= (liked or span) and self._unit.profile.style != "ranged":
                return
        for limit in dict.fromkeys((liked or span, span)):
            for cell in self._walks:
                if hexes[cell] <= limit and not why_not_here(self._field, self._at(cell), action):
                    yield replace(action, via=cell)
                    return

    def _sweeps(self, slot: int, ability: Ability) -> list[HexAction]:
        """An area ability from where the unit stands, and from where it would catch the most."""
        if not self._walks:
            return [Cast(slot)]
        tally = self._catch(ability)
        return [Cast(slot), Cast(slot, via=max(self._walks, key=lambda cell: tally.get(cell, 0)))]

    def _crowded_spots(self, ability: Ability) -> list[Cell]:
        tally, span = self._catch(ability), ability.range + (speed_of(self._unit) if self._walks else 0)
        spots = [cell for cell, count in tally.items() if count > 0 and distance(self._unit.at, cell) <= span]
        return sorted(spots, key=lambda cell: (-tally[cell], distance(self._unit.at, cell)))[:2]

    def _catch(self, ability: Ability) -> dict[Cell, int]:
        """For each centre, how many more of those whom the ability is meant for it would catch than of the others."""
        situation, tally = self._situation, dict[Cell, int]()
        meant, others = (situation.foes, situation.friends)[:: 1 if is_hostile(ability) else -1]
        for units, sign in (meant, 1), (others if ability.affects == "all" else (), -1):
            for unit in units if ability.radius or ability.target == "area" else ():
                for cell in self._field.within(unit.at, ability.radius):
                    tally[cell] = tally.get(cell, 0) + sign
        return tally

    def _best_of(self, actions: Iterable[HexAction], price: float = 0) -> Iterator[Play]:
        tried = [found for action in actions if (found := self._try(action, price))]
        if tried:
            yield max(tried, key=lambda found: found.score)

    def _try(self, action: HexAction, price: float) -> Play | None:
        field, name, via = self._field.copy(), self._unit.name, getattr(action, "via", None)
        if via:
            field.units[name] = self._at(via)
        imagine(field, name, replace(action, via=None) if via else action)
        gain = appraise(self._situation, field) - price
        if isinstance(action, Attack) and (target := self._field.at(action.to)):
            gain -= abs(gain) * (evade_chance(target) + block_chance(target, field.rules)) / 100
        elif gain < LEAST_GAIN:
            return None
        after = field.units.get(name)
        return Play(gain + (self._footing_after(after) if after else self._staying), action)

    def _footing_after(self, unit: Unit) -> float:
        """The score of where the unit ends up. If it has not moved yet, it can still walk on or Defend."""
        if unit.moved:
            return self._footing.score(unit.at, 0.2 if unit.hidden and not self._unit.hidden else 1)
        if unit.at != self._unit.at or not self._walks:
            return self._footing.score(unit.at, DEFENDED)
        return max(self._staying, self._footing.score(self._walks[0]))

    def _walk_score(self, cell: Cell) -> float:
        tiring = not self._unit.acted and tires(self._unit, len(self._paths[cell]) - 1)
        return self._footing.score(cell) - tiring * 0.1 * self._unit.profile.damage

    def _at(self, cell: Cell) -> Unit:
        return after_walking(self._field, self._unit, self._paths[cell])

    def _foes_will_come(self) -> bool:
        """Whether an enemy that is yet to act in this round could walk into its reach."""
        span, sequence = striking_distance(self._unit), self._situation.view.sequence
        return any(
            foe.name in sequence and not foe.waited and distance(self._unit.at, foe.at) <= span + speed_of(foe)
            for foe in self._situation.foes
            if foe.profile.style == "melee"
        )
