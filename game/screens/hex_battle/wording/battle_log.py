"""The log of a battle, which outlives the units that it tells of."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from components.core import Side
from components.hex_battle.events import (
    Announced,
    Died,
    Escaped,
    Heralded,
    Moved,
    Recharged,
    Reinforced,
    Revealed,
    RoundBegan,
    StatusGained,
    Summoned,
    Waited,
)
from components.hex_battle.state import Unit
from components.hex_battle.view import HexView
from game.locale import _
from game.screens.hex_battle.wording.action_story import starts_an_action, story
from game.screens.hex_battle.wording.words import name_and_side, unit_name

_WithItsUnit = Revealed | Summoned | Heralded | Reinforced | Escaped


class Line(NamedTuple):
    text: str
    side: Side | None
    """Of the unit that it is about."""


class BattleLog:
    def __init__(self) -> None:
        self._known: dict[str, Unit] = {}

    def meet(self, units: Iterable[Unit]) -> None:
        self._known.update({unit.name: unit for unit in units})

    def lines(self, past: Sequence[Any], most: int | None, brief: bool = False) -> list[Line]:
        """The latest line first. A name that both sides use comes with its side. `brief` leaves out routine."""
        events = past[opening_of(past) :]
        known = {it.unit: it.state for it in events if isinstance(it, _WithItsUnit)} | self._known
        announced = {it.ability for it in events if isinstance(it, Announced)}
        blue, red = ({it.profile.title for it in known.values() if it.side == side} for side in ("blue", "red"))
        shared = blue & red
        called = {name: (name_and_side if it.profile.title in shared else unit_name)(it) for name, it in known.items()}
        names = defaultdict(lambda: _("Someone"), called)
        lines: list[Line] = []
        for action in _actions_backwards(events):
            told = story([it for it in action if not (brief and _is_routine(it, known))], names, announced)
            lines += [Line(text, known[by].side if by in known else None) for text, by in reversed(told)]
            if most is not None and len(lines) >= most:
                break
        return lines[:most]


def _actions_backwards(events: Sequence[Any]) -> Iterator[Sequence[Any]]:
    end = len(events)
    for start in reversed(range(end)):
        if start == 0 or starts_an_action(events[start]):
            yield events[start:end]
            end = start


def _is_routine(event: Any, known: Mapping[str, Unit]) -> bool:
    """A walk, a stance or the charges that come in every turn, which the field shows anyway."""
    if isinstance(event, Recharged):
        return event.unit in known and "relentless" in known[event.unit].profile.traits
    if isinstance(event, StatusGained):
        return event.status.name in ("defending", "poised")
    return isinstance(event, Waited) or (isinstance(event, Moved) and event.gait == "walk")


def enemy_hides(past: Sequence[Any], view: HexView) -> bool:
    """Whether a unit that was seen to hide is still alive and out of sight."""
    events = past[opening_of(past) :]
    hid = {it.unit for it in events if isinstance(it, StatusGained) and it.status.name == "hidden"}
    return bool(hid - {it.unit for it in events if isinstance(it, Died)} - {unit.name for unit in view.units})


def opening_of(past: Sequence[Any]) -> int:
    """Where the present battle starts among the events, of which a campaign has more."""
    first_round = RoundBegan(1)
    return next((index for index in reversed(range(len(past))) if past[index] == first_round), 0)
