"""Whether saved data holds a game, as far as that shows without running a rule. Both reading and writing ask."""

from collections.abc import Sequence
from types import GenericAlias
from typing import Any

import msgspec

from components.core import HUMAN, SIDES
from systems.grids.cells import MOST_LINES, all_cells
from systems.rules import AnyRules
from systems.snapshots import Snapshot, typed_components

_CELLS = frozenset(all_cells(MOST_LINES, MOST_LINES))


def typed_events(rules: AnyRules, plain: Sequence[Any]) -> list[Any]:
    """All at once, since working out the type costs more than a conversion."""
    events: list[Any] = msgspec.convert(plain, GenericAlias(list, rules.event_type), str_keys=True)
    return events


def check_components(rules: AnyRules, snapshot: Snapshot, checked: Snapshot | None) -> None:
    """Decode each component, except those shared with a snapshot that has been checked."""
    units = checked["units"] if checked else {}
    entities = [(parts, units.get(unit, {})) for unit, parts in snapshot["units"].items()]
    for parts, before in (snapshot["game"], checked["game"] if checked else {}), *entities:
        if parts is not before:
            typed_components(rules, {name: part for name, part in parts.items() if part is not before.get(name)})


def check_fit(snapshot: Snapshot) -> None:
    """Raise `ValueError` if the components that all modes share contradict each other."""
    if set(snapshot["game"]["Seats"]["decisions"]) != set(SIDES):
        raise ValueError("a seat is missing")
    cells = cells_of(snapshot)
    if len(_CELLS.intersection(cells)) < len(cells):
        raise ValueError("two units share a cell, or one stands on none")
    if any(parts["Health"]["current"] < 1 for parts in snapshot["units"].values() if "Health" in parts):
        raise ValueError("a dead unit is still there")


def check_players(rules: AnyRules, snapshot: Snapshot) -> None:
    """Raise `ValueError` if an unfinished game waits for an AI that the mode does not have."""
    players = snapshot["game"]["Seats"]["players"]
    for side in SIDES:
        if players[side] not in (HUMAN, *rules.opponents) and not has_ended(snapshot):
            raise ValueError(f"{side} is played by {players[side]!r}, who is no opponent of this mode")


def has_ended(snapshot: Snapshot) -> bool:
    return "Outcome" in snapshot["game"]


def cells_of(snapshot: Snapshot) -> list[str]:
    return [parts["Position"]["cell"] for parts in snapshot["units"].values() if "Position" in parts]
