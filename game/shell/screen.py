"""What the shell expects of a screen or a dialog."""

from abc import ABC, abstractmethod

from components.core import Cell
from game.hud.layout import Stack, Widget
from game.hud.rect import Point
from game.hud.room import Room
from game.hud.surfaces import Grip
from game.shell.tip import Facts


class Screen(ABC):
    """After any input the shell calls `compose` and `update_stage` again; for other changes call `shell.refresh()`.

    In what `compose` returns, the box with the id `board` is where the board is fitted, clear of the boxes
    and controls named in `board_avoids`. Notices show in the box `notices`, or else at the top of the board's.
    One with a button stays long, so it shows at the foot of the box `offers`, if there is one.
    """

    board_avoids: tuple[str, ...] = ()
    never_held: tuple[str, ...] = ()
    """Controls that work even in the moment after a tap when input is held."""

    @abstractmethod
    def compose(self, room: Room) -> Widget:
        """The HUD as it should be now. It may be called several times, and changes nothing."""

    def update_stage(self) -> None:
        """Make the stage show this screen's state. It is not called while an animation plays."""

    @property
    def busy(self) -> bool:
        """Whether something is about to change without any input."""
        return False

    @property
    def pointer(self) -> str | None:
        """The only cell or control that may be tapped now, if a lesson asks for one."""
        return None

    @property
    def hinted_control(self) -> str | None:
        return None

    def admit(self, target: str) -> bool:
        """Whether a tap on this cell or enabled control may take effect. It is asked just before it does."""
        return True

    def update(self, seconds: float) -> None:
        """Once a frame, while no dialog is open over it."""

    def tap(self, cell: Cell | None) -> None:
        """A tap on the board, or beside it."""

    def lift(self, cell: Cell, at: Point) -> Grip | None:
        """A drag has started on this cell. Without a piece to lift there, it pans."""
        return None

    def about_cell(self, cell: Cell) -> Facts:
        """What a long press or a right click on this cell shows. Asking changes nothing."""
        return ()

    def about_control(self, id: str) -> Facts:
        """The same of a control, if the screen has more to say than its name."""
        return ()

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
