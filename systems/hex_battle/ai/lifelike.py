"""Picks among a handful of sensible plays as a person would: mostly the best, now and then another."""

from collections.abc import Sequence
from typing import Any

from components.hex_battle.actions import HexAction
from components.hex_battle.view import HexView
from systems.chance import mix
from systems.hex_battle.ai.plays import plays
from systems.hex_battle.ai.situation import Situation
from systems.opponent import Budget, Opponent


def lifelike(errs: int) -> Opponent:
    """In `errs` percent of its turns it takes its second or third choice."""

    def decide(view: HexView, events: Sequence[Any], seed: int, budget: Budget) -> HexAction:
        situation = Situation(view, events)
        ranked = sorted(plays(situation), key=lambda play: -play.score)
        # A turn is one plan: having begun it, the unit sees it through.
        fresh = not (situation.unit.moved or situation.unit.acted)
        rank = 1 + mix(seed, 1) % 2 if fresh and mix(seed) % 100 < errs else 0
        return ranked[min(rank, len(ranked) - 1)].action

    return Opponent(decide)
