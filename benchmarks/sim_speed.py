"""How fast the harness plays: `python -m benchmarks.sim_speed [GAMES]`.

Duel turns go through the real `Match` and processors, bots included. As in the harness, events are
made only for those who read them; the second figure makes them for both sides and an onlooker.
The run of `hexfall sim` is the real command.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from game.lab.duel_series import players
from game.match.match import Match

MAIN = Path(__file__).parent.parent / "main.py"
PAIRS = {"probes": ("standard", "standard"), "random bots": ("random", "random")}
TURNS, RUNS = 5_000, 5


def turns_a_second(blue: str, red: str, observed: bool) -> float:
    bots, turns, seed, started = players("probe"), 0, 0, time.process_time()
    while turns < TURNS:
        seed += 1
        match = Match.new(
            "duel", seats={"blue": blue, "red": red}, seed=seed, bots=bots, record=False, observed=observed
        )
        match.play_ais()
        turns += match.view("blue").turn
    return turns / (time.process_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=500)
    games = parser.parse_args().games
    for name, pair in PAIRS.items():
        plain, told = (statistics.median(turns_a_second(*pair, it) for _ in range(RUNS)) for it in (False, True))
        print(f"{name}: {plain:,.0f} duel turns a CPU-second (target: 6,000); {told:,.0f} with everyone's events")
    before, started = os.times(), time.perf_counter()
    subprocess.run([sys.executable, MAIN, "sim", str(games), "--json"], check=True, stdout=subprocess.DEVNULL)
    wall, after = time.perf_counter() - started, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    print(f"hexfall sim {games}: {wall:.1f} s, and {cpu:.1f} CPU-seconds (target for 500: 60 s on two cores)")


if __name__ == "__main__":
    main()
