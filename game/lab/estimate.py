"""A measured figure, and how far it can be trusted."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from statistics import NormalDist
from typing import Literal

Unit = Literal["share", "points", "number"]
"""A share reads as a percentage, and points are the difference of two shares."""
Interval = tuple[float, float]

USUAL_RISK = 0.05
UNBOUNDED = (-math.inf, math.inf)


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float | None
    """None until something has been measured."""
    games: int
    unit: Unit
    bounds: Callable[[float], Interval]
    """The interval that reaches a given number of standard errors to each side."""

    def interval(self, risk: float = USUAL_RISK) -> Interval:
        """The two-sided interval that misses the truth with this probability."""
        return self.bounds(NormalDist().inv_cdf(1 - risk / 2))

    def __sub__(self, other: "Estimate") -> "Estimate":
        """The difference of two figures from separate games, by Newcombe's method."""
        unit: Unit = "number" if self.unit == "number" else "points"
        games, first, second = self.games + other.games, self.value, other.value
        if first is None or second is None:
            return Estimate(None, games, unit, lambda z: UNBOUNDED)

        def bounds(z: float) -> Interval:
            (first_low, first_high), (second_low, second_high) = self.bounds(z), other.bounds(z)
            return (
                first - second - math.hypot(first - first_low, second_high - second),
                first - second + math.hypot(first_high - first, second - second_low),
            )

        return Estimate(first - second, games, unit, bounds)

    def complement(self) -> "Estimate":
        """The rest of a share: the other player's score."""

        def bounds(z: float) -> Interval:
            low, high = self.bounds(z)
            return 1 - high, 1 - low

        return Estimate(None if self.value is None else 1 - self.value, self.games, self.unit, bounds)


def wilson(share: float, trials: float, z: float) -> Interval:
    """Wilson's score interval, which stays honest near 0 and 1."""
    pull = z * z / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = z * math.sqrt(share * (1 - share) / trials + pull / (4 * trials)) / (1 + pull)
    return 0.0 if share == 0 else centre - reach, 1.0 if share == 1 else centre + reach


def student(z: float, freedom: int) -> float:
    """Student's t for the same tail as `z`, by the Cornish-Fisher series."""
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
