"""What opens over a replay: the list of its turns, and taking over."""

from collections.abc import Sequence

from components.core import HUMAN, SIDES, Side
from game.hud import theme
from game.hud.layout import Row, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _
from game.screens.base.dialog import Dialog
from game.screens.base.pager import Pager
from game.screens.base.set_up import SetUp
from game.screens.lobby.lobby import Lobby
from game.screens.replay.playback import Playback
from game.shell.shell import Shell
from game.storage.shelves import PRACTICE

_COLUMNS, _ROWS = 3, 7


class TurnList(Dialog):
    width = 720

    def __init__(self, shell: Shell, playback: Playback) -> None:
        super().__init__(shell)
        self._playback, self._pager = playback, Pager()
        self._present = max(start for start in playback.turns if start <= playback.frame)
        self._pager.page = playback.turns.index(self._present) // (_COLUMNS * _ROWS)

    def title(self) -> str:
        return _("Jump to a turn")

    def body(self, room: Room) -> Sequence[Widget | None]:
        turns = list(enumerate(self._playback.turns))
        rows = [turns[index : index + _COLUMNS] for index in range(0, len(turns), _COLUMNS)]
        return [self._pager.rows(rows, self._row, _ROWS, height=0, gap=6), self._pager.controls()]

    def _row(self, place: int, turns: Sequence[tuple[int, int]]) -> Widget:
        return Row([self._button(*turn) for turn in turns], gap=6)

    def _button(self, number: int, frame: int) -> Widget:
        def jump() -> None:
            self._playback.jump(frame)
            self.dismiss()

        name, present = self._playback.name_of(frame), frame == self._present
        return Button(f"turn:{number}", name, jump, style="chosen" if present else "quiet", small=True, width=205)


class TakeOver(SetUp):
    """Plays on from a replay. In an unfinished game the players keep their seats, or they would learn secrets."""

    def __init__(self, lobby: Lobby, playback: Playback) -> None:
        super().__init__(lobby.shell, playback.game.mode)
        self._lobby = lobby
        self._playback, game, viewer = playback, playback.game, playback.replay.viewer
        fixed = lobby.modes[self.mode].solo or game.is_puzzle
        self._free = not fixed and set(SIDES) <= set(game.viewers)
        self.play_as("red" if viewer == "red" and not fixed else "blue")

    def title(self) -> str:
        return _("Take over")

    def choices(self, room: Room) -> list[Widget | None]:
        text = _("Play on from here in a practice copy. The replay and your games in progress stay as they are.")
        words: list[Widget | None] = [
            Label(self._playback.name_of(self._playback.frame), theme.LARGE, theme.CREAM, face="bold"),
            Label(text),
        ]
        if not self._free:
            return words
        return [*words, *self.side_choice(), *super().choices(room)]

    def start(self) -> None:
        game, step = self._playback.game, self._playback.replay.steps[self._playback.frame]
        keeps_seats = not game.result and not self._free
        copy = game.fork(step, game.players if keeps_seats else {self.side: HUMAN, self.enemy: self.opponent})
        self._lobby.start(copy, PRACTICE)

    def play_as(self, side: Side) -> None:
        super().play_as(side)
        players, able = self._playback.game.players, self.opponents()
        wishes = players[self.enemy], players[side], self.opponent, "recruit"
        self.opponent = next(name for name in wishes if name in able and name != HUMAN)
