"""A match as the JSON of a save. Each step is encoded and checked once, so an autosave costs what has changed."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from game.match.history import History, Step
from game.match.match import Match
from game.match.notes import Notes
from game.storage import soundness
from game.storage.key_order import KeyOrder, Keys, note_order
from systems.snapshots import Snapshot


class _Encoded(NamedTuple):
    step: Step
    json: msgspec.Raw
    order: str
    known_keys: int
    """How many lists of keys were known after it."""


class Encoder:
    """Keep one for each match."""

    def __init__(self) -> None:
        self._steps: list[_Encoded] = []
        self._keys: dict[Keys, int] = {}
        self._checked: Snapshot | None = None

    def check(self, match: Match) -> None:
        """Encode the steps that are new, and raise whatever loading them would raise."""
        rules, steps, present = match.mode.rules, match.history.steps, match.history.snapshots[-1]
        del self._steps[len(steps) :]
        while self._steps and self._steps[-1].step is not steps[len(self._steps) - 1]:
            self._steps.pop()  # it was undone
        keys = dict(list(self._keys.items())[: self._steps[-1].known_keys if self._steps else 0])
        new = [_encoded(step, keys) for step in steps[len(self._steps) :]]
        events = msgspec.json.encode([event for it in new for event, _ in it.step.told])
        soundness.typed_events(rules, msgspec.json.decode(events))
        soundness.check_components(rules, present, self._checked)
        soundness.check_fit(present)
        self._steps += new
        self._keys, self._checked = keys, present

    def encode(self, match: Match, most_steps: int) -> tuple[bytes, KeyOrder]:
        """The game as `check` has just seen it. Past `most_steps`, the oldest after the start are folded into one."""
        keys, steps = dict(self._keys), self._steps
        if len(steps) > most_steps:
            last_folded = len(steps) - most_steps + 1
            steps = [steps[0], _encoded(_folded(match.history, last_folded), keys), *steps[last_folded + 1 :]]
        choices = {side: match.seat(side).choice for side in match.humans}
        head = {"mode": match.mode.name, "seed": match.seed, "scenario": match.scenario, "choices": choices}
        if match.notes != Notes():
            head["notes"] = match.notes
        plain = msgspec.json.decode(msgspec.json.encode({**head, "steps": []}))
        msgspec.convert(plain["scenario"], match.mode.rules.scenario_type)
        order = _joined(note_order(plain, keys), steps)
        return msgspec.json.encode({**head, "steps": [it.json for it in steps]}), KeyOrder(list(keys), order)


def _encoded(step: Step, keys: dict[Keys, int]) -> _Encoded:
    json = msgspec.json.encode(step)
    return _Encoded(step, msgspec.Raw(json), note_order(msgspec.json.decode(json), keys), len(keys))


def _joined(head: str, steps: Sequence[_Encoded]) -> str:
    return (head + "".join(it.order for it in steps)).rstrip()


def _folded(history: History, last: int) -> Step:
    """One step that leads from the start to the position after step `last`."""
    ends = history.until(0)
    ends.record(history.snapshots[last], history.steps[last].side, None, False, [])
    return msgspec.structs.replace(ends.steps[1], folded=True)
