"""The review in the real window: `python -m benchmarks.review_window`. Run nothing beside it."""

import statistics
import tempfile
import time
from itertools import cycle
from pathlib import Path

from game.match.match import Match
from game.storage import saves
from tests.window.driver import Display, Game

GAMES, TAPS_AT_REST = 3, 12


def timed(game: Game, target: str) -> float:
    started = time.perf_counter()
    game.tap(target)
    return time.perf_counter() - started


def measure(display: Display, home: Path, mode: str, seed: int) -> tuple[float, float, float, float]:
    """Seconds to the first moments and to the end, and of a tap meanwhile and afterwards."""
    match = Match.new(mode, seats={"blue": "recruit", "red": "master"}, seed=seed)
    match.play_ais()
    saves.save(match, home / "game.json")
    with Game(display, home, "replay", home / "game.json") as game:
        started, targets, meanwhile = time.perf_counter(), cycle(["track:2", "track:4"]), []
        game.tap("review")
        game.wait(lambda layout: "moment:1" in game.controls or "progress" not in game.labels)
        first = time.perf_counter() - started
        while "progress" in game.labels:
            meanwhile.append(timed(game, next(targets)))
            time.sleep(0.3)
            game.wait()
        whole, at_rest = time.perf_counter() - started, [timed(game, next(targets)) for _ in range(TAPS_AT_REST)]
    return first, whole, statistics.median(meanwhile or at_rest), statistics.median(at_rest)


def main() -> None:
    with Display() as display, tempfile.TemporaryDirectory() as home:
        for mode in "skirmish", "duel", "hex":
            runs = [measure(display, Path(home), mode, seed) for seed in range(GAMES)]
            first, whole, busy, idle = (max(column) for column in zip(*runs, strict=True))
            taps = f"a tap is answered in {busy * 1000:.0f} ms meanwhile, and {idle * 1000:.0f} ms afterwards"
            print(f"{mode}, the worst of {GAMES}: first moments in {first:.1f} s, all in {whole:.1f} s; {taps}")


if __name__ == "__main__":
    main()
