"""What a game is called in a list or over its replay. Saves name themselves, in the language of the day."""

from datetime import date, datetime

from components.core import OTHER
from game.content.errors import one_line
from game.locale import _
from game.match.match import Match
from game.match.scenarios import MOST_TITLE_LETTERS
from game.screens.modes import MODES
from game.screens.set_up import opponent_name


def game_title(match: Match) -> str:
    """A stock scenario's title is in the catalogues, and a player's comes back as it is."""
    mode, title = _(MODES[match.mode.name].title), one_line(_(match.scenario.title[:MOST_TITLE_LETTERS]))
    return f"{mode} · {title}" if title else mode


def opposition(match: Match) -> str:
    if MODES[match.mode.name].solo:
        return _("One player")
    names = {side: one_line(opponent_name(name[:MOST_TITLE_LETTERS])) for side, name in match.players.items()}
    if len(match.humans) == 1:
        return _("Opponent: {name}").format(name=names[OTHER[match.humans[0]]])
    return names["blue"] if match.humans else f"{names['blue']} × {names['red']}"


def outcome(match: Match) -> str:
    assert match.result
    winner = match.result.winner
    if winner is None:
        return _("Draw")
    if len(match.humans) == 1:
        return _("Victory") if winner in match.humans else _("Defeat")
    return _("Blue wins") if winner == "blue" else _("Red wins")


def when(moment: datetime) -> str:
    clock, days_ago = f"{moment.hour}:{moment.minute:02}", (date.today() - moment.date()).days
    if days_ago in (0, 1):
        return (_("yesterday {time}") if days_ago else _("today {time}")).format(time=clock)
    text = _("{year}-{month:02}-{day:02} {time}")
    return text.format(year=moment.year, month=moment.month, day=moment.day, time=clock)
