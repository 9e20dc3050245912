"""The Hex Battle's opponents. All levels size up a turn alike: the lower ones err, and `master` looks ahead."""

from systems.hex_battle.ai.focus_fire import focus_fire
from systems.hex_battle.ai.lifelike import lifelike
from systems.hex_battle.ai.master import POSITIONS, master
from systems.hex_battle.ai.plans import corner, following, greedy, kite, let_them_come
from systems.hex_battle.legal import legal_actions
from systems.opponent import Opponent, at_random

OPPONENTS = {
    "random": at_random(legal_actions),
    "recruit": lifelike(errs=70),
    "veteran": lifelike(errs=30),
    "expert": lifelike(errs=0),
    "master": Opponent(master, POSITIONS),
    "groundless": lifelike(errs=0, heeds_ground=False),
    **{plan.__name__: following(plan) for plan in (greedy, let_them_come, corner, kite)},
    "focus_fire": Opponent(focus_fire, reads_events=False),
}
