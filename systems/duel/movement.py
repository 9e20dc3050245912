"""Movement: every advancer walks at once, tick by tick, and halts where it is in somebody's way."""

from collections.abc import Mapping

import esper

from components.core import Cell, Position
from components.duel.pieces import Order, Unit
from components.duel.state import BoardTurn
from systems.duel.board import TRAIL
from systems.duel.step import BoardStep

Trails = dict[Cell, tuple[Cell, ...]]
"""For each advancer's starting cell: that cell, then each one that it enters."""


class Movement(BoardStep):
    @staticmethod
    def rule(turn: BoardTurn) -> None:
        turn.trails = walk(turn.board, turn.orders)

    def write(self, turn: BoardTurn) -> None:
        for _, position in esper.get_component(Position):
            if position.cell in turn.trails:
                position.cell = turn.trails[position.cell][-1]


def walk(board: Mapping[Cell, Unit], orders: Mapping[Cell, Order]) -> Trails:
    """The trail that each advancer really walks, once all halts are settled."""
    trails = {at: TRAIL[at][order.to] for at, order in orders.items() if order.stance == "advance" and order.to}
    tangled = _tangled(board, trails)
    while tangled:
        for tick in range(1, max(map(len, tangled.values()))):
            while halting := _halting(tick, tangled, board, orders):
                for start in halting:
                    tangled[start] = tangled[start][:tick]
        stranded = [start for start, trail in tangled.items() if trail[-1] in board and trail[-1] not in trails]
        if not stranded:
            break
        for start in stranded:
            tangled[start] = tangled[start][:-1]
    trails.update(tangled)
    return trails


def _tangled(board: Mapping[Cell, Unit], trails: Trails) -> Trails:
    """The trails that enter a unit's cell or cross another. The rest cannot halt, nor halt anyone."""
    tangled = {}
    first_in: dict[Cell, Cell] = {}
    for start, trail in trails.items():
        for cell in trail[1:]:
            if cell in first_in:
                tangled[start] = trail
                tangled[first_in[cell]] = trails[first_in[cell]]
            else:
                first_in[cell] = start
                if cell in board:
                    tangled[start] = trail
    return tangled


def _halting(tick: int, trails: Trails, board: Mapping[Cell, Unit], orders: Mapping[Cell, Order]) -> list[Cell]:
    """Who halts in this tick: those who collide, or if none do those who trade cells, or else the blocked."""
    entering: dict[Cell, tuple[Cell, ...]] = {}
    stopped = []
    colliding: list[Cell] = []
    for start, trail in trails.items():
        if len(trail) <= tick:
            stopped.append(trail[-1])
        elif trail[tick] in entering:
            colliding += (start, entering[trail[tick]][0])
        else:
            entering[trail[tick]] = trail
    if colliding:
        return colliding
    trading, blocked = [], []
    for cell, trail in entering.items():
        oncoming = entering.get(trail[tick - 1])
        if oncoming and oncoming[tick - 1] == cell:
            trading.append(trail[0])
        elif cell in stopped or (cell in board and _bars(board[cell], orders.get(cell), board[trail[0]], trail[-1])):
            blocked.append(trail[0])
    return trading or blocked


def _bars(unit: Unit, order: Order | None, mover: Unit, bound_for: Cell) -> bool:
    """Whether a unit keeps a mover out of the cell on which it began the turn, by staying there."""
    if order and order.stance != "brace":
        return order.stance == "strike"
    return unit.side == mover.side or unit.kind == "warden" or unit.at == bound_for
