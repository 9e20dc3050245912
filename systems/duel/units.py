"""The duel's unit entities: making them, reading them as values, and clearing away the dead."""

import esper

from components.core import Cell, Health, Position, Side, Team, UnitId
from components.duel.pieces import Kind, Unit
from components.duel.state import Resolution, Soldier, Stores
from systems.duel.phase import Phase
from systems.state import GAME, game

Armies = dict[Side, list[Unit]]
"""Each side's living units, oldest first."""


class Cleanup(Phase):
    """Deletes the dead, and closes the turn."""

    def resolve(self, turn: Resolution) -> None:
        for entity in [entity for entity, health in esper.get_component(Health) if not health.current]:
            esper.delete_entity(entity, immediate=True)
        esper.remove_component(GAME, Resolution)


def enlist(side: Side, kind: Kind, cell: Cell) -> Unit:
    enlisted = game(Stores).enlisted
    enlisted[side] += 1
    unit = Unit(f"{side}-{enlisted[side]}", side, kind, cell)
    esper.create_entity(UnitId(unit.id), Position(cell), Health(1, 1), Team(side), Soldier(kind, enlisted[side]))
    return unit


def kill(unit: Unit) -> None:
    for _, (name, health) in esper.get_components(UnitId, Health):
        if name.value == unit.id:
            health.current = 0


def gather() -> Armies:
    part = esper.component_for_entity
    armies: Armies = {"blue": [], "red": []}
    for _, entity, kind in sorted([(it.number, entity, it.kind) for entity, it in esper.get_component(Soldier)]):
        if part(entity, Health).current:
            side = part(entity, Team).side
            armies[side].append(Unit(part(entity, UnitId).value, side, kind, part(entity, Position).cell))
    return armies
