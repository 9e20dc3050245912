"""The entities that are not units: objectives, patches, announced blows, reinforcements and what makes a boss.

Each has one component, an immutable value that the field holds too.
"""

from typing import Any

import esper

from components.core import UnitId
from components.hex_battle.bosses import Boss
from components.hex_battle.missions import Objective
from components.hex_battle.state import Arrival, Blow
from components.hex_battle.terrain import Patch
from systems.hex_battle.field import Field

MARK = "@"
"""Starts the id of each, which sets it apart from a unit's."""
KINDS = (Objective, Patch, Blow, Arrival, Boss)


def gather_fixtures(field: Field) -> None:
    field.objectives = tuple(sorted(_all(Objective), key=lambda it: it.optional))
    field.patches = {patch.at: patch for patch in _all(Patch)}
    field.blows = tuple(sorted(_all(Blow), key=lambda it: it.unit))
    field.arrivals = tuple(sorted(_all(Arrival), key=lambda it: it.unit.roster))
    field.bosses = tuple(sorted(_all(Boss), key=lambda it: it.unit))


def fixtures_of(field: Field) -> dict[str, Any]:
    """By the id of its entity."""
    return {
        **{f"{MARK}{'bonus' if it.optional else 'mission'}": it for it in field.objectives},
        **{f"{MARK}patch {cell}": it for cell, it in field.patches.items()},
        **{f"{MARK}blow {it.unit}": it for it in field.blows},
        **{f"{MARK}arrival {it.unit.name}": it for it in field.arrivals},
        **{f"{MARK}boss {it.unit}": it for it in field.bosses},
    }


def write_fixtures(before: dict[str, Any], after: dict[str, Any], entities: dict[str, int]) -> None:
    for name in before.keys() - after.keys():
        esper.delete_entity(entities[name], immediate=True)
    for name, component in after.items():
        if name not in before:
            esper.create_entity(UnitId(name), component)
        elif component != before[name]:
            esper.add_component(entities[name], component)


def _all(kind: type[Any]) -> list[Any]:
    return [component for _, component in esper.get_component(kind)]
