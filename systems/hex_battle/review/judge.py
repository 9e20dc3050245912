"""Judges a unit's turn by playing the battle out after it, and after the others that `master` would think of."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import astuple
from statistics import fmean
from typing import Any

from components.hex_battle.view import HexView
from components.review import Reason, Stroke, Turn, Verdict
from systems.hex_battle.puzzles.position import Position
from systems.hex_battle.puzzles.solver import Solver, Unsolved, is_solvable
from systems.hex_battle.review.candidates import candidates
from systems.hex_battle.review.playouts import Playouts
from systems.hex_battle.review.race import Race
from systems.hex_battle.review.reasons import reason_for
from systems.hex_battle.review.strokes import strokes_of
from systems.judge import Judge, Pass, logistic
from systems.opponent import Budget

_FOR_A_CHANCE, _MOST_PLAYOUTS = 130, 10


class HexJudge(Judge[HexView]):
    glance = 60
    passes = Pass(70, 500), Pass(7, 4_500)

    def turn_of(self, view: HexView) -> Hashable | None:
        unit = next((it for it in view.units if it.name == view.active), None)
        return (view.round, unit.name, unit.waited) if unit and view.round else None

    def round_of(self, view: HexView) -> int:
        return max(1, view.round)

    def chance(self, view: HexView, events: Sequence[Any]) -> float:
        playouts, budget, results = Playouts(view, events), Budget(_FOR_A_CHANCE), list[float]()
        while budget.positions > 0 and len(results) < _MOST_PLAYOUTS:
            results.append(playouts.log_odds((), len(results), budget))
        return logistic(fmean(results))

    def weigh(self, turn: Turn[HexView], budget: Budget) -> Verdict:
        view = turn.view
        assert view.to_act
        if priors := candidates(view, turn.events, turn.actions, budget):
            return Race(Playouts(view, turn.events), view.to_act, priors, budget).verdict()
        blue = self.chance(view, turn.events)
        chance = blue if view.to_act == "blue" else 1 - blue
        return Verdict(chance, chance, turn.actions)

    def solution(self, view: HexView, budget: Budget) -> tuple[Any, ...]:
        if not is_solvable(view):
            return ()
        solver, position, actions = Solver(budget), Position.of(view), []
        turn = astuple(position.clock)
        with suppress(Unsolved):
            while not position.winner and astuple(position.clock) == turn and (action := solver.best(position)):
                actions.append(action)
                position = position.after(action)
        return tuple(actions)

    def strokes(self, view: HexView, actions: Sequence[Any]) -> tuple[Stroke, ...]:
        return strokes_of(view, actions)

    def reason(self, turn: Turn[HexView], verdict: Verdict) -> Reason:
        return reason_for(turn.view, turn.actions, verdict.better)
