"""How a game ended and when it was played, for a list or a replay."""

from datetime import date, datetime

from game.locale import _
from game.session.handle import GameHandle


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
