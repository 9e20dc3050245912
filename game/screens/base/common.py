"""Pieces of HUD that every mode's screen shows alike."""

from collections.abc import Callable
from functools import partial
from typing import Any

from components.core import Side
from game.hud import icons, shell_icons, theme
from game.hud.layout import CENTRE, START, Anchor, Column, Flow, Row, Widget
from game.hud.widgets import Button, Label, heading, rule
from game.locale import _, languages, name_of
from game.screens.base.friend_strip import friend_strip
from game.screens.base.play_screen import PlayScreen
from game.shell.navigator import Sequel
from game.shell.shell import Shell

_LONGEST_WHOLE_OPPONENT = 24
_WIDTH_FOR_ONE_ROW = 700


def menu_button(shell: Shell) -> Button:
    return Button(
        "menu",
        _("Menu"),
        shell.navigator.open_menu,
        style="quiet",
        small=True,
        icon=icons.menu,
        key="escape",
    )


def undo_button(screen: PlayScreen[Any]) -> Button:
    return Button(
        "undo",
        _("Undo"),
        screen.flow.undo,
        enabled=screen.flow.can_undo,
        style="quiet",
        small=True,
        icon=icons.undo,
        key="z",
    )


def hint_button(screen: PlayScreen[Any]) -> Button:
    ask, able = screen.flow.ask_for_hint, screen.flow.my_turn and not screen.flow.auto
    return Button("hint", _("Hint"), ask, enabled=able, style="quiet", small=True, icon=shell_icons.candle)


def threats_button(screen: PlayScreen[Any]) -> Button:
    return Button(
        "threats",
        _("Threats"),
        screen.toggle_threats,
        enabled=not screen.view.result,
        style="chosen" if screen.threats_shown else "quiet",
        small=True,
        icon=shell_icons.crosshair,
    )


def language_button(shell: Shell) -> Button:
    """Switches to the next language."""
    codes = languages()
    other = codes[(codes.index(shell.settings.language) + 1) % len(codes)]
    return Button(
        "language",
        name_of(other),
        lambda: shell.change_settings(language=other),
        style="beacon" if shell.language_beacon else "quiet",
        small=True,
        icon=icons.globe,
        key="l",
    )


def billing(screen: PlayScreen[Any], *, align: float = START, one_line: bool = False) -> Widget | None:
    """What is being played, over against whom, with no panel of its own. A lesson has its banner instead.

    A game with a friend has the strip that tells of the friend.
    """
    navigator = screen.shell.navigator
    bill = None if screen.lesson else navigator.billing(screen.view)
    if screen.friend:
        return friend_strip(screen.friend.standing, bill.what if bill else "", navigator.open_connection)
    if bill is None:
        return None
    what = Label(bill.what, theme.SMALL, theme.GOLD, id="playing", face="bold", align=align)
    against = Label(bill.against, theme.SMALL - 1, theme.MUTED, id="against", align=align, most_lines=1)
    what.most_lines = 1 if one_line else 2
    if one_line:
        against.wrap = len(bill.against) > _LONGEST_WHOLE_OPPONENT
        return Row([what, against], id="billing", gap=12, align=CENTRE, justify=align)
    return Column([what, against], id="billing", gap=0)


def side_name(side: Side) -> str:
    return _("Blue") if side == "blue" else _("Red")


def turn_status(screen: PlayScreen[Any], to_act: Side | None) -> str:
    if to_act is None:
        return _("BATTLE OVER")
    if screen.flow.hotseat:
        return _("BLUE'S TURN") if to_act == "blue" else _("RED'S TURN")
    if to_act != screen.seat.side:
        return _("ENEMY TURN")
    return _("NOT SENT YET") if screen.flow.overdue else _("YOUR TURN")


def resignation(winner: Side | None) -> str:
    return _("Red has laid down its arms.") if winner == "blue" else _("Blue has laid down its arms.")


def result_title(screen: PlayScreen[Any]) -> str:
    winner = screen.view.result.winner
    if winner is None:
        return _("DRAW")
    if screen.flow.hotseat:
        return _("BLUE WINS") if winner == "blue" else _("RED WINS")
    return _("VICTORY") if winner == screen.seat.side else _("DEFEAT")


def review_button(shell: Shell) -> Button:
    return Button("review", _("Review"), shell.navigator.review_game, key="v")


def result_panel(
    screen: PlayScreen[Any],
    text: str,
    account: Widget | None = None,
    width: float = 470,
    below: Widget | None = None,
    onward: Button | None = None,
) -> Widget:
    """Stack it over the rest of the HUD once `view.result` is set. In a lesson it has no buttons.

    `onward` leads to another game, in place of the next opponent or puzzle.
    """
    sequel = screen.shell.navigator.sequel()
    parts: list[Widget | None] = [
        heading(result_title(screen), 44, id="result_title", align=CENTRE),
        rule(),
        Label(text, theme.LARGE, theme.CREAM, id="result_text", align=CENTRE),
        account,
        Label(sequel.line, theme.BODY, theme.GOLD, id="result_record", align=CENTRE) if sequel.line else None,
        None if screen.lesson else _result_buttons(screen, sequel, onward, width >= _WIDTH_FOR_ONE_ROW),
        below,
    ]
    inner = Column(
        parts,
        gap=6 if account else 12,
        pad=(20, 8) if account else (30, 22),
        edge=theme.faded(theme.BRASS, 0.35),
        grow=1,
    )
    return Anchor(Row([inner], id="result", pad=5, fill=theme.faded(theme.SHEET, 0.94), edge=theme.BRASS, width=width))


def _result_buttons(screen: PlayScreen[Any], sequel: Sequel, onward: Button | None, one_row: bool) -> Widget:
    """The ways to play on, and then the ways to look back."""
    shell = screen.shell
    if sequel.start and not onward:
        start = partial(_ask_the_friend, shell, sequel.start) if screen.flow.far else sequel.start
        onward = Button(sequel.id, sequel.text, start, icon=icons.blade)
    again = Button("play_again", _("Try again") if sequel.retry_first else _("Play again"), shell.navigator.play_again)
    ways = (onward,) if screen.flow.far else (again, onward) if sequel.retry_first else (onward, again)
    if ahead := [it for it in ways if it]:
        ahead[0].style, ahead[0].key = "primary", "enter"
    if sequel.decline:
        ahead.append(Button("decline", _("No rematch"), sequel.decline))
    back = [review_button(shell), Button("watch_replay", _("Watch replay"), shell.navigator.watch_replay, key="r")]
    if one_row:
        return Flow([*ahead, *back], justify=CENTRE, pad=(0, 6))
    for button in *ahead, *back:
        button.width, button.grow = 185, 1
    return Column([Row(ahead) if ahead else None, Row(back)], pad=(0, 4))


def _ask_the_friend(shell: Shell, ask: Callable[[], object]) -> None:
    ask()
    shell.input.hold()  # its button goes, and another comes under the finger
