"""How fast the harness plays: `python -m benchmarks.sim_speed [GAMES]`.

Duel turns go through the real `Match` and processors, bots included. The run of `hexfall sim` is the real command.
"""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path

from game.lab.duel_series import players
from game.match.match import Match

MAIN = Path(__file__).parent.parent / "main.py"
PAIRS = {"probes": ("standard", "standard"), "random bots": ("random", "random")}
TURNS = 20_000


def turns_a_second(blue: str, red: str) -> float:
    bots, turns, seed, started = players("probe"), 0, 0, time.process_time()
    while turns < TURNS:
        seed += 1
        match = Match.new("duel", seats={"blue": blue, "red": red}, seed=seed, bots=bots, record=False)
        match.play_ais()
        turns += match.view("blue").turn
    return turns / (time.process_time() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=500)
    games = parser.parse_args().games
    for name, pair in PAIRS.items():
        print(f"{name}: {turns_a_second(*pair):,.0f} duel turns a CPU-second (target: 6,000)")
    before, started = os.times(), time.perf_counter()
    subprocess.run([sys.executable, MAIN, "sim", str(games), "--json"], check=True, stdout=subprocess.DEVNULL)
    wall, after = time.perf_counter() - started, os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    print(f"hexfall sim {games}: {wall:.1f} s, and {cpu:.1f} CPU-seconds (target for 500: 60 s on two cores)")


if __name__ == "__main__":
    main()
