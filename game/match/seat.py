"""One side's place at a match: all that a screen may know or do."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from components.core import Cell, Side
from components.messages import Action
from components.selection import Reading, Tap
from systems.selection import Selector

if TYPE_CHECKING:
    from game.match.match import Match


class Seat:
    def __init__(self, match: "Match", side: Side) -> None:
        self.side = side
        self._match = match
        self._rules = match.mode.rules
        self._selector = Selector(self._rules)

    @property
    def view(self) -> Any:
        return self._match.view(self.side)

    @property
    def choice(self) -> Any:
        """What is picked but not yet played."""
        return self._selector.selected.choice

    @choice.setter
    def choice(self, choice: Any) -> None:
        self._selector.selected.choice = choice

    def clear(self) -> None:
        self.choice = self._rules.choice_type()

    def events(self, since: int = 0) -> list[Any]:
        return self._match.events(self.side, since)

    def legal(self) -> Sequence[Any]:
        return self._rules.legal(self.view)

    def marks(self) -> Mapping[Cell, str]:
        return self._rules.marks(self.view, self.choice)

    def forecast(self, action: Action) -> Any:
        return self._rules.forecast(self.view, action)

    def tap(self, tap: Tap) -> Reading[Any]:
        """Read a tap, and play the action that it comes to, if any."""
        reading = self._selector.read(self.view, tap)
        if reading.action is not None:
            self.act(reading.action)
        return reading

    def act(self, action: Action) -> None:
        self._match.act(self.side, action)

    def undo(self) -> None:
        self._match.undo(self.side)
