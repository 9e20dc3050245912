"""The Skirmish's own components."""

from dataclasses import dataclass
from typing import Literal

from components.core import Cell, Side
from components.saved import saved_as

Kind = Literal["guardian", "soldier"]


@saved_as("Enlisted")
@dataclass(slots=True)
class Enlisted:
    """A unit's kind and its place in the roster, which settles every tie."""

    kind: Kind
    roster: int


@saved_as("Turn")
@dataclass(slots=True)
class Turn:
    """On the game entity."""

    round: int = 1
    side: Side = "blue"
    last_hit_round: int = 0
    win_within: int | None = None


@dataclass(slots=True)
class MoveIntent:
    to: Cell


@dataclass(slots=True)
class AttackIntent:
    to: Cell


@dataclass(slots=True)
class EndTurnIntent:
    """On the game entity."""
