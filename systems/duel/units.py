"""The duel's unit entities: making them, reading them as values, and clearing away the dead."""

import esper

from components.core import Cell, Health, Position, Side, Team, UnitId
from components.duel.pieces import Kind, Unit
from components.duel.state import Resolution, Resolving, Soldier, Stores
from systems.duel.phase import Phase
from systems.state import game

Armies = dict[Side, list[Unit]]
"""Each side's living units, oldest first."""


class Cleanup(Phase):
    """Deletes the dead, and closes the turn."""

    def resolve(self, turn: Resolution) -> None:
        for entity in [entity for entity, (_, _, _, _, health) in _soldiers() if not health.current]:
            esper.delete_entity(entity, immediate=True)
        game(Resolving).turn = None


def enlist(side: Side, kind: Kind, cell: Cell) -> Unit:
    enlisted = game(Stores).enlisted
    enlisted[side] += 1
    unit = Unit(f"{side}-{enlisted[side]}", side, kind, cell)
    esper.create_entity(UnitId(unit.id), Position(cell), Health(1, 1), Team(side), Soldier(kind, enlisted[side]))
    return unit


def kill(unit: Unit) -> None:
    for _, (_, name, _, _, health) in _soldiers():
        if name.value == unit.id:
            health.current = 0


def gather() -> Armies:
    armies: Armies = {"blue": [], "red": []}
    for _, (soldier, name, team, position, health) in sorted(_soldiers(), key=lambda row: row[1][0].number):
        if health.current:
            armies[team.side].append(Unit(name.value, team.side, soldier.kind, position.cell))
    return armies


def kinds_of(side: Side) -> dict[Cell, Kind]:
    """One side's living units by cell. It is much quicker than `gather`."""
    return {
        position.cell: soldier.kind
        for _, (soldier, _, team, position, health) in _soldiers()
        if team.side == side and health.current
    }


def _soldiers() -> list[tuple[int, tuple[Soldier, UnitId, Team, Position, Health]]]:
    return esper.get_components(Soldier, UnitId, Team, Position, Health)  # type: ignore[call-overload, no-any-return]
