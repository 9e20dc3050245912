"""Which of a side's nodes need a unit now, if one is to get there and brace before they rot."""

from collections.abc import Sequence

from components.core import Cell
from components.duel.messages import DuelView
from components.duel.pieces import Kind, Node, Order
from systems.duel.ai.routes import Atlas, atlas_of
from systems.duel.orders import may_order, own_units
from systems.duel.turn import by_cell, imagine


def fading_nodes(view: DuelView, orders: Sequence[Order]) -> list[Node]:
    """The own nodes that can still be reached in time, but after these orders with no turn to spare, if at all."""
    if not may_order(view):
        return []
    atlas = atlas_of(view)
    own = {unit.at: unit for unit in own_units(view)}
    trails = imagine(view, own, by_cell(orders)).trails
    before = [(unit.kind, at) for at, unit in own.items()]
    after = [(kind, trails[at][-1] if at in trails else at) for kind, at in before]
    return [
        node
        for node in view.nodes
        if node.owner == view.side
        and node.left
        and _turns_to(atlas, node.at, before) <= node.left
        and _turns_to(atlas, node.at, after) >= max(1, node.left - 1)
    ]


def _turns_to(atlas: Atlas, goal: Cell, army: Sequence[tuple[Kind, Cell]]) -> int:
    return min(atlas.route_to(kind, goal)[at] for kind, at in army)
