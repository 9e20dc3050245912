"""Who has fallen where, as far as one side has been told. It is read from the past, so it is right after an undo."""

from collections.abc import Callable, Sequence
from typing import Any

from components.core import Cell
from components.hex_battle.events import Died, Reinforced, Revealed, Summoned
from components.hex_battle.state import Profile
from components.hex_battle.view import HexView
from game.screens.hex_battle.stage.remains import Remains, remains_of
from game.screens.hex_battle.wording.battle_log import opening_of

_ENTRANCES = Summoned, Reinforced, Revealed


class Fallen:
    def __init__(self) -> None:
        self.remains: dict[Cell, Remains] = {}
        """Of the last to fall on each hex."""
        self._opening: int | None = None
        self._starters: dict[str, Profile] = {}

    def recall(self, past: Sequence[Any], battle_after: Callable[[int], HexView | None]) -> None:
        opening, self.remains = opening_of(past), {}
        newcomers: dict[str, Profile] = {}
        for event in past[opening:]:
            if type(event) is Died:
                profile = newcomers.get(event.unit) or self._starter(event.unit, opening, battle_after)
                self.remains[event.at] = remains_of(profile)
            elif type(event) in _ENTRANCES:
                newcomers[event.unit] = event.state.profile

    def _starter(self, name: str, opening: int, battle_after: Callable[[int], HexView | None]) -> Profile | None:
        """An old view is dear, so it is asked for once a battle, and only when somebody has died."""
        if opening != self._opening:
            battle = battle_after(opening + 1)
            self._opening, self._starters = opening, {it.name: it.profile for it in battle.units} if battle else {}
        return self._starters.get(name)
