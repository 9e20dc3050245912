"""Figures as text, for the console and the web page alike. It is all ASCII, which every console can show."""

from game.lab.estimate import Unit
from game.lab.summary import CheckSummary, Figure, Summary

METHOD = (
    "A draw scores half. Intervals are 95%. A verdict needs more than that: the claims of a run share one 5% risk, so "
    "a figure whose interval only just clears its bar is still UNDECIDED."
)


def number(value: float | None, unit: Unit) -> str:
    if value is None:
        return "?"
    if unit == "share":
        return f"{value:.1%}"
    return f"{value * 100:+.1f}" if unit == "points" else f"{value:,.2f}".rstrip("0").rstrip(".")


def value(figure: Figure) -> str:
    if figure.value is None:
        return "no data"
    return number(figure.value, figure.unit) + (" pts" if figure.unit == "points" else "")


def interval(figure: Figure) -> str:
    return f"{number(figure.low, figure.unit)} to {number(figure.high, figure.unit)}"


def bar(check: CheckSummary) -> str:
    above, below = (number(limit, check.unit).replace(".0%", "%") for limit in (check.above, check.below))
    if check.above is None:
        return "" if check.below is None else f"< {below}"
    return f"> {above}" if check.below is None else f"{above} to {below}"


def setting(summary: Summary) -> str:
    return f"{summary.games:,} games, {summary.games_per_pair:,} a pair, seed {summary.seed}. {summary.players}".strip()
