"""What a result leads on to, and its line on the record."""

from functools import partial

from components.core import OTHER
from game.locale import _
from game.match.library import stock_puzzles
from game.match.modes import mode_named
from game.match.puzzles import next_unsolved, puzzle_key, solved_among
from game.screens.base.opponents import grade_name, opponent_name
from game.screens.lobby.lobby import Lobby
from game.screens.lobby.puzzles import start_generated, start_puzzle
from game.session.handle import GameHandle
from game.session.tally import streak_of, tally_of
from game.shell.navigator import Sequel


def sequel_of(lobby: Lobby, game: GameHandle) -> Sequel:
    if not (game.result and game.slot) or len(game.humans) != 1:
        return Sequel()
    won = game.result.winner in game.humans
    if game.is_puzzle:
        return _after_a_puzzle(lobby, game, won)
    line, stronger = _standing(lobby, game), _stronger_opponent(lobby, game) if won else None
    if stronger is None:
        return Sequel(line)
    seats, shelf = {OTHER[game.humans[0]]: stronger}, game.slot.shelf.name
    text = _("Next: {opponent}").format(opponent=opponent_name(stronger))
    return Sequel(line, "next_opponent", text, lambda: lobby.start(game.again(seats), shelf))


def _stronger_opponent(lobby: Lobby, game: GameHandle) -> str | None:
    ladder, present = lobby.modes[game.mode].ladder, game.players[OTHER[game.humans[0]]]
    return ladder[ladder.index(present) + 1] if present in ladder[:-1] and not game.is_practice else None


def _standing(lobby: Lobby, game: GameHandle) -> str:
    if game.is_practice:
        return _("A practice game: the record counts it apart.")
    if game.hinted:
        return _("Played with a hint or Auto: the record counts it apart.")
    games = lobby.record.games(game.mode)
    if (streak := streak_of(games)).present > 1:
        return _("Wins in a row: {present} · Best: {best}").format(present=streak.present, best=streak.best)
    opponent = game.opponent
    tally = tally_of([it for it in games if it.opponent == opponent])
    text = _("{opponent}: won {won}, lost {lost}, drawn {drawn}")
    return text.format(opponent=opponent_name(opponent), won=tally.won, lost=tally.lost, drawn=tally.drawn)


def _after_a_puzzle(lobby: Lobby, game: GameHandle, won: bool) -> Sequel:
    """With no stock puzzle left, the generated ones follow, from the hardest grade."""
    onward = partial(Sequel, id="next_puzzle", text=_("Next puzzle"), retry_first=not won)
    if (endless := mode_named(game.mode).endless) and game.grade in endless().grades:
        line = _("{grade} puzzles solved: {count}").format(
            grade=grade_name(game.grade), count=lobby.record.solved(game.grade)
        )
        return onward(line, start=partial(start_generated, lobby, game.mode, game.grade))
    marks, stock, key = lobby.shell.settings.puzzles_solved, stock_puzzles(), game.puzzle_key
    own = [one for one in stock if one.mode == game.mode]
    this, line = next((one for one in own if puzzle_key(one.scenario) == key), None), ""
    if this:
        line = _("Puzzles solved: {done} of {whole}").format(done=len(solved_among(own, marks)), whole=len(own))
    if following := next_unsolved(stock, game.mode, this, marks):
        return onward(line, start=partial(start_puzzle, lobby, following))
    mode, grades = next((it, endless().grades) for it in lobby.modes if (endless := mode_named(it).endless))
    return onward(line, start=partial(start_generated, lobby, mode, grades[-1]))
