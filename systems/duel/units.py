"""The duel's unit entities: making them, reading them as values, and clearing away the dead.

A turn reads them a dozen times, so each reader builds only what its callers need.
"""

import esper

from components.core import Cell, Health, Position, Side, Team, UnitId
from components.duel.pieces import Kind, Unit
from components.duel.state import Resolution, Resolving, Soldier, Stores, Territory
from systems.duel.board import BIT
from systems.duel.setting import rules_in_force
from systems.duel.sight import fields_of
from systems.duel.step import TurnStep
from systems.state import game

_Row = tuple[int, Soldier, UnitId, Team, Position, Health]
_joined: tuple[object, list[_Row]] = None, []


class Cleanup(TurnStep):
    """Deletes the dead, and closes the turn."""

    def resolve(self, turn: Resolution) -> None:
        for entity in [entity for entity, _, _, _, _, health in _soldiers() if not health.current]:
            esper.delete_entity(entity, immediate=True)
        game(Resolving).turn = None


def enlist(side: Side, kind: Kind, cell: Cell) -> Unit:
    enlisted = game(Stores).enlisted
    enlisted[side] += 1
    unit = Unit(f"{side}-{enlisted[side]}", side, kind, cell)
    esper.create_entity(UnitId(unit.id), Position(cell), Health(1, 1), Team(side), Soldier(kind, enlisted[side]))
    return unit


def kill(unit: Unit) -> None:
    for _, _, name, _, _, health in _soldiers():
        if name.value == unit.id:
            health.current = 0


def living() -> list[Unit]:
    """Both sides' units, oldest first."""
    return [
        Unit(name.value, team.side, soldier.kind, position.cell)
        for _, soldier, name, team, position, health in _soldiers()
        if health.current
    ]


def army_of(side: Side) -> list[Unit]:
    """One side's living units, oldest first."""
    return [
        Unit(name.value, side, soldier.kind, position.cell)
        for _, soldier, name, team, position, health in _soldiers()
        if team.side == side and health.current
    ]


def sight_of(side: Side) -> tuple[int, dict[str, tuple[Kind, Cell]]]:
    """The mask of the cells that a side sees, and the kind and cell of each enemy on them, by its true id."""
    seen, enemies, in_sight = 0, [], {}
    fields = fields_of(game(Territory).ridges, rules_in_force().sight)
    for _, soldier, name, team, position, health in _soldiers():
        if not health.current:
            continue
        if team.side == side:
            seen |= fields[soldier.kind][position.cell]
        else:
            enemies.append((name, soldier, position.cell))
    for name, soldier, cell in enemies:
        if BIT[cell] & seen:
            in_sight[name.value] = soldier.kind, cell
    return seen, in_sight


def head_count() -> dict[Side, int]:
    sides = [team.side for _, _, _, team, _, health in _soldiers() if health.current]
    return {"blue": sides.count("blue"), "red": sides.count("red")}


def kinds_of(side: Side) -> dict[Cell, Kind]:
    """The kinds of one side's living units, by cell."""
    return {
        position.cell: soldier.kind
        for _, soldier, _, team, position, health in _soldiers()
        if team.side == side and health.current
    }


def living_ids() -> set[str]:
    return {name.value for _, _, name, _, _, health in _soldiers() if health.current}


def _soldiers() -> list[_Row]:
    """Each unit's entity and its live components, oldest first.

    `esper.get_components` would do, but is unsorted and takes three times as long after each death or recruit.
    esper hands out the same list until an entity gains or loses a component, so ours is good for just as long.
    """
    global _joined
    query = esper.get_component(Soldier)
    if query is not _joined[0]:
        part = esper.component_for_entity
        rows = [
            (it, soldier, part(it, UnitId), part(it, Team), part(it, Position), part(it, Health))
            for _, it, soldier in sorted([(soldier.number, it, soldier) for it, soldier in query])
        ]
        _joined = query, rows
    return _joined[1]
