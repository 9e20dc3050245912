"""Who can hit a unit on each hex, and how hard: each enemy in sight on its next turn, while all others stay put."""

from collections.abc import Hashable

from components.core import Cell, Side
from components.hex_battle.actions import HexAction, Move
from components.hex_battle.events import Moved
from components.hex_battle.threats import Peril, Threat
from components.hex_battle.view import HexView
from systems.grids.hexes import distances_from
from systems.hex_battle.field import Field
from systems.hex_battle.foresight.next_turns import Outlook
from systems.hex_battle.foresight.perils import Perils
from systems.hex_battle.foresight.striker import TollBook
from systems.hex_battle.foresight.tries import footprint
from systems.hex_battle.ground import harms_to, hazards
from systems.hex_battle.missions import judge
from systems.hex_battle.paths import Path, reach
from systems.hex_battle.sequence import clock_of
from systems.hex_battle.turn import imagine


class ThreatMap:
    """The threats to one side in one view. It remembers what it has worked out, so keep it as long as the view.

    A unit is asked about on its own hex or on a free one. The active unit walks there if it can; others are put there.
    """

    def __init__(self, view: HexView, side: Side) -> None:
        self._view, self._side, self._field = view, side, Field.of(view)
        active = self._field.units.get(view.active or "")
        self.walks: dict[Cell, Path] = reach(self._field, active) if active and active.side == side else {}
        self._harms = harms_to(self._field, active) if active else {}
        self._eventful = _eventful(self._field, view)
        self._tolls: TollBook = {}
        self._alike: dict[Hashable, Perils] = {}
        self._outlooks: dict[HexAction | None, tuple[Outlook, dict[str, Cell]]] = {}

    def at(self, cell: Cell, name: str) -> list[Threat]:
        """What each enemy could do to the named unit there, the hardest first."""
        perils, imagined = self._perils(cell, name)
        return perils.threats(imagined)

    def can_be_hurt(self, cell: Cell, name: str) -> bool:
        perils, imagined = self._perils(cell, name)
        return perils.any_hurts(imagined)

    def peril(self, cell: Cell, name: str) -> Peril:
        perils, imagined = self._perils(cell, name)
        return perils.total(imagined, cell)

    def peril_after(self, action: HexAction | None, name: str) -> Peril:
        """The named unit's peril where it ends up, once the active unit has played this legal action, if any."""
        if action not in self._outlooks:
            field = self._field.copy()
            if action:
                imagine(field, self._view.active or "", action)
            places = {unit.name: unit.at for unit in self._view.units}
            places |= {event.unit: event.path[-1] for event, _ in field.journal if isinstance(event, Moved)}
            self._outlooks[action] = Outlook(field, clock_of(self._view), self._side), places
        outlook, places = self._outlooks[action]
        return Perils(outlook, name, self._tolls).total(None, places[name])

    def _perils(self, cell: Cell, name: str) -> tuple[Perils, Cell | None]:
        """Hexes that lead to the same outlook share one search. Returns it, and where it must imagine the unit."""
        path = self.walks.get(cell, ()) if name == self._view.active else ()
        harms = tuple(self._harms[it] for it in path[1:] if it in self._harms)
        marked = tuple(cell in it.mission.cells for it in self._field.objectives)
        patch, alone = self._field.patches.get(cell), cell in self._eventful
        key = name, harms, hazards(self._field).get(cell), patch and patch.rounds, marked, alone and cell
        if key not in self._alike:
            field = self._field.copy()
            if harms:
                imagine(field, name, Move(cell))
            else:
                field.change(name, at=cell)
                judge(field)
            self._alike[key] = Perils(Outlook(field, clock_of(self._view), self._side), name, self._tolls)
        return self._alike[key], None if alone else cell


def _eventful(field: Field, view: HexView) -> set[Cell]:
    """The hexes on which a unit would meet a marked blow, or be in a reinforcement's way."""
    cells: set[Cell] = set()
    for blow in field.blows:
        if owner := field.units.get(blow.unit):  # it may have hidden since
            cells.update(field.within(blow.to, footprint(owner.profile.abilities[blow.slot])))
    announced = [it.unit.at for it in field.arrivals if it.round == view.round + 1]
    for place in announced:
        hexes = distances_from(place, field.terrain.files, field.terrain.ranks)
        free = sorted(hexes[cell] for cell in hexes if field.is_free(cell))[: len(announced)]
        cells.update(field.within(place, max(free, default=0)))
    return cells
