"""The duel's opponents, by name: the ladder, then the scripted plans."""

from systems.duel.ai import aimless, master, veteran
from systems.duel.ai.novice import dawdle
from systems.duel.ai.plans import PLANS, scripted
from systems.duel.ai.recruit import garrison_and_spread
from systems.opponent import Opponent

OPPONENTS = {
    "random": Opponent(aimless.decide, reads_events=False),
    "novice": scripted(dawdle),
    "recruit": scripted(garrison_and_spread),
    "veteran": veteran.veteran(),
    "master": Opponent(master.decide, master.POSITIONS),
    **PLANS,
}
