"""`hexfall arena`: one AI against another."""

import json
from argparse import Namespace
from functools import partial

from game.cli.own_content import IN_PLAY, own_content
from game.cli.status import INTERRUPTED
from game.cli.streams import warn
from game.lab import wording
from game.lab.console import run_with_bar
from game.lab.modes import arena
from game.lab.pairing import sides_for
from game.lab.summary import figure_of


def run(options: Namespace) -> int:
    mode, a, b = options.mode, options.a, options.b
    content = own_content(mode) if options.own_content else None
    played = run_with_bar(partial(arena, mode, a, b, options.games, content), options.seed, options.jobs)
    if content:
        warn(IN_PLAY)
    (tally,) = played.results.values()
    score, sides = figure_of(tally.share()), sides_for(mode, a, b)
    record = {key: round((tally.share(key).value or 0) * tally.games) for key in ("won", "drawn", "lost")}
    if options.json:
        about = {"mode": mode, "a": a, "b": b, "seed": options.seed, "a_plays": sides, "games": tally.games}
        figures = {"score": score.value, "low": score.low, "high": score.high}
        print(json.dumps({**about, **figures, **record, "interrupted": played.interrupted}))
    else:
        seating = "seats swapped" if len(sides) == 2 else f"{a} always as {sides[0]}"
        print(f"{a} against {b}: {wording.value(score)} (95% interval {wording.interval(score)})")
        print(f"{tally.games:,} {mode} games, {seating}: " + ", ".join(f"{n:,} {key}" for key, n in record.items()))
        if played.interrupted:
            print(f"Interrupted after {tally.games:,} of {options.games:,} games; these figures are partial.")
    return INTERRUPTED if played.interrupted else 0
