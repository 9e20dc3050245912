"""What a battle is fought for."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from components.core import Cell, Side
from components.hex_battle.content import Name
from components.saved import saved_as

Goal = Literal["destroy", "slay", "hold_out", "protect", "break_out", "hold"]
Progress = Literal["open", "won", "lost"]


class Mission(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """One side's goal, which the other side tries to thwart. Field names are the keys of scenario files."""

    goal: Goal
    side: Side = "blue"
    unit: Name | None = None
    """Whom to slay, or to protect."""
    cells: Annotated[tuple[Cell, ...], Meta(max_length=60)] = ()
    """The way out, or the hexes to hold."""
    count: Annotated[int, Meta(ge=1, le=100)] = 1
    """How many units must break out, or for how many rounds the hexes must be held."""
    rounds: Annotated[int, Meta(ge=0, le=50)] = 0
    """If not 0, the end of this round wins `hold_out` and `protect`, and loses any other goal."""


@saved_as("Objective")
class Objective(Struct, frozen=True):
    """A mission in play: the one component of its entity."""

    mission: Mission
    optional: bool = False
    """It does not end the battle."""
    progress: Progress = "open"
    score: int = 0
    """The units that have broken out, or the rounds for which the mission's side has held the hexes."""
    against: int = 0
    """The rounds for which the other side has held the hexes."""
    title: str = ""
    """Of the unit that it names, which a view lacks once that has fallen or hides."""
    puzzle: bool = False
    """It is a puzzle's mission, whose `rounds` are the scenario's `win_within`."""
