"""Gives an object an esper world of its own, which is deleted once the object is gone."""

import itertools
import weakref

import esper

_numbers = itertools.count(1)
_abandoned: list[str] = []


def open_world(owner: object) -> str:
    """Switch to a new, empty esper world that lives as long as `owner`, and return its name."""
    name = f"hexfall-{next(_numbers)}"
    esper.switch_world(name)
    while _abandoned:
        esper.delete_world(_abandoned.pop())
    # The collector may run on any thread and in mid-action, so the deleting waits until here.
    weakref.finalize(owner, _abandoned.append, name)
    return name
