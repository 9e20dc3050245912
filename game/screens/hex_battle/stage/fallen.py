"""Who has fallen where, as far as one side has been told. It is read from the past, so it is right after an undo."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from components.core import Cell
from components.figure import Remains
from components.hex_battle.events import Died, Reinforced, Revealed, Summoned
from components.hex_battle.state import Profile, Unit
from components.hex_battle.view import HexView
from game.screens.hex_battle.stage.remains import remains_of
from game.screens.hex_battle.wording.battle_log import opening_of

_ENTRANCES = Summoned, Reinforced, Revealed


class Fallen:
    def __init__(self) -> None:
        self.remains: dict[Cell, Remains] = {}
        """Of the last to fall on each hex."""
        self._opening: int | None = None
        self._met: dict[str, Profile] = {}
        self._looked_back = False

    def meet(self, units: Iterable[Unit]) -> None:
        self._met.update({unit.name: unit.profile for unit in units})

    def recall(self, past: Sequence[Any], battle_after: Callable[[int], HexView | None]) -> None:
        opening, self.remains = opening_of(past), {}
        if opening != self._opening:
            self._opening, self._met, self._looked_back = opening, {}, False
        newcomers: dict[str, Profile] = {}
        for event in past[opening:]:
            if type(event) is Died:
                if not (event.unit in newcomers or event.unit in self._met or self._looked_back):
                    # An old view is dear, and needed only after a resume or a jump.
                    battle, self._looked_back = battle_after(opening + 1), True
                    self.meet(battle.units if battle else ())
                self.remains[event.at] = remains_of(newcomers.get(event.unit) or self._met.get(event.unit))
            elif type(event) in _ENTRANCES:
                newcomers[event.unit] = event.state.profile
