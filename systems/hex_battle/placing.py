"""Placement: before round 1, each side that the scenario lists arranges its units on its starting hexes. Blue first."""

import esper

from components.core import EVERYONE, SIDES, Position, UnitId, Viewer
from components.hex_battle.actions import HexAction
from components.hex_battle.placing import (
    Place,
    Placed,
    PlaceIntent,
    Placing,
    PlacingAction,
    PlacingBegan,
    Ready,
    ReadyIntent,
    SquadsRevealed,
)
from components.hex_battle.state import Unit
from components.hex_battle.view import HexView
from systems.grids.cells import read_cell
from systems.hex_battle.units import gather
from systems.refusal import Refused
from systems.spelling import unknown
from systems.state import GAME, emit


class Placement(esper.Processor):
    def process(self) -> None:
        if (placing := esper.try_component(GAME, Placing)) is None:
            return
        for entity, intent in esper.get_component(PlaceIntent):
            esper.remove_component(entity, PlaceIntent)
            _put(entity, intent, (placing.side, "all") if placing.secret and placing.side else EVERYONE)
        if placing.side and esper.has_component(GAME, ReadyIntent):
            esper.remove_component(GAME, ReadyIntent)
            del placing.starts[placing.side]
        if not placing.starts:
            esper.remove_component(GAME, Placing)
            if placing.secret:
                emit(SquadsRevealed(tuple(gather().units.values())), EVERYONE)
        elif placing.side not in placing.starts:
            placing.side = next(side for side in SIDES if side in placing.starts)
            emit(PlacingBegan(placing.side, placing.starts[placing.side]), EVERYONE)


def _put(entity: int, intent: PlaceIntent, seen_by: tuple[Viewer, ...]) -> None:
    position, swapped = esper.component_for_entity(entity, Position), None
    for _, (other, there) in esper.get_components(UnitId, Position):
        if there.cell == intent.to:
            swapped, there.cell = other.value, position.cell
    emit(Placed(esper.component_for_entity(entity, UnitId).value, position.cell, intent.to, swapped), seen_by)
    position.cell = intent.to


def movable(view: HexView) -> list[Unit]:
    """The units that the viewer may place now. One that the scenario has put off the starting hexes stays there."""
    return [unit for unit in view.units if unit.side == view.side and unit.at in view.starts]


def placements(view: HexView) -> list[Place]:
    return [Place(unit.name, cell) for unit in movable(view) for cell in view.starts if cell != unit.at]


def legal_placing(view: HexView) -> list[PlacingAction]:
    return [*placements(view), Ready()] if view.to_act == view.side else []


def checked_placing(view: HexView, action: HexAction | PlacingAction) -> PlacingAction:
    """The action with its cell spelt as ours are, or a refusal."""
    if not view.starts:
        raise Refused("not_placing", "units are placed only before round 1, in a scenario that has `placing`")
    if view.to_act != view.side:
        raise Refused("not_your_turn", f"{view.side} is not to act")
    if isinstance(action, Ready):
        return action
    if not isinstance(action, Place):
        raise Refused("still_placing", f"the battle has not begun: {view.side} may only `place` a unit, or be `ready`")
    own = {unit.name: unit for unit in view.units if unit.side == view.side}
    if action.unit not in own:
        raise Refused("no_unit", unknown(f"{view.side} unit", action.unit, own))
    unit, to = own[action.unit], read_cell(action.to, view.terrain.files, view.terrain.ranks)
    if unit not in movable(view):
        raise Refused("posted", f"{unit.name} is not on a starting hex, so it must stay where it is")
    if to not in view.starts:
        raise Refused("not_a_start", f"{to} is not one of {view.side}'s starting hexes")
    if to == unit.at:
        raise Refused("already_there", f"{unit.name} stands on {to} already")
    return Place(unit.name, to)
