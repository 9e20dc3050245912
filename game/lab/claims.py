"""Claims, the checks that could refute them, and the verdict."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from game.lab.estimate import USUAL_RISK, Estimate

Verdict = Literal["HOLDS", "FAILS", "UNDECIDED"]


@dataclass(frozen=True, slots=True)
class Check:
    """A figure that must lie above one bar, below one, or between two. With no bar it is only shown."""

    label: str
    estimate: Estimate
    above: float | None = None
    below: float | None = None
    best_of: int = 1
    """How many figures it was picked from after seeing them; the sign of a difference is a pick of two."""

    @property
    def judged(self) -> bool:
        return self.above is not None or self.below is not None

    def verdict(self, risk_of_holding: float, risk_of_failing: float) -> Verdict:
        floor = -math.inf if self.above is None else self.above
        ceiling = math.inf if self.below is None else self.below
        low, high = self.estimate.interval(risk_of_holding / self.best_of)
        if (self.above is None or low > floor) and (self.below is None or high < ceiling):
            return "HOLDS"
        low, high = self.estimate.interval(risk_of_failing)
        return "FAILS" if high < floor or low > ceiling else "UNDECIDED"


@dataclass(frozen=True, slots=True)
class Claim:
    statement: str
    refuted_if: str
    checks: Sequence[Check]

    def verdicts(self, claims: int) -> list[Verdict | None]:
        """The verdict of each check, with the risk of error shared among this many claims.

        The claims share the usual 5% risk. A claim holds only if all its checks do, so each of them may spend the
        claim's whole part on holding; but any one can refute it, so they divide that part for failing.
        """
        risk, judged = USUAL_RISK / claims, sum(check.judged for check in self.checks)
        return [check.verdict(risk, risk / judged) if check.judged else None for check in self.checks]

    def verdict(self, claims: int) -> Verdict:
        verdicts = set(self.verdicts(claims)) - {None}
        if "FAILS" in verdicts:
            return "FAILS"
        return "HOLDS" if verdicts == {"HOLDS"} else "UNDECIDED"


@dataclass(frozen=True, slots=True)
class Matrix:
    """Scores of the row's player against the column's. A missing cell is filled from its opposite."""

    title: str
    players: Sequence[str]
    scores: Mapping[tuple[str, str], Estimate]

    def score(self, row: str, column: str) -> Estimate | None:
        if (row, column) in self.scores:
            return self.scores[row, column]
        return self.scores[column, row].complement() if (column, row) in self.scores else None


@dataclass(frozen=True, slots=True)
class Findings:
    claims: Sequence[Claim]
    matrices: Sequence[Matrix] = ()
