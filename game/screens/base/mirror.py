"""How a mode appears on the stage. The game and its replays use the same mirror."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from components.core import Cell, Side
from game.hud.layout import Widget
from game.hud.widgets import Icon
from game.scene.board import Board
from game.scene.marks import MARKS, Mark
from game.scene.pieces import Look
from game.scene.timeline import Animation
from game.shell.shell import Shell
from game.shell.tip import Facts
from systems.rules import ViewT


class Milestone(NamedTuple):
    """A sign on a replay's track, in a side's colour. Losses are over the rail, and gains under it."""

    icon: Icon
    side: Side
    loss: bool


class Mirror(ABC, Generic[ViewT]):
    """Shows views and plays events on the stage. It never gets a match, so it cannot leak fog."""

    mark_styles: Mapping[str, Mark] = MARKS

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.stage = shell.stage
        self.sound = shell.sound

    def recall(self, past: Sequence[Any], view_after: Callable[[int], ViewT]) -> None:
        """Learn the events that led to the position about to be shown, for whatever they have left on the board.

        `view_after` gives the view once that many of them had happened.
        """

    def show(self, view: ViewT, choice: Any = None, marks: Mapping[Cell, str] | None = None) -> None:
        """Make the stage show this position at rest. `choice` is the seat's, where there is one."""
        board = self.board(view)
        if board is not self.stage.board:
            self.stage.set_board(board)
        if board:
            self.stage.show_pieces(self.looks(view, choice))
            self.show_marks(view, marks or {})

    def foreshadow(self, view: ViewT, events: Sequence[Any]) -> None:
        """In a paused replay, add to the position that is shown what the next `events` will do. `show` wipes it."""

    def wipe_traces(self, view: ViewT) -> None:
        """Take the last turn's marks off the position that is shown, since another turn is drawn on it."""

    def show_marks(self, view: ViewT, marks: Mapping[Cell, str]) -> None:
        self.stage.show_marks(marks, self.mark_styles)

    @abstractmethod
    def board(self, view: ViewT) -> Board | None:
        """The view's board. Return the very same object for as long as the board is the same."""

    @abstractmethod
    def looks(self, view: ViewT, choice: Any) -> Mapping[str, Look]: ...

    @abstractmethod
    def animate(self, event: Any, before: ViewT, after: ViewT) -> Animation:
        """Play one of the events that lead from the position `before`, which is on the stage, to `after`."""

    @abstractmethod
    def describe(self, event: Any, before: ViewT, after: ViewT) -> list[str]:
        """The event's lines for a log, if it has any."""

    @abstractmethod
    def moment(self, view: ViewT) -> str:
        """Where in the game this is, such as "Round 3". A replay jumps from one moment to the next."""

    @abstractmethod
    def about(self, view: ViewT, cell: Cell) -> Facts:
        """What a long press or a right click on this cell shows."""

    def milestones(self, event: Any) -> list[Milestone]:
        """What a replay's track marks of this event."""
        return []

    def ending(self, view: ViewT) -> list[str]:
        """For a list of games, in a few words each: what decided this one, and whatever else came of it."""
        return []

    def overview(self, view: ViewT) -> Widget | None:
        """What a replay shows of this position beside the board."""
        return None
