"""Movement: carries out a unit's move."""

import esper

from components.core import EVERYONE, Acted, Position, UnitId
from components.skirmish.messages import Moved
from components.skirmish.state import MoveIntent
from systems.state import emit


class Movement(esper.Processor):
    def process(self) -> None:
        for entity, (unit, position, intent) in esper.get_components(UnitId, Position, MoveIntent):
            emit(Moved(unit.value, position.cell, intent.to), EVERYONE)
            position.cell = intent.to
            esper.remove_component(entity, MoveIntent)
            esper.add_component(entity, Acted())
