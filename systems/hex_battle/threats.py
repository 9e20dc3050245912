"""Who can hit a unit on each hex, and how hard: each enemy in sight on its next turn, while all others stay put."""

from components.core import Cell, Side
from components.hex_battle.threats import Danger, Threat
from components.hex_battle.view import HexView
from systems.grids.cells import all_cells
from systems.hex_battle.field import Field
from systems.hex_battle.focus import life_lost_to_all
from systems.hex_battle.menace import Menace
from systems.hex_battle.next_turns import next_turns
from systems.hex_battle.tolls import is_doomed

HEAVY_FROM = 25
"""In percent of the life that the unit has left."""


class ThreatMap:
    """The threats to one side in one view. It remembers what it has worked out, so keep it as long as the view."""

    def __init__(self, view: HexView, side: Side) -> None:
        self.view = view
        self._life = {unit.name: unit.life for unit in view.units}
        field, own = Field.of(view), (unit.name for unit in view.units if unit.side == side)
        self._doomed = {name for name in own if is_doomed(field, name)}
        self._turns = next_turns(view, side)
        self._menaces: dict[str, list[Menace]] = {}

    def cells(self, name: str) -> list[Cell]:
        """Where the named unit could stand: its own hex and the free ones."""
        terrain = self.view.terrain
        taken = {*terrain.closed, *(unit.at for unit in self.view.units if unit.name != name)}
        return [cell for cell in all_cells(terrain.files, terrain.ranks) if cell not in taken]

    def at(self, cell: Cell, name: str) -> list[Threat]:
        """What each enemy could do to the named unit if it stood on one of its `cells`, the hardest first."""
        found = [threat for it in self._against(name) for threat in it.threats(cell)]
        return sorted(found, key=lambda threat: (-threat.toll.life, -threat.toll.damage))

    def danger(self, cell: Cell, name: str) -> Danger | None:
        """How badly the named unit could fare there. None if no enemy could touch it."""
        if name in self._doomed:
            return "deadly"
        menaces, worst = self._against(name), []
        for menace in menaces:
            if found := menace.threats(cell):
                if any(threat.toll.fatal for threat in found):
                    return "deadly"
                worst.append(max(threat.toll.life for threat in found))
        if not worst:
            return None
        at_once = [menace.at_once for menace in menaces]
        best_timed = sorted((menace.best_timed(cell) for menace in menaces), key=lambda striker: striker.time)
        if sum(worst) >= max(striker.victim.life for striker in (*at_once, *best_timed)):
            return "outnumbered"
        most = 0
        for strikers in [at_once] if best_timed == at_once else [at_once, best_timed]:
            if (lost := life_lost_to_all(strikers, cell)) is None:
                return "outnumbered"
            most = max(most, lost)
        return "heavy" if most * 100 >= self._life[name] * HEAVY_FROM else "light"

    def _against(self, name: str) -> list[Menace]:
        if name not in self._menaces:
            turns = (turn for turn in self._turns if name in turn.field.units and name not in turn.spared)
            self._menaces[name] = [Menace(turn, name) for turn in turns]
        return self._menaces[name]


def threats(view: HexView, side: Side) -> set[Cell]:
    """The hexes on which some unit of `side` could be hit."""
    known, found = ThreatMap(view, side), set[Cell]()
    for name in (unit.name for unit in view.units if unit.side == side):
        found.update([cell for cell in known.cells(name) if cell not in found and known.at(cell, name)])
    return found
