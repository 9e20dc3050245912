"""The field as each enemy will find it when it can next act, if nobody does anything until then."""

from components.core import Side
from components.hex_battle.events import TurnLost
from components.hex_battle.state import Round
from components.hex_battle.view import HexView
from systems.hex_battle.field import Field
from systems.hex_battle.sequence import pass_the_turn


def next_turns(view: HexView, side: Side) -> dict[str, Field]:
    """By the names of `side`'s enemies, in the order of play. One that will lose that turn or not live to it is absent.

    The sequence itself is played on, so statuses tick, burn and end as they will.
    """
    if view.result:
        return {}
    field, clock, found = Field.of(view), _clock(view), {}
    awaited = {unit.name for unit in view.units if unit.side != side}
    while awaited and len({unit.side for unit in field.units.values()}) == 2:
        if clock.active in awaited and not field.units[clock.active].acted:
            awaited.remove(clock.active)
            found[clock.active] = field.copy()
        if not pass_the_turn(field, clock):
            break
        awaited &= field.units.keys() - {event.unit for event, _ in field.journal if isinstance(event, TurnLost)}
        field.journal.clear()
    return found


def _clock(view: HexView) -> Round:
    """A clock that leads to the view's sequence, in which those who waited stand in reverse."""
    waited = {unit.name for unit in view.units if unit.waited}
    order = [name for name in view.sequence if name not in waited]
    order += [name for name in reversed(view.sequence) if name in waited]
    return Round(view.round, tuple(order), view.active, view.active in waited)
