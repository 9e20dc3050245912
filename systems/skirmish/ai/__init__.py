"""The Skirmish's opponents, by name."""

from systems.opponent import Opponent, at_random
from systems.skirmish.ai import classic, plans, recruit
from systems.skirmish.ai.planner import Planner
from systems.skirmish.board import legal_actions

OPPONENTS = {
    "classic": Opponent(classic.decide, sides=("red",)),
    "random": at_random(legal_actions),
    "recruit": Opponent(recruit.decide),
    "veteran": Opponent(Planner(turns_ahead=0, reads_habits=False).decide, positions=3_000),
    "master": Opponent(Planner(turns_ahead=6, reads_habits=True).decide, positions=18_000),
    "stand": plans.scripted(plans.stand),
    "rush": plans.scripted(plans.rush),
    "huddle": plans.scripted(plans.huddle),
}
