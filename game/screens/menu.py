"""The menu: the modes, help with the game in hand, and everything else."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.hud import theme
from game.hud.hud import Room
from game.hud.layout import Column, Flow, Row, Widget, space
from game.hud.widgets import Button, Label
from game.locale import _
from game.screens import games
from game.screens.dialog import Dialog, Question, section
from game.screens.game_screen import GameScreen
from game.screens.lesson import teach
from game.screens.modes import MODES
from game.screens.rules_sheet import RulesSheet
from game.screens.shell import Shell


class Menu(Dialog):
    width = 900

    def title(self) -> str:
        return "HEXFALL TACTICS"

    def body(self, room: Room) -> Sequence[Widget | None]:
        cards = [self._card(mode) for mode in MODES]
        rows = cards if room.portrait else [Row(cards[index : index + 2]) for index in range(0, len(cards), 2)]
        screen = self.shell.screen
        return [
            *(self._this_game(screen) if isinstance(screen, GameScreen) and not screen.coach else ()),
            section(_("Ways to play")),
            Column(rows),
            Flow([*self._more(), Button("quit", _("Quit"), self.shell.quit, style="danger", small=True, grow=1)]),
        ]

    def _this_game(self, screen: GameScreen[Any]) -> list[Widget]:
        mode, playing = screen.match.mode.name, not screen.match.result
        threats = _("Hide threats") if screen.threats_shown else _("Show threats")
        buttons = [
            self._button("hint", _("Hint"), self._back_then(screen.ask_for_hint), screen.my_turn),
            self._button("threats", threats, self._back_then(screen.toggle_threats), playing),
            self._button("rules", _("Rules"), lambda: self.shell.open_dialog(RulesSheet(self.shell, mode))),
            self._button("resign", _("Resign"), partial(self._ask_to_resign, screen), playing),
        ]
        return [section(_("This game")), Flow(buttons)]

    def _more(self) -> list[Widget]:
        # These lead back to screens that have a menu, and none is needed for the first frame.
        from game.screens.saved_games import Replays, SavedGames
        from game.screens.scenarios import Scenarios
        from game.screens.settings import SettingsDialog

        dialogs: list[tuple[str, str, Callable[[Shell], Dialog]]] = [
            ("scenarios", _("Puzzles and scenarios"), Scenarios),
            ("saves", _("Saved games"), SavedGames),
            ("replays", _("Replays"), Replays),
            ("settings", _("Settings"), SettingsDialog),
        ]
        return [self._button(id, text, partial(self._open, dialog)) for id, text, dialog in dialogs]

    def _open(self, dialog: Callable[[Shell], Dialog]) -> None:
        self.shell.open_dialog(dialog(self.shell))

    def _card(self, mode: str) -> Widget:
        row, has_game = MODES[mode], games.has_game(self.shell, mode)
        resume = Button(
            f"continue:{mode}", _("Continue"), partial(self._enter, mode, self._continue), style="primary", small=True
        )
        buttons = [
            resume if has_game else None,
            Button(f"new:{mode}", _("New game"), partial(self._enter, mode, self._set_up), small=True),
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

    def _ask_to_resign(self, screen: GameScreen[Any]) -> None:
        answer = "confirm", _("Resign"), self._back_then(screen.resign)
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
            self.shell.open_dialog(Question(self.shell, _(MODES[mode].title), text, *answers))
        else:
            go(mode)

    def _note_offered(self, mode: str) -> bool:
        """Whether it had not been before."""
        offered = self.shell.settings.lessons_offered
        if mode not in offered:
            self.shell.change_settings(lessons_offered=(*offered, mode))
        return mode not in offered

    def _teach(self, mode: str) -> None:
        self._note_offered(mode)
        teach(self.shell, mode)

    def _continue(self, mode: str) -> None:
        if choose_game := MODES[mode].screens.choose_game:
            self.shell.open_dialog(choose_game(self.shell))
        elif not games.resume(self.shell, mode):
            self._set_up(mode)

    def _set_up(self, mode: str) -> None:
        self.shell.open_dialog(MODES[mode].screens.set_up(self.shell))
