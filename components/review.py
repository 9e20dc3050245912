"""What a review works on, and what it makes of it. A chance runs from 0 to 1, and a draw counts as half a win."""

from collections.abc import Sequence
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from components.core import Cell

ViewT = TypeVar("ViewT")


class Turn(Struct, Generic[ViewT], frozen=True):
    """What a side knew as one of its turns began, and what it did. Nothing here tells how that came out."""

    view: ViewT
    events: Sequence[Any]
    actions: tuple[Any, ...]


class Verdict(Struct, frozen=True):
    """The side's chance after the turn that it played, and after the best that was found."""

    played: float
    best: float
    better: tuple[Any, ...]
    """That best turn's actions."""

    @property
    def loss(self) -> float:
        return max(0.0, self.best - self.played)


class Stroke(Struct, frozen=True):
    """One mark on the board: a walk along its cells, a blow from the first at the last, or a stand on the only one."""

    kind: Literal["move", "strike", "stay"]
    cells: tuple[Cell, ...]


class Reason(Struct, frozen=True):
    """Why a turn went wrong. The mode's commentary puts it in a sentence."""

    code: str
    unit: str = ""
    other: str = ""
    """The ids of the units that it is about."""
    count: int = 0
    detail: str = ""
    """Such as an ability or a cell."""
    dangers: tuple[Stroke, ...] = ()
    """What the turn let the enemy do."""
    focus: Cell | None = None
    """In a turn of many orders, where the unit stands whose order matters most."""
