"""Seeded damage to bytes and to plain data, for the fuzzer."""

import copy
import json
from collections.abc import Iterator
from random import Random
from typing import Any

ODD_VALUES: list[Any] = [
    *(None, True, False, [], {}, [[]], [None], {"": {}}),
    *(0, 1, -1, 2, 27, 101, 10**6, 2**31, 2**63 - 1, -(2**63), 2**70, 0.5, 1e300),
    *(
        "",
        " ",
        "a1",
        "E5",
        "z26",
        "a0",
        "blue",
        "Red",
        "all",
        "human",
        "ž",
        "\x00",
        "\x1b[2J",
        "{0}",
        "<red>",
        "x" * 5000,
    ),
]
ODD_BYTES = [
    *(bytes([sign]) for sign in b"\x00\xff\x81\r\n\"'\\[]{}.,=#"),
    *(
        text.encode()
        for text in ("“", "’", "\ufeff", "\xa0", '"""', "[" * 3000, "a." * 3000, "9" * 5000, "\\ud800", "nan")
    ),
]


def damaged_bytes(data: bytes, chance: Random) -> bytes:
    for _ in range(chance.choice([1, 1, 2, 5])):
        start = chance.randrange(len(data) + 1)
        head, piece, tail = (
            data[:start],
            data[start : start + (size := chance.choice([1, 3, 40]))],
            data[start + size :],
        )
        middle = chance.choice(
            [b"", piece * 2, piece.swapcase(), chance.randbytes(1), chance.choice(ODD_BYTES) + piece]
        )
        data = head if chance.random() < 0.05 else head + middle + tail
    return data


def damaged_tree(tree: Any, chance: Random) -> Any:
    """A copy in which a value is gone, doubled, odd, or taken from elsewhere in the tree."""
    tree = json.loads(json.dumps(tree))
    for _ in range(chance.choice([1, 1, 1, 3])):
        if not (slots := list(_slots(tree))):
            break
        parent, key = chance.choice(slots)
        alike = [table[name] for table, name in slots if type(table[name]) is type(parent[key])]
        match chance.randrange(6):
            case 0:
                del parent[key]
            case 1 if isinstance(parent, list):
                parent.insert(key, copy.deepcopy(parent[key]))
            case 1:
                parent[chance.choice([key.upper(), key[:-1]])] = parent.pop(key)
            case 2:
                parent[key] = copy.deepcopy(chance.choice(alike))
            case 3:
                parent[key] = copy.deepcopy(chance.choice(ODD_VALUES))
            case _:
                odd = [value for value in ODD_VALUES if type(value) is type(parent[key])]
                parent[key] = copy.deepcopy(chance.choice(odd))
    return tree


def as_toml(table: dict[str, Any]) -> bytes:
    return "".join(f"{pair}\n" for pair in _pairs(table)).encode()


def _pairs(table: dict[str, Any]) -> list[str]:
    return [f"{json.dumps(key)} = {_toml_value(value)}" for key, value in table.items() if value is not None]


def _toml_value(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(_pairs(value)) + "}"
    if isinstance(value, list | tuple):
        return "[\n" + "".join(f"{_toml_value(item)},\n" for item in value if item is not None) + "]"
    return json.dumps(value, ensure_ascii=False)


def _slots(tree: Any) -> Iterator[tuple[Any, Any]]:
    for key in tree if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ():
        yield tree, key
        yield from _slots(tree[key])
