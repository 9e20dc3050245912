"""Victory: kill the command, hold most of the nodes for long enough, or lead on nodes when time runs out."""

from collections.abc import Collection, Mapping

import esper

from components.core import OTHER, SIDES, Outcome, Side
from components.duel.rules import DuelRules
from components.duel.state import BoardTurn, Clock
from systems.duel.nodes import owned
from systems.duel.step import BoardStep
from systems.state import GAME, game


class Victory(BoardStep):
    """Settles the outcome. `Reporting` emits it, after the turn that brought it about."""

    @staticmethod
    def rule(turn: BoardTurn) -> None:
        rules, nodes, hold = turn.rules, owned(turn.nodes), turn.hold
        turn.hold = {"blue": held(rules, hold["blue"], nodes["blue"]), "red": held(rules, hold["red"], nodes["red"])}
        beheaded = [unit.side for unit in turn.dead.values() if unit.kind == "command"] if turn.dead else ()
        turn.outcome = judge(rules, beheaded, turn.hold, nodes, turn.number)
        if turn.must_win and not (turn.outcome and turn.outcome.winner):
            turn.outcome = Outcome("red", "refuted")

    def write(self, turn: BoardTurn) -> None:
        game(Clock).hold = dict(turn.hold)
        if turn.outcome:
            esper.add_component(GAME, turn.outcome)


def held(rules: DuelRules, turns: int, nodes: int) -> int:
    """For how many turns in a row a side has held enough nodes, once this turn is counted."""
    return turns + 1 if nodes >= rules.nodes_to_hold else 0


def judge(
    rules: DuelRules, beheaded: Collection[Side], hold: Mapping[Side, int], nodes: Mapping[Side, int], turn: int
) -> Outcome | None:
    """How the game ends after this turn, if it does. `beheaded` are the sides whose command died."""
    if beheaded:
        return Outcome(next((side for side in SIDES if side not in beheaded), None), "command")
    for side in SIDES:
        if hold[side] >= rules.hold_to_win:
            return Outcome(side, "nodes")
    if turn >= rules.turn_limit:
        return Outcome(next((side for side in SIDES if nodes[side] > nodes[OTHER[side]]), None), "limit")
    return None
