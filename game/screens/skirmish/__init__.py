"""The Skirmish in the window."""

from functools import partial

from game.screens.modes import ModeScreens
from game.screens.set_up import SetUp
from game.screens.skirmish.mirror import SkirmishMirror
from game.screens.skirmish.play import SkirmishScreen
from game.screens.skirmish.teaching import lesson, rules

SCREENS = ModeScreens(SkirmishScreen, SkirmishMirror, partial(SetUp, mode="skirmish"), lesson, rules)
