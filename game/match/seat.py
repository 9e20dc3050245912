"""One side's place at a game: all that a screen may know or do."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from components.core import Cell, Outcome, Side
from components.messages import Action
from components.selection import Reading, Tap
from game.match.modes import Mode
from systems.selection import Selector

ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT")


class Status(Struct, frozen=True):
    players: dict[Side, str]
    """`human` or an AI's name."""
    to_act: tuple[Side, ...]
    result: Outcome | None
    can_undo: bool


class Update(Struct, Generic[ViewT, EventT], frozen=True):
    """One change of the game, as one side may know it."""

    since: int
    """How many of the side's earlier events still stand. It goes down at an undo."""
    events: tuple[EventT, ...]
    view: ViewT
    status: Status
    skipped: bool = False
    """Its events are too many, or too old, to be played back."""


Presence = Literal["invited", "here", "away"]


class Contact(Struct, frozen=True):
    """How things stand with a game on another machine."""

    connected: bool
    other: Presence
    """The other player, as last heard."""
    sending: bool
    """The server has yet to confirm the last move, and the seat takes no other meanwhile."""
    left: bool = False
    """The other player has left the finished game for good."""


class Seat(ABC):
    """The abstract methods reach the game, and pass only plain data, so the game may be anywhere.

    The others work on the view alone, on this side of the wall. What the rules do not allow raises `Refused`.
    """

    def __init__(self, mode: Mode, side: Side) -> None:
        self.mode = mode
        self.side = side
        self._selector = Selector(mode.rules)

    # Across the wall

    @property
    @abstractmethod
    def view(self) -> Any: ...

    @property
    @abstractmethod
    def status(self) -> Status: ...

    @property
    def contact(self) -> Contact | None:
        """None unless the game is on another machine. There a move returns before it is played, and hints are off."""
        return None

    @abstractmethod
    def events(self, since: int = 0) -> list[Any]:
        """The past as this side may know it, without its first `since` events."""

    def view_after(self, events: int) -> Any:
        """The view once that many of this side's events had happened. A seat that keeps no past gives the present."""
        return self.view

    @abstractmethod
    def unveiled(self) -> Update[Any, Any] | None:
        """The whole game with nothing hidden, or None until it is over."""

    @abstractmethod
    def follow(self) -> Update[Any, Any]:
        """Return the whole game so far, and from here on queue each change for `next_update`."""

    @abstractmethod
    def next_update(self) -> Update[Any, Any] | None:
        """The oldest queued change, if any. One that this side cannot see is never queued."""

    @abstractmethod
    def hint(self) -> Action | None:
        """What `master` would do from this side's view, or None while it is still thinking: then ask again."""

    @abstractmethod
    def resign(self) -> None: ...

    @abstractmethod
    def _send_action(self, action: Action) -> None: ...

    @abstractmethod
    def _send_undo(self) -> None: ...

    @abstractmethod
    def _send_choice(self, choice: Any) -> None:
        """Have it saved with the game. An action or an undo clears it at both ends."""

    # On this side of it

    @property
    def choice(self) -> Any:
        """What is picked but not yet played."""
        return self._selector.selected.choice

    @choice.setter
    def choice(self, choice: Any) -> None:
        if choice != self.choice:
            self._selector.selected.choice = choice
            self._send_choice(choice)

    def clear(self) -> None:
        self.choice = self.mode.rules.choice_type()

    def legal(self) -> Sequence[Any]:
        return self.mode.rules.legal(self.view)

    def marks(self) -> Mapping[Cell, str]:
        return self.mode.rules.marks(self.view, self.choice)

    def forecast(self, action: Action) -> Any:
        return self.mode.rules.forecast(self.view, action)

    def tap(self, tap: Tap) -> Reading[Any]:
        """Read a tap, and play the action that it comes to, if any."""
        before, reading = self.choice, self._selector.read(self.view, tap)
        if reading.action is not None:
            self.act(reading.action)
        elif reading.choice != before:
            self._send_choice(reading.choice)
        return reading

    def act(self, action: Action) -> None:
        self._send_action(action)
        self._selector.selected.choice = self.mode.rules.choice_type()

    def undo(self) -> None:
        self._send_undo()
        self._selector.selected.choice = self.mode.rules.choice_type()
