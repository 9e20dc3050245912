"""The duel's unit entities, and the base of the processors that resolve a turn."""

from abc import abstractmethod

import esper

from components.core import Cell, Health, Position, Side, Team, UnitId
from components.duel.pieces import Kind, Unit
from components.duel.state import Resolution, Soldier, Stores
from systems.state import GAME, game


class Phase(esper.Processor):
    """A step of the turn. It rests until both sides' orders are in."""

    def process(self) -> None:
        if turn := esper.try_component(GAME, Resolution):
            self.resolve(turn)

    @abstractmethod
    def resolve(self, turn: Resolution) -> None: ...


class Cleanup(Phase):
    """Takes the fallen off the board, and closes the turn."""

    def resolve(self, turn: Resolution) -> None:
        if turn.meetings or turn.starved:
            for entity in turn.entities.values():
                if not esper.component_for_entity(entity, Health).current:
                    esper.delete_entity(entity, immediate=True)
        esper.remove_component(GAME, Resolution)


def enlist(side: Side, kind: Kind, cell: Cell) -> Unit:
    enlisted = game(Stores).enlisted
    enlisted[side] += 1
    unit = Unit(f"{side}-{enlisted[side]}", side, kind, cell)
    esper.create_entity(UnitId(unit.id), Position(cell), Health(1, 1), Team(side), Soldier(kind, enlisted[side]))
    return unit


def fell(turn: Resolution, unit: Unit) -> None:
    esper.component_for_entity(turn.entities[unit.id], Health).current = 0
    turn.armies[unit.side].pop(unit.id, None)


def muster() -> tuple[dict[Side, dict[str, Unit]], dict[str, int]]:
    """Each side's units by id, oldest first, and the entity of each."""
    armies: dict[Side, dict[str, Unit]] = {"blue": {}, "red": {}}
    entities = {}
    part = esper.component_for_entity
    for _, entity, kind in sorted([(it.number, entity, it.kind) for entity, it in esper.get_component(Soldier)]):
        name, side = part(entity, UnitId).value, part(entity, Team).side
        armies[side][name] = Unit(name, side, kind, part(entity, Position).cell)
        entities[name] = entity
    return armies, entities
