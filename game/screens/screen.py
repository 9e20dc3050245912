"""What the shell expects of a screen or a dialog."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from components.core import Cell
from game.hud.hud import Room
from game.hud.layout import Stack, Widget

if TYPE_CHECKING:
    from game.screens.lesson import Coach
    from game.screens.shell import Shell


class Screen(ABC):
    """After any input the shell calls `compose` and `dress` again; for other changes call `shell.refresh()`.

    In what `compose` returns, the box with the id `board` is where the board is fitted, clear of the boxes
    and controls named in `board_avoids`. Notices show in the box `notices`, or else at the top of the board's.
    """

    board_avoids: tuple[str, ...] = ()
    never_held: tuple[str, ...] = ()
    """Controls that work even in the moment after a tap when input is held."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell
        self.coach: Coach | None = None
        """Set while this screen is the stage of a lesson."""

    @abstractmethod
    def compose(self, room: Room) -> Widget:
        """The HUD as it should be now. It may be called several times, and changes nothing."""

    def dress(self) -> None:
        """Bring the stage in line. Not called while an animation plays."""
        if self.shell.stage.board:
            self.shell.stage.set_board(None)

    @property
    def busy(self) -> bool:
        """Something is about to change without any input, so the screen has not come to rest."""
        return False

    @property
    def pointer(self) -> str | None:
        """The only cell or control that may be tapped now, if a lesson asks for one."""
        return self.coach.pointer if self.coach and not self.busy else None

    def admit(self, target: str) -> bool:
        """Asked just before a tap on a cell or an enabled control takes effect."""
        return self.coach is None or self.coach.admit(target)

    def update(self, seconds: float) -> None:
        """Once a frame, while no dialog is open."""

    def tap(self, cell: Cell | None) -> None:
        """A tap on the board, or beside it."""

    def hover(self, cell: Cell | None) -> None:
        """The pointer has moved to another cell. A finger never hovers."""

    def key(self, key: str, down: bool) -> bool:
        """Whether the screen has used this key itself."""
        return False

    def close(self) -> None:
        """The screen is being replaced, or the game is quitting."""


class Blank(Screen):
    """What the shell holds until it is shown the first screen."""

    def compose(self, room: Room) -> Widget:
        return Stack()
