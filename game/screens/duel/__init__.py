"""The Fog Duel in the window."""

from functools import partial

from game.screens.duel.mirror import DuelMirror
from game.screens.duel.play import DuelScreen
from game.screens.duel.rules_pages import rules
from game.screens.duel.teaching import lesson
from game.screens.modes import ModeScreens
from game.screens.set_up import SetUp

SCREENS = ModeScreens(DuelScreen, DuelMirror, partial(SetUp, mode="duel"), lesson, rules)
