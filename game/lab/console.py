"""The harness on a console: its progress bar and its findings."""

import sys

from rich.console import Console
from rich.padding import Padding
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from game.lab import wording
from game.lab.claims import Verdict
from game.lab.runner import Recipe, Run, run
from game.lab.summary import ClaimSummary, MatrixSummary, Summary
from game.lab.workers import MOST_JOBS, cores
from game.match.match import SEEDS
from systems.refusal import Refused

SIGNS: dict[Verdict, str] = {"HOLDS": "✅ ", "FAILS": "❌ ", "UNDECIDED": ""}
STYLES: dict[Verdict | None, str] = {"HOLDS": "green", "FAILS": "red", "UNDECIDED": "yellow", None: "dim"}
CHECK_WORDS: dict[Verdict | None, str] = {"HOLDS": "met", "FAILS": "missed", "UNDECIDED": "open", None: ""}
PIPED_WIDTH = 120


def run_with_bar(recipe: Recipe, seed: int, jobs: int | None) -> Run:
    """Play the games under a progress bar. It goes to standard error, to keep standard output for the findings."""
    if seed not in SEEDS:
        raise Refused("bad_seed", "a seed must fit in 64 bits")
    if jobs and jobs > MOST_JOBS:
        raise Refused("bad_jobs", f"--jobs may be {MOST_JOBS} at most")
    total, console = sum(series.games for series in recipe()), Console(stderr=True)
    columns = TextColumn("Playing"), BarColumn(), MofNCompleteColumn(), TextColumn("games"), TimeRemainingColumn()
    with Progress(
        *columns, console=console, transient=True, refresh_per_second=4, disable=not console.is_terminal
    ) as progress:
        task = progress.add_task("", total=total)
        return run(recipe, seed, jobs or cores(), lambda games: progress.advance(task, games))


def show(summary: Summary) -> None:
    console = Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else PIPED_WIDTH)
    console.print(summary.title, style="bold")
    console.print(wording.setting(summary))
    for number, claim in enumerate(summary.claims, 1):
        verdict = (_sign(claim.verdict, console) + claim.verdict, f"bold {STYLES[claim.verdict]}")
        console.print(Text.assemble(f"\n{number}. ", verdict, "  ", (claim.claim, "bold")))
        console.print(Padding.indent(f"Refuted if {claim.refuted_if}", 3))
        console.print(Padding.indent(_checks(claim), 3))
    for matrix in summary.matrices:
        console.print(f"\n{matrix.title} (row's score against column)", style="bold")
        console.print(Padding.indent(_matrix(matrix), 3))
    console.print(f"\n{wording.METHOD}", style="dim")
    for warning in summary.warnings:
        console.print(f"Warning: {warning}", style="bold yellow")


def _sign(verdict: Verdict, console: Console) -> str:
    try:
        SIGNS[verdict].encode(console.encoding)
    except UnicodeError:
        return ""
    return "" if console.legacy_windows else SIGNS[verdict]


def _checks(claim: ClaimSummary) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("", overflow="fold")
    for heading in "figure", "95% interval", "games", "needs", "":
        table.add_column(heading, justify="right", no_wrap=True, overflow="fold")
    for check in claim.checks:
        cells = check.label, wording.value(check), wording.interval(check), f"{check.games:,}", wording.bar(check)
        table.add_row(*map(Text, cells), Text(CHECK_WORDS[check.verdict], STYLES[check.verdict]))
    return table


def _matrix(matrix: MatrixSummary) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("", overflow="fold")
    for player in matrix.players:
        table.add_column(Text(player), justify="right", overflow="fold")
    for player, row in zip(matrix.players, matrix.scores, strict=True):
        table.add_row(Text(player), *(wording.value(score) if score else "-" for score in row))
    return table
