"""A game's past: for each action, the snapshot after it and its events.

A snapshot is stored as its difference from the one before, so that a whole campaign stays a small file.
"""

from collections.abc import Collection, Iterable
from functools import reduce
from operator import getitem
from typing import Any

from msgspec import Struct

from components.core import Side
from components.messages import JournalEntry
from systems.snapshots import Snapshot

Path = tuple[str, ...]


class Step(Struct, frozen=True, omit_defaults=True):
    """One action. The start of the game, a resignation and a change of seats are steps without one."""

    side: Side | None = None
    action: Any = None
    undoable: bool = False
    told: tuple[JournalEntry, ...] = ()
    put: tuple[tuple[Path, Any], ...] = ()
    drop: tuple[Path, ...] = ()
    folded: bool = False
    """It stands for many steps, whose actions and events did not fit in a save."""


class History:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.snapshots: list[Snapshot] = []

    @classmethod
    def of(cls, snapshot: Snapshot) -> "History":
        """A history of one position."""
        history = cls()
        history.record(snapshot, None, None, False, [])
        return history

    def record(
        self, snapshot: Snapshot, side: Side | None, action: Any, undoable: bool, told: list[JournalEntry]
    ) -> None:
        put: list[tuple[Path, Any]] = []
        drop: list[Path] = []
        _compare(self._last, snapshot, (), put, drop)
        self.append(Step(side, action, undoable, tuple(told), tuple(put), tuple(drop)))

    def append(self, step: Step) -> None:
        snapshot = self._last
        for path, value in step.put:
            snapshot = _changed(snapshot, path, value)
        for path in step.drop:
            snapshot = _changed(snapshot, path, _GONE)
        self.steps.append(step)
        self.snapshots.append(snapshot)

    def until(self, step: int) -> "History":
        """A copy that ends with this step."""
        copy = History()
        copy.steps, copy.snapshots = self.steps[: step + 1], self.snapshots[: step + 1]
        return copy

    @property
    def _last(self) -> Snapshot:
        return self.snapshots[-1] if self.snapshots else {}


def actions_by(sides: Collection[Side], steps: Iterable[Step]) -> int:
    return sum(step.side in sides and step.action is not None for step in steps)


def last_snapshot(steps: Iterable[Step]) -> Snapshot:
    """The final state, built in place without keeping the earlier ones. It uses the steps up."""
    snapshot: Snapshot = {}
    for step in steps:
        for (*branch, key), value in step.put:
            reduce(getitem, branch, snapshot)[key] = value
        for *branch, key in step.drop:
            del reduce(getitem, branch, snapshot)[key]
    return snapshot


_GONE = object()


def _compare(old: Snapshot, new: Snapshot, path: Path, put: list[tuple[Path, Any]], drop: list[Path]) -> None:
    drop.extend((*path, key) for key in old if key not in new)
    for key, value in new.items():
        before = old.get(key, _GONE)
        if before == value:
            continue
        # A world's units are sorted when it is restored, so a newcomer may go to the end of their table.
        any_order = key == "units" and "game" in new
        if isinstance(before, dict) and isinstance(value, dict) and (any_order or _keeps_order(before, value)):
            _compare(before, value, (*path, key), put, drop)
        else:
            put.append(((*path, key), value))


def _keeps_order(old: Snapshot, new: Snapshot) -> bool:
    """Whether patching key by key gives the keys in their new order; rules may walk a dict."""
    return [key for key in old if key in new] + [key for key in new if key not in old] == list(new)


def _changed(tree: Snapshot, path: Path, value: Any) -> Snapshot:
    """A copy with one change, sharing every branch that the change does not touch."""
    key, copy = path[0], dict(tree)
    if len(path) > 1:
        copy[key] = _changed(tree[key], path[1:], value)
    elif value is _GONE:
        del copy[key]
    else:
        copy[key] = value
    return copy
