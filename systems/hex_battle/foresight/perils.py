"""All that the enemies and the field itself could do to one unit in one outlook."""

from itertools import chain

from components.core import Cell
from components.hex_battle.threats import Danger, Peril, Threat
from systems.hex_battle.foresight.crowding import with_room
from systems.hex_battle.foresight.focus import severity, worst_plight
from systems.hex_battle.foresight.menace import Menace
from systems.hex_battle.foresight.next_turns import Outlook
from systems.hex_battle.foresight.striker import TollBook

HEAVY_FROM = 25
"""In percent of the life that the unit has left."""


class Perils:
    """With a `cell`, the unit is imagined on that hex, which must make no difference to the outlook."""

    def __init__(self, outlook: Outlook, name: str, tolls: TollBook) -> None:
        self._hits = [(time, hit) for time, hit in outlook.hits if hit.target == name]
        self._places = {unit.name: unit.at for unit in outlook.start.units.values()}
        self._unit = outlook.start.units.get(name)
        turns = (turn for turn in outlook.turns if name in turn.field.units and name not in turn.spared)
        self._menaces = [Menace(turn, name, tolls) for turn in turns]

    def threats(self, cell: Cell | None) -> list[Threat]:
        """What each enemy could do alone, the hardest first."""
        found = [threat for it in self._menaces for threat in it.threats(cell)]
        return sorted(found, key=lambda threat: (-threat.toll.life, -threat.toll.damage))

    def any_hurts(self, cell: Cell | None) -> bool:
        """Whether one of the `threats` does damage. It stops at the first, and tries Wait last, since that is slow."""
        found = chain((it.at_once.threats(cell) for it in self._menaces), (it.threats(cell) for it in self._menaces))
        return any(threat.toll.damage for threats in found for threat in threats)

    def total(self, cell: Cell | None, shown_at: Cell) -> Peril:
        at_once = [menace.at_once for menace in self._menaces]
        best_timed = [menace.best_timed(cell) for menace in self._menaces]
        timings = [at_once] if best_timed == at_once else [at_once, best_timed]
        worst = max((worst_plight(with_room(it, cell), self._hits, cell, self._places) for it in timings), key=severity)
        danger: Danger | None = None
        if any(not hit.life for _, hit in self._hits) or any(it.toll.fatal for it in self.threats(cell)):
            danger = "deadly"
        elif worst.dead:
            danger = "outnumbered"
        elif worst.shares and self._unit:
            danger = "heavy" if sum(it.life for it in worst.shares) * 100 >= self._unit.life * HEAVY_FROM else "light"
        elif worst.shares:
            danger = "light"  # it is hurt on its way off the field
        return Peril(shown_at, worst.shares, danger)
