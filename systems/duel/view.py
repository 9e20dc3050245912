"""The duel as one viewer may know it."""

import esper

from components.core import OTHER, Outcome, Side, Viewer
from components.duel.messages import DuelView
from components.duel.pieces import Ghost, Unit
from components.duel.state import Clock, Memories, Sealed, Stores, Territory
from systems.duel.board import BIT, CELLS, RIDGES
from systems.duel.fog import look
from systems.duel.nodes import owned
from systems.duel.sight import cells_in, seen_by
from systems.duel.supply import income, upkeep
from systems.duel.units import Armies, gather
from systems.duel.victory import HOLD_TO_WIN, TURN_LIMIT
from systems.state import GAME, game


def view_for(viewer: Viewer) -> DuelView:
    clock, nodes, armies = game(Clock), game(Territory).nodes, gather()
    count = owned(nodes)
    ghosts: list[Ghost] = []
    if viewer == "all":
        units, visible, committed = armies["blue"] + armies["red"], CELLS, None
        upkeeps = {side: upkeep(len(army)) for side, army in armies.items()}
    else:
        seen = seen_by(armies[viewer])
        enemies, ghosts = _known_enemies(viewer, armies, seen)
        units, visible = armies[viewer] + enemies, cells_in(seen)
        committed, upkeeps = game(Sealed).orders.get(viewer), {viewer: upkeep(len(armies[viewer]))}
    return DuelView(
        side=viewer,
        result=esper.try_component(GAME, Outcome),
        turn=clock.turn,
        turn_limit=TURN_LIMIT,
        units=tuple(units),
        ghosts=tuple(ghosts),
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


def _known_enemies(side: Side, armies: Armies, seen: int) -> tuple[list[Unit], list[Ghost]]:
    in_sight, memory = {foe.id: foe for foe in armies[OTHER[side]] if BIT[foe.at] & seen}, game(Memories).by_side[side]
    if not in_sight.keys() <= memory.sightings.keys():  # somebody has come into sight since Fog last ran
        memory = look(side, armies, seen, memory, game(Clock).turn)
    enemies, ghosts = [], []
    for true_id, last in memory.sightings.items():
        if foe := in_sight.get(true_id):
            enemies.append(Unit(last.id, foe.side, foe.kind, foe.at))
        else:
            ghosts.append(last)
    return enemies, ghosts
