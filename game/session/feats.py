"""What the record keeps of a game."""

from hashlib import blake2s

import msgspec

from components.core import OTHER
from game.match.match import Match
from game.match.puzzles import grade_of, is_puzzle, puzzle_key
from game.match.stock_names import stock_name
from game.storage.record_file import Feat


def feat_of(match: Match) -> Feat:
    """It has no size and no date yet, and is blank unless one person has finished it against the computer."""
    if len(match.humans) != 1 or not match.result:
        return Feat(0)
    mode, side, scenario = match.mode, match.humans[0], match.scenario
    if not (opponent := opponent_in(match)):  # given up before it had set out
        return Feat(0)
    return Feat(
        size=0,
        mode=mode.name,
        opponent=opponent,
        won=match.result.winner == side,
        drawn=match.result.winner is None,
        stock=stock_name(mode, scenario) if side == "blue" else "",
        reach=mode.reach(match.view(side)) if mode.reach else (0, 0),
        hinted=match.notes.hinted,
        taken_over=match.notes.taken_over,
        puzzle=puzzle_key(scenario) if is_puzzle(scenario) else "",
        grade=grade_of(scenario),
        day=match.notes.day,
        game=_digest(match),
    )


def opponent_in(match: Match) -> str:
    """Whom its first person plays, or at which difficulty."""
    side = match.humans[0]
    return match.mode.level(match.view(side)) if match.mode.level else match.players[OTHER[side]]


def _digest(match: Match) -> str:
    end = msgspec.json.encode([match.seed, match.scenario, match.notes, match.history.snapshots[-1]], order="sorted")
    return blake2s(end, digest_size=8).hexdigest()
