"""What a side remembers of the battle, from the events that it was told."""

from collections.abc import Sequence
from typing import Any

from components.core import Cell
from components.hex_battle.events import AbilityUsed, Died, Escaped, Hit, Moved, RoundBegan, StatusGained
from components.hex_battle.state import Unit
from components.hex_battle.view import HexView


def last_seen(view: HexView, events: Sequence[Any]) -> dict[str, Cell | None]:
    """Each enemy in hiding, and the hex on which it was last seen, if any event gave that away."""
    hid = [at for at, it in enumerate(events) if type(it) is StatusGained and it.status.name == "hidden"]
    since = {events[at].unit: at for at in hid}
    for unit in view.units:
        since.pop(unit.name, None)
    gone = {event.unit for event in events if isinstance(event, Died | Escaped)} if since else ()
    return {name: _place(name, events[:at]) for name, at in since.items() if name not in gone}


def _place(name: str, events: Sequence[Any]) -> Cell | None:
    for event in reversed(events):
        if isinstance(event, Moved) and event.unit == name:
            return event.path[-1]
        if isinstance(event, Hit) and event.target == name:
            return event.at
        if isinstance(event, AbilityUsed) and event.unit == name:
            return event.to
    return None


def last_to_hurt(unit: Unit, foes: Sequence[Unit], events: Sequence[Any]) -> str | None:
    names = {foe.name for foe in foes}
    hits = (event for event in reversed(events) if isinstance(event, Hit) and event.target == unit.name)
    return next((hit.unit for hit in hits if hit.unit in names and hit.cause != "retaliation"), None)


def quiet_rounds(events: Sequence[Any], most: int) -> int:
    """The whole rounds since anybody was hit."""
    begun = 0
    for event in reversed(events):
        if isinstance(event, Hit) or begun > most:
            break
        begun += isinstance(event, RoundBegan)
    return max(0, begun - 1)
