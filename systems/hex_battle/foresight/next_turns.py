"""The field as each enemy will find it when it can next act, if nobody does anything until then."""

from collections import Counter
from copy import copy
from functools import cached_property

from components.core import Side
from components.hex_battle.actions import Wait
from components.hex_battle.events import Hit, Reinforced, TurnBegan, TurnLost
from components.hex_battle.state import Round
from systems.hex_battle.field import Field
from systems.hex_battle.missions import judge, verdict
from systems.hex_battle.sequence import LAST_ROUND, pass_the_turn
from systems.hex_battle.stances import why_not_wait
from systems.hex_battle.turn import imagine

Time = tuple[int, bool, int]
"""Sorts turns in the order of play."""
NOW: Time = (0, False, 0)


class NextTurn:
    """The moment at which the clock's active unit is about to act."""

    def __init__(self, field: Field, clock: Round, spared: frozenset[str] = frozenset()) -> None:
        assert clock.active
        self.enemy, self.field, self._clock = clock.active, field.copy(), copy(clock)
        self.time = _time(clock)
        self.spared = spared
        """Those who act before this turn, but after the enemy has lost one or has come as a reinforcement."""

    @cached_property
    def in_last_round(self) -> bool:
        field = self.field.copy()
        judge(field, round_ended=self._clock.number)
        return self._clock.number == LAST_ROUND or verdict(field) is not None

    @cached_property
    def after_waiting(self) -> "NextTurn | None":
        """The same turn put off by Wait, if it can be."""
        if why_not_wait(self.field.units[self.enemy]):
            return None
        field, clock = self.field.copy(), copy(self._clock)
        imagine(field, self.enemy, Wait())
        while _play_on(field, clock) and self.enemy in field.units and clock.number == self._clock.number:
            if clock.active == self.enemy:
                return NextTurn(field, clock, self.spared)
        return None


class Outlook:
    """The sequence played on with nobody stirring, so that statuses tick, blows land and reinforcements come.

    It uses up the field and the clock. What the field's journal holds already has happened `NOW`.
    """

    def __init__(self, field: Field, clock: Round, side: Side) -> None:
        self.start = field.copy()
        self.turns: list[NextTurn] = []
        """The first in which each of `side`'s enemies can act, if it and the battle last that long."""
        self.hits: list[tuple[Time, Hit]] = [(NOW, it) for it, _ in field.journal if isinstance(it, Hit)]
        """Those on each unit before its second turn from now. Each comes before the action of the turn of its time."""
        self._begun: Counter[str] = Counter()
        self._acted_since: dict[str, set[str]] = {}
        announced = [it.unit for it in field.arrivals if it.round == clock.number + 1]
        awaited = {unit.name for unit in (*field.units.values(), *announced) if unit.side != side}
        own = {unit.name for unit in field.units.values() if unit.side == side}
        goes_on = not verdict(field)
        while goes_on and (awaited or own):
            if clock.active in awaited and not field.units[clock.active].acted:
                awaited.remove(clock.active)
                self.turns.append(NextTurn(field, clock, frozenset(self._acted_since.get(clock.active, ()))))
            goes_on = _play_on(field, clock)
            self._take_note(field, clock)
            awaited &= {*field.units, *(it.unit.name for it in field.arrivals)}
            own = (own & field.units.keys()) - self._begun.keys()

    def _take_note(self, field: Field, clock: Round) -> None:
        for event, _ in field.journal:
            if isinstance(event, TurnBegan):
                self._begun[event.unit] += 1
            elif isinstance(event, TurnLost | Reinforced):
                self._acted_since.setdefault(event.unit, set())
            elif isinstance(event, Hit) and self._begun[event.target] < 2:
                self.hits.append((_time(clock), event))
        for names in self._acted_since.values():
            names.add(clock.active or "")


def _time(clock: Round) -> Time:
    place = clock.order.index(clock.active) if clock.active in clock.order else len(clock.order)
    return clock.number, clock.resumed, -place if clock.resumed else place


def _play_on(field: Field, clock: Round) -> bool:
    """Pass the turn, with a fresh journal. Returns whether the battle goes on."""
    field.journal.clear()
    return pass_the_turn(field, clock) and not verdict(field)
