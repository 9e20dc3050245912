"""How a game ended, for a list or a replay."""

from game.locale import _
from game.session.handle import GameHandle


def outcome(game: GameHandle) -> str:
    assert game.result
    winner = game.result.winner
    if winner is None:
        return _("Draw")
    if len(game.own_sides) == 1:
        return _("Victory") if winner in game.own_sides else _("Defeat")
    return _("Blue wins") if winner == "blue" else _("Red wins")
