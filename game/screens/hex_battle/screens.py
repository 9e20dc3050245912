"""What this mode gives to the table of screens."""

from game.screens.base.modes import ModeScreens
from game.screens.hex_battle.choosing.set_up import HexSetUp
from game.screens.hex_battle.learning.rules_pages import rules, rules_in
from game.screens.hex_battle.learning.teaching import lesson_steps
from game.screens.hex_battle.play import HexScreen
from game.screens.hex_battle.stage.mirror import HexMirror

SCREENS = ModeScreens(HexScreen, HexMirror, HexSetUp, lesson_steps, rules, rules_in=rules_in)
