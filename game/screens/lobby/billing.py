"""What a game is, and who plays it. Saves have no names of their own."""

from typing import Any

from components.core import OTHER
from game.content.errors import one_line
from game.locale import N_, _
from game.match.scenarios import MOST_TITLE_LETTERS
from game.screens.base import dates
from game.screens.base.modes import ModeRow
from game.screens.base.opponents import opponent_name
from game.session.handle import GameHandle
from game.shell.navigator import Billing

_A_FRIEND = N_("Opponent: a friend")


def billing_of(row: ModeRow, game: GameHandle, view: Any = None) -> Billing:
    """Of the whole game, or of the moment in `view`. A stock title is translated, and a player's is shown as it is."""
    title, against = _(game.title[:MOST_TITLE_LETTERS]), _("One player") if row.solo else _opposition(game)
    if view is not None and (billed := row.screens().billed):
        here, foe = billed(view)
        title, against = here[:MOST_TITLE_LETTERS] or title, foe or against
    kind = _(row.title)
    if game.is_puzzle:  # its opponent is part of its rules, whoever has the seat
        kind, against = _("Puzzle"), kind
    return Billing(
        f"{kind} {dates.day(game.day)}" if game.day else kind, one_line(title), one_line(against), game.is_usual
    )


def billing_with_a_friend(row: ModeRow, title: str) -> Billing:
    return Billing(_(row.title), one_line(_(title[:MOST_TITLE_LETTERS])) if title else "", _(_A_FRIEND))


def _opposition(game: GameHandle) -> str:
    if game.is_with_a_friend:
        return _(_A_FRIEND)
    names = {side: opponent_name(name[:MOST_TITLE_LETTERS]) for side, name in game.players.items()}
    if len(game.humans) == 1:
        return _("Opponent: {name}").format(name=names[OTHER[game.humans[0]]])
    return names["blue"] if game.humans else f"{names['blue']} × {names['red']}"
