"""Flat things in the 3D scene: marks that lie on the board, and badges that face the player."""

import math
from array import array
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from panda3d.core import Mat4

from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.entities import CanvasNode
from game.hud.layer import Layer
from game.hud.layout import Widget
from game.hud.plan import Plan
from game.hud.rect import Point, Rect
from game.scene.mesh import SHADOW_PASS, Place
from game.scene.viewpoint import Viewpoint

POINTS_PER_CELL = 72
"""A badge's widgets are sized as if a cell were this many points wide."""
OVER_THE_PIECES = 80
_BACK_ROW = 0.95
"""How wide a cell is there, as a share of one in the middle."""
_MOST_PLATE_SCALE = 2.0
_ROW = 7
"""The numbers of a canvas's corner: three for its place and four for its colour."""
_LYING = Mat4(1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1)


def ground_canvas() -> Canvas:
    """A canvas whose points are the board's `(x, z)`."""
    return Canvas(feather=0.024)


def draped(canvas: Canvas, height_at: Callable[[Point], float]) -> Canvas:
    """The drawing with each of its corners lifted to the height for that place."""
    lifted, numbers = Canvas(canvas.feather), canvas.numbers
    points = list(zip(numbers[0::_ROW], numbers[1::_ROW], strict=True))
    heights = {point: height_at(point) for point in set(points)}
    lifted.numbers = numbers[:]
    lifted.numbers[2::_ROW] = array("f", [heights[point] for point in points])
    return lifted


class Decal(CanvasNode):
    """A ground canvas, drawn over those of lower `order` (2 to 99). Below `OVER_THE_PIECES`, solids hide it."""

    def __init__(self, parent: Any, order: int, height: float = 0.014) -> None:
        super().__init__(parent, order)
        self.path.set_mat(_LYING)
        self.path.set_y(height)
        self.path.set_shader_off(2)
        self.path.set_light_off(2)
        self.path.set_two_sided(True)
        self.path.set_transparency(True)
        self.path.set_depth_write(False)
        if order >= OVER_THE_PIECES:
            self.path.set_depth_test(False)
        self.path.hide(SHADOW_PASS)


@dataclass
class Plate(Widget):
    """A badge that is as large at the back of the board as at its front, and makes way for heads and other plates."""

    least_scale: ClassVar[float] = 0.3

    def tagged(self, tag: "Plate", beside: bool) -> "Plate":
        """With this tag as a part of it, if it has a place for one."""
        return self


class Badge(Layer):
    """HUD widgets at a place in the scene, facing the player and never hidden by a piece."""

    def __init__(self, parent: Any, order: int = 100) -> None:
        super().__init__(parent, order)
        self.root.hide(SHADOW_PASS)
        self.at: Place = (0, 0, 0)
        self.shift: Point = (0, 0)
        self.plate: Rect | None = None
        """Its pixels around `at`, if it shows a `Plate`."""
        self._shown: object = None
        self._tie: CanvasNode | None = None

    def display(self, widget: Widget | None, at: Place, viewpoint: Viewpoint) -> None:
        """The widget is centred on `at`. One that equals the last is not laid out again."""
        pixels, was_plate = viewpoint.pixels_per_cell, self.plate is not None
        scale = pixels / POINTS_PER_CELL
        if isinstance(widget, Plate):  # in steps, so that zooming seldom lays it out
            scale = max(widget.least_scale, min(_MOST_PLATE_SCALE, math.floor(scale * _BACK_ROW * 20) / 20))
        if (shown := (widget, scale, theme.side_colours("red"))) != self._shown:
            self._shown, self.plate, plan = shown, None, Plan(scale)
            if widget:
                widget.place(plan, box := box_of(widget, plan))
                self.plate = box if isinstance(widget, Plate) else None
            self.show(plan)
        if not (was_plate and self.plate and at == self.at):  # a plate stays where it has found room
            self.stand(at, pixels, viewpoint)

    def stand(self, at: Place, pixels: float, viewpoint: Viewpoint, shift: Point = (0, 0)) -> None:
        """Draw it `shift` pixels from `at`, as if a cell there were so many `pixels` wide."""
        self.at, self.shift = at, shift
        self.root.set_pos_hpr_scale(at, (0, -viewpoint.pitch, 0), (1 / pixels, -1 / pixels, 1))
        self.root.set_pos(self.root, *shift, 0)

    def tie_to(self, point: Point | None) -> None:
        """A line from under it to one of its own pixels says whose it is."""
        canvas = Canvas()
        if point:
            for more, stroke in (2, theme.INK), (0, theme.CREAM):
                canvas.line([(0, 0), point], 2 + more, stroke)
                canvas.disc(point, 2.5 + more / 2, stroke)
        if point or self._tie:
            self._tie = self._tie or CanvasNode(self.root, self._order - 1)
            self._tie.show(canvas)


def box_of(widget: Widget, plan: Plan) -> Rect:
    """The pixels that it wants, around the origin."""
    width = widget.widths(plan)[1]
    height = widget.height_at(plan, width)
    return Rect(-(width // 2), -(height // 2), width, height)


def pixels_per_cell_at(place: Place, viewpoint: Viewpoint) -> float:
    """Fewer at the back of the board than at its front."""
    x, y = viewpoint.pixel_of(place)
    return 64 / math.dist(viewpoint.under((x + 64, y), place[1]), place[::2])
