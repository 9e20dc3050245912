"""The log of a battle, which outlives the units that it tells of."""

from collections.abc import Iterable, Sequence
from typing import Any

from components.hex_battle.events import Hit, Revealed, RoundBegan, Summoned
from components.hex_battle.state import Unit
from game.locale import _
from game.screens.hex_battle import narration
from game.screens.hex_battle.words import unit_name


class BattleLog:
    def __init__(self) -> None:
        self._known: dict[str, Unit] = {}

    def meet(self, units: Iterable[Unit]) -> None:
        self._known.update({unit.name: unit for unit in units})

    def lines(self, past: Sequence[Any], most: int | None) -> list[str]:
        """The latest line first."""
        events = past[opening_of(past) :]
        known = {it.unit: it.state for it in events if isinstance(it, Revealed | Summoned)} | self._known
        lines: list[str] = []
        for event in reversed(events):
            told_of = getattr(event, "unit", None), event.target if isinstance(event, Hit) else None
            names = {name: unit_name(known[name]) if name in known else _("Someone") for name in told_of if name}
            if line := narration.log_line(event, names):
                lines.append(line)
            if len(lines) == most:
                break
        return lines


def opening_of(past: Sequence[Any]) -> int:
    """Where the present battle starts among the events, of which a campaign has more."""
    first_round = RoundBegan(1)
    return next((index for index in reversed(range(len(past))) if past[index] == first_round), 0)
