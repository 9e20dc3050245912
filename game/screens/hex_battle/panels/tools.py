"""The buttons of a battle that are no action: Menu, Undo and Auto; Hint and Threats."""

from dataclasses import replace
from typing import Any

from game.hud import icons, shell_icons, theme
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.widgets import Button, Icon, Label, picture
from game.locale import _
from game.screens.base import common
from game.screens.hex_battle.panels.commands import BattleCommands


def game_tools(screen: BattleCommands[Any]) -> Widget:
    auto = Button("auto", _("Auto"), screen.flow.toggle_auto, small=True, icon=icons.play)
    auto.enabled, auto.style = not screen.view.result, "chosen" if screen.flow.auto else "quiet"
    buttons = [common.menu_button(screen.shell), common.undo_button(screen)]
    if screen.allows_auto(screen.view) and not screen.flow.far:
        buttons.append(auto)
    for button in buttons:
        button.grow = 1
    return Row(buttons, gap=5)


def hint_button(screen: BattleCommands[Any], tall: bool = False) -> Button | None:
    if screen.flow.far:
        return None
    button = common.hint_button(screen)
    return _stood_up(button, shell_icons.candle) if tall else button


def threats_button(screen: BattleCommands[Any], tall: bool = False) -> Button:
    button = common.threats_button(screen)
    return _stood_up(button, shell_icons.crosshair) if tall else button


def _stood_up(button: Button, icon: Icon) -> Button:
    """With its icon over its caption, like the actions beside it."""
    colour = theme.DISABLED if not button.enabled else theme.GOLD if button.style == "chosen" else theme.CREAM
    caption = Label(button.text, theme.SMALL - 1, colour, face="bold", wrap=False)
    face = Column([picture(icon, colour, 28), caption], gap=4, pad=(4, 0), align=CENTRE, justify=CENTRE)
    return replace(button, child=face, width=70)
