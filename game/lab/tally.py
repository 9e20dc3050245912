"""What games note, summed up as they are played.

Only whole-number sums are kept. So memory does not grow with the games, and neither the order in which they finish
nor how they were shared out among processes can move a figure, even in its last digit.
"""

import math
import operator
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.lab.estimate import UNBOUNDED, Estimate, Interval, student, wilson

GRAIN = 1_000_000
"""Notes are kept in millionths."""
FEWEST_FOR_A_MEAN = 20
"""The spread of fewer samples says too little to bound a figure that has no natural limits."""
SCEPTICAL_SAMPLES = 4
"""A share's spread starts from this many imagined all-or-nothing samples, so that a few alike prove nothing."""


@dataclass(slots=True)
class Trial:
    """One game to play, and what it notes."""

    seed: int
    opening_seed: int
    """The same for both games of a pair."""
    swapped: bool = False
    """Whether it is the second of a pair."""
    notes: dict[str, tuple[float, float]] = field(default_factory=dict)
    counts: Counter[tuple[str, int]] = field(default_factory=Counter)

    def note(self, key: str, part: float, whole: float = 1) -> None:
        """Add to the figure `sum(part) / sum(whole)`. However often a game notes a key, it is one piece of evidence."""
        parts, wholes = self.notes.get(key, (0, 0))
        self.notes[key] = parts + part, wholes + whole

    def count(self, key: str, value: int) -> None:
        """Add to a histogram of small whole numbers, such as the lengths of games."""
        self.counts[key, value] += 1


class Sums(NamedTuple):
    """Running sums over independent samples, each a game or a pair of games."""

    samples: int = 0
    games: int = 0
    part: int = 0
    whole: int = 0
    part_part: int = 0
    part_whole: int = 0
    whole_whole: int = 0

    def plus(self, other: "Sums") -> "Sums":
        return Sums(*map(operator.add, self, other))

    def variance(self) -> float:
        """The variance of `part / whole`, from how the samples scatter about it."""
        part, whole = self.part, self.whole
        scatter = self.part_part * whole**2 - 2 * self.part_whole * part * whole + self.whole_whole * part**2
        return scatter * self.samples / (whole**4 * max(1, self.samples - 1))


@dataclass(slots=True)
class Tally:
    games: int = 0
    sums: dict[str, Sums] = field(default_factory=dict)
    counts: Counter[tuple[str, int]] = field(default_factory=Counter)

    def take(self, sample: Sequence[Trial]) -> None:
        """Add games that belong together, and so count as one piece of evidence."""
        self.games += len(sample)
        for trial in sample:
            self.counts.update(trial.counts)
        for key in {key for trial in sample for key in trial.notes}:
            notes = [trial.notes[key] for trial in sample if key in trial.notes]
            part, whole = (round(sum(column) * GRAIN) for column in zip(*notes, strict=True))
            if part or whole:
                self._add(key, Sums(1, len(notes), part, whole, part * part, part * whole, whole * whole))

    def __add__(self, other: "Tally") -> "Tally":
        both = Tally(self.games + other.games, dict(self.sums), self.counts + other.counts)
        for key, sums in other.sums.items():
            both._add(key, sums)
        return both

    def noted(self, prefix: str = "") -> list[str]:
        return sorted(key for key in self.sums if key.startswith(prefix))

    def share(self, key: str = "score") -> Estimate:
        """A figure from 0 to 1, with Wilson's interval for as many independent trials as its samples are worth."""
        sums = self.sums.get(key, Sums())
        if not sums.whole:
            return Estimate(None, 0, "share", lambda z: (0.0, 1.0))
        share, worth = sums.part / sums.whole, float(sums.samples)
        if not 0 <= share <= 1:
            raise ValueError(f"{key!r} comes to {share}, which is no share; ask for its mean")
        if 0 < share < 1:
            scatter = sums.variance() * sums.samples / (share * (1 - share))
            scatter = (scatter * (sums.samples - 1) + SCEPTICAL_SAMPLES) / (sums.samples - 1 + SCEPTICAL_SAMPLES)
            worth = min(worth / scatter, max(worth, sums.whole / GRAIN))
        return Estimate(share, sums.games, "share", lambda z: wilson(share, worth, z))

    def mean(self, key: str) -> Estimate:
        """A figure of any size, with Student's interval."""
        sums = self.sums.get(key, Sums())
        if not sums.whole:
            return Estimate(None, 0, "number", lambda z: UNBOUNDED)
        mean = sums.part / sums.whole

        def bounds(z: float) -> Interval:
            if sums.samples < FEWEST_FOR_A_MEAN:
                return UNBOUNDED
            reach = student(z, sums.samples - 1) * math.sqrt(sums.variance())
            return mean - reach, mean + reach

        return Estimate(mean, sums.games, "number", bounds)

    def median(self, key: str) -> Estimate:
        """The median of a histogram. Its interval comes from ranks, and takes the games to be independent."""
        histogram = sorted((value, times) for (name, value), times in self.counts.items() if name == key)
        total = sum(times for _, times in histogram)
        games = min(total, self.games)
        if not total:
            return Estimate(None, 0, "number", lambda z: UNBOUNDED)

        def at_rank(rank: float) -> float:
            if rank < 1:
                return -math.inf
            for value, times in histogram:
                rank -= times
                if rank <= 0:
                    return value
            return math.inf

        middle = (total + 1) / 2

        def bounds(z: float) -> Interval:
            reach = z * total / (2 * math.sqrt(games))
            return at_rank(math.floor(middle - reach)), at_rank(math.ceil(middle + reach))

        return Estimate((at_rank(math.floor(middle)) + at_rank(math.ceil(middle))) / 2, games, "number", bounds)

    def _add(self, key: str, sums: Sums) -> None:
        self.sums[key] = self.sums[key].plus(sums) if key in self.sums else sums
