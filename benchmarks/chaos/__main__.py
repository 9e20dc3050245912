import argparse
import asyncio
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks import chaos
from benchmarks.chaos.run import Run
from benchmarks.chaos.sabotage import FAULTS


def listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in sorted(counts.items()))


def main() -> int:
    parser = argparse.ArgumentParser(description=chaos.__doc__)
    parser.add_argument("kills", type=int, nargs="?", default=200)
    parser.add_argument("--seed", type=int, default=0, help="of the choices; the timing is the machine's")
    parser.add_argument("--longest", type=int, default=400, help="a player resigns after so many commands")
    parser.add_argument("--silence", type=float, default=40, help="seconds for which a silenced connection stays open")
    parser.add_argument("--seconds", type=float, default=1800, help="a game that is not over by then is a fault")
    parser.add_argument("--fault", choices=FAULTS, default="", help="break the server, to see the audit fail")
    options, started = parser.parse_args(), time.perf_counter()
    with tempfile.TemporaryDirectory(prefix="hexfall-chaos-") as folder:
        run = Run(Path(folder), options.kills, options.seed, options.longest, options.silence, options.fault)
        asyncio.run(run.go(options.seconds))
    print(f"{run.kills.total()} kills in {time.perf_counter() - started:.0f} s: {listed(run.kills)}")
    print(f"{run.games.total()} games finished: {listed(run.games)}")
    print(f"commands: {listed(run.commands)}")
    print(f"messages to the server (up) and from it (down): {listed(run.proxy.harm)}")
    print("\n".join(run.faults) or "no acknowledged move was lost or played twice, and none was played unsent")
    return int(bool(run.faults))


sys.exit(main())
