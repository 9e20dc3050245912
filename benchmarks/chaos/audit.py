"""Holds what a player sent and was answered against the replay that it was given at the end."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

import msgspec

from benchmarks.chaos.part import RESIGN, UNDO, Part
from game.match.match import Match
from game.match.scenarios import action_from
from game.storage import saves

UNDONE = json.dumps(UNDO)


def faults_of(parts: Sequence[Part]) -> list[str]:
    """Of one finished game."""
    one, two = (saves.load(part.replay) for part in parts)
    faults = [] if one.result and one.history.snapshots == two.history.snapshots else ["the replays differ"]
    for part in parts:
        sent = [(_spelt(command, one), answer) for command, answer in part.commands()]
        if fault := fault_in(sent, [_spelt(it, one) for it in _played(part, one)]):
            faults.append(f"{part.side}: {fault}")
    return faults


def fault_in(sent: Sequence[tuple[str, bool | None]], played: Sequence[str]) -> str | None:
    """The acknowledged commands, in order and with any of the unanswered ones, must come to exactly `played`."""
    # A state is how many of `played` stand, and how many others lie on top of them and have yet to be undone.
    states = {(0, 0)}
    for command, answer in sent:
        if answer is not False:
            after = {_after(*state, command, played) for state in states if command != UNDONE or any(state)}
            states = after if answer else after | states
    if (len(played), 0) in states:
        return None
    if extra := Counter(played) - Counter(command for command, answer in sent if answer is not False):
        return f"played twice, or though refused or never sent: {next(iter(extra))}"
    return "an acknowledged command is lost, or a move is undone that was not to be"


def _after(right: int, others: int, command: str, played: Sequence[str]) -> tuple[int, int]:
    if command == UNDONE:
        return (right, others - 1) if others else (right - 1, 0)
    return (right + 1, 0) if not others and command in played[right : right + 1] else (right, others + 1)


def _played(part: Part, match: Match) -> list[dict[str, Any]]:
    played = [step.action or RESIGN for step in match.history.steps if step.side == part.side]
    if "budget" in part.offer:
        played.insert(0, {"do": "draft", "squad": [it.kind for it in match.scenario.units if it.side == part.side]})
    return played


def _spelt(command: dict[str, Any], match: Match) -> str:
    """The same whether or not it gives the keys that have defaults."""
    if command["do"] in ("undo", "resign", "draft"):
        return json.dumps(command)
    return msgspec.json.encode(action_from(command, match.mode)).decode()
