"""`hexfall sim`: puts a mode's design claims to the test."""

import json
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

import msgspec

from game.cli.status import INTERRUPTED
from game.disk import cause_of
from game.lab import console, report
from game.lab.modes import claims_of, series_of
from game.lab.summary import ENOUGH_GAMES, summarise
from game.storage.files import write_whole
from systems.refusal import Refused


def run(options: Namespace) -> int:
    mode, games, level = options.mode, options.games or ENOUGH_GAMES, options.level
    study = claims_of(mode).study(games, level)
    if options.report:
        _check_writable(options.report)
    played = console.run_with_bar(partial(series_of, mode, games, level), options.seed, options.jobs)
    summary = summarise(study, played, mode, level, options.seed, games)
    if options.json:
        print(json.dumps(msgspec.to_builtins(summary)))
        for warning in summary.warnings:
            print(f"hexfall: warning: {warning}", file=sys.stderr)
    else:
        console.show(summary)
    if options.report:
        try:
            write_whole(options.report, report.page(summary).encode())
        except OSError as error:
            raise _unwritable(options.report, cause_of(error)) from None
    return INTERRUPTED if played.interrupted else 0


def _check_writable(path: Path) -> None:
    """Before the games, which may take long."""
    try:
        if path.exists() and not path.is_file():
            raise OSError("it is not a plain file")
        path.parent.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise _unwritable(path, cause_of(error)) from None


def _unwritable(path: Path, cause: str) -> Refused:
    return Refused("bad_report", f"cannot write the report to {path}: {cause}")
