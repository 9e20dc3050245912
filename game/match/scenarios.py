"""Turns a table, from a file or from the protocol, into a mode's scenario or action, and tries a scenario out."""

from pathlib import Path
from typing import Any

import msgspec

from components.messages import Action, Scenario
from game.content.errors import ContentError
from game.content.fitting import folded
from game.content.reader import Source, convert, error_at
from game.match.modes import MODE_NAMES, Mode, mode_named
from systems.refusal import BadScenario, Refused
from systems.spelling import unknown
from systems.world import World

MOST_TITLE_LETTERS = 80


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


def action_from(fields: dict[str, Any], mode: Mode) -> Action:
    if "do" not in fields:
        raise Refused("bad_action", "action: the key 'do' is missing")
    action: Action = convert(fields, mode.rules.action_type, "action", exact=True)
    return action


def try_out(scenario: Scenario, content: Any, path: Path) -> None:
    """Raise a `ContentError` unless the scenario can be played. Only the rules know, so the game is set up."""
    mode = mode_named(scenario.mode)
    try:
        World(mode.rules).start(scenario, content or mode.content(), mode.rules.default_seats, seed=0)
    except BadScenario as fault:
        raise error_at(path, fault.place, fault.message) from None
