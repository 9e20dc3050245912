"""Orders as marks on the board."""

from components.core import Cell
from components.duel.pieces import Order
from components.review import Stroke
from systems.duel.board import TRAIL


def stroke_of(order: Order) -> Stroke:
    if order.to is None:
        return stand(order.at)
    return blow(order.at, order.to) if order.stance == "strike" else Stroke("move", TRAIL[order.at][order.to])


def blow(start: Cell, struck: Cell) -> Stroke:
    return Stroke("strike", (start, struck))


def stand(cell: Cell) -> Stroke:
    return Stroke("stay", (cell,))
