"""The cover that two people at one screen get while one of them must look away."""

from collections.abc import Callable

from components.core import Side
from game.hud import theme
from game.hud.layout import CENTRE, START, Anchor, Column, Stack, Widget
from game.hud.widgets import Button, Label, rule
from game.locale import _
from game.screens.base import common
from game.shell.shell import Shell


def hand_over(shell: Shell, side: Side, ready: Callable[[], None], *, stays: bool = False) -> Widget:
    """With `stays`, the screen is not passed on: the person who has it is about to play in secret."""
    title = _("Blue is next") if side == "blue" else _("Red is next")
    text = (
        _("A unit has hidden. The other player must look away.")
        if stays
        else _("Pass the screen over. The other player must look away.")
    )
    parts = [
        Label(title, 44, theme.side_colours(side).text, id="handoff", face="title", align=CENTRE),
        rule(),
        Label(text, theme.LARGE, id="handoff_text", align=CENTRE),
        Anchor(Button("ready", _("I am ready"), ready, style="primary", width=220, key="enter")),
    ]
    menu = Anchor(common.menu_button(shell), START, START)
    return Stack([Anchor(Column(parts, gap=18, width=560), down=0.4), menu], pad=12, fill=theme.INK)
