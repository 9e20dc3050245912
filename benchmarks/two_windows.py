"""Two real windows play a duel, a quick battle and their rematches by taps: `python -m benchmarks.two_windows`."""

import itertools
import tempfile
import time
from pathlib import Path

from game.storage import saves
from tests.window.driver import PATIENCE, Display, Game
from tests.window.two_players import has_the_turn, meet, seat_of, take_turn, wait_for

SET_UPS = {"duel": (), "hex": ("battle:quick", "budget:130")}
LEVELS = "veteran", "recruit"
MIRRORED = {"VICTORY": "DEFEAT", "DEFEAT": "VICTORY", "DRAW": "DRAW"}


def begin(games: list[Game], mode: str) -> None:
    for game in games if mode == "hex" else ():
        wait_for(game, "draft")
        game.tap("draft", "start")
    for game in games:
        game.wait(lambda layout, it=game: "connection" in it.controls and "result_title" not in it.labels)


def play(games: list[Game]) -> int:
    """Returns how many turns were taken."""
    turns, moved_at = 0, time.monotonic()
    for game, level in itertools.cycle(zip(games, LEVELS, strict=True)):
        if has_the_turn(game):
            assert game.faults() == [], game.faults()
            take_turn(game, level, turns)
            turns, moved_at = turns + 1, time.monotonic()
        if all("result_title" in it.labels for it in games):
            break
        assert time.monotonic() - moved_at < PATIENCE, "neither window has the turn"
        time.sleep(0.01)
    return turns


def check_the_end(games: list[Game], mode: str) -> str:
    host, guest = (game.labels["result_title"] for game in games)
    assert MIRRORED[host] == guest, (host, guest)
    first, second = (saves.load(max(game.home.glob(f"replays/{mode}-friend-*.json"))) for game in games)
    assert first.result and first.result.reason != "resigned"
    assert first.result == second.result == seat_of(games[0]).view.result
    assert first.events("all") == second.events("all")
    for game in games:
        game.tap("watch_replay")
        assert game.layout["screen"] == "ReplayScreen"
        game.tap("close")
        wait_for(game, "rematch")
    return f"host {host}, guest {guest} ({first.result.reason})"


def play_through(games: list[Game], mode: str, name: str, sides: list[str]) -> None:
    started = time.monotonic()
    begin(games, mode)
    assert [seat_of(game).side for game in games] == sides
    turns, seconds = play(games), time.monotonic() - started
    print(f"{name}: {turns} moves in {seconds:.0f} s; {check_the_end(games, mode)}", flush=True)


def show(mode: str, folder: Path) -> None:
    with (
        Display() as left,
        Display() as right,
        Game(left, folder / "host", "--lang", "en") as host,
        Game(right, folder / "guest", "--lang", "en", size=(720, 1280)) as guest,
    ):
        games, sides = [host, guest], ["blue", "red"]
        meet(host, guest, mode, *SET_UPS[mode])
        play_through(games, mode, mode, sides)
        for game in games:
            game.tap("rematch")
        play_through(games, mode, f"{mode} rematch", sides[::-1])
        assert [game.errors for game in games] == ["", ""]


def main() -> None:
    for mode in SET_UPS:
        with tempfile.TemporaryDirectory() as folder:
            show(mode, Path(folder))


if __name__ == "__main__":
    main()
