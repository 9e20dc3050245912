"""What this mode gives to the table of screens."""

from game.screens.base.modes import ModeScreens
from game.screens.duel.learning import classic, onslaught
from game.screens.duel.learning.rules_pages import rules, rules_in
from game.screens.duel.mirror import DuelMirror
from game.screens.duel.play import DuelScreen
from game.screens.duel.set_up import ONSLAUGHT, DuelSetUp

SCREENS = ModeScreens(
    DuelScreen,
    DuelMirror,
    DuelSetUp,
    classic.steps,
    rules,
    rules_in=rules_in,
    more_lessons={ONSLAUGHT: onslaught.steps},
)
