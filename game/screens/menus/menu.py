"""The menu: the modes, help with the game on screen, and everything else."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.hud import theme
from game.hud.layout import Column, Flow, Row, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label
from game.locale import _
from game.screens.base.dialog import Dialog, Question, section
from game.screens.base.play_screen import PlayScreen
from game.screens.lobby.lobby import Lobby
from game.screens.menus.games_in_progress import GamesInProgress, Runs
from game.screens.menus.saved_games import Replays, SavedGames
from game.screens.menus.scenarios import Scenarios
from game.screens.menus.settings import SettingsDialog


class Menu(Dialog):
    width = 900

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby.shell)
        self._lobby = lobby

    def title(self) -> str:
        return "HEXFALL TACTICS"

    def body(self, room: Room) -> Sequence[Widget | None]:
        cards = [self._card(mode) for mode in self._lobby.modes]
        rows = cards if room.portrait else [Row(cards[index : index + 2]) for index in range(0, len(cards), 2)]
        screen = self.shell.screen
        more = [*self._more(), Button("quit", _("Quit"), self.shell.quit, style="danger", small=True, grow=1)]
        return [
            *(self._this_game(screen) if isinstance(screen, PlayScreen) and not screen.lesson else ()),
            section(_("Ways to play")),
            Column(rows),
            *map(Flow, [more[:3], more[3:]] if room.portrait else [more]),
        ]

    def _this_game(self, screen: PlayScreen[Any]) -> list[Widget]:
        mode, playing = screen.seat.mode.name, not screen.seat.status.result
        threats = _("Hide threats") if screen.threats_shown else _("Show threats")
        buttons = [
            self._button("hint", _("Hint"), self._back_then(screen.flow.ask_for_hint), screen.flow.my_turn),
            self._button("threats", threats, self._back_then(screen.toggle_threats), playing),
            self._button("rules", _("Rules"), partial(self._lobby.open_rules_in, mode, screen.view)),
            self._button("resign", _("Resign"), partial(self._ask_to_resign, screen), playing),
        ]
        return [section(_("This game")), Flow(buttons)]

    def _more(self) -> list[Widget]:
        dialogs: list[tuple[str, str, Callable[[], Dialog]]] = [
            ("games", _("Games in progress"), partial(GamesInProgress, self._lobby)),
            ("scenarios", _("Puzzles and scenarios"), partial(Scenarios, self._lobby)),
            ("saves", _("Saved games"), partial(SavedGames, self._lobby)),
            ("replays", _("Replays"), partial(Replays, self._lobby)),
            ("settings", _("Settings"), partial(SettingsDialog, self.shell)),
        ]
        return [self._button(id, text, partial(self._open, dialog)) for id, text, dialog in dialogs]

    def _open(self, dialog: Callable[[], Dialog]) -> None:
        self.shell.open_dialog(dialog())

    def _card(self, mode: str) -> Widget:
        row, has_game = self._lobby.modes[mode], self._lobby.has_game(mode)
        resume = Button(
            f"continue:{mode}", _("Continue"), partial(self._enter, mode, self._continue), style="primary", small=True
        )
        buttons = [
            resume if has_game else None,
            Button(f"new:{mode}", _("New game"), partial(self._enter, mode, self._lobby.open_set_up), small=True),
            Button(f"lesson:{mode}", _("Lesson"), partial(self._teach, mode), style="quiet", small=True),
        ]
        words = [Label(_(row.title), theme.LARGE + 2, theme.GOLD, face="title"), Label(_(row.summary), theme.SMALL + 1)]
        return Column(
            [*words, space(), Flow(buttons)],
            gap=4,
            pad=(14, 12),
            fill=theme.WELL,
            edge=theme.QUIET_EDGE,
            width=300,
            grow=1,
        )

    def _button(self, id: str, text: str, act: Callable[[], object], enabled: bool = True) -> Button:
        return Button(id, text, act, enabled=enabled, small=True, grow=1)

    def _back_then(self, act: Callable[[], object]) -> Callable[[], None]:
        def both() -> None:
            self.shell.close_dialog()
            act()

        return both

    def _ask_to_resign(self, screen: PlayScreen[Any]) -> None:
        answer = "confirm", _("Resign"), self._back_then(screen.flow.resign)
        self.shell.open_dialog(
            Question(self.shell, _("Resign?"), _("The game will end, and the other side will win."), answer)
        )

    def _enter(self, mode: str, go: Callable[[str], None]) -> None:
        """The first time, offer the mode's lesson."""
        if self._note_offered(mode):
            text = _("A short lesson shows how to play, one tap at a time. It is always in the menu.")
            answers = (
                ("skip", _("Skip"), partial(go, mode)),
                ("lesson", _("Play the lesson"), partial(self._teach, mode)),
            )
            self.shell.open_dialog(Question(self.shell, _(self._lobby.modes[mode].title), text, *answers))
        else:
            go(mode)

    def _note_offered(self, mode: str) -> bool:
        """Note that the mode's lesson has been offered. Returns whether this is the first time."""
        offered = self.shell.settings.lessons_offered
        if mode not in offered:
            self.shell.change_settings(lessons_offered=(*offered, mode))
        return mode not in offered

    def _teach(self, mode: str) -> None:
        self._note_offered(mode)
        self._lobby.teach(mode)

    def _continue(self, mode: str) -> None:
        if listing := self._lobby.modes[mode].screens().runs:
            self.shell.open_dialog(Runs(self._lobby, mode, listing))
        elif not self._lobby.resume(mode):
            self._lobby.open_set_up(mode)
