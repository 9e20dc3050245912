"""A puzzle: one turn without fog or supply, in which red sees blue's orders before it answers them."""

import esper
from msgspec.structs import replace

from components.core import Seats, Side
from components.duel.messages import DuelScenario, DuelView
from components.duel.rules import CLASSIC, CLASSIC_RIDGES, Sights
from components.duel.state import Puzzle, Sealed
from systems.duel import solver
from systems.duel.board import KINDS, SIZE
from systems.opponent import Budget
from systems.refusal import BadScenario
from systems.state import GAME, game

TURNS = 1
MOST_UNITS: dict[Side, int] = {"blue": 7, "red": 3}
ANSWERER = "master"

_ALL_SEEING = Sights(**dict.fromkeys(KINDS, SIZE - 1))


class Answering(esper.Processor):
    """In a puzzle it lays each side's orders open, and keeps red's seat for the one player that misses no answer."""

    def process(self) -> None:
        if puzzle := esper.try_component(GAME, Puzzle):
            puzzle.open_orders |= game(Sealed).orders
            game(Seats).players["red"] = ANSWERER


def laid_bare(scenario: DuelScenario) -> DuelScenario:
    """The puzzle as it is played: all see all, and nobody starves or is recruited. Raises `BadScenario`."""
    if scenario.win_within != TURNS:
        raise BadScenario(("win_within",), f"a duel's puzzle lasts one turn, so it must be {TURNS}")
    for side, most in MOST_UNITS.items():
        army = [index for index, unit in enumerate(scenario.units) if unit.side == side]
        if len(army) > most:
            fault = f"a puzzle has {most} {side} units at most, counting the command; this one has {len(army)}"
            raise BadScenario(("units", army[most]), fault)
    if scenario.ridges not in ((), CLASSIC_RIDGES):
        raise BadScenario(("ridges",), "a puzzle has no fog, so it takes no ridges")
    if scenario.rules.sight != CLASSIC.sight:
        raise BadScenario(("rules", "sight"), "a puzzle has no fog, so every unit sees the whole board")
    if scenario.supply:
        raise BadScenario(("supply",), "a puzzle has no recruits, so it takes no supply")
    rules = replace(scenario.rules, sight=_ALL_SEEING, base_income=0, node_income=0, fed_free=MOST_UNITS["blue"])
    return replace(scenario, rules=rules, ridges=())


def prove(view: DuelView) -> None:
    """Raises `BadScenario` unless the puzzle has a solution that a hint will find."""
    budget = Budget(solver.POSITIONS)
    if next(solver.winning_sets(view, budget), None) is None:
        unproved = f"no winning orders were found in {solver.POSITIONS:,} positions; try fewer units or shorter moves"
        raise BadScenario(("win_within",), unproved if budget.positions < 0 else "no orders win against every reply")
