"""Combat: carries out a unit's attack, and takes the fallen off the board."""

import esper

from components.core import EVERYONE, Acted, Cell, Health, Position, UnitId
from components.skirmish.messages import Died, Hit
from components.skirmish.state import AttackIntent, Turn
from systems.skirmish.board import after_hit
from systems.state import emit, game


class Combat(esper.Processor):
    def process(self) -> None:
        for entity, (unit, intent) in esper.get_components(UnitId, AttackIntent):
            esper.remove_component(entity, AttackIntent)
            esper.add_component(entity, Acted())
            self._hit(unit.value, intent.to)

    def _hit(self, attacker: str, cell: Cell) -> None:
        target = entity_at(cell)
        name = esper.component_for_entity(target, UnitId).value
        health = esper.component_for_entity(target, Health)
        health.current = after_hit(health.current)
        turn = game(Turn)
        turn.last_hit_round = turn.round
        emit(Hit(attacker, name, cell, health.current), EVERYONE)
        if health.current <= 0:
            esper.delete_entity(target, immediate=True)
            emit(Died(name, cell), EVERYONE)


def entity_at(cell: Cell) -> int:
    return next(entity for entity, position in esper.get_component(Position) if position.cell == cell)
