"""The base of the processors that carry out an action."""

from abc import abstractmethod
from typing import Generic, TypeVar

import esper

from components.core import UnitId
from systems.hex_battle.field import Field
from systems.hex_battle.units import on_the_field

IntentT = TypeVar("IntentT")


class ActionStep(esper.Processor, Generic[IntentT]):
    """Consumes one kind of intent, by playing its rule on a field gathered from the world."""

    intent_type: type[IntentT]

    def process(self) -> None:
        for entity, (unit, intent) in esper.get_components(UnitId, self.intent_type):
            esper.remove_component(entity, self.intent_type)
            with on_the_field() as field:
                self.rule(field, unit.value, intent)

    @abstractmethod
    def rule(self, field: Field, name: str, intent: IntentT) -> None:
        """Carry out the named unit's intent on the field, which may be an imagined one."""
