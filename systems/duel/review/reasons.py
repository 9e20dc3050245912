"""Why one set of orders is worse than another: the plainest difference, for a unit whose order matters most."""

from collections.abc import Callable, Sequence

from components.duel.pieces import Unit
from components.review import Reason
from systems.duel.ai.lookahead import Guess, Plan, amended
from systems.duel.orders import own_units
from systems.duel.review import blows, ground
from systems.duel.review.prospects import Contrast, Prospect
from systems.duel.review.weighing import Scales, differing, order_at

_GUESSES = 45
_NEARLY_AS_MUCH = 0.6
_RULES: tuple[Callable[[Contrast], Reason | None], ...] = (
    blows.kill_passed_up,
    blows.death,
    ground.all_idle,
    ground.bounce,
    ground.no_brace_on_a_node,
    blows.command_within_reach,
    ground.post_left,
    ground.node_not_entered,
    blows.walks_into_reach,
    ground.node_not_guarded,
    blows.not_waylaid,
    ground.not_closing,
    blows.strike_at_nothing,
    ground.out_of_place,
    blows.slight_risk,
)


def reason_for(scales: Scales, played: Plan, better: Plan) -> Reason:
    view, guesses = scales.view, scales.guesses(played, [better], _GUESSES)
    prospects = Prospect(view, played, guesses), Prospect(view, better, guesses)
    command = next(unit for unit in own_units(view) if unit.kind == "command")
    if reason := blows.death(Contrast(view, command, *prospects)):
        return reason
    gains = _gains(scales, played, better, guesses)
    ranked = sorted(gains, key=gains.__getitem__, reverse=True)
    chief = [unit for unit in ranked if gains[unit] >= _NEARLY_AS_MUCH * gains[ranked[0]]]
    contrasts = [[Contrast(view, unit, *prospects) for unit in units] for units in (chief, ranked[len(chief) :])]
    found = (reason for group in contrasts for rule in _RULES for it in group if (reason := rule(it)))
    return next(found, Reason("worse_order", (ranked or [command])[0].id))


def _gains(scales: Scales, played: Plan, better: Plan, guesses: Sequence[Guess]) -> dict[Unit, float]:
    """For each unit whose orders differ: what its better one gains as the last change.

    That flatters a unit that only makes room for a friend, so it must gain as much as the first change too. A strike
    need not, as it may be half of a joint one.
    """
    own, gains = {unit.at: unit for unit in own_units(scales.view)}, {}
    worst, best = scales.worth(played, guesses), scales.worth(better, guesses)
    for cell in differing(played, better):
        order = order_at(better, cell)
        first = scales.worth(amended(played, order), guesses) - worst
        last = best - scales.worth(amended(better, order_at(played, cell)), guesses)
        gains[own[cell]] = last if order.stance == "strike" else min(first, last)
    return gains
