"""Placing the squads before round 1: its actions, events, state and intents."""

from dataclasses import dataclass

from msgspec import field

from components.core import Cell, Side
from components.hex_battle.state import Unit
from components.messages import Action, Event
from components.saved import saved_as


class Place(Action, tag="place", frozen=True):
    """On a starting hex. Whoever stands there changes places with it."""

    unit: str
    to: Cell


class Ready(Action, tag="ready", frozen=True):
    """The squad stands as it should."""


PlacingAction = Place | Ready


class PlacingBegan(Event, tag="placing", frozen=True):
    side: Side
    starts: tuple[Cell, ...]


class Placed(Event, tag="placed", frozen=True):
    unit: str
    origin: Cell = field(name="from")
    to: Cell
    swapped: str | None
    """Who stood there, and now stands where the unit came from."""


class SquadsRevealed(Event, tag="squads_revealed", frozen=True):
    """The last side is ready, after placing in secret."""

    units: tuple[Unit, ...]
    """Both squads, as they stand before round 1."""


PlacingEvent = PlacingBegan | Placed | SquadsRevealed


@saved_as("Placing")
@dataclass(slots=True)
class Placing:
    """On the game entity until every side is ready. Meanwhile the round is 0 and no unit is active."""

    starts: dict[Side, tuple[Cell, ...]]
    """The starting hexes of each side that is not ready yet."""
    side: Side | None = None
    """Who is placing now."""
    secret: bool = False
    """Neither side knows anything of the other's squad."""


@dataclass(slots=True)
class PlaceIntent:
    """On the unit."""

    to: Cell


@dataclass(slots=True)
class ReadyIntent:
    """On the game entity."""
