"""One window, measured from the inside: `empty|game frames|rest|taps`. `benchmarks.window` starts it."""

import gc
import json
import os
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

SIZE = (1280, 720)
FRAMES, TAPS = 80, 160
IDLE_AFTER_SECONDS, IDLE_SECONDS = 20.5, 4


def timed(frame: Callable[[], None]) -> list[float]:
    """Milliseconds, each to the end of the drawing."""
    times = []
    for _ in range(FRAMES):
        started = time.perf_counter()
        frame()
        times.append(1000 * (time.perf_counter() - started))
    return times


def empty_window() -> Callable[[], None]:
    import ursina

    return ursina.Ursina(size=SIZE, borderless=False, vsync=False).step


def game_window() -> tuple[Any, Any]:
    """Its loop and its shell, opened as the command opens them."""
    import game.cli.window  # noqa: F401

    gc.disable()
    from game.app.launch import open_window

    shells = []

    def first_screen(lobby: Any) -> None:
        shells.append(lobby.shell)
        lobby.open_last()

    return open_window(first_screen, SIZE, {}, None), shells[0]


def python_of(loop: Any, clock: Callable[[], float] = time.perf_counter) -> Callable[[], float]:
    """A frame that returns its milliseconds of Python: all but the task of order 50, in which Panda3D draws."""
    from direct.task.TaskManagerGlobal import taskMgr

    stamps: list[float] = []

    def stamp(task: Any) -> Any:
        stamps.append(clock())
        return task.cont

    def frame() -> float:
        tasks = [taskMgr.add(stamp, "stamp", sort=order) for order in (49, 51)]
        started = clock()
        loop.frame()
        whole = clock() - started
        taskMgr.remove(tasks)
        return 1000 * (whole - (stamps[-1] - stamps[-2]))

    return frame


def python_a_frame(loop: Any) -> float:
    frame = python_of(loop)
    return statistics.median(frame() for _ in range(FRAMES))


def tap_times(loop: Any, shell: Any) -> dict[str, float]:
    """By the wall clock, so the wait for the disk counts, and so does an AI that has begun to think."""
    from benchmarks.tapping import taps

    times = [spent for _, spent in taps(loop, shell.navigator, python_of(loop), TAPS)]
    return {"median": statistics.median(times), "p95": statistics.quantiles(times, n=20)[-1], "most": max(times)}


def cost_of_thinking(loop: Any, shell: Any) -> float:
    """How much longer the median frame is while `master` thinks without a break."""
    from game.session.thinking import Decision
    from game.storage.shelves import Shelf

    match = Shelf(shell.settings.last_shelf).slots()[0].read([])
    assert match
    at_rest = statistics.median(timed(loop.frame))
    decisions = [Decision(match.ask("blue", "master"))]

    def frame() -> None:
        if decisions[0].done:
            decisions[0] = Decision(match.ask("blue", "master"))
        loop.frame()

    thinking = statistics.median(timed(frame))
    decisions[0].cancel()
    return thinking - at_rest


def idle_share(loop: Any, shell: Any) -> float:
    from direct.task.TaskManagerGlobal import taskMgr

    clock: list[float] = []
    taskMgr.do_method_later(IDLE_AFTER_SECONDS, lambda task: clock.append(time.process_time()), "idle")
    taskMgr.do_method_later(IDLE_AFTER_SECONDS + IDLE_SECONDS, lambda task: shell.quit(), "end")
    loop.run()
    return (time.process_time() - clock[0]) / IDLE_SECONDS


def main(kind: str, what: str) -> None:
    loop, shell = game_window() if kind == "game" else (None, None)
    frame = loop.frame if loop else empty_window()
    frame()
    print("drawn", flush=True)
    gc.freeze()
    gc.enable()
    if what == "frames":
        print(json.dumps({"frame": statistics.median(timed(frame))}), flush=True)
    elif what == "rest":
        figures = python_a_frame(loop), cost_of_thinking(loop, shell), idle_share(loop, shell)
        print(json.dumps(dict(zip(("python", "thinking", "idle"), figures, strict=True))), flush=True)
    elif what == "taps":
        print(json.dumps(tap_times(loop, shell)), flush=True)
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
