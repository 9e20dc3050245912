"""Sums of results."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from game.storage.record_file import Feat


class Tally(Struct, frozen=True):
    won: int = 0
    lost: int = 0
    drawn: int = 0

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn


class Streak(Struct, frozen=True):
    """Wins in a row. A loss or a draw ends one."""

    present: int = 0
    best: int = 0


def tally_of(games: Sequence[Feat]) -> Tally:
    won, drawn = sum(it.won for it in games), sum(it.drawn and not it.won for it in games)
    return Tally(won, len(games) - won - drawn, drawn)


def streak_of(games: Sequence[Feat]) -> Streak:
    """`games` are in the order in which they ended."""
    runs = [len(list(run)) if won else 0 for won, run in groupby(it.won for it in games)]
    return Streak(runs[-1], max(runs)) if runs else Streak()
