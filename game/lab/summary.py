"""A finished run as plain data: what `--json` prints, and what the console and the web page show."""

import math

from msgspec import Struct

from game.lab.claims import Check, Claim, Matrix, Verdict
from game.lab.estimate import Estimate, Unit
from game.lab.runner import Run
from game.lab.study import Study

ENOUGH_GAMES = 500
DIGITS = 6


class Figure(Struct, frozen=True):
    value: float | None
    low: float | None
    high: float | None
    """With `low`, the 95% interval; none where the games set no bound."""
    games: int
    unit: Unit


class CheckSummary(Figure, frozen=True):
    label: str
    above: float | None
    below: float | None
    verdict: Verdict | None


class ClaimSummary(Struct, frozen=True):
    claim: str
    refuted_if: str
    verdict: Verdict
    checks: list[CheckSummary]


class MatrixSummary(Struct, frozen=True):
    title: str
    players: list[str]
    scores: list[list[Figure | None]]


class Summary(Struct, frozen=True):
    mode: str
    title: str
    players: str
    level: str | None
    seed: int
    games_per_pair: int
    games: int
    interrupted: bool
    warnings: list[str]
    claims: list[ClaimSummary]
    matrices: list[MatrixSummary]


def summarise(study: Study, run: Run, mode: str, level: str | None, seed: int, games: int) -> Summary:
    findings, warnings = study.judge(run.results), []
    if games < ENOUGH_GAMES:
        warnings.append(f"{games} games a pair is under {ENOUGH_GAMES}: small samples mislead, so run more to be sure.")
    if run.interrupted:
        planned = sum(series.games for series in study.series)
        warnings.append(f"Interrupted after {run.games:,} of {planned:,} games; these figures are partial.")
    return Summary(
        mode=mode,
        title=study.title,
        players=study.players,
        level=level,
        seed=seed,
        games_per_pair=games,
        games=run.games,
        interrupted=run.interrupted,
        warnings=warnings,
        claims=[_claim(claim, len(findings.claims)) for claim in findings.claims],
        matrices=[_matrix(matrix) for matrix in findings.matrices],
    )


def figure_of(estimate: Estimate) -> Figure:
    low, high = estimate.interval()
    return Figure(_rounded(estimate.value), _rounded(low), _rounded(high), estimate.games, estimate.unit)


def _rounded(number: float | None) -> float | None:
    return None if number is None or math.isinf(number) else round(number, DIGITS)


def _claim(claim: Claim, claims: int) -> ClaimSummary:
    checks = [_check(*judged) for judged in zip(claim.checks, claim.verdicts(claims), strict=True)]
    return ClaimSummary(claim.statement, claim.refuted_if, claim.verdict(claims), checks)


def _check(check: Check, verdict: Verdict | None) -> CheckSummary:
    figure = figure_of(check.estimate)
    return CheckSummary(
        figure.value, figure.low, figure.high, figure.games, figure.unit, check.label, check.above, check.below, verdict
    )


def _matrix(matrix: Matrix) -> MatrixSummary:
    rows = [[matrix.score(row, column) for column in matrix.players] for row in matrix.players]
    scores = [[figure_of(score) if score else None for score in row] for row in rows]
    return MatrixSummary(matrix.title, list(matrix.players), scores)
