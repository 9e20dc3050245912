"""Plays series of games, in this process or on several cores."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.lab.study import Results, Series
from game.lab.tally import Tally
from game.lab.workers import share_out

Recipe = Callable[[], Sequence[Series]]
"""Builds the series. Each process calls it, so it must pickle, while what it builds need not."""

BATCH_SECONDS = 0.25


class Batch(NamedTuple):
    series: int
    samples: range


class Played(NamedTuple):
    batch: Batch
    tally: Tally
    seconds: float


@dataclass(frozen=True, slots=True)
class Run:
    results: Results
    interrupted: bool

    @property
    def games(self) -> int:
        return sum(tally.games for tally in self.results.values())


def run(recipe: Recipe, seed: int, jobs: int = 1, advance: Callable[[int], None] = lambda games: None) -> Run:
    """On Ctrl-C, returns what has been played so far."""
    series = recipe()
    results = {each.name: Tally() for each in series}
    if len(results) < len(series):
        raise ValueError("two series share a name")
    sizes = [1] * len(series)
    jobs = min(jobs, sum(each.samples for each in series))
    try:
        with closing(share_out(partial(_player, recipe, seed), _batches(series, sizes), jobs)) as finished:
            for batch, tally, seconds in finished:
                results[series[batch.series].name] += tally
                fits = int(len(batch.samples) * BATCH_SECONDS / max(seconds, 1e-6))
                sizes[batch.series] = max(1, min(fits, 4 * len(batch.samples)))
                advance(tally.games)
    except KeyboardInterrupt:
        return Run(results, interrupted=True)
    return Run(results, interrupted=False)


def _batches(series: Sequence[Series], sizes: Sequence[int]) -> Iterator[Batch]:
    """The batches to play, each from the series that lags most, so that an interrupted run has some of each."""
    dealt = [0] * len(series)
    while unfinished := [index for index, each in enumerate(series) if dealt[index] < each.samples]:
        index = min(unfinished, key=lambda index: dealt[index] / series[index].samples)
        first, dealt[index] = dealt[index], min(dealt[index] + sizes[index], series[index].samples)
        yield Batch(index, range(first, dealt[index]))


def _player(recipe: Recipe, seed: int) -> Callable[[Batch], Played]:
    series = recipe()

    def play(batch: Batch) -> Played:
        started = time.perf_counter()
        tally = series[batch.series].run(seed, batch.samples)
        return Played(batch, tally, time.perf_counter() - started)

    return play
