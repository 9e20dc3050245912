"""Lists of things to open: saves, replays and scenarios."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.hud import shell_icons, theme
from game.hud.layout import CENTRE, END, Column, Row, Widget
from game.hud.room import Room
from game.hud.theme import Colour
from game.hud.widgets import Button, Icon, Label, picture
from game.locale import _
from game.screens.base.dialog import Question
from game.screens.base.pager import Pager
from game.screens.base.pictures import thumbnail
from game.shell.shell import Shell

T = TypeVar("T")

_ROW_HEIGHT, _GAP, _MOST_ROWS = 60, 6, 9
_AROUND_THE_LIST = 280


def page_of(
    pager: Pager, items: Sequence[T], row: Callable[[int, T], Widget], room: Room, empty: str, longest: int = 0
) -> Widget:
    """A list that scrolls, with its arrows. `row` is called only for the items in sight, with their place there.

    It is as tall as a list of `longest` items, so that the tabs over it stay under the finger.
    """
    if not items:
        return Column([Label(empty, colour=theme.MUTED, id="list_empty", align=CENTRE)], height=120, justify=CENTRE)
    count = max(2, min(_MOST_ROWS, int((room.height - _AROUND_THE_LIST) // (_ROW_HEIGHT + _GAP))))
    height = min(count, len(items)) * (_ROW_HEIGHT + _GAP) - _GAP
    # Each in a row of its own, so that it fills the width but does not grow in height.
    shown = pager.rows(items, lambda index, item: Row([row(index, item)]), count, height, _GAP)
    arrows = theme.GAP + theme.SMALL_CONTROL_HEIGHT if longest > count else 0
    return Column([shown, pager.controls()], height=max(0, min(count, longest) * (_ROW_HEIGHT + _GAP) - _GAP + arrows))


def entry(
    id: str,
    title: str,
    details: str,
    on_tap: Callable[[], object],
    icon: Icon,
    colour: Colour,
    note: str = "",
    more: str = "",
    image: str = "",
) -> Button:
    """`note` stands at its right, and `more` under its details. An `image` moves the icon to the far right."""
    words = [
        Label(title, theme.BODY + 1, theme.CREAM, face="bold", most_lines=1),
        Label(details, theme.SMALL, theme.MUTED, id=f"{id}:details", most_lines=1),
        Label(more, theme.SMALL - 1, colour, id=f"{id}:more") if more else None,
    ]
    parts = [
        thumbnail(image, 84, _ROW_HEIGHT - 8) if image else picture(icon, colour, 22),
        Column(words, gap=0, grow=1),
        Label(note, theme.SMALL, colour, id=f"{id}:note", face="bold", align=END, wrap=False) if note else None,
        Row([picture(icon, colour, 18)], pad=(4, 0), width=34) if image else None,
    ]
    face = Row(parts, gap=12, pad=(4 if image else 14, 4), align=CENTRE)
    return Button(id, title, on_tap, style="quiet", child=face, height=_ROW_HEIGHT, grow=1)


def deletable(
    shell: Shell, index: int, row: Widget, name: str, delete: Callable[[], object], enabled: bool = True
) -> Widget:
    """The row with a bin beside it, which asks first."""

    def ask() -> None:
        text = _("{game}\nThis cannot be undone.").format(game=name)
        shell.open_dialog(Question(shell, _("Delete?"), text, ("confirm", _("Delete"), delete)))

    return Row(
        [row, Button(f"delete:{index}", "", ask, enabled=enabled, style="quiet", icon=shell_icons.waste_bin)],
        gap=6,
        grow=1,
    )
