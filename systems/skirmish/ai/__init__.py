"""The Skirmish's opponents, by name."""

from systems.opponent import Opponent, at_random
from systems.skirmish.ai import classic
from systems.skirmish.board import legal_actions

OPPONENTS = {
    "classic": Opponent(classic.decide, sides=("red",)),
    "random": at_random(legal_actions),
}
