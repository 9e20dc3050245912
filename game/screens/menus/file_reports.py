"""What is wrong with one of the player's files, or should be known of it: as a row of a list, and in full."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.content.errors import ContentError, Note, printable
from game.hud import shell_icons, theme
from game.hud.layout import Widget
from game.hud.room import Room
from game.hud.widgets import Label
from game.locale import _
from game.match.library import player_folder
from game.screens.base.dialog import Dialog
from game.screens.base.listing import entry
from game.shell.shell import Shell


def name_of(path: Path) -> str:
    """With the folders of its pack, if it is in one."""
    inside = player_folder() in path.parents
    return printable(str(path.relative_to(player_folder())) if inside else path.name)


def report_row(shell: Shell, index: int, report: ContentError | Note) -> Widget:
    explain = partial(shell.open_dialog, Fault(shell, report))
    colour = theme.GOLD if isinstance(report, Note) else theme.WARNING
    name = name_of(Path(report.file))
    return entry(f"open:{index}", name, _words(report), explain, shell_icons.warning, colour, _line(report))


class Fault(Dialog):
    def __init__(self, shell: Shell, report: ContentError | Note) -> None:
        super().__init__(shell)
        self._report = report

    def title(self) -> str:
        return _("A warning") if isinstance(self._report, Note) else _("A faulty file")

    def body(self, room: Room) -> Sequence[Widget | None]:
        report = self._report
        advice = _("The file is left out. Mend it, save it, and open the list again.")
        return [
            Label(printable(str(report.file)), colour=theme.CREAM, face="bold", most_lines=3),
            Label(_line(report), colour=theme.WARNING, face="bold") if report.line else None,
            Label(_words(report), id="fault", most_lines=8),
            None if isinstance(report, Note) else Label(advice, colour=theme.MUTED),
        ]


def _words(report: ContentError | Note) -> str:
    return report.text(_) if isinstance(report, Note) else report.fault


def _line(report: ContentError | Note) -> str:
    return _("line {number}").format(number=report.line) if report.line else ""
