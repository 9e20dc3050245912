"""The findings as one web page that needs no other file, no script and no network."""

from collections import Counter
from html import escape

from game.lab import wording
from game.lab.report_style import STYLE
from game.lab.summary import CheckSummary, ClaimSummary, Figure, MatrixSummary, Summary

SIGNS = {"HOLDS": "✓", "FAILS": "✕", "UNDECIDED": "?"}
SMALLEST_SPAN = {"points": 0.1, "number": 1e-6}


def page(summary: Summary) -> str:
    verdicts = Counter(claim.verdict for claim in summary.claims)
    totals = "".join(
        f'<li class="{verdict}"><b>{times}</b> {verdict.lower()}</li>' for verdict, times in sorted(verdicts.items())
    )
    warnings = "".join(f'<p class="warning">{escape(warning)}</p>' for warning in summary.warnings)
    claims = "".join(_claim(number, claim) for number, claim in enumerate(summary.claims, 1))
    level = f" --level {summary.level}" if summary.level else ""
    command = f"hexfall sim {summary.games_per_pair} --mode {summary.mode} --seed {summary.seed}{level}"
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(summary.title)}</title><style>{STYLE}</style></head>
<body><header><p class="brand">Hexfall Tactics · design harness</p><h1>{escape(summary.title)}</h1>
<p>{escape(wording.setting(summary))}</p><ul class="totals">{totals}</ul>{warnings}</header>
<main>{claims}{"".join(map(_matrix, summary.matrices))}</main>
<footer><p>A dot is the figure, its line the interval, and the pale band the range that the claim needs.
{escape(wording.METHOD)}</p><p><code>{escape(command)}</code></p></footer></body></html>
"""


def _claim(number: int, claim: ClaimSummary) -> str:
    return f"""
<section><h2><span class="verdict {claim.verdict}">{SIGNS[claim.verdict]} {claim.verdict}</span>
{number}. {escape(claim.claim)}</h2><p>Refuted if {escape(claim.refuted_if)}</p>
<div class="scroll"><table class="checks"><tr><th></th><th></th><th>figure</th><th>95% interval</th><th>games</th>
<th>needs</th></tr>{"".join(map(_check, claim.checks))}</table></div></section>"""


def _check(check: CheckSummary) -> str:
    return (
        f'\n<tr class="{check.verdict or "shown"}"><th scope="row">{escape(check.label)}</th><td>{_plot(check)}</td>'
        f"<td><b>{wording.value(check)}</b></td><td>{wording.interval(check)}</td><td>{check.games:,}</td>"
        f"<td>{escape(wording.bar(check))}</td></tr>"
    )


def _axis(check: CheckSummary) -> tuple[float, float]:
    if check.unit == "share":
        return 0, 1
    known = [mark for mark in (check.value, check.low, check.high, check.above, check.below) if mark is not None]
    span = 1.25 * max([SMALLEST_SPAN[check.unit], *map(abs, known)])
    return -span if check.unit == "points" or min(known, default=0) <= 0 else 0, span


def _plot(check: CheckSummary) -> str:
    left, right = _axis(check)

    def x(value: float | None, otherwise: float = 0) -> float:
        return round(100 * ((otherwise if value is None else value) - left) / (right - left), 2)

    parts = ['<rect class="track" width="100%" y="3" height="16"/>']
    if check.verdict:
        start, end = x(check.above, left), x(check.below, right)
        parts.append(f'<rect class="band" x="{start}%" width="{end - start:.2f}%" y="3" height="16"/>')
    for limit in check.above, check.below:
        if limit is not None:
            parts.append(f'<line class="bar" x1="{x(limit)}%" x2="{x(limit)}%" y2="22"/>')
    if check.value is not None:
        parts.append(f'<line class="span" x1="{x(check.low, left)}%" x2="{x(check.high, right)}%" y1="11" y2="11"/>')
        parts.append(f'<circle cx="{x(check.value)}%" cy="11" r="4"/>')
    scale = f"Scale: {wording.number(left, check.unit)} to {wording.number(right, check.unit)}"
    return f'<svg role="img" height="22"><title>{scale}</title>{"".join(parts)}</svg>'


def _matrix(matrix: MatrixSummary) -> str:
    heads = "".join(f'<th scope="col">{escape(player)}</th>' for player in matrix.players)
    rows = "".join(
        f'\n<tr><th scope="row">{escape(player)}</th>{"".join(map(_score, row))}</tr>'
        for player, row in zip(matrix.players, matrix.scores, strict=True)
    )
    return f"""
<section><h2>{escape(matrix.title)}</h2><p>The row's score against the column.</p>
<div class="scroll"><table class="matrix"><tr><th></th>{heads}</tr>{rows}</table></div></section>"""


def _score(score: Figure | None) -> str:
    if score is None or score.value is None:
        return "<td></td>"
    colour = "58,132,214" if score.value >= 0.5 else "208,98,44"
    return (
        f'<td style="background:rgba({colour},{0.1 + abs(score.value - 0.5) * 1.2:.2f})"><b>{wording.value(score)}</b>'
        f"<small>{wording.interval(score)}</small><small>{score.games:,} games</small></td>"
    )
