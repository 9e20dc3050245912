"""Picks among a handful of sensible plays as a person would: mostly the best, now and then another."""

from collections.abc import Sequence
from typing import Any

from components.hex_battle.actions import HexAction
from components.hex_battle.view import HexView
from systems.chance import mix
from systems.hex_battle.ai.plays import Planner
from systems.hex_battle.ai.situation import Situation
from systems.opponent import Budget, Opponent

BLUNDER = 200
"""No slip costs more points of life than this. Whatever decides a battle is worth more."""
BOLD_BY = 6
"""By this round its caution is gone. It cannot see a good moment coming, so to wait for one only drags the end out."""


def lifelike(errs: int, heeds_ground: bool = True) -> Opponent:
    """In `errs` percent of its turns it takes its second or third choice."""

    def decide(view: HexView, events: Sequence[Any], seed: int, budget: Budget) -> HexAction:
        situation = Situation(view, events, heeds_ground, BOLD_BY)
        planner = Planner(situation)
        best, *others = planner.plays(planner.tries())
        # A turn is one plan: having begun it, the unit sees it through.
        if (
            situation.unit.moved
            or situation.unit.acted
            or situation.is_key
            or situation.is_boss
            or mix(seed) % 100 >= errs
        ):
            return best.action
        slips = [play for play in others if not play.fatal and play.score > best.score - BLUNDER][:2]
        return (slips[mix(seed, 1) % len(slips)] if slips else best).action

    return Opponent(decide)
