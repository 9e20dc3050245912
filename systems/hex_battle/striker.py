"""The search through one enemy's turn for the worst that it can do to one unit."""

from collections.abc import Hashable, Iterator
from functools import cached_property

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.actions import Attack, Cast
from components.hex_battle.content import Ability
from components.hex_battle.state import Unit
from components.hex_battle.threats import Threat, Toll
from systems.grids.hexes import distance
from systems.hex_battle.combat import RANGES
from systems.hex_battle.field import Field
from systems.hex_battle.legal import why_not_here
from systems.hex_battle.next_turns import NextTurn
from systems.hex_battle.posts import Approach, Post, Posts
from systems.hex_battle.statuses import speed_of
from systems.hex_battle.targeting import is_hostile, why_not_ready
from systems.hex_battle.tolls import covers, depends_on_surroundings, toll_of

_ATTACK = 0
"""Stands for the basic attack among the slots."""
_Hardest = dict[tuple[Approach, int], Threat]
"""By approach and by the life taken."""


class Striker:
    """The rules say what is legal and what it does. To be quick, it plays only one of all tries that are alike.

    Those are tries of one slot and one `Approach`, with the victim in the same state on whatever hex.
    """

    def __init__(self, turn: NextTurn, victim: str, walks_like: "Striker | None" = None) -> None:
        self._walks_like = walks_like
        self._field, self._unit, self.time = turn.field, turn.field.units[turn.enemy], turn.time
        self.victim = turn.field.units[victim]
        """As this enemy's turn will find it."""
        self._abilities: dict[int, Ability] = {
            slot: ability
            for slot, ability in self._unit.profile.abilities.items()
            if is_hostile(ability) and not why_not_ready(self._unit, ability)
        }
        self._ranges = {_ATTACK: RANGES[self._unit.profile.style]} | {
            slot: it.radius + (0 if it.target == "self" else it.range) for slot, it in self._abilities.items()
        }
        self._tolls: dict[Hashable, dict[Approach, Toll | None]] = {}
        self._found: dict[Cell, dict[int, _Hardest]] = {}

    @cached_property
    def _posts(self) -> Posts:
        if self._walks_like:
            return self._walks_like._posts
        field = self._field.copy()
        del field.units[self.victim.name]
        return Posts(field, self._unit)

    def threats(self, cell: Cell) -> list[Threat]:
        """The hardest use of the attack and of each ability; two, if one takes more life and the other more in all."""
        return [threat for found in self._fresh(cell).values() for threat in found.values()]

    def threats_to(self, hurt: Unit) -> list[Threat]:
        """As `threats`, once others have hurt the victim. It keeps to the approaches that did best, if any did."""
        threats: list[Threat] = []
        for slot, best in self._fresh(hurt.at).items():
            groups = self._posts.toward(hurt)
            if best and not self.victim.hidden:
                groups = {approach: groups[approach] for approach, _ in best}
            threats += self._hardest(hurt, slot, groups).values()
        return threats

    def _fresh(self, cell: Cell) -> dict[int, _Hardest]:
        if cell not in self._found:
            victim, nearest = replace(self.victim, at=cell), distance(self._unit.at, cell) - speed_of(self._unit)
            slots = [slot for slot, hexes in self._ranges.items() if nearest <= hexes]
            self._found[cell] = {slot: self._hardest(victim, slot, self._posts.toward(victim)) for slot in slots}
        return self._found[cell]

    def _hardest(self, victim: Unit, slot: int, groups: dict[Approach, list[Post]]) -> _Hardest:
        hardest: _Hardest = {}
        hidden_nearby = any(distance(cell, victim.at) == 1 for cell in self._posts.hidden)
        varies = slot != _ATTACK and depends_on_surroundings(self._abilities[slot], hidden_nearby)
        known = {} if varies else self._tolls.setdefault((slot, victim.life, victim.armor, victim.statuses), {})
        for approach, alike in groups.items():
            if approach[0] > self._ranges[slot] or (approach in known and _is_covered(known[approach], hardest)):
                continue
            for post, action, field in self._tries(victim, slot, alike):
                if varies or approach not in known:
                    known[approach] = toll_of(field, self._unit.name, action, victim.name)
                if (toll := known[approach]) and not _is_covered(toll, hardest):
                    hardest = {key: it for key, it in hardest.items() if not covers(toll, it.toll)}
                    hardest[approach, toll.life] = Threat(self._unit.name, post.walk, post.unit.at, action, toll)
                if not varies:
                    break
        return hardest

    def _tries(self, victim: Unit, slot: int, alike: list[Post]) -> Iterator[tuple[Post, Attack | Cast, Field]]:
        """Each legal use of the slot that could catch the victim, with the field after the walk."""
        actions = self._actions(slot, victim.at)
        for post in alike:
            field = seen = self._field.copy()
            for unit in victim, post.unit, *post.found:
                field.units[unit.name] = unit
            if victim.hidden or self._posts.hidden:
                seen = field.copy()
                seen.units = {unit.name: unit for unit in field.known_to(post.unit)}
            for action in actions:
                if not why_not_here(seen, post.unit, action):
                    yield post, action, field

    def _actions(self, slot: int, at: Cell) -> list[Attack | Cast]:
        if slot == _ATTACK:
            return [Attack(at)]
        if self._abilities[slot].target == "self":
            return [Cast(slot)]
        return [
            Cast(slot, at),
            *(Cast(slot, to) for to in self._field.within(at, self._abilities[slot].radius) if to != at),
        ]


def _is_covered(toll: Toll | None, hardest: _Hardest) -> bool:
    return toll is None or any(covers(threat.toll, toll) for threat in hardest.values())
