"""Victory: kill the command, hold three nodes for four turns, or lead on nodes when time runs out."""

from collections.abc import Collection, Mapping

import esper

from components.core import OTHER, SIDES, Outcome, Side
from components.duel.state import Clock, Resolution, Territory
from systems.duel.combat import fallen
from systems.duel.nodes import owned
from systems.duel.units import Phase
from systems.state import GAME, game

NODES_TO_HOLD = 3
HOLD_TO_WIN = 4
TURN_LIMIT = 60


class Victory(Phase):
    """Settles the outcome. `Report` tells of it, after the turn that brought it about."""

    def resolve(self, turn: Resolution) -> None:
        clock, nodes = game(Clock), owned(game(Territory).nodes)
        clock.hold = held(clock.hold, nodes)
        beheaded = [unit.side for unit in fallen(turn.meetings) if unit.kind == "command"] if turn.meetings else ()
        if outcome := judge(beheaded, clock.hold, nodes, clock.turn):
            esper.add_component(GAME, outcome)


def held(hold: Mapping[Side, int], nodes: Mapping[Side, int]) -> dict[Side, int]:
    return {side: hold[side] + 1 if count >= NODES_TO_HOLD else 0 for side, count in nodes.items()}


def judge(beheaded: Collection[Side], hold: Mapping[Side, int], nodes: Mapping[Side, int], turn: int) -> Outcome | None:
    """How the game ends after this turn, if it does. `beheaded` are the sides whose command died."""
    if beheaded:
        return Outcome(next((side for side in SIDES if side not in beheaded), None), "command")
    for side in SIDES:
        if hold[side] >= HOLD_TO_WIN:
            return Outcome(side, "nodes")
    if turn >= TURN_LIMIT:
        return Outcome(next((side for side in SIDES if nodes[side] > nodes[OTHER[side]]), None), "limit")
    return None
