"""In a puzzle `master` plays the solution, and as red every level punishes a mistake, so that no luck solves it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from components.hex_battle.actions import HexAction
from components.hex_battle.view import HexView
from components.messages import Action
from systems.hex_battle.puzzles.position import Position
from systems.hex_battle.puzzles.solver import Solver, Unsolved, is_solvable
from systems.opponent import Budget, Opponent, SubBudget

POSITIONS = 60_000
_SOLVE = {"blue": ("master",), "red": ("recruit", "veteran", "expert", "master")}


def solving(name: str, opponent: Opponent) -> Opponent:
    """The opponent of this name. Where the solver finds it no win, it plays as in any battle."""

    def decide(view: HexView, events: Sequence[Any], seed: int, budget: Budget) -> Action:
        if not (is_solvable(view) and name in _SOLVE[view.side]):
            return opponent.decide(view, events, seed, budget)
        solver, position = Solver(SubBudget(POSITIONS, budget)), Position.of(view)
        usual = cast(HexAction, opponent.decide(view, events, seed, budget))
        with suppress(Unsolved):
            # Red keeps to its own way of fighting if that will do. A hint is the plainest win.
            if view.side == "red" and solver.serves(position, usual):
                return usual
            return solver.best(position) or usual
        return usual

    return replace(opponent, decide=decide)
