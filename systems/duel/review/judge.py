"""Judges a duel's orders by what their side could know, never by the hidden board or the enemy's real orders."""

from collections.abc import Hashable, Sequence
from itertools import islice
from random import Random
from statistics import fmean
from typing import Any

from msgspec.structs import replace

from components.duel.messages import DuelView, Orders, Resolved
from components.review import Reason, Stroke, Turn, Verdict
from systems.duel.ai.belief import Belief
from systems.duel.ai.lookahead import Plan
from systems.duel.ai.roster import enemy_roster
from systems.duel.orders import own_units
from systems.duel.review.chances import blues_chance
from systems.duel.review.gambles import lost_gamble
from systems.duel.review.reasons import reason_for
from systems.duel.review.strokes import stroke_of
from systems.duel.review.weighing import Scales, order_at
from systems.duel.solver import winning_sets
from systems.duel.turn import by_cell
from systems.judge import Judge, Pass
from systems.opponent import Budget

_BOARDS_FOR_A_CHANCE = 40


class DuelJudge(Judge[DuelView]):
    glance = 1_500
    passes = Pass(28, 6_000), Pass(5, 28_000)

    def turn_of(self, view: DuelView) -> Hashable | None:
        return view.turn

    def round_of(self, view: DuelView) -> int:
        return view.turn + 1

    def chance(self, view: DuelView, events: Sequence[Any]) -> float:
        if view.side == "all":
            return blues_chance(view, view.units)
        belief, chance = Belief(view, events, enemy_roster(view, events)), Random(view.turn)
        return fmean(blues_chance(view, belief.sample(chance).values()) for _ in range(_BOARDS_FOR_A_CHANCE))

    def weigh(self, turn: Turn[DuelView], budget: Budget) -> Verdict:
        scales, played = Scales(turn.view, turn.events), _plan(turn.actions)
        better = scales.best(played, budget)
        as_played, at_best = scales.compare(played, better, budget)
        if at_best <= as_played:
            return Verdict(as_played, as_played, turn.actions)
        orders = tuple(better[cell] for cell in sorted(better))
        return Verdict(as_played, at_best, (Orders(orders, turn.actions[-1].recruit),))

    def solution(self, view: DuelView, budget: Budget) -> tuple[Any, ...]:
        return tuple(islice(winning_sets(view, budget), 1))

    def strokes(self, view: DuelView, actions: Sequence[Any]) -> tuple[Stroke, ...]:
        return tuple(stroke_of(order_at(_plan(actions), unit.at)) for unit in own_units(view))

    def reason(self, turn: Turn[DuelView], verdict: Verdict) -> Reason:
        reason = reason_for(Scales(turn.view, turn.events), _plan(turn.actions), _plan(verdict.better))
        return _focused(turn.view, reason)

    def gamble(self, turn: Turn[DuelView], aftermath: Sequence[Any]) -> Reason | None:
        report = next((event for event in aftermath if isinstance(event, Resolved)), None)
        reason = report and lost_gamble(turn.view, _plan(turn.actions), report)
        return _focused(turn.view, reason) if reason else None


def _focused(view: DuelView, reason: Reason) -> Reason:
    return replace(reason, focus=next((unit.at for unit in own_units(view) if unit.id == reason.unit), None))


def _plan(actions: Sequence[Orders]) -> Plan:
    """A turn is one action."""
    return by_cell(actions[-1].orders)
