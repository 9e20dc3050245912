"""A drag stands for some taps. They are tried on a copy of the seat's choice, so nothing changes before the drop."""

from typing import Any

from msgspec import Struct

from components.core import Cell
from components.selection import Reading, Tap
from game.match.seat import Seat


class Way(Struct, frozen=True):
    """Where a piece has been dragged so far."""

    start: Cell
    end: Cell | None = None
    """None while it is over its own cell, or over none."""
    through: Cell | None = None
    """The cell that it came through last."""
    straight: bool = True


class Drop(Struct, frozen=True):
    """What letting go would do."""

    choice: Any
    """What is shown meanwhile, in place of the seat's choice."""
    taps: tuple[Tap, ...] = ()
    """Empty if it would cancel."""
    refusal: str | None = None
    note: str = ""
    """A word or two, shown over the cell."""
    via: Cell | None = None
    """Where the piece would walk to strike."""


class Trial:
    def __init__(self, seat: Seat) -> None:
        self.view, self.choice = seat.view, seat.choice
        self.taps: tuple[Tap, ...] = ()
        self._rules = seat.mode.rules

    def peek(self, cell: Cell | None = None, control: str | None = None) -> Reading[Any]:
        """What this tap would mean next."""
        return self._rules.interpret(self.view, self.choice, Tap(cell, control))

    def tap(self, cell: Cell | None = None, control: str | None = None) -> Reading[Any]:
        reading = self.peek(cell, control)
        self.choice, self.taps = reading.choice, (*self.taps, Tap(cell, control))
        return reading

    def has_selected(self, cell: Cell) -> bool:
        return self._rules.marks(self.view, self.choice).get(cell) == "selected"
