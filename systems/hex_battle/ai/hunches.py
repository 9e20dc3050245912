"""What a unit might do with its action, and a quick guess at the gain, without trying it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from components.core import Cell
from components.hex_battle.actions import Attack, Cast
from components.hex_battle.content import Ability, Dash, Harm, Heal, Inflict
from components.hex_battle.state import Unit
from systems.grids.hexes import distance, distances_from
from systems.hex_battle import damage
from systems.hex_battle.ai.arms import walk_of
from systems.hex_battle.ai.strength import loss
from systems.hex_battle.combat import range_of
from systems.hex_battle.field import Field

CHARGE = 3
STUN = 0.7
"""Of the stunned unit's damage."""
OWN_LOSS = 0.6


class Hunch(NamedTuple):
    gain: float
    target: Cell
    span: int
    """How near to the target it must get."""
    action: Attack | Cast


class Hunches:
    def __init__(self, field: Field, unit: Unit, stakes: Mapping[str, float]) -> None:
        self._field, self._unit, self._stakes = field, unit, stakes
        self._foes, self._walk = field.enemies_of(unit), 0 if unit.moved else walk_of(unit)
        self._hexes = distances_from(unit.at, field.terrain.files, field.terrain.ranks)
        self._blows: dict[str, int] = {}

    def best_first(self) -> list[Hunch]:
        hunches = list(self._attacks())
        for slot, ability in self._unit.profile.abilities.items():
            if ability.cost <= self._unit.charges and not ability.announced and ability.target != "hex":
                hunches += self._casts(slot, ability)
        return sorted([it for it in hunches if it.gain > 0], key=lambda it: -it.gain)

    def _attacks(self) -> Iterator[Hunch]:
        unit, span = self._unit, range_of(self._unit)
        for foe in self._foes:
            if (away := self._hexes[foe.at]) > self._walk + span:
                continue
            aim = damage.STEADY_AIM if 1 < away <= span and not unit.moved else 0
            fading = damage.PER_FAR_HEX * max(0, min(away, span) - damage.FULL_RANGE)
            gain = self._hurt(foe, 100 + max(damage.LEAST_MODIFIER, aim + fading), span > 1)
            if span == 1 and "no_retaliation" not in unit.profile.traits and self._blows[foe.name] < foe.life:
                gain -= OWN_LOSS * loss(unit, damage.of_retaliation(self._field, foe, unit).total)
            yield Hunch(gain, foe.at, span, Attack(foe.at))

    def _casts(self, slot: int, ability: Ability) -> Iterator[Hunch]:
        harm, healing, own = 0, 0, ability.target == "self"
        for effect in ability.effects:
            harm += effect.efficiency if type(effect) is Harm else 0
            healing += effect.amount if type(effect) is Heal else 0
        span = ability.radius if own else ability.range
        gains = self._harms(ability, harm, span) if harm else self._cures(ability, healing) if healing else {}
        for cell, gain in gains.items():
            if self._hexes[cell] <= self._walk + span:
                yield Hunch(gain - CHARGE * ability.cost, cell, span, Cast(slot, None if own else cell))

    def _harms(self, ability: Ability, efficiency: int, span: int) -> dict[Cell, float]:
        """The gain of going for each enemy, with whoever else that would catch."""
        unit, own = self._unit, ability.target == "self"
        near = [foe for foe in self._foes if self._hexes[foe.at] <= self._walk + span + ability.radius]
        if not near:
            return {}
        afar = span > 1 and Dash not in map(type, ability.effects)
        stun = STUN * any(type(it) is Inflict and it.status == "stunned" for it in ability.effects)
        gains = {foe.at: self._hurt(foe, efficiency, afar) + stun * foe.profile.damage for foe in near}
        if not ability.radius:
            return gains
        caught, burn = dict(gains), OWN_LOSS * unit.profile.damage * efficiency / 100
        for other in self._field.units.values() if ability.affects == "all" else ():
            if other.side == unit.side and not (own and other is unit):
                caught[other.at] = -burn
        totals = {}
        for cell in gains:
            # A sweep that must be walked up to is centred beside its target, so less of it is certain.
            here = own and self._hexes[cell] <= span
            centre, radius = (unit.at, span) if here else (cell, ability.radius - own)
            totals[cell] = sum([gain for at, gain in caught.items() if distance(centre, at) <= radius])
        return totals

    def _cures(self, ability: Ability, amount: int) -> dict[Cell, float]:
        units = [self._unit] if ability.target == "self" and not ability.radius else self._field.units.values()
        hurt = [it for it in units if it.side == self._unit.side and it.max_life - it.life >= amount]
        return {it.at: -loss(it, -amount) for it in hurt}

    def _hurt(self, foe: Unit, percent: int, from_afar: bool) -> float:
        if foe.name not in self._blows:
            self._blows[foe.name] = damage.figure(self._unit, foe, []).total
        harm = self._blows[foe.name] * percent / 100
        return loss(foe, harm - min(harm, foe.armor) / 2 if from_afar else harm) * self._stakes.get(foe.name, 1)
