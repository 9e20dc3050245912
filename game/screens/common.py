"""Pieces of HUD that every mode's screen shows alike."""

from typing import Any

from components.core import Side
from game.hud import icons, theme
from game.hud.layout import CENTRE, Anchor, Column, Flow, Row, Widget
from game.hud.widgets import Button, Label, heading, rule
from game.locale import LANGUAGES, _
from game.screens import games
from game.screens.game_screen import GameScreen
from game.screens.menu import Menu
from game.screens.shell import Shell


def menu_button(shell: Shell) -> Button:
    return Button(
        "menu",
        _("Menu"),
        lambda: shell.open_dialog(Menu(shell)),
        style="quiet",
        small=True,
        icon=icons.menu,
        key="escape",
    )


def undo_button(screen: GameScreen[Any]) -> Button:
    return Button(
        "undo", _("Undo"), screen.undo, enabled=screen.can_undo, style="quiet", small=True, icon=icons.undo, key="z"
    )


def language_button(shell: Shell) -> Button:
    other = "en" if shell.settings.language == "cs" else "cs"
    return Button(
        "language",
        LANGUAGES[other],
        lambda: shell.change_settings(language=other),
        style="beacon" if shell.language_beacon else "quiet",
        small=True,
        icon=icons.globe,
        key="l",
    )


def side_name(side: Side) -> str:
    return _("Blue") if side == "blue" else _("Red")


def turn_status(screen: GameScreen[Any], to_act: Side | None) -> str:
    if to_act is None:
        return _("BATTLE OVER")
    if screen.hotseat:
        return _("BLUE'S TURN") if to_act == "blue" else _("RED'S TURN")
    return _("YOUR TURN") if to_act == screen.seat.side else _("ENEMY TURN")


def resignation(winner: Side | None) -> str:
    return _("Red has laid down its arms.") if winner == "blue" else _("Blue has laid down its arms.")


def result_title(screen: GameScreen[Any]) -> str:
    winner = screen.view.result.winner
    if winner is None:
        return _("DRAW")
    if screen.hotseat:
        return _("BLUE WINS") if winner == "blue" else _("RED WINS")
    return _("VICTORY") if winner == screen.seat.side else _("DEFEAT")


def result_panel(screen: GameScreen[Any], text: str) -> Widget:
    """Stack it over the rest of the HUD once `view.result` is set. A lesson has its own last word."""
    buttons = [
        Button("play_again", _("Play again"), screen.restart, style="primary", key="enter"),
        Button("watch_replay", _("Watch replay"), lambda: games.watch(screen.shell, screen.match), key="r"),
    ]
    parts: list[Widget | None] = [
        heading(result_title(screen), 44, id="result_title", align=CENTRE),
        rule(),
        Label(text, theme.LARGE, theme.CREAM, id="result_text", align=CENTRE),
        None if screen.coach else Flow(buttons, justify=CENTRE, pad=(0, 6)),
    ]
    inner = Column(parts, gap=12, pad=(30, 22), edge=theme.faded(theme.BRASS, 0.35), grow=1)
    return Anchor(Row([inner], id="result", pad=5, fill=theme.faded(theme.SHEET, 0.94), edge=theme.BRASS, width=470))
