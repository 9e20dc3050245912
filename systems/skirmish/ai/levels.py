"""The two levels that search. `veteran` sees its own turn and the blows that follow; `master` sees the replies."""

from collections.abc import Sequence

from components.skirmish.messages import SkirmishAction, SkirmishEvent, SkirmishView
from systems.opponent import Budget, Opponent
from systems.skirmish.ai.allowance import Allowance
from systems.skirmish.ai.planner import Planner
from systems.skirmish.ai.puzzle import winning_action

_SHALLOW = Planner(turns_ahead=0, positions=3_000, reads_habits=False)
_DEEP = Planner(turns_ahead=6, positions=18_000, reads_habits=True)
_FOR_A_PUZZLE = 50_000
_FOR_LISTING_TURNS = 5_000


def _master(view: SkirmishView, events: Sequence[SkirmishEvent], seed: int, budget: Budget) -> SkirmishAction:
    solution = winning_action(view, Allowance(budget, _FOR_A_PUZZLE))
    return _DEEP.decide(view, events, seed, budget) if solution is None else solution


VETERAN = Opponent(_SHALLOW.decide, _SHALLOW.positions + _FOR_LISTING_TURNS)
MASTER = Opponent(_master, _DEEP.positions + _FOR_A_PUZZLE + _FOR_LISTING_TURNS)
