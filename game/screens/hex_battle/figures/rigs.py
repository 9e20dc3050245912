"""A unit's figure, ready for the stage."""

from functools import lru_cache

from components.core import Side
from components.hex_battle.content import Kind
from components.hex_battle.state import Profile
from game.hud import theme
from game.scene.rig import Rig
from game.screens.hex_battle.figures.figures import Build, figure


def rig_of(unit: Profile | Kind, side: Side) -> Rig:
    return _rig(Build.of(unit), side, theme.side_colours(side))


@lru_cache(maxsize=128)
def _rig(build: Build, side: Side, colours: theme.SideColours) -> Rig:
    return Rig(lambda joint: figure(build, side, colours), {"trunk": (0, 0.3, 0)}, (0, 0.7, 0), (-0.25, 0.45, -0.15))
