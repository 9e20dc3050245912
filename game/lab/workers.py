"""Worker processes, started on every system the way that Windows must start them.

The standard pools either wait for ever on a worker that died or cannot be stopped in mid-task. These can, and they
leave by themselves when the main process is killed.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

from systems.refusal import Refused

TaskT = TypeVar("TaskT")
DoneT = TypeVar("DoneT")

MOST_JOBS = 60 if sys.platform == "win32" else 256
"""Windows can wait on no more pipes at once."""
WAKE_SECONDS = 0.2
"""Windows delivers Ctrl-C only between waits."""


class WorkerFailed(Exception):
    """Carries a worker's traceback."""


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def share_out(
    prepare: Callable[[], Callable[[TaskT], DoneT]], tasks: Iterator[TaskT], jobs: int
) -> Generator[DoneT, None, None]:
    """Run the tasks on worker processes, and yield results as they come.

    Each worker calls `prepare` once, for the function that does a task.
    """
    if jobs <= 1:
        yield from map(prepare(), tasks)
        return
    context = multiprocessing.get_context("spawn")
    workers, busy = [], []
    try:
        for _ in range(jobs):
            ours, theirs = context.Pipe()
            worker = context.Process(target=_serve, args=(prepare, theirs), daemon=True)
            with _deaf_to_ctrl_c():
                worker.start()
                workers.append(worker)
            theirs.close()
            if _assign(ours, tasks):
                busy.append(ours)
        while busy:
            ready = wait(busy, WAKE_SECONDS)
            for pipe in [pipe for pipe in busy if pipe in ready]:
                yield _receive(pipe)
                if not _assign(pipe, tasks):
                    busy.remove(pipe)
    except (EOFError, OSError) as error:
        cause = str(error) or "it was killed or ran out of memory"
        raise Refused("worker_lost", f"a worker process failed ({cause}); try fewer --jobs") from None
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _assign(pipe: Any, tasks: Iterator[TaskT]) -> bool:
    task = next(tasks, None)
    if task is not None:
        pipe.send(task)
    return task is not None


def _receive(pipe: Any) -> Any:
    reply = pipe.recv()
    if isinstance(reply, WorkerFailed):
        raise reply
    return reply


def _serve(prepare: Callable[[], Callable[[TaskT], DoneT]], pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    work = prepare()
    with suppress(EOFError, ConnectionError):
        while True:
            task = pipe.recv()
            reply: DoneT | WorkerFailed
            try:
                reply = work(task)
            except Exception:
                reply = WorkerFailed(traceback.format_exc())
            pipe.send(reply)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Ignore Ctrl-C for a while. A child inherits that, and so prints no traceback while it is still importing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
