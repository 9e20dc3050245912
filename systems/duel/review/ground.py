"""The reasons that are about ground: nodes, and where a unit went or stayed."""

from components.core import OTHER, Cell
from components.duel.pieces import Node
from components.review import Reason, Stroke
from systems.duel.ai.danger import foes_beside
from systems.duel.ai.routes import FIGHTERS, PREY, as_the_crow_flies, atlas_of
from systems.duel.board import NEIGHBOURS, TRAIL
from systems.duel.review.prospects import Contrast
from systems.duel.review.strokes import stand

_SELDOM = 0.4


def all_idle(it: Contrast) -> Reason | None:
    if it.played.plan:
        return None
    if turns := _enemys_wait(it):
        return Reason("all_idle_on_the_clock", it.unit.id, count=turns)
    node = _wanted_at(it)
    return Reason("all_idle", it.unit.id, detail=node.at) if node else None


def bounce(it: Contrast) -> Reason | None:
    played = it.orders[0]
    if played.stance != "advance" or not played.to:
        return None
    if it.ends[0] != played.to:
        return Reason("bounce", it.unit.id, detail=played.to)
    enemy = next((it.enemies[cell] for cell in TRAIL[played.at][played.to] if cell in it.enemies), None)
    if enemy and it.played.arrives(it.unit) < _SELDOM:
        return Reason("blocked", it.unit.id, enemy.id, detail=played.to, dangers=(stand(enemy.at),))
    return None


def no_brace_on_a_node(it: Contrast) -> Reason | None:
    node = _node_on(it, it.unit.at)
    if not node or it.orders[1].stance != "brace":
        return None
    if node.owner != it.unit.side or not node.left:
        return Reason("rots" if node.owner == it.unit.side else "not_claimed", it.unit.id, detail=node.at)
    return None


def post_left(it: Contrast) -> Reason | None:
    node = _node_on(it, it.unit.at)
    if not node or node.at in it.played.ends.values() or node.at not in it.better.ends.values():
        return None
    return Reason("post_left", it.unit.id, detail=node.at, dangers=_ways_onto(it, node.at))


def node_not_entered(it: Contrast) -> Reason | None:
    node = _node_on(it, it.ends[1])
    if not node or node.at == it.unit.at or node.at in it.enemies or node.at in it.played.ends.values():
        return None
    turns = _enemys_wait(it) if node.owner == OTHER[it.unit.side] else 0
    code = "not_contested" if turns else "not_manned" if node.owner == it.unit.side else "not_taken"
    return Reason(code, it.unit.id, count=turns, detail=node.at, dangers=_ways_onto(it, node.at))


def node_not_guarded(it: Contrast) -> Reason | None:
    better = it.orders[1]
    node = _node_on(it, better.to) if better.stance == "strike" else None
    if not node or node.at in it.enemies or any(order.to == node.at for order in it.played.plan.values()):
        return None
    return Reason("not_guarded", it.unit.id, detail=node.at, dangers=_ways_onto(it, node.at))


def not_closing(it: Contrast) -> Reason | None:
    """The better order brings it next to an enemy that it could kill in the next turn, alone or with a friend."""
    played, better = it.ends
    friends = [u.at for u in it.view.units if u.side == it.unit.side and u != it.unit and u.kind in FIGHTERS]
    for at, enemy in it.enemies.items():
        if at in NEIGHBOURS[better] and at not in NEIGHBOURS[played] and it.unit.kind in FIGHTERS:
            if enemy.kind in PREY[it.unit.kind] and enemy.kind != "scout":
                return Reason("prey_left_alone", it.unit.id, enemy.id, detail=better)
            if it.view.rules.overwhelm and any(it.better.ends[friend] in NEIGHBOURS[at] for friend in friends):
                return Reason("no_second", it.unit.id, enemy.id, detail=better)
    return None


def out_of_place(it: Contrast) -> Reason | None:
    if not (node := _wanted_at(it)):
        return None
    if turns := _enemys_wait(it):
        return Reason("far_on_the_clock", it.unit.id, count=turns, detail=node.at)
    stance = it.orders[0].stance
    idle = stance == "brace" and not foes_beside(it.unit, it.enemies) and not _node_on(it, it.unit.at)
    return Reason("idle" if idle else "astray" if stance == "advance" else "held_back", it.unit.id, detail=node.at)


def _wanted_at(it: Contrast) -> Node | None:
    """A node that the better order leaves it nearer to than the played one does; if it can be, an unmanned one."""
    atlas, manned = atlas_of(it.view), {end for at, end in it.played.ends.items() if at != it.unit.at}

    def way(node: Node, cell: Cell) -> tuple[int, int]:
        return atlas.route_to(it.unit.kind, node.at)[cell], as_the_crow_flies(node.at)[cell]

    nearer = [node for node in it.view.nodes if way(node, it.ends[1]) < way(node, it.ends[0])]
    return min(
        nearer, key=lambda node: (node.at in manned, way(node, it.ends[1]), node.owner == it.unit.side), default=None
    )


def _node_on(it: Contrast, cell: Cell | None) -> Node | None:
    return next((node for node in it.view.nodes if node.at == cell), None)


def _enemys_wait(it: Contrast) -> int:
    """The turns that the enemy's victory clock has yet to run, or 0 if it stands."""
    held = it.view.hold[OTHER[it.unit.side]]
    return held and it.view.hold_to_win - held


def _ways_onto(it: Contrast, cell: Cell) -> tuple[Stroke, ...]:
    """The clear advances by which enemies in sight could get there."""
    reach, taken = atlas_of(it.view).reach, {unit.at for unit in it.view.units}
    trails = [TRAIL[at][cell] for at, enemy in it.enemies.items() if cell in reach(enemy.kind, at)]
    return tuple(Stroke("move", trail) for trail in trails if taken.isdisjoint(trail[1:-1]))
