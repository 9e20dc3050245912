"""The order of a save's keys, noted beside it. Rules may walk a table, so keys that an editor sorted are put back."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

Keys = tuple[str, ...]


class KeyOrder(Struct):
    keys: list[Keys]
    """Each list of keys that some table has."""
    tables: str
    """For each table in the order of writing, the number of its list."""


def note_order(data: Any, known: dict[Keys, int]) -> str:
    """The part of `KeyOrder.tables` for this plain data. New lists of keys are numbered in `known`."""
    return "".join(f"{known.setdefault(tuple(table), len(known))} " for table in _tables(data))


def put_in_order(data: Any, order: KeyOrder) -> None:
    """Sort each table's keys, in place, as they were noted. Raises `ValueError` if the tables are not those."""
    try:
        for table, number in zip(_tables(data), order.tables.split(), strict=True):
            for key in order.keys[int(number)]:
                table[key] = table.pop(key)
    except LookupError:
        raise ValueError("a key is missing") from None


def _tables(data: Any) -> Iterator[dict[str, Any]]:
    """Each table comes before those in it, which are found only once the caller has dealt with it."""
    waiting = [data]
    while waiting:
        node = waiting.pop()
        if type(node) is dict:
            yield node
            waiting.extend(reversed(node.values()))
        elif type(node) is list:
            waiting.extend(reversed(node))
