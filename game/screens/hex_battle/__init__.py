"""The Hex Battle in the window."""

from game.screens.hex_battle.mirror import HexMirror
from game.screens.hex_battle.play import HexScreen
from game.screens.hex_battle.set_up import HexSetUp
from game.screens.hex_battle.teaching import lesson, rules
from game.screens.modes import ModeScreens

SCREENS = ModeScreens(HexScreen, HexMirror, HexSetUp, lesson, rules)
