"""A mode's rules, a page at a time."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from game.hud import theme
from game.hud.layout import Column, Widget
from game.hud.room import Room
from game.hud.widgets import Label
from game.locale import _
from game.screens.base.dialog import Dialog
from game.screens.base.pager import Pager
from game.shell.shell import Shell


class Page(Struct, frozen=True):
    title: str
    parts: Sequence[str | Widget]
    """Paragraphs, and any picture or table."""


def _gestures_page() -> Page:
    return Page(
        _("Finger and mouse"),
        [
            _("Single taps or clicks do everything. The rest are short cuts."),
            _("Drag a piece to move it, attack or give its order. Let go anywhere else, and nothing happens."),
            _("In a hex battle, a unit dropped on an enemy strikes from the hex that you dragged it through."),
            _("Press and hold anything, or click it with the right button, to learn what it is."),
            _("A swipe or the wheel scrolls a list or turns a page. On a hex field the wheel zooms and a drag pans."),
        ],
    )


def _keys_page() -> Page:
    return Page(
        _("Keyboard"),
        [
            _("The arrow keys move a cursor over the board, and Enter or Space taps the cell under it."),
            _("Tab moves between buttons, and Enter presses the one with the white frame."),
            _("E ends the turn, Z undoes, Esc opens the menu or goes back, L changes the language, F11 is fullscreen."),
            _("H asks for a hint, and T shows where the enemy can hit."),
        ],
    )


class RulesSheet(Dialog):
    width = 760

    def __init__(self, shell: Shell, mode_title: str, pages: Callable[[], Sequence[Page]], page: int) -> None:
        super().__init__(shell)
        self._mode_title, self._pages = mode_title, pages
        self._pager = Pager()
        self._pager.page = page

    def title(self) -> str:
        return _("{mode}: rules").format(mode=_(self._mode_title))

    def body(self, room: Room) -> Sequence[Widget | None]:
        [page] = self._pager.slice([*self._pages(), _gestures_page(), _keys_page()], 1)
        title = Label(page.title, theme.LARGE, theme.CREAM, id="rules_title", face="bold")
        parts = [Label(part) if isinstance(part, str) else part for part in page.parts]
        return [self._pager.swiped(Column([title, *parts], gap=10, height=440)), self._pager.controls()]
