"""The blank screen between two people's turns."""

from collections.abc import Callable

from components.core import Side
from game.hud import theme
from game.hud.layout import CENTRE, START, Anchor, Column, Stack, Widget
from game.hud.widgets import Button, Label, rule
from game.locale import _
from game.screens.base import common
from game.shell.shell import Shell


def handoff(shell: Shell, side: Side, take_seat: Callable[[], None], margin: float) -> Widget:
    title = _("Blue is next") if side == "blue" else _("Red is next")
    parts = [
        Label(title, 44, theme.side_colours(side).text, id="handoff", face="title", align=CENTRE),
        rule(),
        Label(_("Pass the screen over. The other player must look away."), theme.LARGE, align=CENTRE),
        Anchor(Button("ready", _("I am ready"), take_seat, style="primary", width=220, key="enter")),
    ]
    menu = Anchor(common.menu_button(shell), START, START)
    return Stack([Anchor(Column(parts, gap=18, width=560), down=0.4), menu], pad=margin, fill=theme.INK)
