"""The search through one enemy's turn for the worst that it can do to one unit."""

from collections.abc import Hashable, Iterator
from functools import cached_property

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.actions import Attack
from components.hex_battle.state import Unit
from components.hex_battle.threats import Threat, Toll
from systems.grids.hexes import distance
from systems.hex_battle.blows import is_announced
from systems.hex_battle.combat import range_of
from systems.hex_battle.foresight.next_turns import NextTurn
from systems.hex_battle.foresight.posts import Approach, Footing, Post, Posts
from systems.hex_battle.foresight.surroundings import depends_on_surroundings, ground_at, surroundings
from systems.hex_battle.foresight.tangles import blow_varies, is_tangled
from systems.hex_battle.foresight.tolls import covers, toll_of, upkeep_of
from systems.hex_battle.foresight.tries import casts_at, legal_tries, spread
from systems.hex_battle.statuses import speed_of
from systems.hex_battle.targeting import is_hostile, why_not_ready

_ATTACK = 0
"""Stands for the basic attack among the slots."""
TollBook = dict[Hashable, dict[Hashable, Toll | None]]
"""By the state of the two units, and then by the approach. All searches of one view may share it."""
_Groups = dict[Approach, list[Post]]
_Hardest = list[tuple[Approach, Threat]]


class Striker:
    """The rules say what is legal and what it does. To be quick, it plays only one of all tries that are alike.

    Those are tries of one slot and one `Approach`, with the victim in the same state on the same kind of ground.
    A `cell` is where the victim is imagined; with None it is where this turn finds it.
    """

    def __init__(self, turn: NextTurn, victim: str, tolls: TollBook, walks_like: "Striker | None" = None) -> None:
        self._turn, self._field, self._walks_like, self.time = turn, turn.field, walks_like, turn.time
        self.unit, self.victim = turn.field.units[turn.enemy], turn.field.units[victim]
        """Both as this enemy's turn will find them."""
        self._abilities = {
            slot: it
            for slot, it in self.unit.profile.abilities.items()
            if is_hostile(it) and not why_not_ready(self.unit, it) and not is_announced(turn.field, it)
        }
        self._ranges = {_ATTACK: range_of(self.unit)} | {
            slot: spread(it) + (0 if it.target == "self" else it.range) for slot, it in self._abilities.items()
        }
        self._tolls = tolls
        self._found: dict[Cell | None, dict[int, _Hardest]] = {}

    @cached_property
    def posts(self) -> Posts:
        if self._walks_like:
            return self._walks_like.posts
        field = self._field.copy()
        del field.units[self.victim.name]
        return Posts(field, self.unit)

    @cached_property
    def upkeep(self) -> int:
        """The part of a toll's `later` that the victim would lose anyway."""
        return sum(hit.life_lost for hit in upkeep_of(self._field.copy(), self.victim.name, self._turn.in_last_round))

    def victim_on(self, cell: Cell | None) -> Unit:
        return replace(self.victim, at=cell) if cell else self.victim

    def threats(self, cell: Cell | None) -> list[Threat]:
        """The hardest use of the attack and of each ability; more than one, if each is the worst in its own way."""
        return [threat for found in self._fresh(cell).values() for _, threat in found]

    def threats_to(self, hurt: Unit, cell: Cell | None) -> list[Threat]:
        """As `threats`, once others have hurt the victim. It keeps to the approaches that did best, if any did."""
        threats: list[Threat] = []
        for slot, best in self._fresh(cell).items():
            groups = self.posts.toward(hurt)
            if best and not self.victim.hidden:
                groups = {approach: groups[approach] for approach, _ in best}
            threats += [threat for _, threat in self._hardest(hurt, slot, groups)]
        return threats

    def nearest_tolls(self, cell: Cell | None) -> Iterator[Toll]:
        """What the attack and each ability do from as near as they can be used."""
        victim = self.victim_on(cell)
        for slot in self._slots(victim):
            if found := next(self._played(victim, slot, self.posts.toward(victim), []), None):
                yield found[1].toll

    def only_up_close(self, cell: Cell | None) -> bool:
        """Whether all that it could use there reaches no further than the next hex."""
        return all(self._ranges[slot] == 1 for slot, found in self._fresh(cell).items() if found)

    def _slots(self, victim: Unit) -> list[int]:
        nearest = distance(self.unit.at, victim.at) - speed_of(self.unit)
        return [slot for slot, hexes in self._ranges.items() if nearest <= hexes]

    def _fresh(self, cell: Cell | None) -> dict[int, _Hardest]:
        if cell not in self._found:
            victim = self.victim_on(cell)
            self._found[cell] = {it: self._hardest(victim, it, self.posts.toward(victim)) for it in self._slots(victim)}
        return self._found[cell]

    def _hardest(self, victim: Unit, slot: int, groups: _Groups) -> _Hardest:
        hardest: _Hardest = []
        for approach, threat in self._played(victim, slot, groups, hardest):
            hardest[:] = [*(it for it in hardest if not covers(threat.toll, it[1].toll)), (approach, threat)]
        return hardest

    def _played(self, victim: Unit, slot: int, groups: _Groups, beaten: _Hardest) -> Iterator[tuple[Approach, Threat]]:
        """The tries that do something which none of `beaten` does. That list may grow meanwhile."""
        ability, enemy = self._abilities.get(slot), self.unit.name
        tangled = is_tangled(self._field, self.unit, ability, victim) if ability else blow_varies(self.unit)
        varies = ability is not None and (tangled or depends_on_surroundings(self._field, ability, victim))
        actions = casts_at(self._field, slot, ability, victim) if ability else [Attack(victim.at)]
        known = self._tolls.setdefault((slot, *self._state(victim)), {})
        anyone_hides = victim.hidden or bool(self.posts.hidden)
        shot_from: set[Footing] = set()  # from beyond the next hex, further off is never harder
        for approach, alike in groups.items():
            hexes, footing = approach
            if hexes > self._ranges[slot] or footing in shot_from:
                continue
            for post, action, field in legal_tries(self._field, victim, actions, alike, anyone_hides):
                key: Hashable | None = None if tangled and (ability or hexes == 1) else approach
                if ability and varies and not tangled:
                    met = surroundings(field, post.unit, ability, action.to, victim)
                    key = None if met is None else (approach, met)
                if key is None or key not in known:
                    known[key] = toll_of(field, enemy, action, victim.name, self._turn.in_last_round)
                if (toll := known[key]) and not _is_covered(toll, beaten):
                    yield approach, Threat(enemy, post.walk, post.unit.at, action, toll)
                if key and not varies:
                    shot_from.update([footing] if hexes > 1 else [])
                    break

    def _state(self, victim: Unit) -> tuple[Hashable, ...]:
        body: tuple[Hashable, ...]
        body = victim.name, victim.life, victim.armor, victim.statuses, victim.retaliated, victim.begun or victim.done
        body += (victim.profile.traits.get("undying"),)
        return self.unit.name, self.unit.statuses, *body, ground_at(self._field, victim.at), self._turn.in_last_round


def _is_covered(toll: Toll | None, hardest: _Hardest) -> bool:
    return toll is None or any(covers(threat.toll, toll) for _, threat in hardest)
