"""Chance as a pure function of counters, so that a seed gives the same game on every machine."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from typing import TypeVar

from components.core import Dice

_MASK = (1 << 64) - 1
T = TypeVar("T")


def mix(*numbers: int) -> int:
    """Scramble whole numbers into one of 63 bits (the SplitMix64 finaliser, chained)."""
    return reduce(_stirred, numbers, 0) >> 1


@lru_cache(maxsize=64)  # Most calls of `mix` begin with the same seed.
def _stirred(state: int, number: int) -> int:
    state = (state + number + 0x9E3779B97F4A7C15) & _MASK
    state = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    state = ((state ^ (state >> 27)) * 0x94D049BB133111EB) & _MASK
    return state ^ (state >> 31)


def roll(dice: Dice, sides: int) -> int:
    """The dice's next number, from 0 to `sides` - 1."""
    dice.rolls += 1
    return mix(dice.seed, dice.rolls) % sides


def any_of(options: Sequence[T], dice: Dice) -> T:
    return options[roll(dice, len(options))]


def shuffled(options: Iterable[T], dice: Dice) -> list[T]:
    left = list(options)
    return [left.pop(roll(dice, len(left))) for _ in range(len(left))]
