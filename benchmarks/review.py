"""Whether the review is right, and how quick: `python -m benchmarks.review MODE [PART...]`. It takes a long time."""

import argparse
import json
import time
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path
from statistics import mean, median, stdev

from benchmarks.planting import (
    CONFIRMING,
    COST,
    STRONG,
    WEAKER,
    Planted,
    Playout,
    plant,
    score_after,
    strong_game,
)
from components.core import SIDES
from game.match.match import Match
from game.match.replay import Replay
from game.review.findings import Findings
from game.review.review import Review
from game.review.subjects import subject_of
from game.review.transcript import battles, positions, turns
from game.storage import saves
from systems.judge import score_of

PARTS = ("planted", "better", "chances")
BANDS = (0.5, 0.55), (0.55, 0.65), (0.65, 0.75), (0.75, 0.85), (0.85, 1.01)
_RECHECKS = 16
_FRESH_SEEDS = 10_000
"""Planting has used none from here on."""


def planted_games(mode: str, options: argparse.Namespace) -> Iterator[Planted]:
    for seed in count(options.seed):
        note = options.keep and options.keep / f"{mode}-{seed}.json"
        if note and note.exists():
            kept = json.loads(note.read_text())
            case = kept and Planted(saves.load(note.with_suffix(".save")), *kept)
        elif (case := plant(kept_game(mode, seed, options.keep))) and note:
            saves.save(case.match, note.with_suffix(".save"))
        if note:
            note.write_text(json.dumps(case and case[1:]))
        if case:
            yield case


def kept_game(mode: str, seed: int, folder: Path | None) -> Match:
    path = folder and folder / f"{mode}-{seed}.whole"
    if path and path.exists():
        return saves.load(path)
    match = strong_game(mode, seed)
    if path:
        saves.save(match, path)
    return match


def reviewed(case: Planted) -> tuple[Findings, float, float]:
    """With the CPU seconds until every turn had had its first look, and until the end."""
    started, first = time.process_time(), None
    review = Review(partial(Replay, case.match), [case.side], range(len(case.match.history.steps)))
    for findings in review.run():
        if first is None and findings.chances:
            first = time.process_time() - started
    return findings, first or 0, time.process_time() - started


def cost_between_masters(case: Planted) -> float:
    """The planted turn's cost once more, with unhurried masters playing on. It is slow."""
    match, side, step, _ = case
    steps, master = range(len(match.history.steps)), (STRONG, match.mode.rules.opponents[STRONG].positions)
    bad = next(
        it.turn.actions for it in turns(Replay(match, side), subject_of(match.mode.name), steps) if it.step == step
    )
    good, seeds = (
        Playout(match, step, match.seed).take_turn(side, STRONG),
        range(_FRESH_SEEDS, _FRESH_SEEDS + _RECHECKS),
    )
    return mean(
        score_after(match, step, side, good, master, it) - score_after(match, step, side, bad, master, it)
        for it in seeds
    )


def show_planted(mode: str, options: argparse.Namespace) -> None:
    places, firsts, wholes, gains, upheld = [], [], [], [], []
    for case in islice(planted_games(mode, options), options.cases):
        findings, first, whole = reviewed(case)
        steps = [it.step for it in findings.moments]
        places.append(steps.index(case.step) + 1 if case.step in steps else 0)
        firsts.append(first)
        wholes.append(whole)
        losses = [round(100 * it.verdict.loss) for it in findings.moments]
        print(f"  seed {case.match.seed}, {case.side}, cost {case.cost:.0%}: place {places[-1] or '-'} of {losses}")
        if "masters" in options.parts:
            print(f"    between masters it costs {(cost := cost_between_masters(case)):.0%}")
            upheld += [bool(places[-1])] * (cost >= COST)
        seeds = range(_FRESH_SEEDS, _FRESH_SEEDS + options.playouts)
        for it in findings.moments if "better" in options.parts else ():
            both = it.verdict.better, it.played
            scores = [
                mean(score_after(case.match, it.step, it.side, turn, CONFIRMING[mode], seed) for seed in seeds)
                for turn in both
            ]
            gains.append((it.step == case.step, it.verdict.loss, *scores))
    found = sum(map(bool, places))
    print(f"{mode}: {found} of {len(places)} planted turns are among the moments, and {places.count(1)} are first")
    if upheld:
        print(f"{mode}: so are {sum(upheld)} of the {len(upheld)} that cost 15 points between masters too")
    for title, times in ("first moments", firsts), ("whole review", wholes):
        print(f"{mode}: {title} in {median(times):.1f} s at the median, {max(times):.1f} s at most")
    for title, wanted in ("planted", True), ("other", False):
        if len(rows := [row for planted, *row in gains if planted == wanted]) > 1:
            said, better, played = (mean(column) for column in zip(*rows, strict=True))
            error = stdev(one - other for _, one, other in rows) / len(rows) ** 0.5
            text = f"better {better:.0%}, played {played:.0%} (±{error:.0%}), where the review said {said:.0%}"
            print(f"{mode}: {len(rows)} {title} moments: {text}")


def show_chances(mode: str, options: argparse.Namespace) -> None:
    subject, rows = subject_of(mode), []
    for seed in range(options.seed, options.seed + options.games):
        match = kept_game(mode, seed, options.keep)
        assert match.result
        replay = Replay(match, "all")
        for _, view, events in positions(replay, subject, battles(replay, subject)[0]):
            if not view.result:
                blue = subject.judge.chance(view, events)
                side = SIDES[blue < 0.5]
                rows.append((max(blue, 1 - blue), side, score_of(match.result.winner, side), match.seed))
    for low, high in BANDS:
        if band := [row for row in rows if low <= row[0] < high]:
            won, drawn = (mean(row[2] == score for row in band) for score in (1, 0.5))
            seats = {side: [row[2] == 1 for row in band if row[1] == side] for side in SIDES}
            by_seat = ", ".join(f"{side} {mean(wins):.0%}" for side, wins in seats.items() if wins)
            about = f"{len(band)} positions of {len({row[3] for row in band})} games"
            print(
                f"{mode}: given {low:.0%} to {min(high, 1):.0%}: {won:.0%} won ({by_seat}), {drawn:.0%} drawn; {about}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=WEAKER)
    parser.add_argument(
        "parts", nargs="*", default=PARTS, help=f"any of {', '.join(PARTS)}; or masters, which is not run unasked"
    )
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--cases", type=int, default=20, help="games with a planted turn")
    parser.add_argument("--playouts", type=int, default=8, help="playouts of each moment's two turns")
    parser.add_argument("--games", type=int, default=100, help="games between masters, for the chances")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the games for the next run")
    options = parser.parse_args()
    if options.keep:
        options.keep.mkdir(parents=True, exist_ok=True)
    if {"planted", "better", "masters"} & set(options.parts):
        show_planted(options.mode, options)
    if "chances" in options.parts:
        show_chances(options.mode, options)


if __name__ == "__main__":
    main()
