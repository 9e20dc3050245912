"""The chronicle's dialog."""

from collections.abc import Sequence
from functools import partial

from components.chronicle import Run
from game.content.campaign import stock_content
from game.hud import shell_icons, theme
from game.hud.layout import CENTRE, Column, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Icon, Label, Style, heading, picture
from game.locale import _
from game.screens.base.dialog import Dialog, options
from game.screens.base.pager import Pager
from game.screens.campaign.chronicle import locks, rows
from game.screens.campaign.chronicle.story import PITCH, RunStory
from game.shell.shell import Shell
from systems.campaign import unlocks

_AROUND, _RUN_PITCH = 246, 66


def chronicle_button(shell: Shell, quiet: bool = False) -> Button:
    def read() -> None:
        shell.open_dialog(ChronicleBook(shell))

    style: Style = "quiet" if quiet else "normal"
    return Button("chronicle", _("Chronicle"), read, style=style, small=quiet, icon=None if quiet else shell_icons.book)


class ChronicleBook(Dialog):
    width, scenery = 860, "campaign"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        chronicle = shell.navigator.chronicle
        self._runs, self._unread = chronicle.runs(), chronicle.unread()
        self._dead = [(run, death) for run in self._runs for death in reversed(run.dead)]
        roads = {run.road: run for run in self._runs}
        self._retold = {run.key for run in self._runs if roads[run.road] is not run}
        """Later endings of a run that had ended before."""
        self._tab = "runs"
        self._pagers = {"runs": Pager(), "dead": Pager(), "unlocks": Pager()}

    def title(self) -> str:
        return _("Chronicle")

    def body(self, room: Room) -> Sequence[Widget | None]:
        lore = stock_content().lore
        opened = f"{len(unlocks.opened(lore, self._runs))} / {len([*unlocks.lockable(lore)])}"
        tabs = [
            ("runs", f"{_('Past runs')} ({len(self._runs)})"),
            ("dead", f"{_('The fallen')} ({len(self._dead)})"),
            ("unlocks", f"{_('Unlocks')} ({opened})"),
        ]
        unread = _("Entries that could not be read: {count}. Their files are kept.").format(count=self._unread)
        return [
            options("tab", tabs, self._tab, partial(setattr, self, "_tab")),
            Label(unread, theme.SMALL, theme.WARNING, id="unread") if self._unread else None,
            self._page(rows.list_height(room, _AROUND + 30 * bool(self._unread))),
        ]

    def _page(self, height: float) -> Widget:
        pager, content = self._pagers[self._tab], stock_content()
        if self._tab == "unlocks":
            entries = [*unlocks.lockable(content.lore)]
            return rows.scrolled(
                pager, entries, lambda _, it: locks.unlock_row(*it, content, self._runs), _RUN_PITCH, height
            )
        if self._tab == "runs" and self._runs:
            return rows.scrolled(pager, self._runs, self._run_row, _RUN_PITCH, height)
        if self._tab == "runs":
            text = _("Every run that ends is written here, won or lost, with the names of its dead.")
            return _blank(shell_icons.book, _("The first page is still blank"), text, height)
        if self._dead:
            return rows.scrolled(
                pager,
                self._dead,
                lambda index, it: rows.grave(f"grave:{index}", it[1], rows.date_of(it[0])),
                PITCH,
                height,
            )
        return _blank(shell_icons.candle, _("Nobody has fallen"), _("The gravedigger is a patient man."), height)

    def _run_row(self, index: int, run: Run) -> Widget:
        note = _("another ending") if run.key in self._retold else ""
        return rows.run_row(f"open:{index}", run, note, lambda: self.shell.open_dialog(RunStory(self.shell, run)))


def _blank(icon: Icon, title: str, text: str, height: float) -> Widget:
    parts = [
        picture(icon, theme.BRASS, 72),
        heading(title, theme.LARGE, align=CENTRE),
        Label(text, colour=theme.MUTED, id="list_empty", align=CENTRE),
    ]
    return Column(parts, gap=12, align=CENTRE, justify=CENTRE, height=height + theme.GAP + theme.SMALL_CONTROL_HEIGHT)
