"""What the Skirmish's result offers for as long as the player has not tried every other way to play."""

from functools import partial

from game.hud import theme
from game.hud.layout import CENTRE, Column, Row, Stack, Widget
from game.hud.room import Room
from game.hud.widgets import Button, Label, rule
from game.locale import _
from game.screens.base.pictures import poster
from game.shell.navigator import Navigator


def other_modes(navigator: Navigator, room: Room) -> Widget | None:
    modes = [mode for mode in navigator.untried_modes() if mode != "skirmish"]
    if not modes:
        return None
    lead = Label(_("There is more to this war"), theme.BODY, theme.MUTED, id="other_modes", align=CENTRE)
    height = 150 if room.height >= (1000 if room.portrait else 680) else 90
    return Column([rule(), lead, Row([_tile(navigator, mode, height) for mode in modes], justify=CENTRE)])


def _tile(navigator: Navigator, mode: str, height: float) -> Widget:
    title = navigator.title_of(mode)
    name = Label(title, theme.BODY, theme.GOLD, face="title", align=CENTRE)
    face = Stack([poster(mode, [name], height=height, pad=(4, 6), fade=26)], pad=2)
    return Button(f"new:{mode}", title, partial(navigator.offer_new_game, mode), child=face, width=164)
