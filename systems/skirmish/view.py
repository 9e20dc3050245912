"""The Skirmish as a side sees it, which is all of it."""

import esper

from components.core import Acted, Health, Outcome, Position, Seats, Team, UnitId, Viewer
from components.skirmish.messages import SkirmishView, Unit
from components.skirmish.state import Enlisted, Turn
from systems.skirmish.turns import draw_in
from systems.state import GAME, game


def view_for(viewer: Viewer) -> SkirmishView:
    turn, result = game(Turn), esper.try_component(GAME, Outcome)
    roster = sorted(esper.get_component(Enlisted), key=lambda row: row[1].roster)
    return SkirmishView(
        side=viewer,
        result=result,
        round=turn.round,
        to_act=None if result else turn.side,
        units=tuple(_unit(entity, enlisted) for entity, enlisted in roster),
        draw_in=draw_in(turn, game(Seats)),
        win_within=turn.win_within,
    )


def _unit(entity: int, enlisted: Enlisted) -> Unit:
    health = esper.component_for_entity(entity, Health)
    return Unit(
        name=esper.component_for_entity(entity, UnitId).value,
        side=esper.component_for_entity(entity, Team).side,
        kind=enlisted.kind,
        at=esper.component_for_entity(entity, Position).cell,
        hp=health.current,
        max_hp=health.maximum,
        acted=esper.has_component(entity, Acted),
    )
