"""A quick guess at a unit's turn, for looking ahead: the blow that seems best, or else a step towards its goal."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from components.core import Cell
from components.hex_battle.actions import Attack, Cast, Defend
from components.hex_battle.content import Ability, Dash, Harm, Heal, Inflict
from components.hex_battle.state import Round, Unit
from systems.grids.hexes import distance, distances_from
from systems.hex_battle import damage
from systems.hex_battle.ai.arms import walk_of
from systems.hex_battle.ai.orders import Orders
from systems.hex_battle.ai.strength import strength
from systems.hex_battle.ai.ways import FAR, steps_to
from systems.hex_battle.combat import RANGES
from systems.hex_battle.field import Field
from systems.hex_battle.ground import hazards
from systems.hex_battle.legal import why_not_here
from systems.hex_battle.paths import Path, after_walking, reach
from systems.hex_battle.turn import play_on

CHARGE = 3
STUN = 0.7


class _Idea(NamedTuple):
    gain: float
    target: Cell
    span: int
    action: Attack | Cast


class Reply:
    def __init__(self, field: Field, unit: Unit, orders: Orders, holds: bool) -> None:
        """`orders` are those of either side. One that `holds` does not walk but to strike."""
        self._field, self._unit, self._orders, self._holds = field, unit, orders, holds
        self._foes = field.enemies_of(unit)
        self._hexes = distances_from(unit.at, field.terrain.files, field.terrain.ranks)
        self._walk = 0 if unit.moved else walk_of(unit)
        self._harmful: Collection[Cell] = hazards(field)
        self._marked = {cell for blow in field.blows for cell in blow.area}
        self._runs = orders.goal == "break_out" and orders.is_own == (unit.side == orders.side)

    def play(self, clock: Round) -> bool:
        """Play the unit's whole turn. Returns whether the battle goes on."""
        field, name, number = self._field, self._unit.name, clock.number
        if self._runs or self._unit.at in self._marked:
            self._advance()
        ideas = [] if self._unit.acted else sorted(self._ideas(), key=lambda idea: -idea.gain)
        if action := next((idea.action for idea in ideas if idea.gain > 0 and self._gets_to(idea)), None):
            if not play_on(field, clock, action):
                return False
            if clock.active != name or clock.number != number:
                return True
        elif not self._holds:
            self._advance()
        return play_on(field, clock, Defend())

    def _ideas(self) -> Iterator[_Idea]:
        unit, hexes, walk = self._unit, self._hexes, self._walk
        span = RANGES[unit.profile.style]
        for foe in self._foes:
            if hexes[foe.at] <= walk + span:
                fade = max(10, 120 - 10 * max(0, hexes[foe.at] - damage.FULL_RANGE)) if span > 3 else 100
                gain = self._hurt(foe, fade, span > 1)
                if span == 1 and "no_retaliation" not in unit.profile.traits and self._blow(foe) < foe.life:
                    left = unit.life - damage.figure(foe, unit, []).total * (0.5 if foe.profile.style == "ranged" else 1)
                    gain -= (strength(unit) - (strength(unit, left) if left > 0 else 0)) * RETAL
                yield _Idea(gain, foe.at, span, Attack(foe.at))
        for slot, ability in unit.profile.abilities.items():
            if ability.cost <= unit.charges and not ability.announced:
                yield from self._casts(slot, ability)

    def _casts(self, slot: int, ability: Ability) -> Iterator[_Idea]:
        unit, hexes, price = self._unit, self._hexes, CHARGE * ability.cost
        share, healing, stuns = 0, 0, False
        for effect in ability.effects:
            share += effect.efficiency if type(effect) is Harm else 0
            healing += effect.amount if type(effect) is Heal else 0
            stuns |= type(effect) is Inflict and effect.status == "stunned"
        own = ability.target == "self"
        if share and ability.target != "hex":
            span = ability.radius if own else ability.range
            near = [foe for foe in self._foes if hexes[foe.at] <= self._walk + span + ability.radius * (not own)]
            afar = span > 1 and Dash not in map(type, ability.effects)
            gains = {it.at: self._hurt(it, share, afar) + stuns * STUN * it.profile.damage for it in near}
            for cell, gain in gains.items():
                if ability.radius:
                    centre = unit.at if own and hexes[cell] <= span else cell
                    gain = sum([it for at, it in gains.items() if distance(centre, at) <= ability.radius - (own and centre == cell)])
                    if ability.affects == "all":
                        friends = [it for it in self._field.units.values() if it.side == unit.side and not (own and it is unit)]
                        gain -= sum([unit.profile.damage * share / 200 for it in friends if distance(centre, it.at) <= ability.radius])
                if hexes[cell] <= self._walk + span:
                    yield _Idea(gain - price, cell, span, Cast(slot, None if own else cell))
        elif healing:
            for it in [unit] if own else self._field.units.values():
                if it.side == unit.side and it.max_life - it.life >= healing and hexes[it.at] <= ability.range + self._walk:
                    gain = strength(it, it.life + healing) - strength(it)
                    yield _Idea(gain - price, it.at, ability.range, Cast(slot, None if own else it.at))

    def _blow(self, foe: Unit) -> int:
        if foe.name not in self._blows:
            self._blows[foe.name] = damage.figure(self._unit, foe, []).total
        return self._blows[foe.name]

    @cached_property
    def _blows(self) -> dict[str, int]:
        return {}

    def _hurt(self, foe: Unit, percent: int, from_afar: bool) -> float:
        harm = self._blow(foe) * percent / 100
        left = foe.life - (harm - min(harm, foe.armor) / 2 if from_afar else harm)
        return (strength(foe) - (strength(foe, left) if left > 0 else 0)) * self._orders.stakes.get(foe.name, 1)

    def _gets_to(self, idea: _Idea) -> bool:
        """Whether the idea can be carried out, after a walk if need be. That walk is then made."""
        field, unit = self._field, self._unit
        if self._hexes[idea.target] <= idea.span and not why_not_here(field, unit, idea.action):
            return True
        hexes, span = distances_from(idea.target, field.terrain.files, field.terrain.ranks), min(idea.span, 4)
        posts = sorted([cell for cell in self._paths if hexes[cell] <= span], key=lambda cell: -hexes[cell])
        for cell in posts[:6] if self._walk else ():
            walked = after_walking(field, unit, self._paths[cell])
            if not why_not_here(field, walked, idea.action):
                field.units[unit.name] = walked
                return True
        return False

    def _advance(self) -> None:
        field, unit, goals = self._field, self._unit, self._orders.cells
        if not (self._runs or self._orders.goal == "hold"):
            goals = frozenset(sorted([foe.at for foe in self._foes], key=self._hexes.__getitem__)[:1])
        if self._walk and self._paths and (unit.at not in goals or unit.at in self._marked):
            steps = steps_to(goals, field.terrain)
            cell = min(self._paths, key=lambda cell: steps.get(cell, FAR))
            self._unit = field.units[unit.name] = after_walking(field, unit, self._paths[cell])
            self._hexes, self._walk = distances_from(cell, field.terrain.files, field.terrain.ranks), 0

    @cached_property
    def _paths(self) -> dict[Cell, Path]:
        """The walks that cost no life, so that they can be taken as read."""
        paths = reach(self._field, self._unit)
        if self._harmful or self._marked:
            harmful = set(self._harmful)
            return {to: way for to, way in paths.items() if to not in self._marked and harmful.isdisjoint(way[1:])}
        return paths
RETAL=0.6
