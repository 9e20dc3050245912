"""The Campaign's players: a Hex Battle opponent for the battles, and for blue a shopper between them."""

from collections.abc import Sequence
from typing import Any

from components.campaign.events import BattleBegan
from components.campaign.view import CampaignView
from components.messages import Action
from systems.campaign.ai.shopper import Shopper
from systems.campaign.legal import legal_actions
from systems.hex_battle.ai import OPPONENTS as FIGHTERS
from systems.opponent import Budget, Opponent, at_random

BY_DIFFICULTY = "by_difficulty"
"""Red's usual player: whichever level the run's difficulty names."""


def campaigner(level: str | None, shopper: Shopper | None = None) -> Opponent:
    def decide(view: CampaignView, events: Sequence[Any], seed: int, budget: Budget) -> Action:
        if view.battle is None:
            return (shopper or Shopper()).decide(view, seed)
        began = next((index for index in reversed(range(len(events))) if isinstance(events[index], BattleBegan)), 0)
        name = level or view.content.lore.difficulties[view.difficulty or ""].opponent
        return FIGHTERS[name].decide(view.battle, events[began:], seed, budget)

    return Opponent(decide, FIGHTERS[level or "master"].positions, sides=("blue", "red") if level else ("red",))


OPPONENTS = {
    "random": at_random(legal_actions),
    **{level: campaigner(level) for level in ("recruit", "veteran", "expert", "master")},
    BY_DIFFICULTY: campaigner(None),
}
