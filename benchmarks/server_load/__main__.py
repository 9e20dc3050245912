import argparse
import asyncio
import gc
import os
import re
import resource
import statistics
import tempfile
import time
from itertools import chain
from pathlib import Path
from random import Random

from benchmarks import server_load
from benchmarks.server_load.load import Load
from benchmarks.server_load.stock import MODES, write_games
from tests.game.net.serving import Server

_SPARE_SECONDS = 300


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024 / 1e6


def spread(seconds: list[float]) -> str:
    cuts = [1000 * it for it in statistics.quantiles(seconds, n=100, method="inclusive")]
    return f"median {cuts[49]:.1f}, 95th {cuts[94]:.1f}, 99th {cuts[98]:.1f}, most {1000 * max(seconds):.0f} ms"


async def measure(server: Server, seats: list[tuple[str, str]], options: argparse.Namespace, dice: Random) -> None:
    load, pid, started = Load(server.url, dice), server.process.pid, time.perf_counter()
    await load.seat(seats)
    print(f"{len(seats)} games read and {2 * len(seats)} connections seated in {time.perf_counter() - started:.1f} s")
    gc.freeze()  # a collection here would count against the server
    cpu, own, started = cpu_seconds(pid), time.process_time(), time.perf_counter()
    await load.play(options.rate, options.seconds)
    cpu, own, wall = cpu_seconds(pid) - cpu, time.process_time() - own, time.perf_counter() - started
    answers = list(chain(*load.answers.values()))
    print(f"{len(answers):,} moves, {len(answers) / wall:.1f} a second; {load.replaced} games finished and replaced")
    print(f"from sending to the acknowledgement: {spread(answers)} (target: 95th under 100 ms)")
    for mode, seconds in load.answers.items():
        print(f"  {mode}: {spread(seconds)}")
    print(f"the server: {cpu / wall:.0%} of a core, {1000 * cpu / len(answers):.2f} ms of CPU a move")
    print(f"its peak memory: {peak_megabytes(pid):.0f} MB (target: under 1,000)")
    print(f"the generator: {own / wall:.0%} of a core; its moves were late by {spread(load.lateness)}")
    await load.leave()


def main() -> None:
    parser = argparse.ArgumentParser(description=server_load.__doc__)
    parser.add_argument("--games", type=int, default=500, help="each has two connections")
    parser.add_argument("--rate", type=float, default=100, help="moves a second")
    parser.add_argument("--seconds", type=float, default=90)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    dice, hard = Random(options.seed), resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    with tempfile.TemporaryDirectory(prefix="hexfall-load-") as home:
        shares = {mode: len(range(index, options.games, len(MODES))) for index, mode in enumerate(MODES)}
        seats = [it for mode, count in shares.items() for it in write_games(Path(home) / "server", mode, count, dice)]
        with Server(home) as server:
            asyncio.run(asyncio.wait_for(measure(server, seats, options, dice), options.seconds + _SPARE_SECONDS))


main()
