"""What this mode gives to the table of screens."""

from functools import partial

from game.screens.base.modes import ModeScreens
from game.screens.base.set_up import SetUp
from game.screens.skirmish.mirror import SkirmishMirror
from game.screens.skirmish.play import SkirmishScreen
from game.screens.skirmish.teaching import lesson_steps, rules

SCREENS = ModeScreens(SkirmishScreen, SkirmishMirror, partial(SetUp, mode="skirmish"), lesson_steps, rules)
