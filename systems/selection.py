"""Selection: what a tap means.

It runs in a small world of the seat's own and is handed a view, so no highlight can know more than its side does.
"""

from typing import Any

import esper

from components.messages import View
from components.selection import Reading, Selected, Tap
from systems.lifetime import open_world
from systems.rules import AnyRules


class Selection(esper.Processor):
    """Consumes a `Tap`, updates `Selected`, and leaves a `Reading` with the action to play, if there is one."""

    def __init__(self, rules: AnyRules) -> None:
        self._rules = rules

    def process(self, view: View) -> None:
        for entity, (tap, selected) in esper.get_components(Tap, Selected):
            reading = self._rules.interpret(view, selected.choice, tap)
            selected.choice = reading.choice
            esper.remove_component(entity, Tap)
            esper.add_component(entity, reading)


class Selector:
    """A seat's own small world: one entity that holds what the player has picked, and the Selection processor."""

    def __init__(self, rules: AnyRules) -> None:
        self._name = open_world(self)
        self.selected: Selected[Any] = Selected(rules.choice_type())
        self._entity = esper.create_entity(self.selected)
        esper.add_processor(Selection(rules))

    def read(self, view: View, tap: Tap) -> Reading[Any]:
        esper.switch_world(self._name)
        esper.add_component(self._entity, tap)
        esper.process(view)
        return esper.remove_component(self._entity, Reading)
