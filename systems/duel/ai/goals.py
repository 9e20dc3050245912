"""Where `veteran` sends each of its units."""

from components.core import OTHER, Cell
from components.duel.messages import DuelView
from components.duel.pieces import Kind, Unit
from systems.duel.ai.drill import side_of
from systems.duel.ai.routes import FIGHTERS, PREY, Route, as_the_crow_flies, atlas_of
from systems.duel.orders import own_units

_LEAVING_A_NODE = 2
"""A garrison counts as this many turns further from any other post."""


def goals(view: DuelView, scouting: bool) -> dict[Unit, Route]:
    """Each unit's goal, in the order in which they choose their orders."""
    atlas, side, own = atlas_of(view), side_of(view), own_units(view)
    idle, garrisons = [unit for unit in own if unit.kind in FIGHTERS], _garrisons(view)
    command = next(unit for unit in own if unit.kind == "command")
    seat = min(atlas.home[side], key=lambda cell: as_the_crow_flies(cell)[command.at])
    routes: dict[Unit, Route] = {}
    for cell in _posts(view):
        if cell == command.at:
            continue
        garrison = garrisons.get(cell)
        route = atlas.route_beside if garrison else atlas.route_to
        ranked = sorted(
            idle, key=lambda it: route(it.kind, cell)[it.at] + _LEAVING_A_NODE * (cell != it.at in atlas.nodes)
        )
        party = [unit for unit in ranked if not garrison or garrison in PREY[unit.kind]][:1]
        if not party and view.rules.overwhelm and len(ranked) > 1:
            party = ranked[:2]
        for unit in party:
            routes[unit] = route(unit.kind, cell)
            idle.remove(unit)
    theirs = [node.at for node in view.nodes if node.owner == OTHER[side]] or [atlas.centre[side]]
    for unit in idle:
        routes[unit] = min((atlas.route_beside(unit.kind, cell) for cell in theirs), key=lambda it: it[unit.at])
    for unit in own:
        if unit.kind == "scout":
            routes[unit] = atlas.route_to(unit.kind, atlas.lookout[side] if scouting else unit.at)
    return routes | {command: atlas.route_to("command", seat)}


def _posts(view: DuelView) -> list[Cell]:
    """The nodes, the most urgent first. Until its own clock runs, it would sooner attack than sit on one that keeps."""
    atlas, side = atlas_of(view), side_of(view)
    posts = list(dict.fromkeys((*atlas.front[side], *atlas.home[side], *atlas.abroad(side))))
    if not view.hold[side]:
        can_wait = [node.at for node in view.nodes if node.owner == side and node.left]
        posts.sort(key=can_wait.__contains__)
    return posts


def _garrisons(view: DuelView) -> dict[Cell, Kind]:
    """The enemies in sight, and the ghosts on nodes that somebody still braces on."""
    fresh = [it.at for it in view.nodes if it.left == view.rules.keeps_for and it.at not in view.visible]
    ghosts = {it.at: it.kind for it in sorted(view.ghosts, key=lambda it: it.turn) if it.at in fresh}
    return ghosts | {unit.at: unit.kind for unit in view.units if unit.side != view.side}
