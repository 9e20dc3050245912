"""`hexfall sim`: puts a mode's design claims to the test."""

import json
from argparse import Namespace
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

import msgspec

from game.cli.own_content import IN_PLAY, own_content
from game.cli.paths import to_write
from game.cli.status import INTERRUPTED
from game.cli.streams import warn
from game.disk import cause_of
from game.lab import console, report
from game.lab.modes import claims_of, series_of
from game.lab.summary import ENOUGH_GAMES, Summary, summarise
from game.storage.files import write_whole
from systems.refusal import Refused


def run(options: Namespace) -> int:
    mode, games, level = options.mode, options.games or ENOUGH_GAMES, options.level
    content = own_content(mode) if options.own_content else None
    study = claims_of(mode).study(games, level, content)
    page = None if options.report is None else _writable(options.report)
    played = console.run_with_bar(partial(series_of, mode, games, level, content), options.seed, options.jobs)
    summary = summarise(study, played, mode, level, options.seed, games)
    if content:
        summary.warnings.append(IN_PLAY)
    # The page comes first, since a reader of the output may stall; and the output is shown even if the page fails.
    try:
        if page:
            write_whole(page, report.page(summary).encode())
    except OSError as error:
        raise _unwritable(options.report, error) from None
    finally:
        _show(summary, options.json)
    return INTERRUPTED if played.interrupted else 0


def _show(summary: Summary, as_json: bool) -> None:
    if as_json:
        print(json.dumps(msgspec.to_builtins(summary)))
        for warning in summary.warnings:
            warn(warning)
    else:
        console.show(summary)


def _writable(name: str) -> Path:
    """Tried before the games, which may take long."""
    try:
        path = to_write(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=path.parent).close()
    except (OSError, ValueError) as error:
        raise _unwritable(name, error) from None
    return path


def _unwritable(name: str, error: Exception) -> Refused:
    return Refused("bad_report", f"cannot write the report to {name}: {cause_of(error)}")
