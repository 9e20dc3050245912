"""The Skirmish's opponents, by name."""

from systems.opponent import Opponent, at_random
from systems.skirmish.ai import classic, levels, plans, recruit
from systems.skirmish.board import legal_actions

OPPONENTS = {
    "classic": Opponent(classic.decide, sides=("red",)),
    "random": at_random(legal_actions),
    "recruit": Opponent(recruit.decide),
    "veteran": levels.VETERAN,
    "master": levels.MASTER,
    "stand": plans.scripted(plans.stand),
    "rush": plans.scripted(plans.rush),
    "huddle": plans.scripted(plans.huddle),
}
