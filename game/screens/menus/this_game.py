"""The part of the home screen that belongs to the game on screen: help with it, and the way back to it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.hud import icons, theme
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.widgets import Button, Label
from game.locale import _
from game.screens.base.dialog import Question
from game.screens.base.friend_strip import why_not_played
from game.screens.base.play_screen import PlayScreen
from game.screens.lobby.lobby import Lobby
from game.shell.shell import Shell

_FILL, _EDGE = theme.rgb("#131c2e"), theme.rgb("#3c5075")
_NAME = theme.rgb("#8fb4dc")


def this_game(lobby: Lobby, back: Callable[[], object], one_row: bool) -> Widget:
    """Over a replay or an error there is only the way back."""
    screen = lobby.shell.screen
    bill = lobby.billing(screen.view) if isinstance(screen, PlayScreen) else None
    if bill is None or not isinstance(screen, PlayScreen):
        return Button("back", _("Back"), back, small=True, icon=icons.left, key="escape")
    resume = Button("back", _("Resume"), back, style="primary", small=True, icon=icons.play, key="escape")
    against = _("Lesson") if screen.lesson else bill.against
    lines = [
        Label(f"{_('This game')} · {against}", theme.SMALL - 1, _NAME, id="against", most_lines=1),
        Label(bill.what, theme.BODY, theme.CREAM, id="playing", face="bold", most_lines=1),
    ]
    words, helps = Column(lines, gap=0, grow=1, width=150), [] if screen.lesson else _helps(lobby, screen, one_row)
    if one_row:
        return Row([words, *helps, resume], gap=6, pad=(14, 8), align=CENTRE, fill=_FILL, edge=_EDGE, grow=1)
    rows = [Row([words, resume], align=CENTRE), Row(helps, gap=6) if helps else None]
    return Column(rows, pad=(12, 10), fill=_FILL, edge=_EDGE)


def _helps(lobby: Lobby, screen: PlayScreen[Any], one_row: bool) -> list[Widget | None]:
    shell, playing = lobby.shell, not screen.seat.status.result
    threats = _("Hide threats") if screen.threats_shown else _("Show threats")
    button = partial(Button, style="quiet", small=True, grow=not one_row)
    ask, toggle = (partial(_back_then, shell, act) for act in (screen.flow.ask_for_hint, screen.toggle_threats))
    return [
        button("hint", _("Hint"), ask, enabled=screen.flow.my_turn) if screen.offers_hint else None,
        button("threats", threats, toggle, enabled=playing) if screen.offers_threats else None,
        button("rules", _("Rules"), partial(lobby.open_rules_in, screen.seat.mode.name, screen.view)),
        button("resign", _("Resign"), partial(_ask_to_resign, shell, screen), enabled=playing),
    ]


def _back_then(shell: Shell, act: Callable[[], object]) -> None:
    shell.close_dialog()
    act()


def _ask_to_resign(shell: Shell, screen: PlayScreen[Any]) -> None:
    if (contact := screen.seat.contact) and contact.sending:
        shell.open_dialog(Question(shell, _("Resign?"), why_not_played("sending")))
        return
    answer = "confirm", _("Resign"), partial(_back_then, shell, screen.flow.resign)
    shell.open_dialog(Question(shell, _("Resign?"), _("The game will end, and the other side will win."), answer))
