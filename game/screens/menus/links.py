"""The foot of the home screen. The lists that need every mode's code are imported when they are opened."""

from collections.abc import Callable
from functools import partial

from game.hud import icons, shell_icons, theme
from game.hud.layout import CENTRE, Column, Row, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Icon, Label, picture
from game.locale import _
from game.screens.base.dialog import Question
from game.screens.lobby.lobby import Lobby
from game.screens.menus.games_in_progress import GamesInProgress
from game.screens.menus.settings import SettingsDialog
from game.shell.screen import Screen

OpenList = Callable[[Callable[[], Screen]], None]

_ROOMY = 1150


def links(lobby: Lobby, room: Room, open_list: OpenList) -> Widget:
    tight = room.portrait or room.width < _ROOMY
    lists: list[tuple[str, str, Icon, Callable[[Lobby], Screen]]] = [
        ("scenarios", _("Scenarios"), icons.shield, _scenarios),
        ("games", _("Games in progress"), shell_icons.flag, GamesInProgress),
        ("saves", _("Saved games"), shell_icons.bookmark, _saved_games),
        ("replays", _("Replays"), icons.play, _replays),
        ("settings", _("Settings"), shell_icons.sliders, lambda lobby: SettingsDialog(lobby.shell)),
    ]
    row = [_link(id, text, icon, partial(open_list, partial(dialog, lobby)), tight) for id, text, icon, dialog in lists]
    row.append(_link("quit", _("Quit"), shell_icons.power, partial(_quit, lobby), tight))
    if room.portrait:
        for link in row:
            link.width = room.width / 3
        return Column([Row(row[:3], gap=0), Row(row[3:], gap=0)], gap=0)
    return Row([*row[:4], None if tight else space(), *row[4:]], gap=0 if tight else 6)


def _link(id: str, text: str, icon: Icon, act: Callable[[], object], spread: bool) -> Widget:
    parts = [picture(icon, theme.BRASS, 17), Label(text, theme.SMALL, theme.TEXT, face="bold", wrap=False)]
    face = Row(parts, gap=7, pad=(4 if spread else 12, 0), align=CENTRE, justify=CENTRE)
    return Button(id, text, act, style="link", small=True, child=face, grow=spread)


def _quit(lobby: Lobby) -> None:
    shell = lobby.shell
    if lobby.friends.awaited():
        text = _("This computer is the server. Your friend must wait until you open the game again. Nothing is lost.")
        shell.open_dialog(Question(shell, _("Quit?"), text, ("confirm", _("Quit"), shell.quit)))
    else:
        shell.quit()


def _scenarios(lobby: Lobby) -> Screen:
    from game.screens.menus.scenarios import Scenarios

    return Scenarios(lobby)


def _saved_games(lobby: Lobby) -> Screen:
    from game.screens.menus.saved_games import SavedGames

    return SavedGames(lobby)


def _replays(lobby: Lobby) -> Screen:
    from game.screens.menus.saved_games import Replays

    return Replays(lobby)
