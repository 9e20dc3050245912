"""Reporting: tells each viewer of the turn, with all that it may not know taken out."""

from collections.abc import Iterable
from typing import TypeVar

import esper
import msgspec

from components.core import EVERYONE, Cell, Outcome, Side
from components.duel.messages import DuelView, Exchange, Fighter, Move, Resolved, Starved
from components.duel.pieces import Node, Stance, Unit
from components.duel.state import BoardTurn, Memories, Resolution
from components.messages import Ended, Journal
from systems.duel.board import BIT
from systems.duel.sight import fields_of, seen_by
from systems.duel.step import TurnStep
from systems.duel.view import view_for
from systems.state import GAME, emit, game


class Reporting(TurnStep):
    def resolve(self, turn: Resolution) -> None:
        if audience := game(Journal).audience:
            whole = whole_truth(turn, turn.nodes_before, turn.starved, turn.recruited, view_for("all"))
            for viewer in audience:
                emit(whole if viewer == "all" else _Witness(viewer, turn, whole).account(whole), (viewer,))
        if outcome := esper.try_component(GAME, Outcome):
            emit(Ended(outcome.winner, outcome.reason), EVERYONE)


def whole_truth(
    turn: BoardTurn, nodes_before: Iterable[Node], starved: Iterable[Unit], recruited: Iterable[Unit], view: DuelView
) -> Resolved:
    """A turn, real or imagined, with nothing taken out. `view` is the position after it."""
    moves, strikes = [], []
    for start, order in turn.orders.items():
        if trail := turn.trails.get(start):
            unit = turn.board[start]
            moves.append(Move(unit.id, unit.side, unit.kind, trail, None if trail[-1] == order.to else order.to))
        else:
            strikes.append(order)
    exchanges = [
        Exchange(
            meeting.at,
            _fighter(turn, meeting.striker, "strike", meeting.verdict.striker_dies),
            _fighter(turn, meeting.met, meeting.stance, meeting.verdict.met_dies),
            meeting.verdict.reason,
        )
        for meeting in turn.meetings
    ]
    claimed, rotted = [], []
    for before, after in zip(nodes_before, turn.nodes, strict=True):
        if after.owner is None and before.owner:
            rotted.append(before)
        elif after.owner != before.owner:
            claimed.append(after)
    return Resolved(
        tuple(moves),
        tuple(strikes),
        tuple(exchanges),
        tuple(claimed),
        tuple(rotted),
        tuple([Starved(unit.id, unit.side, unit.kind, unit.at) for unit in starved]),
        tuple(recruited),
        view,
    )


def _fighter(turn: BoardTurn, unit: Unit, stance: Stance, died: bool) -> Fighter:
    cell = turn.trails[unit.at][-1] if stance == "advance" else unit.at
    return Fighter(unit.id, unit.side, unit.kind, stance, cell, died)


class _Witness:
    """Filters a turn for one side: enemies show only on the cells that it saw before or after."""

    __slots__ = ("_after", "_before", "_now", "_seen", "_side", "_turn")

    def __init__(self, side: Side, turn: Resolution, whole: Resolved) -> None:
        self._side, self._turn, self._now = side, turn, turn.number
        self._before, self._after = turn.memories_before[side], game(Memories).by_side[side]
        own = [unit for unit in (*turn.board.values(), *whole.view.units) if unit.side == side]
        self._seen = seen_by(own, fields_of(whole.view.ridges, turn.rules.sight))

    def account(self, whole: Resolved) -> Resolved:
        side, board = self._side, self._turn.board
        moves, glimpses = [], []
        for move in whole.moves:
            if move.side == side:
                moves.append(move)
            elif glimpse := self._glimpse(move):
                glimpses.append(glimpse)
        return Resolved(
            (*moves, *_in_blind_order(glimpses)),
            tuple([order for order in whole.strikes if board[order.at].side == side]),
            whole.exchanges and _in_blind_order([self._exchange(exchange) for exchange in whole.exchanges]),
            whole.claimed,
            whole.rotted,
            whole.starved and tuple([self._starved(unit) for unit in whole.starved]),
            whole.recruited and tuple(self._recruits(whole.recruited)),
            view_for(side),
        )

    def _glimpse(self, move: Move) -> Move | None:
        seen = self._seen
        path = [cell if cell and BIT[cell] & seen else None for cell in move.path]
        if len(path) == 1 or not any(path):
            return None
        # The length of the path must not tell how far it went on in the fog.
        while not path[-1] and not path[-2]:
            path.pop()
        return Move(self._alias(move.id), move.side, move.kind, tuple(path))

    def _exchange(self, exchange: Exchange) -> Exchange:
        return Exchange(exchange.at, self._fighter(exchange.striker), self._fighter(exchange.met), exchange.reason)

    def _fighter(self, it: Fighter) -> Fighter:
        if it.side == self._side:
            return it
        return Fighter(self._alias(it.id), it.side, it.kind, it.stance, self._shown(it.at), it.died)

    def _starved(self, it: Starved) -> Starved:
        return it if it.side == self._side else Starved(self._alias(it.id), it.side, it.kind, self._shown(it.at))

    def _recruits(self, recruits: Iterable[Unit]) -> Iterable[Unit]:
        for unit in recruits:
            if unit.side == self._side:
                yield unit
            elif alias := self._alias(unit.id):
                yield Unit(alias, unit.side, unit.kind, unit.at)

    def _shown(self, cell: Cell | None) -> Cell | None:
        return cell if cell and BIT[cell] & self._seen else None

    def _alias(self, true_id: str | None) -> str | None:
        """This side's id for an enemy, if it was in sight before or after the turn, or its ghost has just gone."""
        before, after = self._before.sightings.get(true_id or ""), self._after.sightings.get(true_id or "")
        if after and after.turn == self._now:
            return after.id
        return before.id if before and (after is None or before.turn == self._now - 1) else None


_Item = TypeVar("_Item", Move, Exchange)


def _in_blind_order(items: list[_Item]) -> tuple[_Item, ...]:
    """Sort by content alone, since the true order depends on where hidden units stand."""
    return tuple(sorted(items, key=msgspec.json.encode) if len(items) > 1 else items)
