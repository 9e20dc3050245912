"""Combat: whom each strike meets, and who dies of it."""

from collections.abc import Mapping
from functools import cache

from components.core import Cell
from components.duel.pieces import Kind, Meeting, Order, Stance, Unit, Verdict
from components.duel.state import BoardTurn
from systems.duel.board import BREAKS, NEIGHBOURS
from systems.duel.movement import Trails
from systems.duel.step import BoardStep
from systems.duel.units import kill

OVERWHELMED = Verdict(False, True, "overwhelmed")
ESCAPED = Verdict(False, False, "escaped")


class Combat(BoardStep):
    @staticmethod
    def rule(turn: BoardTurn) -> None:
        turn.meetings = meet(turn.board, turn.orders, turn.trails)
        if turn.rules.retreat:
            turn.meetings = _retreating(turn.meetings, turn.trails)
        if turn.rules.overwhelm and len(turn.meetings) > 1:
            turn.meetings = _overwhelming(turn.meetings)
        for meeting in turn.meetings:  # All die together, after every blow has landed.
            if meeting.verdict.striker_dies:
                turn.dead[meeting.striker.at] = meeting.striker
            if meeting.verdict.met_dies:
                turn.dead[meeting.met.at] = meeting.met

    def write(self, turn: BoardTurn) -> None:
        for unit in turn.dead.values():
            kill(unit)


@cache
def settle(striker: Kind, met: Kind, stance: Stance) -> Verdict:
    """The end of a strike that meets a unit in this stance."""
    if met == "scout":
        return Verdict(False, True, "scout_met")
    if striker == "scout":
        return Verdict(True, False, "scout_struck")
    if stance == "advance":
        return Verdict(False, True, "caught")
    if BREAKS.get(striker) == met:
        return Verdict(False, True, "broken")
    if stance == "brace":
        return Verdict(True, False, "repelled")
    if BREAKS.get(met) == striker:
        return Verdict(True, False, "broken")
    return Verdict(True, True, "traded")


def meet(board: Mapping[Cell, Unit], orders: Mapping[Cell, Order], trails: Trails) -> list[Meeting]:
    """A strike meets every enemy that started on, passed through or ended on the struck cell."""
    meetings = []
    for order in orders.values():
        if order.stance != "strike" or not (cell := order.to):
            continue
        striker = board[order.at]
        starts = [start for start, trail in trails.items() if cell in trail]
        if cell in board and cell not in trails:
            starts.append(cell)
        for start in starts:
            met = board[start]
            if met.side != striker.side:
                stance = orders[start].stance if start in orders else "brace"
                meetings.append(Meeting(cell, striker, met, stance, settle(striker.kind, met.kind, stance)))
    return meetings


def is_out_of_reach(striker: Cell, end: Cell) -> bool:
    """Whether a unit that has left a struck cell for this one has retreated."""
    return end != striker and end not in NEIGHBOURS[striker]


def _retreating(meetings: list[Meeting], trails: Trails) -> list[Meeting]:
    """The meetings, with every retreat an escape. A unit that another strike catches has escaped nothing."""
    caught = [it.met for it in meetings if it.verdict.met_dies and not _got_away(it, trails)]
    return [
        Meeting(it.at, it.striker, it.met, "advance", ESCAPED) if _got_away(it, trails) else it
        for it in meetings
        if not (it.met in caught and _got_away(it, trails))
    ]


def _got_away(meeting: Meeting, trails: Trails) -> bool:
    trail = trails.get(meeting.met.at)
    return trail is not None and trail[0] == meeting.at and is_out_of_reach(meeting.striker.at, trail[-1])


def _overwhelming(meetings: list[Meeting]) -> list[Meeting]:
    """The meetings, with every brace that two fighters or more have struck giving way."""
    on_braces = [it for it in meetings if it.stance == "brace" and "scout" not in (it.striker.kind, it.met.kind)]
    struck = [it.at for it in on_braces]
    return [
        Meeting(it.at, it.striker, it.met, "brace", OVERWHELMED) if struck.count(it.at) > 1 and it in on_braces else it
        for it in meetings
    ]
