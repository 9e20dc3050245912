"""What a seat has picked but not yet played. It is kept with the seat, outside the game's history."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from components.core import Cell
from components.messages import Action

ChoiceT = TypeVar("ChoiceT")


@dataclass(frozen=True, slots=True)
class Tap:
    """A tap on a cell, or on one of the mode's own controls (such as `stance:brace`)."""

    cell: Cell | None = None
    control: str | None = None


@dataclass(slots=True)
class Selected(Generic[ChoiceT]):
    """The mode's own record of what is picked: a unit, draft orders, an aimed attack."""

    choice: ChoiceT


@dataclass(frozen=True, slots=True)
class Reading(Generic[ChoiceT]):
    """What a tap meant: what is picked now, and perhaps an action to play or the code of why it did nothing."""

    choice: ChoiceT
    action: Action | None = None
    refusal: str | None = None
