"""The small positions that the lessons are played in."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from components.core import Cell
from components.duel.messages import CLASSIC_SITES, DuelScenario, DuelView, Orders, Placement, Site
from components.duel.pieces import Kind, Order
from components.duel.rules import CLASSIC, DuelRules
from game.match.new_game import NewGame
from systems.opponent import Budget, Opponent

Army = dict[Cell, Kind]


def drill(
    blue: Army,
    red: Army,
    *red_turns: tuple[Order, ...],
    rules: DuelRules = CLASSIC,
    nodes: tuple[Site, ...] = CLASSIC_SITES,
    red_hold: int = 0,
    recruits: bool = False,
) -> NewGame:
    """Red plays these turns, and then braces. Unless they are the subject, no recruits come."""

    def decide(view: DuelView, events: Sequence[Any], seed: int, budget: Budget) -> Orders:
        return Orders(red_turns[view.turn] if view.turn < len(red_turns) else ())

    units = (
        *(Placement("blue", kind, at) for at, kind in blue.items()),
        *(Placement("red", kind, at) for at, kind in red.items()),
    )
    rules = rules if recruits else replace(rules, full_army=1)
    scenario = DuelScenario(units=units, rules=rules, nodes=nodes, hold={"red": red_hold})
    return NewGame("duel", scenario, {"red": "drill"}, seed=0, bots={"drill": Opponent(decide)})
