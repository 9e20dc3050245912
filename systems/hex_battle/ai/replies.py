"""A likely turn of any unit, for looking ahead: its best hunch, or else a walk towards its goal."""

from functools import cached_property

from components.core import Cell
from components.hex_battle.actions import Defend
from components.hex_battle.state import Round
from systems.grids.hexes import distance, distances_from
from systems.hex_battle.ai.hunches import Hunch, Hunches
from systems.hex_battle.ai.orders import Orders
from systems.hex_battle.ai.ways import FAR, steps_to
from systems.hex_battle.damage import FULL_RANGE
from systems.hex_battle.field import Field
from systems.hex_battle.ground import hazards
from systems.hex_battle.legal import why_not_here
from systems.hex_battle.paths import Path, after_walking, reach
from systems.hex_battle.turn import play_on

POSTS = 6
"""From how many hexes a hunch is tried."""


class Reply:
    def __init__(self, field: Field, clock: Round, orders: Orders) -> None:
        """Of the unit that is active by the clock. The `orders` may be either side's."""
        self._field, self._clock, self._orders = field, clock, orders
        self._unit = field.units[clock.active or ""]
        self._marked = {cell for blow in field.blows for cell in blow.area}
        self._runs = orders.goal == "break_out" and orders.is_own == (self._unit.side == orders.side)

    def play(self, holds: bool) -> bool:
        """Play the whole turn, and return whether the battle goes on. A unit that `holds` walks only to strike."""
        field, clock = self._field, self._clock
        turn = clock.number, clock.active
        if self._runs or self._unit.at in self._marked:
            self._advance()
        hunches = [] if self._unit.acted else Hunches(field, self._unit, self._orders.stakes).best_first()
        if hunch := next(filter(self._gets_to, hunches), None):
            goes_on = play_on(field, clock, hunch.action)
            if not goes_on or turn != (clock.number, clock.active):
                return goes_on
        elif not holds or self._orders.cells:
            self._advance()
        return play_on(field, clock, Defend())

    def _gets_to(self, hunch: Hunch) -> bool:
        """Whether the hunch can be carried out, after a walk if need be. That walk is then made."""
        field, unit = self._field, self._unit
        hexes = distances_from(hunch.target, field.terrain.files, field.terrain.ranks)
        if hexes[unit.at] <= hunch.span and not why_not_here(field, unit, hunch.action):
            return True
        span = min(hunch.span, FULL_RANGE)
        posts = [] if unit.moved else [cell for cell in self._paths if hexes[cell] <= span]
        for cell in sorted(posts, key=lambda cell: -hexes[cell])[:POSTS]:
            walked = after_walking(field, unit, self._paths[cell])
            if not why_not_here(field, walked, hunch.action):
                field.units[unit.name] = walked
                return True
        return False

    def _advance(self) -> None:
        field, unit, goals = self._field, self._unit, self._orders.cells
        if not (self._runs or self._orders.goal == "hold"):
            foes = sorted([foe.at for foe in field.enemies_of(unit)], key=lambda cell: distance(unit.at, cell))
            goals = frozenset(foes[:1])
        if not unit.moved and (unit.at not in goals or unit.at in self._marked) and self._paths:
            steps = steps_to(goals, field.terrain)
            cell = min(self._paths, key=lambda cell: steps.get(cell, FAR))
            self._unit = field.units[unit.name] = after_walking(field, unit, self._paths[cell])

    @cached_property
    def _paths(self) -> dict[Cell, Path]:
        """The walks that cost no life, so that they can be taken as read, and that end under no announced blow."""
        paths, harmful = reach(self._field, self._unit), hazards(self._field).keys()
        if not (harmful or self._marked):
            return paths
        return {to: way for to, way in paths.items() if to not in self._marked and harmful.isdisjoint(way[1:])}
