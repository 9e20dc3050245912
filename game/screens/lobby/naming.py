"""What a game is called in a list or over its replay. Saves have no names of their own."""

from datetime import date, datetime

from components.core import OTHER
from game.content.errors import one_line
from game.locale import _
from game.match.scenarios import MOST_TITLE_LETTERS
from game.screens.base.set_up import opponent_name
from game.screens.lobby.lobby import Lobby
from game.session.handle import GameHandle


def game_title(lobby: Lobby, game: GameHandle) -> str:
    """The mode and the scenario. A stock scenario's title is translated, and a player's is shown as it is."""
    mode, title = lobby.title_of(game.mode), one_line(_(game.title[:MOST_TITLE_LETTERS]))
    return f"{mode} · {title}" if title else mode


def opposition(lobby: Lobby, game: GameHandle) -> str:
    if lobby.modes[game.mode].solo:
        return _("One player")
    names = {side: one_line(opponent_name(name[:MOST_TITLE_LETTERS])) for side, name in game.players.items()}
    if len(game.humans) == 1:
        return _("Opponent: {name}").format(name=names[OTHER[game.humans[0]]])
    return names["blue"] if game.humans else f"{names['blue']} × {names['red']}"


def outcome(game: GameHandle) -> str:
    assert game.result
    winner = game.result.winner
    if winner is None:
        return _("Draw")
    if len(game.humans) == 1:
        return _("Victory") if winner in game.humans else _("Defeat")
    return _("Blue wins") if winner == "blue" else _("Red wins")


def when(moment: datetime) -> str:
    clock, days_ago = f"{moment.hour}:{moment.minute:02}", (date.today() - moment.date()).days
    if days_ago in (0, 1):
        return (_("yesterday {time}") if days_ago else _("today {time}")).format(time=clock)
    text = _("{year}-{month:02}-{day:02} {time}")
    return text.format(year=moment.year, month=moment.month, day=moment.day, time=clock)
