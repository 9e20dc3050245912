"""Shown after an unexpected error."""

from pathlib import Path

from game.hud import theme
from game.hud.layout import END, Anchor, Flow, Stack, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label, heading, panel
from game.locale import _
from game.shell.screen import Screen
from game.shell.shell import Shell


class FailureScreen(Screen):
    def __init__(self, shell: Shell, log: Path | None) -> None:
        self.shell = shell
        self._log = log

    def compose(self, room: Room) -> Widget:
        where = _("The details are in {path}").format(path=self._log) if self._log else _("No log could be written.")
        buttons = [
            Button("quit", _("Quit"), self.shell.quit),
            Button("menu", _("Menu"), self.shell.navigator.open_menu, style="primary", key="escape"),
        ]
        sheet = panel(
            [
                heading(_("Something went wrong"), id="failure_title"),
                Label(_("The game met an error of its own. Your saves are as they were; continue through the menu.")),
                Label(where, colour=theme.MUTED, id="failure_log"),
                Flow(buttons, justify=END),
            ],
            width=620,
            gap=12,
        )
        return Stack([Anchor(sheet)], pad=theme.MARGIN)
