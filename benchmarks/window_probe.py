"""One window, measured from the inside: `empty|game frames|rest`. `benchmarks.window` starts it."""

import gc
import json
import os
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

SIZE = (1280, 720)
FRAMES = 80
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


def python_a_frame(loop: Any) -> float:
    """Panda3D draws in the task of order 50; all the rest of a frame is Python."""
    from direct.task.TaskManagerGlobal import taskMgr

    stamps: list[float] = []

    def stamp(task: Any) -> Any:
        stamps.append(1000 * time.perf_counter())
        return task.cont

    tasks = [taskMgr.add(stamp, "stamp", sort=order) for order in (49, 51)]
    frames = zip(timed(loop.frame), stamps[::2], stamps[1::2], strict=True)
    taskMgr.remove(tasks)
    return statistics.median(whole - (end - start) for whole, start, end in frames)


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
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
