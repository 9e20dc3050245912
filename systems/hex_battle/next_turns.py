"""The field as each enemy will find it when it can next act, if nobody does anything until then."""

from copy import copy
from functools import cached_property

from components.core import Side
from components.hex_battle.actions import Wait
from components.hex_battle.events import TurnLost
from components.hex_battle.state import Round
from components.hex_battle.view import HexView
from systems.hex_battle.field import Field
from systems.hex_battle.missions import verdict
from systems.hex_battle.sequence import clock_of, pass_the_turn
from systems.hex_battle.stances import why_not_wait
from systems.hex_battle.turn import imagine


class NextTurn:
    """The moment at which the clock's active unit is about to act."""

    def __init__(self, field: Field, clock: Round, spared: frozenset[str] = frozenset()) -> None:
        assert clock.active
        self.enemy, self.field, self._clock = clock.active, field.copy(), copy(clock)
        self.spared = spared
        """Those who act between a turn that this enemy loses and this one."""

    @property
    def time(self) -> tuple[int, bool, int]:
        """Sorts turns in the order of play."""
        clock, place = self._clock, self._clock.order.index(self.enemy)
        return clock.number, clock.resumed, -place if clock.resumed else place

    @cached_property
    def after_waiting(self) -> "NextTurn | None":
        """The same turn put off by Wait, if it can be."""
        if why_not_wait(self.field.units[self.enemy]):
            return None
        field, clock = self.field.copy(), copy(self._clock)
        imagine(field, self.enemy, Wait())
        while _play_on(field, clock):
            if clock.active == self.enemy:
                return NextTurn(field, clock, self.spared)
        return None


def next_turns(view: HexView, side: Side) -> list[NextTurn]:
    """The first turn in which each of `side`'s enemies can act, in the order of play, if it lives to one.

    The sequence itself is played on, so statuses tick, burn and end as they will.
    """
    if view.result:
        return []
    field, clock, found = Field.of(view), clock_of(view), []
    awaited = {unit.name for unit in view.units if unit.side != side}
    acted_since_loss: dict[str, set[str]] = {}
    while awaited:
        if clock.active in awaited and not field.units[clock.active].acted:
            awaited.remove(clock.active)
            found.append(NextTurn(field, clock, frozenset(acted_since_loss.get(clock.active, ()))))
        if not _play_on(field, clock):
            break
        awaited &= field.units.keys()
        acted_since_loss |= {
            it.unit: set() for it, _ in field.journal if isinstance(it, TurnLost) and it.unit not in acted_since_loss
        }
        for names in acted_since_loss.values():
            names.add(clock.active or "")
    return found


def _play_on(field: Field, clock: Round) -> bool:
    """Pass the turn, with a fresh journal. Returns whether the battle goes on."""
    field.journal.clear()
    return pass_the_turn(field, clock) and not verdict(field)
