"""Pictures of the duel's pieces for the HUD, drawn from their figures."""

from functools import lru_cache, partial

from panda3d.core import Texture

from components.core import Side
from components.duel.pieces import Kind
from game.hud import theme
from game.hud.images import Image
from game.hud.layout import Widget
from game.hud.theme import SideColours
from game.scene.likeness import Framing, likeness
from game.screens.duel.figures import figure

_LEAST_WIDTH = 0.92


def portrait(kind: Kind, side: Side, size: float, dim: bool = False) -> Widget:
    """The whole piece, in a square with no background."""
    texture = partial(_likeness, kind, side, theme.side_colours(side), 128 if size <= 48 else 256)
    return Image(texture, theme.MUTED if dim else theme.WHITE, width=size, height=size, whole=True)


@lru_cache(maxsize=32)
def _likeness(kind: Kind, side: Side, colours: SideColours, pixels: int) -> Texture:
    mesh = figure(kind, side, colours)
    width = max(_LEAST_WIDTH, mesh.height + 0.14)
    return likeness([mesh], Framing((0, width / 2 - 0.14, 0), width, 16, 22), pixels)
