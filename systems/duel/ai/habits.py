"""What the enemy tends to do, learnt within the match from what its units were seen to do.

An order is classed by its aim. Each aim has a weight that starts at common sense and moves toward what is seen, for
the enemy as a whole and for each unit. A strike at nothing looks like a brace, so such a turn counts for both.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, get_args

from components.core import Cell, Side
from components.duel.messages import Began, DuelEvent, DuelView, Exchange, Move, Resolved
from components.duel.pieces import Kind, Node, Order, Unit
from systems.duel.ai.danger import can_be_caught, gang_on, killers_of
from systems.duel.ai.routes import FIGHTERS, PREY, Atlas, atlas_of
from systems.duel.board import NEIGHBOURS, TRAIL
from systems.duel.combat import is_out_of_reach
from systems.duel.orders import options

Aim = Literal["hold", "kill", "gang", "duel", "guard", "waylay", "flee", "seize", "hunt", "approach", "wander", "dare"]
"""Brace. Strike prey, an enemy that a friend could strike too, another enemy, an empty node, or another cell. Advance
out of a killer's reach, onto a node, next to prey, toward a node, anywhere else; or risk the command."""
Post = Literal["field", "garrison", "claim"]
"""Off the nodes, on one of its side's, or on one that it has yet to take."""
Odds = list[tuple[Order, float]]

_AIMS: tuple[Aim, ...] = get_args(Aim)
_COMMON_SENSE: dict[Post, dict[Aim, float]] = {
    "field": dict(zip(_AIMS, (1.0, 12.0, 5.0, 0.5, 2.0, 0.3, 12.0, 4.0, 1.5, 2.0, 0.3, 0.04), strict=True)),
    "garrison": dict(zip(_AIMS, (6.0, 12.0, 5.0, 0.3, 0.4, 0.2, 12.0, 0.3, 0.3, 0.15, 0.1, 0.04), strict=True)),
    "claim": dict(zip(_AIMS, (12.0, 6.0, 4.0, 0.3, 0.1, 0.1, 12.0, 0.1, 0.1, 0.05, 0.05, 0.04), strict=True)),
}
_PACE = 0.9
_REMEMBERED_TURNS = 12
_EXPLAINS_A_BOUNCE = 4.0
_AGAIN = 0.5
"""The chance that a strike which killed an advancer is made again in the next turn; it halves with each turn after."""


class Habits:
    """A model of the enemy's orders, learnt from past turns. With no events it is a fixed mixture."""

    def __init__(self, events: Sequence[DuelEvent] = ()) -> None:
        self._leanings: dict[tuple[str, Post, Aim], float] = {}
        self.ambushes: dict[Cell, tuple[Kind, float]] = {}
        """Where own advancers were lately caught: by what kind, and the chance that it strikes there again."""
        turns = [event for event in events[-_REMEMBERED_TURNS - 1 :] if isinstance(event, Began | Resolved)]
        for before, turn in pairwise(turns):
            if isinstance(turn, Resolved):
                view = before.view
                happened = turn.moves, turn.exchanges, turn.view.nodes
                seen = _evidence(atlas_of(view), view.side, view.units, view.nodes, *happened)
                for unit, post, fits in seen:
                    self._learn(unit, post, fits)
                self._note_ambushes(turn)

    def odds(self, unit: Unit, board: Mapping[Cell, Unit], view: DuelView) -> Odds:
        """The chance of each order that this enemy may give."""
        aims = _by_aim(atlas_of(view), unit, board)
        chances = self._chances(unit, _post(unit, view.nodes), list(aims))
        odds = [(order, chances[aim] / len(orders)) for aim, orders in aims.items() for order in orders]
        for cell, (kind, again) in self.ambushes.items():
            if kind == unit.kind and cell in NEIGHBOURS[unit.at] and cell not in board:
                blow = Order(unit.at, "strike", cell)
                odds = [(order, chance * (1 - again) + again * (order == blow)) for order, chance in odds]
        return odds

    def _note_ambushes(self, turn: Resolved) -> None:
        self.ambushes = {cell: (kind, again / 2) for cell, (kind, again) in self.ambushes.items() if again > _AGAIN / 4}
        for blow in turn.exchanges:
            if blow.reason == "caught" and blow.met.side == turn.view.side:
                _, before = self.ambushes.get(blow.at, (None, 0))
                self.ambushes[blow.at] = blow.striker.kind, _AGAIN + before

    def _chances(self, unit: Unit, post: Post, aims: list[Aim]) -> dict[Aim, float]:
        leaning, sense, group = self._leanings.get, _COMMON_SENSE[post], _group(unit)
        weights = {aim: sense[aim] * leaning((group, post, aim), 1) * leaning((unit.id, post, aim), 1) for aim in aims}
        total = sum(weights.values())
        return {aim: weight / total for aim, weight in weights.items()}

    def _learn(self, unit: Unit, post: Post, fits: dict[Aim, float]) -> None:
        expected = self._chances(unit, post, list(fits))
        total = sum(expected[aim] * fit for aim, fit in fits.items())
        for aim, fit in fits.items() if total else ():
            surprise = (1 + _PACE * expected[aim] * fit / total) / (1 + _PACE * expected[aim])
            for key in (_group(unit), post, aim), (unit.id, post, aim):
                self._leanings[key] = self._leanings.get(key, 1) * surprise


def _group(unit: Unit) -> str:
    return "fighter" if unit.kind in FIGHTERS else unit.kind


def _post(unit: Unit, nodes: Sequence[Node]) -> Post:
    for node in nodes:
        if node.at == unit.at:
            return "garrison" if node.owner == unit.side else "claim"
    return "field"


def _by_aim(atlas: Atlas, unit: Unit, board: Mapping[Cell, Unit]) -> dict[Aim, list[Order]]:
    prey = [other.at for other in board.values() if other.side != unit.side and other.kind in PREY[unit.kind]]
    beside_prey = {cell for at in prey for cell in NEIGHBOURS[at]}
    wanted = [cell for cell in atlas.nodes if cell not in board or board[cell].side != unit.side]
    routes = [atlas.route_to(unit.kind, cell) for cell in wanted]
    nearest = min((route[unit.at] for route in routes), default=0)
    routes = [route for route in routes if route[unit.at] == nearest]
    killers = killers_of(atlas.rules, unit, board) if atlas.rules.retreat else ()
    aims: dict[Aim, list[Order]] = {}
    for order in options(atlas.rules, unit.kind, unit.at):
        aim: Aim
        if (to := order.to) is None:
            aim = "hold"
        elif order.stance == "strike":
            if to in prey:
                aim = "kill"
            elif to in board and board[to].side != unit.side:
                aim = "gang" if unit in gang_on(atlas.rules, board[to], board) else "duel"
            elif to in board:
                aim = "waylay"
            else:
                aim = "guard" if to in atlas.nodes and unit.kind != "scout" else "waylay"
        elif unit.kind == "command" and can_be_caught(atlas.rules, unit, to, board):
            aim = "dare"
        elif to in board:
            aim = "wander"
        elif killers and all(is_out_of_reach(killer.at, to) for killer in killers):
            aim = "flee"
        elif to in atlas.nodes:
            aim = "seize"
        elif to in beside_prey:
            aim = "hunt"
        else:
            aim = "approach" if any(route[to] < nearest for route in routes) else "wander"
        aims.setdefault(aim, []).append(order)
    return aims


@lru_cache(maxsize=4 * _REMEMBERED_TURNS)
def _evidence(
    atlas: Atlas,
    side: Side,
    units: tuple[Unit, ...],
    nodes: tuple[Node, ...],
    moves: tuple[Move, ...],
    exchanges: tuple[Exchange, ...],
    nodes_after: tuple[Node, ...],
) -> list[tuple[Unit, Post, dict[Aim, float]]]:
    """For each enemy that was in sight before a turn: how well each of its aims fits what then happened."""
    board = {unit.at: unit for unit in units}
    turn = _Observed(atlas, side, board, moves, exchanges, nodes_after)
    evidence = []
    for unit in units:
        if unit.side != side:
            aims = _by_aim(atlas, unit, board)
            fits = {aim: sum(turn.fit(unit, order) for order in orders) / len(orders) for aim, orders in aims.items()}
            evidence.append((unit, _post(unit, nodes), fits))
    return evidence


class _Observed:
    """One past turn, for asking whether an enemy could have had a given order in it."""

    def __init__(
        self,
        atlas: Atlas,
        side: Side,
        board: Mapping[Cell, Unit],
        moves: Sequence[Move],
        exchanges: Sequence[Exchange],
        nodes_after: Sequence[Node],
    ) -> None:
        self._nodes = atlas.nodes
        self._paths = {move.id: move.path for move in moves if len(move.path) > 1}
        self._struck = {exchange.striker.id: exchange.at for exchange in exchanges}
        fighters = [fighter for exchange in exchanges for fighter in (exchange.striker, exchange.met)]
        self._stances = {fighter.id: fighter.stance for fighter in fighters}
        for node in nodes_after:
            if node.at in board and node.left == atlas.rules.keeps_for:
                self._stances[board[node.at].id] = "brace"
        self._standing = {cell for cell, unit in board.items() if unit.id not in self._paths}
        own = [move for move in moves if move.side == side]
        self._trodden = {cell for move in own for cell in move.path}
        self._trodden.update(cell for cell, unit in board.items() if unit.side == side)
        self._contested = {
            TRAIL[last][move.halted_short_of][1] for move in own if move.halted_short_of and (last := move.path[-1])
        } - self._standing

    def fit(self, unit: Unit, order: Order) -> float:
        path, stance = self._paths.get(unit.id, (unit.at,)), self._stances.get(unit.id)
        if stance not in (None, order.stance) or (len(path) > 1 and order.stance != "advance"):
            return 0
        if order.to is None:
            return stance == "brace" or unit.at not in self._nodes
        if order.stance == "strike":
            return self._struck[unit.id] == order.to if unit.id in self._struck else order.to not in self._trodden
        trail = TRAIL[unit.at][order.to]
        if len(trail) < len(path) or any(cell not in (None, step) for cell, step in zip(path, trail, strict=False)):
            return 0
        if len(trail) == len(path) or path[-1] is None:
            return 1
        return _EXPLAINS_A_BOUNCE if trail[len(path)] in self._contested else trail[len(path)] in self._standing
