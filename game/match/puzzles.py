"""Which puzzles are solved. A puzzle is its position and its terms, whatever it is called."""

import json
import zlib
from collections import Counter
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import fields

from components.messages import Scenario

if TYPE_CHECKING:
    from game.match.entry import Entry

_WORDING = ("title", "description", "name")


def puzzle_key(scenario: Scenario) -> str:
    """What the settings keep of a solved puzzle, so it must not change from version to version."""
    return f"#{zlib.crc32(json.dumps(_essence(scenario), sort_keys=True).encode()):08x}"


def solved_among(entries: Sequence["Entry"], marks: Collection[str]) -> list["Entry"]:
    """The first release kept titles. One of those marks the stock puzzle of that title, or else the only one."""
    puzzles = [one for one in entries if one.puzzle]
    bearers = Counter(one.scenario.title for one in puzzles)

    def by_title(one: "Entry") -> bool:
        title = one.scenario.title
        return bool(title) and title in marks and (one.stock or bearers[title] == 1)

    return [one for one in puzzles if puzzle_key(one.scenario) in marks or by_title(one)]


def _essence(value: Any) -> Any:
    """Defaults are left out, so that a field added later changes no key."""
    if isinstance(value, Struct):
        given = (it for it in fields(value) if getattr(value, it.name) not in (it.default, {}, []))
        return {it.encode_name: _essence(getattr(value, it.name)) for it in given if it.name not in _WORDING}
    return [_essence(item) for item in value] if isinstance(value, tuple | list) else value
