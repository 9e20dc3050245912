"""Start, frame, idle and tap figures on each mode's busiest screen, beside an empty Ursina window.

Run as `python -m benchmarks.window [SCREEN…]`; it needs Xvfb and xdotool. Each screen is a save that the game resumes.
"""

import compileall
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.thinking import crowd
from components.campaign.scenario import CampaignScenario
from game.content.hex_battle import stock_battles
from game.match.match import Match
from game.storage.settings import SettingsFile
from game.storage.shelves import Shelf
from game.storage.stored_game import StoredGame
from tests.window.driver import Display

RUNS = 7
SCREENS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "skirmish": ("skirmish", lambda view: view.round == 2),
    "duel": ("duel", lambda view: view.turn == 3),
    "hex": ("hex", lambda view: True),
    "campaign-road": ("campaign", lambda view: view.phase == "road" and len(view.path) == 8),
    "campaign-battle": ("campaign", lambda view: view.phase == "battle" and len(view.path) > 18),
    "crowd": ("hex", lambda view: True),
}
EASY_RUN = CampaignScenario(squad="gate_watch", difficulty="easy")
SCENARIOS = {
    "hex": lambda: stock_battles()[-1],
    "campaign-road": lambda: EASY_RUN,
    "campaign-battle": lambda: EASY_RUN,
    "crowd": crowd,
}
ONLY_TAPPED = ("crowd",)


def prepare(screen: str) -> None:
    mode, is_there = SCREENS[screen]
    match = Match.new(mode, SCENARIOS[screen]() if screen in SCENARIOS else None, {"red": "recruit"}, seed=1)
    while match.request() or not is_there(match.view("blue")):
        request = match.request() or match.ask("blue", "expert" if mode == "campaign" else "veteran")
        match.act(request.side, request.decide())
    StoredGame.begin(match, Shelf(mode)).save()
    SettingsFile().change(last_shelf=mode)


def probe(*arguments: str) -> tuple[float, dict[str, float]]:
    """Seconds to the first frame, and whatever else was measured."""
    started = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "benchmarks.window_probe", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if "empty" in arguments else None,
        text=True,
    ) as child:
        assert child.stdout
        next(line for line in child.stdout if line.startswith("drawn"))
        seconds = time.perf_counter() - started
        return seconds, json.loads(next((line for line in child.stdout if line.startswith("{")), "{}"))


def frame_figures() -> str:
    # In turn, so that a busy moment of the machine falls on both.
    runs = [[probe(kind, "frames") for kind in ("empty", "game")] for _ in range(RUNS)]
    empty_start, start = (statistics.median(pair[kind][0] for pair in runs) for kind in (0, 1))
    empty_frame, frame = (statistics.median(pair[kind][1]["frame"] for pair in runs) for kind in (0, 1))
    rest = probe("game", "rest")[1]
    return (
        f"first frame {start:.2f} s ({start / empty_start:.2f}x of {empty_start:.2f}), "
        f"frame {frame:.1f} ms ({frame / empty_frame:.2f}x of {empty_frame:.1f}), "
        f"Python {rest['python']:.2f} ms, while master thinks {rest['thinking']:+.1f} ms, "
        f"idle {rest['idle']:.1%} of a core"
    )


def tap_figures() -> str:
    return "a tap {median:.1f} ms, {p95:.1f} at the 95th percentile, {most:.0f} at most".format(
        **probe("game", "taps")[1]
    )


def main(screens: list[str]) -> None:
    # As an installed game is, and as Ursina is.
    for package in "benchmarks", "components", "systems", "game":
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    with Display() as display, TemporaryDirectory() as folder:
        os.environ["DISPLAY"] = display.name
        for screen in screens:
            os.environ["HEXFALL_HOME"] = str(Path(folder) / screen)
            prepare(screen)
            if screen not in ONLY_TAPPED:
                print(f"{screen}: {frame_figures()}", flush=True)
            print(f"{screen}: {tap_figures()}", flush=True)  # last, since it plays on in the save


if __name__ == "__main__":
    main(sys.argv[1:] or list(SCREENS))
