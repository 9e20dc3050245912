"""The buttons of a battle that are no action: Menu, Undo and Auto; Hint and Threats."""

from dataclasses import replace
from typing import Any

from game.hud import icons, theme
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.widgets import Button, Icon, Label, picture
from game.locale import _
from game.screens.base import common
from game.screens.hex_battle import emblems
from game.screens.hex_battle.panels.commands import BattleCommands

_candle = emblems.joined(
    icons.shapes(
        [(0.5, 0), (0.64, 0.24), (0.6, 0.36), (0.5, 0.41), (0.4, 0.36), (0.36, 0.24)],
        [(0.37, 0.47), (0.63, 0.47), (0.63, 0.86), (0.37, 0.86)],
        [(0.16, 0.88), (0.84, 0.88), (0.74, 1), (0.26, 1)],
    ),
    icons.strokes([(0.06, 0.12), (0.23, 0.21)], [(0.94, 0.12), (0.77, 0.21)], weight=0.07),
    icons.strokes([(0.06, 0.45), (0.23, 0.38)], [(0.94, 0.45), (0.77, 0.38)], weight=0.07),
)


def game_tools(screen: BattleCommands[Any]) -> Widget:
    auto = Button("auto", _("Auto"), screen.flow.toggle_auto, small=True, icon=icons.play)
    auto.enabled, auto.style = not screen.view.result, "chosen" if screen.flow.auto else "quiet"
    buttons = [common.menu_button(screen.shell), common.undo_button(screen), auto]
    for button in buttons:
        button.grow = 1
    return Row(buttons, gap=5)


def hint_button(screen: BattleCommands[Any], tall: bool = False) -> Button:
    able = screen.flow.my_turn and not screen.flow.auto
    button = Button("hint", _("Hint"), screen.flow.ask_for_hint, enabled=able, style="quiet", small=True, icon=_candle)
    return _stood_up(button, _candle) if tall else button


def threats_button(screen: BattleCommands[Any], tall: bool = False) -> Button:
    button = Button(
        "threats",
        _("Threats"),
        screen.toggle_threats,
        enabled=not screen.view.result,
        style="chosen" if screen.threats_shown else "quiet",
        small=True,
        icon=emblems.target,
    )
    return _stood_up(button, emblems.target) if tall else button


def _stood_up(button: Button, icon: Icon) -> Button:
    """With its icon over its caption, like the actions beside it."""
    colour = theme.DISABLED if not button.enabled else theme.GOLD if button.style == "chosen" else theme.CREAM
    caption = Label(button.text, theme.SMALL - 1, colour, face="bold", wrap=False)
    face = Column([picture(icon, colour, 28), caption], gap=4, pad=(4, 0), align=CENTRE, justify=CENTRE)
    return replace(button, child=face, width=70)
