"""An unlit drawing with soft edges, as a shape of an effect."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from panda3d.core import ColorBlendAttrib, GeomNode, NodePath

from game.hud.canvas import Canvas
from game.hud.rect import Point
from game.hud.theme import WHITE, Colour, blend

ORIGIN = (0.0, 0.0)
_GROUND_ORDER, _AIR_ORDER = 46, 60


class Flat:
    def __init__(self, canvas: Canvas, shines: bool = False) -> None:
        """One that `shines` adds its light to what is behind it."""
        self._geom, self.shines = canvas.geom(), shines

    def attach(self, parent: Any) -> NodePath:
        path = parent.attach_new_node(GeomNode("flat"))
        path.node().add_geom(self._geom)
        path.set_shader_off(2)
        path.set_light_off(2)
        path.set_depth_write(False)
        path.set_bin("fixed", _GROUND_ORDER)
        if self.shines:
            mix = ColorBlendAttrib
            path.set_attrib(mix.make(mix.M_add, mix.O_incoming_alpha, mix.O_one))
        return path


class Aloft:
    """A drawing in the air. It is over the figures and under their badges, and the ground never cuts it."""

    def __init__(self, flat: Flat) -> None:
        self._flat = flat

    def attach(self, parent: Any) -> NodePath:
        path = self._flat.attach(parent)
        path.set_depth_test(False)
        path.set_bin("fixed", _AIR_ORDER)
        return path


def ribbon(canvas: Canvas, ribs: Sequence[Sequence[tuple[Point, Colour]]]) -> None:
    """Fills between ribs of equally many coloured points."""
    for one, other in pairwise(ribs):
        for (a, b), (d, c) in zip(pairwise(one), pairwise(other), strict=True):
            for point, colour in a, b, c, a, c, d:
                canvas.numbers.extend((*point, 0, *colour))


def hot(colour: Colour) -> Colour:
    return blend(colour, WHITE, 0.65)
