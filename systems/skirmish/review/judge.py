"""Judges a Skirmish turn by searching as deep after it as after the best turn that it can find."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import Any

from components.review import Reason, Stroke, Turn, Verdict
from components.skirmish.messages import Attack, Move, SkirmishView
from systems.judge import Judge, Pass, logistic
from systems.opponent import Budget
from systems.skirmish.ai.allowance import Allowance, OutOfBudget
from systems.skirmish.ai.position import Army, worth
from systems.skirmish.ai.puzzle import winning_action
from systems.skirmish.ai.search import BEYOND, Search
from systems.skirmish.review.imagining import TURNS_AHEAD, after, armies, best_turn, turn_by
from systems.skirmish.review.reasons import reason_for

_A_LEAD, _SNOWBALL = 55, 120
"""From the search's value to a chance, fitted to games between masters: a lead of one hit point gives about 80%."""
_DEPTHS = 4
_FOR_A_CHANCE = 5_000


class SkirmishJudge(Judge[SkirmishView]):
    glance = 4_000
    passes = Pass(12, 30_000), Pass(5, 110_000)

    def turn_of(self, view: SkirmishView) -> Hashable | None:
        return view.round, view.to_act

    def round_of(self, view: SkirmishView) -> int:
        return view.round

    def chance(self, view: SkirmishView, events: Sequence[Any]) -> float:
        (chance,) = _chances([armies(view)], Budget(_FOR_A_CHANCE))
        return chance if view.to_act == "blue" else 1 - chance

    def weigh(self, turn: Turn[SkirmishView], budget: Budget) -> Verdict:
        # A deep search tries few quiet moves, and may overlook a plain turn that a shallow one finds.
        rivals = [best_turn(turn.view, share, budget) for share in (budget.positions // 4, budget.positions // 40)]
        turns = list(dict.fromkeys([turn.actions, *rivals]))
        enemy = _chances([armies(after(turn.view, actions))[::-1] for actions in turns], budget)
        return Verdict(1 - enemy[0], 1 - min(enemy), turns[enemy.index(min(enemy))])

    def solution(self, view: SkirmishView, budget: Budget) -> tuple[Any, ...]:
        return turn_by(view, lambda now: winning_action(now, Allowance(budget, budget.positions)))

    def strokes(self, view: SkirmishView, actions: Sequence[Any]) -> tuple[Stroke, ...]:
        deeds = [action for action in actions if isinstance(action, Move | Attack)]
        idle = [cell for cell in armies(view)[0] if cell not in [deed.at for deed in deeds]]
        return (
            *(Stroke("move" if isinstance(deed, Move) else "strike", (deed.at, deed.to)) for deed in deeds),
            *(Stroke("stay", (cell,)) for cell in idle),
        )

    def reason(self, turn: Turn[SkirmishView], verdict: Verdict) -> Reason:
        return reason_for(turn.view, turn.actions, verdict.better)


def _chances(positions: Sequence[tuple[Army, Army]], budget: Budget) -> list[float]:
    return [logistic(value / _A_LEAD * (1 + abs(value) / _SNOWBALL)) for value in _values(positions, budget)]


def _values(positions: Sequence[tuple[Army, Army]], budget: Budget) -> list[float]:
    """For the side to move in each, the mean over the greatest depths that the budget allows for all of them.

    A search flatters whoever moves last, so one depth alone would zigzag.
    """
    search = Search(Allowance(budget, budget.positions), frozenset(), foe_is_rooted=False)
    by_depth = [[worth(own, foe) for own, foe in positions]]
    with suppress(OutOfBudget):
        for depth in range(TURNS_AHEAD + 1):
            by_depth.append([search.value(own, foe, True, depth, -BEYOND, BEYOND) for own, foe in positions])
    return [sum(values) / len(values) for values in zip(*by_depth[-_DEPTHS:], strict=True)]
