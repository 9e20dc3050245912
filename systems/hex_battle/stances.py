"""Stances: Wait, Defend and Skip."""

import esper

from components.core import UnitId
from components.hex_battle.actions import Defend, HexAction, Skip, Wait
from components.hex_battle.events import Waited
from components.hex_battle.state import Stance, StanceIntent, Unit
from systems.hex_battle.field import Field
from systems.hex_battle.statuses import DEFENDING, POISED, gain
from systems.hex_battle.units import on_the_field

STANCES: dict[HexAction, Stance] = {Wait(): "wait", Defend(): "defend", Skip(): "skip"}


class Stances(esper.Processor):
    def process(self) -> None:
        for entity, (unit, intent) in esper.get_components(UnitId, StanceIntent):
            esper.remove_component(entity, StanceIntent)
            with on_the_field() as field:
                take_stance(field, unit.value, intent.stance)


def why_not_wait(unit: Unit) -> str | None:
    return "waited" if unit.waited else "too_late_to_wait" if unit.moved or unit.acted else None


def take_stance(field: Field, name: str, stance: Stance) -> None:
    if stance == "wait":
        field.tell(Waited(name), field.change(name, waited=True))
    else:
        gain(field, name, DEFENDING if stance == "defend" else POISED)
        field.change(name, done=True)
