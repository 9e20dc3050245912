"""Starting a puzzle: one from a file, or one that is made on the spot."""

from collections.abc import Callable, Sequence

from components.core import Side
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.layout import CENTRE, Widget
from game.hud.rect import Rect
from game.hud.room import Room
from game.hud.widgets import Drawing, Label
from game.locale import _
from game.match.entry import Entry
from game.match.modes import mode_named
from game.match.new_game import NewGame, fresh_seed
from game.match.task import Task
from game.screens.base.dialog import Dialog
from game.screens.lobby.lobby import Lobby
from game.session.handle import GameHandle
from game.storage.shelves import PUZZLES

_LOZENGES, _BEAT_SECONDS = 5, 0.2


def start_puzzle(lobby: Lobby, puzzle: Entry) -> None:
    seats: dict[Side, str] = {"red": mode_named(puzzle.mode).usual_opponent}
    lobby.start(GameHandle.new(NewGame(puzzle.mode, puzzle.scenario, seats, 0, puzzle.content)), PUZZLES)


def start_generated(lobby: Lobby, mode: str, grade: str) -> None:
    endless, seed = mode_named(mode).endless, fresh_seed()
    assert endless
    generate = endless().puzzle
    lobby.shell.open_dialog(MakingPuzzle(lobby, lambda: NewGame(mode, generate(seed, grade), seed=seed)))


class MakingPuzzle(Dialog):
    """It starts the puzzle as soon as that is made. Back gives it up."""

    width = 460

    def __init__(self, lobby: Lobby, make: Callable[[], NewGame]) -> None:
        super().__init__(lobby.shell)
        self._lobby, self._task = lobby, Task(make, "puzzle")
        self._beats = 0.0

    @property
    def busy(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        before, self._beats = self._beats, self._beats + seconds / _BEAT_SECONDS
        if self._task.done:
            self._lobby.start(GameHandle.new(self._task.result()), PUZZLES)
        elif int(before) != int(self._beats):
            self.shell.refresh()

    def title(self) -> str:
        return _("Puzzle")

    def body(self, room: Room) -> Sequence[Widget | None]:
        text = Label(_("Setting up the pieces…"), theme.LARGE, theme.CREAM, id="making", align=CENTRE)
        return [text, Drawing(self._paint, height=30)]

    def _paint(self, canvas: Canvas, rect: Rect) -> None:
        x, y = rect.centre
        for index in range(_LOZENGES):
            colour = theme.GOLD if index == int(self._beats) % _LOZENGES else theme.EDGE
            canvas.polygon(regular((x + (index - _LOZENGES // 2) * rect.height, y), rect.height / 4, 4), colour)
