"""Abuses the real window, under Xvfb: `python -m benchmarks.soak monkey|kills|leaks [COUNT] [--seed N]`."""

import argparse
import gc
import os
import threading
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.match.match import Match
from game.match.modes import MODE_NAMES
from game.session.handle import GameHandle
from game.storage.shelves import Shelf
from game.storage.slot import Problem
from game.storage.stored_game import StoredGame
from tests.window import monkey
from tests.window.driver import QUICK, Display, Game


def pester(display: Display, home: Path, count: int, chance: Random) -> None:
    screens = monkey.soak(display, home, count, chance)
    for far in monkey.soak_the_far_screens, monkey.soak_off_the_home_screen, monkey.soak_with_friends:
        screens += far(display, home, count // 30, chance)
    print(f"{screens.total():,} inputs and no fault:", ", ".join(f"{name} {it}" for name, it in screens.most_common()))


def kill(display: Display, home: Path, count: int, chance: Random) -> None:
    """The game is killed from another thread while it is being played, and must then load with nothing set aside."""
    for number in range(count):
        mode = MODE_NAMES[number % len(MODE_NAMES)]
        with Game(display, home, "play", mode, size=(480, 360), settings=QUICK) as game:
            killer = threading.Timer(chance.uniform(0.05, 0.9), game.process.kill)
            killer.start()
            for control in ("begin", "auto"):
                if control in game.controls:
                    monkey.unless_gone(game, game.tap_without_waiting, control)
            while game.process.poll() is None:
                monkey.unless_gone(game, monkey.poke, game, chance)
            killer.join()
        problems: list[Problem] = []
        assert StoredGame.resume(Shelf(mode), problems) and not problems, problems
    print(f"{count} kills, and a game to load after each")


def count_leaks(display: Display, home: Path, count: int, chance: Random) -> None:
    os.environ["DISPLAY"] = display.name
    from game.app.launch import open_window  # isort: skip
    import esper
    import ursina

    lobbies = []
    loop = open_window(lobbies.append, (800, 600), {"animation": "fast"}, None)
    for number in range(1, count + 1):
        mode = MODE_NAMES[number % len(MODE_NAMES)]
        match = Match.new(mode, seats={"red": "recruit"}, seed=chance.getrandbits(32))
        for _ in range(3):
            match.act(match.to_act[0], match.ask(match.to_act[0], "recruit").decide())
        lobbies[0].start(GameHandle(StoredGame(match)))
        for _ in range(4):
            loop.frame()
        if number % (count // 5) == 0:
            gc.collect()
            Match.new("skirmish")  # abandoned worlds are deleted when the next one opens
            megabytes = int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
            entities = sum(isinstance(it, ursina.Entity) for it in gc.get_objects())
            nodes = ursina.scene.get_top().count_num_descendants()
            print(
                f"{number} games: {entities} Ursina entities, {nodes} scene nodes, "
                f"{len(esper.list_worlds())} esper worlds, {megabytes:.0f} MB"
            )

    ursina.application.base.destroy()


def main() -> None:
    soaks = {"monkey": (pester, 20_000), "kills": (kill, 200), "leaks": (count_leaks, 200)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("soak", choices=soaks)
    parser.add_argument("count", type=int, nargs="?")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    run, count = soaks[options.soak]
    with Display() as display, TemporaryDirectory() as folder:
        os.environ["HEXFALL_HOME"] = str(home := Path(folder) / "home")
        run(display, home, options.count or count, Random(options.seed))


if __name__ == "__main__":
    main()
