"""One enemy against one unit: what it could do as its turn comes, and what more if it first used Wait."""

from collections.abc import Hashable
from functools import cached_property

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.actions import Cast
from components.hex_battle.state import Unit
from components.hex_battle.threats import Threat
from systems.hex_battle.foresight.next_turns import NextTurn
from systems.hex_battle.foresight.striker import Striker, TollBook
from systems.hex_battle.foresight.tolls import covers
from systems.hex_battle.foresight.tries import spread


class Menace:
    """A `cell` is as for a `Striker`."""

    def __init__(self, turn: NextTurn, victim: str, tolls: TollBook) -> None:
        self._turn, self._victim, self._tolls = turn, victim, tolls
        self.at_once = Striker(turn, victim, tolls)

    def threats(self, cell: Cell | None) -> list[Threat]:
        return [*self.at_once.threats(cell), *self._gained_by_waiting(cell)]

    def best_timed(self, cell: Cell | None) -> Striker:
        """The enemy after a Wait if that gains it anything on this hex, or else at once."""
        return self._after_waiting if self._after_waiting and self._gained_by_waiting(cell) else self.at_once

    def _gained_by_waiting(self, cell: Cell | None) -> list[Threat]:
        if self._after_waiting is None:
            return []
        at_once = self.at_once.threats(cell)
        found = self._after_waiting.threats(cell)
        return [replace(it, waits=True) for it in found if not any(_is_as_bad(other, it) for other in at_once)]

    @cached_property
    def _after_waiting(self) -> Striker | None:
        """None if nothing that matters changes meanwhile, which is usual and saves a second search."""
        later = self._turn.after_waiting
        if later is None or self._victim not in later.field.units:
            return None
        before, after = self._turn.field.units, later.field.units
        changed = {name for name in before if name not in after or _condition(before[name]) != _condition(after[name])}
        same_places = [it.at for it in before.values()] == [it.at for it in after.values()]
        same_ground = same_places and later.field.patches == self._turn.field.patches
        if not same_ground or any(name == later.enemy or before[name].hidden for name in changed):
            return Striker(later, self._victim, self._tolls)
        # The ground is as it was, and the state of bystanders matters only to an area that catches them too.
        has_area = any(spread(ability) for ability in after[later.enemy].profile.abilities.values())
        differs = self._victim in changed or (changed and has_area)
        return Striker(later, self._victim, self._tolls, walks_like=self.at_once) if differs else None


def _condition(unit: Unit) -> Hashable:
    """All that passing turns can change in a unit, but for how long its statuses have left, and where it stands."""
    return unit.life, unit.armor, unit.charges, *((it.name, it.amount, it.source) for it in unit.statuses)


def _is_as_bad(threat: Threat, other: Threat) -> bool:
    """Whether the first does all that the other does, with the same attack or ability."""
    slots = {it.action.slot if isinstance(it.action, Cast) else None for it in (threat, other)}
    toll, its = threat.toll, other.toll
    past_shields = toll.life + toll.armor >= its.life + its.armor
    return len(slots) == 1 and covers(toll, its) and past_shields and toll.fatal >= its.fatal
