"""What this mode gives to the table of screens."""

from functools import partial

from game.screens.base.modes import ModeScreens
from game.screens.base.set_up import SetUp
from game.screens.duel.mirror import DuelMirror
from game.screens.duel.play import DuelScreen
from game.screens.duel.rules_pages import rules
from game.screens.duel.teaching import lesson_steps

SCREENS = ModeScreens(DuelScreen, DuelMirror, partial(SetUp, mode="duel"), lesson_steps, rules)
