"""One window, measured from the inside. `benchmarks.window` starts it."""

import gc
import json
import os
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

SIZE = (1280, 720)
FRAMES = 150
IDLE_AFTER_SECONDS, IDLE_SECONDS = 20.5, 4


def timed(frame: Callable[[], None]) -> list[float]:
    """Milliseconds, each to the end of the drawing."""
    times = []
    for _ in range(FRAMES):
        started = time.perf_counter()
        frame()
        times.append(1000 * (time.perf_counter() - started))
    return times


def empty_window() -> tuple[Callable[[], None], Callable[[], dict[str, float]]]:
    import ursina

    app = ursina.Ursina(size=SIZE, borderless=False, vsync=False)
    return app.step, lambda: {"frame": statistics.median(timed(app.step))}


def game_window() -> tuple[Callable[[], None], Callable[[], dict[str, float]]]:
    import game.cli.window  # noqa: F401  (what the command imports counts too)

    gc.disable()  # as the command does, until the first frame

    from game.screens.launch import open_window  # isort: skip
    from game.screens import games

    shells = []
    loop = open_window(lambda shell: (shells.append(shell), games.open_last(shell))[1], SIZE, {}, None)
    return loop.frame, lambda: measure(loop, shells[0])


def measure(loop: Any, shell: Any) -> dict[str, float]:
    from direct.task.TaskManagerGlobal import taskMgr

    from game.match.thinker import Thought

    # Panda3D draws in the task of order 50; all the rest of a frame is Python.
    stamps: list[float] = []
    tasks = [
        taskMgr.add(lambda task: stamps.append(time.perf_counter()) or task.cont, "stamp", sort=it) for it in (49, 51)
    ]
    frames = timed(loop.frame)
    python = [whole - 1000 * (end - start) for whole, start, end in zip(frames, stamps[::2], stamps[1::2], strict=True)]
    taskMgr.remove(tasks)
    thoughts = [Thought(shell.screen.match.ask("blue", "master"))]

    def frame_beside_a_thought() -> None:
        if thoughts[0].done:
            thoughts[0] = Thought(shell.screen.match.ask("blue", "master"))
        loop.frame()

    thinking = timed(frame_beside_a_thought)
    thoughts[0].cancel()
    clock: list[float] = []
    taskMgr.do_method_later(IDLE_AFTER_SECONDS, lambda task: clock.append(time.process_time()), "idle")
    taskMgr.do_method_later(IDLE_AFTER_SECONDS + IDLE_SECONDS, lambda task: shell.quit(), "end")
    loop.run()
    medians = map(statistics.median, (frames, python, thinking))
    return dict(
        zip(("frame", "python", "thinking"), medians, strict=True), idle=(time.process_time() - clock[0]) / IDLE_SECONDS
    )


if __name__ == "__main__":
    frame, figures = empty_window() if sys.argv[1] == "empty" else game_window()
    frame()
    print("drawn", flush=True)
    gc.freeze()
    gc.enable()
    if sys.argv[2] == "frames":
        print(json.dumps(figures()), flush=True)
    os._exit(0)
