"""Turns a table, from a file or from the protocol, into a mode's scenario, and finds out whether it can be played."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from components.messages import Scenario
from game.content.errors import ContentError, Place
from game.content.fitting import folded
from game.content.reader import Source, convert, error_at
from game.match.match import Match
from game.match.modes import MODE_NAMES, mode_named
from systems.refusal import Refused
from systems.spelling import unknown

MOST_TITLE_LETTERS = 80
_MENTION = re.compile(r"""'([^']+)'|"([^"]+)"|\b([a-z][0-9]{1,2})\b""")


def scenario_from(table: dict[str, Any], source: Source, mode: str | None = None) -> Scenario:
    """`mode` is the one asked for, if any; the table may then leave its own out."""
    written = next((value for key, value in table.items() if folded(key) == "mode"), "")
    named = folded(convert(written, str, source, ("mode",))) or mode
    if named is None:
        raise ContentError(source, f"the key 'mode' is missing; it is one of {', '.join(MODE_NAMES)}")
    if named not in MODE_NAMES:
        raise error_at(source, ("mode",), unknown("mode", named, MODE_NAMES))
    if mode not in (None, named):
        raise error_at(source, ("mode",), f"the scenario is for the mode {named!r}, not {mode!r}")
    scenario: Scenario = convert(table, mode_named(named).rules.scenario_type, source)
    if len(scenario.title) > MOST_TITLE_LETTERS:
        raise error_at(source, ("title",), f"it may have {MOST_TITLE_LETTERS} characters at most")
    return msgspec.structs.replace(scenario, mode=named)


def try_out(scenario: Scenario, content: Any, path: Path) -> None:
    """Only the rules know what can be played, so set the game up and see."""
    try:
        Match.new(scenario.mode, scenario, content=content, record=False)
    except Refused as refusal:
        raise error_at(path, _place_meant(str(refusal), msgspec.to_builtins(scenario)), str(refusal)) from None


def _place_meant(refusal: str, table: dict[str, Any]) -> Place:
    """The rules know no files. Their refusal is about the last of the entries whose values it quotes most."""
    without_advice = re.sub(r"; (did you mean|try) .*|\(a1 to \w+\)", "", refusal)
    mentions = {"".join(groups).lower() for groups in _MENTION.findall(without_advice)}
    matches: dict[Place, list[Place]] = {}
    for place, text in _texts(table, ()):
        if text.lower() in mentions and len(place) > 1:
            matches.setdefault(place[:2], []).append(place)
    return max(reversed(matches.values()), key=len)[-1] if matches else ()


def _texts(value: Any, place: Place) -> Iterator[tuple[Place, str]]:
    if isinstance(value, str):
        yield place, value
    elif isinstance(value, dict | list | tuple):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(item, (*place, step))
