"""Whether the harness's memory stays flat at ten times the games: `python -m benchmarks.sim_memory [GAMES]`.

It reads the peak resident size of the run's largest process, which Windows does not offer.
"""

import argparse
import os
import subprocess
import sys

from benchmarks.sim_speed import MAIN

BYTES_A_UNIT = 1 if sys.platform == "darwin" else 1024


def peak_megabytes(games: int) -> float:
    command = [sys.executable, str(MAIN), "sim", str(games), "--json"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
        _, status, usage = os.wait4(run.pid, 0)
    if status:
        raise SystemExit(f"hexfall sim {games} failed")
    return usage.ru_maxrss * BYTES_A_UNIT / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=100)
    few = parser.parse_args().games
    for games in few, 10 * few:
        print(f"hexfall sim {games}: peak {peak_megabytes(games):.1f} MB")


if __name__ == "__main__":
    main()
