"""Fits plain data to a type: mends the spelling where the type leaves no doubt, and says what is wrong elsewhere.

A `str` annotated with `Meta(extra={"caseless": True})` is an identifier, and is read in lower case.
"""

import math
import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from msgspec import inspect

from game.content.toml_text import MOST_DEPTH
from systems.refusal import Place
from systems.spelling import quoted, unknown

MOST_LETTERS = 4096
MOST_ITEMS = 1000
WHOLE_NUMBERS = range(-(2**63), 2**63)

_Record = inspect.StructType | inspect.DataclassType
_TABLE, _LIST, _TEXT, _WHOLE, _NUMBER, _TRUTH = (
    "a table",
    "a list",
    "text",
    "a whole number",
    "a number",
    "true or false",
)
_SHAPES: dict[Any, str] = {
    dict: _TABLE,
    list: _LIST,
    tuple: _LIST,
    str: _TEXT,
    int: _WHOLE,
    float: _NUMBER,
    bool: _TRUTH,
}
_WANTED: dict[Any, str] = {
    _Record | inspect.DictType: _TABLE,
    inspect.CollectionType | inspect.TupleType: _LIST,
    inspect.StrType: _TEXT,
    inspect.IntType: _WHOLE,
    inspect.FloatType: _NUMBER,
    inspect.BoolType: _TRUTH,
}
_type_info = cache(inspect.type_info)


class Misfit(Exception):
    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(cause)
        self.place = place
        self.cause = cause


def fitted(value: Any, target: Any, place: Place = (), *, exact: bool = False) -> Any:
    """Data that msgspec can convert to `target`. With `exact`, no spelling is mended."""
    return _Fitter(exact).fit(value, _type_info(target), place)


def folded(word: str) -> str:
    """`Win within` and `win-within` are both `win_within`."""
    return re.sub(r"[\s-]+", "_", word.strip().lower())


class _Fitter:
    def __init__(self, exact: bool) -> None:
        self._exact = exact

    def fit(self, value: Any, wanted: inspect.Type, place: Place) -> Any:
        if len(place) > MOST_DEPTH:
            raise Misfit(place[:1], f"it is nested deeper than the limit of {MOST_DEPTH} levels")
        _check_size(value, place)
        if isinstance(wanted, inspect.Metadata):
            if (wanted.extra or {}).get("caseless") and isinstance(value, str):
                value = value.lower()
            return self.fit(value, wanted.type, place)
        if isinstance(wanted, inspect.UnionType):
            return self._union(value, wanted.types, place)
        if not _suits(value, wanted):
            raise _mismatch(value, [wanted], place)
        match wanted:
            case inspect.StructType() | inspect.DataclassType():
                return self._record(value, wanted, place)
            case inspect.DictType():
                _check_length(value, wanted, place)
                return self._mapping(value, wanted, place)
            case inspect.CollectionType():
                _check_length(value, wanted, place)
                return [self.fit(item, wanted.item_type, (*place, index)) for index, item in enumerate(value)]
            case inspect.TupleType(item_types=types):
                if len(value) != len(types):
                    raise Misfit(place, f"it must have {len(types)} items, not {len(value)}")
                return [self.fit(item, types[index], (*place, index)) for index, item in enumerate(value)]
            case inspect.LiteralType(values=words):
                return self._word(value, words, "value", place)
            case inspect.StrType():
                value = value if self._exact else value.strip()
                _check_length(value, wanted, place)
            case inspect.IntType() | inspect.FloatType():
                _check_range(value, wanted, place)
            case _:  # true or false, or anything: its shape was all there is to check
                pass
        return value

    def _union(self, value: Any, options: Iterable[inspect.Type], place: Place) -> Any:
        suited = [option for option in options if _suits(value, option)]
        if not suited:
            raise _mismatch(value, options, place)
        tagged = {option.tag: option for option in suited if isinstance(option, inspect.StructType)}
        if len(tagged) > 1:
            key = str(next(iter(tagged.values())).tag_field)
            written = next((name for name in value if self._spelling(name) == key), None)
            if written is None:
                raise Misfit(place, f"the key {key!r} is missing; it is one of {', '.join(map(str, tagged))}")
            return self.fit(value, tagged[self._word(value[written], tagged, "value", (*place, written))], place)
        if words := [word for option in suited if isinstance(option, inspect.LiteralType) for word in option.values]:
            others = [option for option in suited if not isinstance(option, inspect.LiteralType)]
            suited = others or [inspect.LiteralType(tuple(words))]
        return self.fit(value, suited[0], place)

    def _record(self, table: dict[str, Any], wanted: _Record, place: Place) -> dict[str, Any]:
        types = {field.encode_name: field.type for field in wanted.fields}
        if isinstance(wanted, inspect.StructType) and wanted.tag_field:
            types[wanted.tag_field] = inspect.LiteralType((str(wanted.tag),))
        result: dict[str, Any] = {}
        for written, value in table.items():
            key = self._word(written, types, "key", (*place, written))
            _add(result, key, self.fit(value, types[key], (*place, written)), (*place, written))
        for field in wanted.fields:
            if field.required and field.encode_name not in result:
                raise Misfit(place, f"the key {field.encode_name!r} is missing")
        return result

    def _mapping(self, table: dict[str, Any], wanted: inspect.DictType, place: Place) -> dict[str, Any]:
        result: dict[str, Any] = {}
        for written, value in table.items():
            here = (*place, written)
            if isinstance(wanted.key_type, inspect.LiteralType):
                key = self._word(written, wanted.key_type.values, "key", here)
            else:
                key = self.fit(written, wanted.key_type, here) if _suits(written, wanted.key_type) else written
            _add(result, key, self.fit(value, wanted.value_type, here), here)
        return result

    def _word(self, written: Any, words: Iterable[Any], what: str, place: Place) -> Any:
        spelling = self._spelling(written) if isinstance(written, str) else written
        for word in words:
            if type(word) is type(written) and word in (written, spelling):
                return word
        names = [str(word) for word in words]
        if isinstance(written, str):
            raise Misfit(place, unknown(what, written, names))
        raise Misfit(place, f"it must be one of {', '.join(names)}, not {_shown(written)}")

    def _spelling(self, word: str) -> str:
        return word if self._exact else folded(word)


def _add(table: dict[str, Any], key: str, value: Any, place: Place) -> None:
    if key in table:
        raise Misfit(place, f"the key {quoted(key)} is given twice")
    table[key] = value


def _shape_of(wanted: inspect.Type) -> str | None:
    if isinstance(wanted, inspect.Metadata):
        return _shape_of(wanted.type)
    if isinstance(wanted, inspect.LiteralType):
        return _SHAPES[type(wanted.values[0])]
    return next((shape for kind, shape in _WANTED.items() if isinstance(wanted, kind)), None)


def _suits(value: Any, wanted: inspect.Type) -> bool:
    if isinstance(wanted, inspect.NoneType):
        return value is None
    shape, found = _shape_of(wanted), _SHAPES.get(type(value))
    return shape in (None, found) or (shape, found) == (_NUMBER, _WHOLE)


def _mismatch(value: Any, options: Iterable[inspect.Type], place: Place) -> Misfit:
    shapes = list(dict.fromkeys(shape for option in options if (shape := _shape_of(option))))
    cause = f"it must be {' or '.join(shapes) or 'left out'}, not {_shown(value)}"
    if isinstance(value, str) and _WHOLE in shapes and value.strip().removeprefix("-").isdecimal():
        cause += "; write it without quotes"
    return Misfit(place, cause)


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return quoted(value)
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, float) or (isinstance(value, int) and value in WHOLE_NUMBERS):
        return str(value)
    return _SHAPES.get(type(value), "a date or time")


def _check_size(value: Any, place: Place) -> None:
    if isinstance(value, str) and len(value) > MOST_LETTERS:
        raise Misfit(place, f"it is longer than the limit of {MOST_LETTERS} characters")
    if isinstance(value, list | dict) and len(value) > MOST_ITEMS:
        raise Misfit(place, f"it has {len(value)} items, and no list or table may have over {MOST_ITEMS}")
    if (isinstance(value, int) and value not in WHOLE_NUMBERS) or (
        isinstance(value, float) and not math.isfinite(value)
    ):
        raise Misfit(place, "a number must be finite and fit in 64 bits")


def _check_length(
    value: Any, wanted: inspect.StrType | inspect.CollectionType | inspect.DictType, place: Place
) -> None:
    unit = "characters" if isinstance(value, str) else "items"
    if wanted.min_length is not None and len(value) < wanted.min_length:
        raise Misfit(place, f"it must have at least {wanted.min_length} {unit}" if value else "it must not be empty")
    if wanted.max_length is not None and len(value) > wanted.max_length:
        raise Misfit(place, f"it may have {wanted.max_length} {unit} at most, not {len(value)}")


def _check_range(value: float, wanted: inspect.IntType | inspect.FloatType, place: Place) -> None:
    low, high = wanted.ge, wanted.le
    if (low is not None and value < low) or (high is not None and value > high):
        span = f"at least {low}" if high is None else f"at most {high}" if low is None else f"from {low} to {high}"
        raise Misfit(place, f"it must be {span}, not {value}")
