"""Lends out esper's named worlds, and takes them back when their owner is gone."""

import itertools
import weakref

import esper

_numbers = itertools.count(1)
_abandoned: list[str] = []


def open_space(owner: object) -> str:
    """Switch to a new, empty esper world that lives as long as `owner`, and return its name."""
    name = f"hexfall-{next(_numbers)}"
    esper.switch_world(name)
    while _abandoned:
        esper.delete_world(_abandoned.pop())
    # The collector may run on any thread and in mid-action, so it only leaves a note.
    weakref.finalize(owner, _abandoned.append, name)
    return name
