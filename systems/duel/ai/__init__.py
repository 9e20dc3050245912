"""The duel's opponents, by name."""

from systems.duel.ai import aimless
from systems.opponent import Opponent

OPPONENTS = {
    "random": Opponent(aimless.decide),
}
