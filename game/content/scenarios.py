"""Turns a table, from a file or from the protocol, into a mode's scenario."""

from typing import Any

import msgspec

from components.messages import Scenario
from game.match.modes import mode_named
from systems.refusal import Refused


def scenario_from(table: dict[str, Any], mode: str) -> Scenario:
    try:
        scenario: Scenario = msgspec.convert(table, mode_named(mode).rules.scenario_type)
    except msgspec.ValidationError as error:
        raise Refused("bad_scenario", f"scenario: {error}") from None
    if scenario.mode not in ("", mode):
        raise Refused("bad_scenario", f"the scenario is for the mode {scenario.mode!r}, not {mode!r}")
    return scenario
