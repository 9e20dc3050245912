"""The components that every mode shares."""

from dataclasses import dataclass, field
from typing import Annotated, Final, Literal

from msgspec import Meta

from components.saved import saved_as

Side = Literal["blue", "red"]
Viewer = Literal["blue", "red", "all"]
"""Who is looking: a side, or `all`, who sees through the fog of a finished game."""
Cell = Annotated[str, Meta(extra={"caseless": True})]
"""A cell's name in lower case, such as `e5`."""

SIDES: Final[tuple[Side, Side]] = ("blue", "red")
EVERYONE: Final[tuple[Viewer, ...]] = ("blue", "red", "all")
OTHER: Final[dict[Side, Side]] = {"blue": "red", "red": "blue"}
HUMAN: Final = "human"


@dataclass(slots=True)
class UnitId:
    """Names a unit across saves; esper's own ids change on load."""

    value: str


@saved_as("Position")
@dataclass(slots=True)
class Position:
    cell: Cell


@saved_as("Health")
@dataclass(slots=True)
class Health:
    current: int
    maximum: int


@saved_as("Team")
@dataclass(slots=True)
class Team:
    side: Side


@saved_as("Acted")
@dataclass(slots=True)
class Acted:
    """The unit has spent its action for this turn."""


@saved_as("Outcome")
@dataclass(frozen=True, slots=True)
class Outcome:
    """On the game entity once the game has ended. No winner is a draw."""

    winner: Side | None
    reason: str


@saved_as("Dice")
@dataclass(slots=True)
class Dice:
    """Saved with the game and never shown, so that loading cannot reroll."""

    seed: int
    rolls: int = 0


@saved_as("Seats")
@dataclass(slots=True)
class Seats:
    """Who plays each side: `human` or an AI's name. An AI's chance comes from `seed` and its count of decisions."""

    players: dict[Side, str]
    seed: int
    decisions: dict[Side, int] = field(default_factory=lambda: {"blue": 0, "red": 0})
    thinking: tuple[Side, ...] = ()
