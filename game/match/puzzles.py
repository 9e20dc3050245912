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


def is_puzzle(scenario: Scenario) -> bool:
    return bool(getattr(scenario, "win_within", None))


def grade_of(scenario: Scenario) -> str:
    """Empty unless it is a generated puzzle."""
    return getattr(scenario, "grade", "")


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


def next_unsolved(
    entries: Sequence["Entry"], mode: str, after: "Entry | None", marks: Collection[str]
) -> "Entry | None":
    """The next of this mode, going round to its first; then those of the modes that follow."""
    at, solved = entries.index(after) if after else -1, solved_among(entries, marks)
    waiting = [one for one in (*entries[at + 1 :], *entries[: max(0, at)]) if one not in solved]
    return min(waiting, key=lambda one: one.mode != mode, default=None)


def _essence(value: Any) -> Any:
    """Defaults are left out, so that a field added later changes no key."""
    if isinstance(value, Struct):
        given = (it for it in fields(value) if getattr(value, it.name) not in (it.default, {}, []))
        return {it.encode_name: _essence(getattr(value, it.name)) for it in given if it.name not in _WORDING}
    return [_essence(item) for item in value] if isinstance(value, tuple | list) else value
