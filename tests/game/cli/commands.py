"""Runs a command that would open the window, up to the point where its game is set up."""

from game.cli import main, window


def opened(monkeypatch, *arguments):
    """The game that the window would show; `None` for the one that was left."""
    games = []
    monkeypatch.setattr(window, "_open", lambda options, game: games.append(game))
    assert main([str(argument) for argument in arguments]) == 0
    [game] = games
    return game
