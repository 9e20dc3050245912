"""The duel as one viewer may know it."""

import esper

from components.core import Outcome, Viewer
from components.duel.messages import DuelView
from components.duel.state import Clock, Intelligence, Sealed, Stores, Territory
from systems.duel.board import CELLS, RIDGES
from systems.duel.nodes import owned
from systems.duel.sight import cells_in, seen_by
from systems.duel.supply import income, upkeep
from systems.duel.victory import HOLD_TO_WIN, TURN_LIMIT
from systems.state import GAME, game


def view_for(viewer: Viewer) -> DuelView:
    clock, nodes, outlooks = game(Clock), game(Territory).nodes, game(Intelligence).outlooks
    count = owned(nodes)
    if viewer == "all":
        units, ghosts, visible, committed = outlooks["blue"].own + outlooks["red"].own, None, CELLS, None
        upkeeps = {side: upkeep(len(outlook.own)) for side, outlook in outlooks.items()}
    else:
        outlook = outlooks[viewer]
        units, ghosts, visible = outlook.own + outlook.enemies, outlook.ghosts, cells_in(seen_by(outlook.own))
        committed, upkeeps = game(Sealed).orders.get(viewer), {viewer: upkeep(len(outlook.own))}
    return DuelView(
        side=viewer,
        result=esper.try_component(GAME, Outcome),
        turn=clock.turn,
        turn_limit=TURN_LIMIT,
        units=units,
        ghosts=ghosts or (),
        visible=visible,
        ridges=RIDGES,
        nodes=nodes,
        supply=game(Stores).supply.copy(),
        hold=clock.hold.copy(),
        hold_to_win=HOLD_TO_WIN,
        income={"blue": income(count["blue"]), "red": income(count["red"])},
        upkeep=upkeeps,
        committed=committed,
    )
