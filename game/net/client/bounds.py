"""Whether well-typed data from a server is of a size that the screens can draw, and has its cells on the board."""

from collections.abc import Callable, Collection
from functools import cache
from typing import Any

from msgspec import UNSET, inspect

from components.core import Cell
from game.content.fitting import MOST_ITEMS, MOST_LETTERS

Check = Callable[[Any, Collection[Cell]], None]
"""From a value and the board's cells. It raises `ValueError`."""

_CELL = inspect.type_info(Cell)
_NUMBERS, _LENGTHS = range(-(2**40), 2**40), range(MOST_ITEMS + 1)
_PIPS = dict.fromkeys(("hp", "max_hp", "charges", "max_charges", "hold_to_win", "left", "tier"), range(-1, 100))
"""Fields that are drawn as so many pips or marks."""
_SPANS = _PIPS | {"changed": range(20_000)}  # each boss may change a whole field


@cache
def check_for(kind: Any) -> Check:
    return _check(inspect.type_info(kind))


def _check(wanted: inspect.Type, span: range | None = None) -> Check:
    """`span` is for its number or its length, if not the usual one."""
    match wanted:
        case inspect.Metadata(type=inner):
            return _cell if wanted == _CELL else _check(inner, span)
        case inspect.UnionType(types=options):
            return _union([it for it in options if not isinstance(it, inspect.NoneType)], span)
        case inspect.StructType(fields=fields) | inspect.DataclassType(fields=fields):
            return _record({it.name: _check(it.type, _SPANS.get(it.name)) for it in fields})
        case inspect.CollectionType(item_type=item):
            return _items(_check(item), span or _LENGTHS)
        case inspect.TupleType(item_types=items):
            return _row([_check(it) for it in items])
        case inspect.DictType(key_type=key, value_type=value):
            pairs = _items(_row([_check(key), _check(value)]), _LENGTHS)
            return lambda table, cells: pairs(table.items(), cells)
        case inspect.StrType():
            return _text
        case inspect.IntType():
            return lambda number, _: _require(number in (span or _NUMBERS), "a number is out of range")
        case _:
            return lambda *_: None


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def _cell(cell: Cell, cells: Collection[Cell]) -> None:
    _require(cell in cells, "a cell is off the board")


def _text(text: str, _: Collection[Cell]) -> None:
    _require(len(text) <= MOST_LETTERS, "a text is too long")


def _union(options: list[inspect.Type], span: range | None) -> Check:
    """Of one type and None, or of structs."""
    checks = {getattr(it, "cls", None): _check(it, span) for it in options}

    def check(value: Any, cells: Collection[Cell]) -> None:
        if value is not None:
            (checks.get(type(value)) or checks[None])(value, cells)

    return check


def _record(fields: dict[str, Check]) -> Check:
    def check(record: Any, cells: Collection[Cell]) -> None:
        for name, of_field in fields.items():
            if (value := getattr(record, name)) is not UNSET:
                of_field(value, cells)

    return check


def _items(of_item: Check, lengths: range) -> Check:
    def check(items: Collection[Any], cells: Collection[Cell]) -> None:
        _require(len(items) in lengths, "a list is too long")
        for item in items:
            of_item(item, cells)

    return check


def _row(places: list[Check]) -> Check:
    def check(row: Collection[Any], cells: Collection[Cell]) -> None:
        for of_place, item in zip(places, row, strict=True):
            of_place(item, cells)

    return check
