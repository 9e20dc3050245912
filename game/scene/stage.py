"""The scene that every mode plays on: one board, its pieces and its marks."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from ursina import camera, scene

from components.core import Cell
from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.entities import discard, node
from game.hud.geometry import Numbers
from game.hud.layout import Widget
from game.hud.rect import Point, Rect
from game.scene.board import Board
from game.scene.flats import Badge, Decal, Plate, draped, ground_canvas
from game.scene.lighting import Lighting
from game.scene.marks import MARKS, Mark
from game.scene.mesh import Place
from game.scene.pieces import Look, Piece
from game.scene.props import Prop, PropGroup
from game.scene.spacer import Spacer
from game.scene.timeline import Timeline
from game.scene.viewpoint import SWAY_DEGREES, Viewpoint
from game.scene.zoom import Zoom

_SWAY_SECONDS = 26.0
_DECAL_LIFT = 0.014
_TAP_POINTS = ((0, 0), (0, 0.2), (0, 0.34), (0.3, 0.18), (-0.3, 0.18), (0, -0.25), (0.34, -0.1), (-0.34, -0.1))


class Stage:
    def __init__(self, app: Any) -> None:
        self.timeline = Timeline()
        self.viewpoint = Viewpoint()
        self.view = Zoom(self.viewpoint)
        self.board: Board | None = None
        self.pieces: dict[str, Piece] = {}
        self.marks: Mapping[Cell, str] = {}
        self.calm = False
        """Reduced motion: no sway, hops, shakes or sparks."""
        self._root = node(scene, name="stage")
        self.lighting = Lighting(app, self._root)
        self.props = node(self._root, name="props")
        """Parent of all that belongs to the present board; it goes when the board does."""
        self._scenery = node(self.props)
        self._rich: bool | None = None
        self._decals: dict[tuple[str, float], Decal] = {}
        self._badges: dict[str, dict[str, Badge]] = {}
        self._groups: dict[str, PropGroup] = {}
        self._spacer = Spacer()
        self._framing: object = None
        self._window = 1, 1
        self._seconds = 0.0
        self._stirred = True
        app.cam.node().set_lens(self.viewpoint.lens)

    # What is shown

    def set_board(self, board: Board | None) -> None:
        """Start afresh, with this board or with the bare backdrop."""
        self.timeline.cancel()
        discard(self.props)
        self.props = node(self._root, name="props")
        self.board, self.pieces, self.marks, self._decals, self._stirred = board, {}, {}, {}, True
        self._badges, self._groups, self._framing = {}, {}, None
        self.view.start(board)
        self._scenery, self._rich = node(self.props), None
        if board:
            self._tint(board)

    def change_board(self, board: Board) -> None:
        """Other scenery for the same cells, under the pieces and animations that are there."""
        self.board, self._stirred = board, True
        self._scenery.get_children().detach()
        board.attach(self._scenery, bool(self._rich))
        self._tint(board)

    def _tint(self, board: Board) -> None:
        canvas, height = board.tint
        self.draw("tint", canvas, 2, height - _DECAL_LIFT)

    def show_pieces(self, looks: Mapping[str, Look]) -> None:
        """Make the pieces mirror these units, by their ids."""
        for unit in self.pieces.keys() - looks.keys():
            self.remove_piece(unit)
        for unit, look in looks.items():
            self.show_piece(unit, look)

    def show_piece(self, unit: str, look: Look) -> Piece:
        assert self.board
        if unit not in self.pieces:
            self.pieces[unit] = Piece(self.props, look)
        self.pieces[unit].show(look, self.board.place(look.cell), self.viewpoint)
        self._stirred = True
        return self.pieces[unit]

    def remove_piece(self, unit: str) -> None:
        self.pieces.pop(unit).remove()
        self._stirred = True

    def tag_pieces(self, tags: Mapping[Cell, Plate], beside: bool = False) -> None:
        """Replace the tags that the plates of the pieces on these cells bear."""
        for piece in self.pieces.values():
            piece.tag(tags.get(piece.look.cell), beside, self.viewpoint)
        self._stirred = True

    def show_marks(
        self, marks: Mapping[Cell, str], styles: Mapping[str, Mark] = MARKS, own: Mapping[Cell, Mark] | None = None
    ) -> None:
        """Each is drawn in the style of its name, unless its cell has its `own`."""
        self.marks, own = marks, own or {}
        self.mark_cells("marks", {cell: own.get(cell) or styles[name] for cell, name in marks.items()}, order=20)

    def mark_cells(self, name: str, marks: Mapping[Cell, Mark], order: int) -> None:
        """Replace the marks of this name, each lying on top of its own tile."""
        if self.board is None:
            return
        canvases = {height: ground_canvas() for height in {0, *self.board.heights.values()}}
        for cell, mark in marks.items():
            canvases[self.board.heights.get(cell, 0)].numbers += _drawn(
                mark, self.board, cell, theme.side_colours("red")
            )
        for height, canvas in canvases.items():
            self.draw(name, canvas, order, height)

    def draw(self, name: str, canvas: Canvas, order: int, height: float | None = None) -> None:
        """Replace the ground drawing of this name. Without a `height` it follows the raised tiles."""
        if height is None:
            canvas, height = draped(canvas, self.board.height_at) if self.board and self.board.heights else canvas, 0
        if (name, height) not in self._decals:
            self._decals[name, height] = Decal(self.props, order, height + _DECAL_LIFT)
        self._decals[name, height].show(canvas)

    def show_props(self, group: str, props: Mapping[str, Prop]) -> None:
        """Replace this group of props."""
        self._groups.setdefault(group, PropGroup(self.props)).show(props)
        self._stirred = True

    def show_badges(self, group: str, badges: Mapping[str, tuple[Widget, Place]], order: int = 150) -> None:
        """Replace this group of badges that belong to no piece. The pieces' own are of `order` 100."""
        shown = self._badges.setdefault(group, {})
        for name in shown.keys() - badges.keys():
            discard(shown.pop(name).root)
        for name, (widget, place) in badges.items():
            if name not in shown:
                shown[name] = Badge(self.props, order)
            shown[name].display(widget, place, self.viewpoint)
            self._stirred = True

    # The camera

    def fit(self, window: tuple[int, int], area: Rect, avoid: Sequence[Rect]) -> bool:
        """Frame the board within `area`, clear of `avoid`. Returns whether the framing has changed."""
        framing = (self.board, window, area, tuple(avoid), self.lighting.look)
        if framing == self._framing:
            return False
        self._framing, self._window = framing, window
        if self.board and (rich := self.lighting.look == "full") != self._rich:
            self._rich = rich
            self._scenery.get_children().detach()
            self.board.attach(self._scenery, rich)
        self.view.fit(window, area, avoid)
        self._light_the_view()
        return True

    def zoom(self, factor: float, about: Point) -> bool:
        """Enlarge the board by this factor, round the pixel `about`. Returns whether anything has moved."""
        return self.view.zoom(factor, about)

    def pan(self, across: float, down: float) -> bool:
        """Move a zoomed board by so many pixels. Returns whether it has moved."""
        return self.view.pan(across, down)

    @property
    def moving(self) -> bool:
        return self.timeline.moving or self.view.moving

    def _light_the_view(self) -> None:
        self._stirred = True
        width, height = self._window
        x, y = self.view.home if self.board else (width / 2, height / 2)
        halo = 2 * x / width - 1, 1 - 2 * y / height, width / height
        reach = max(self.board.outer_outline[2]) if self.board else 1.0
        self.lighting.frame(reach, 1 / self.viewpoint.pixels_per_cell, halo)
        if self.view.zoomed:
            self.lighting.shade_within(*self.view.ground_in_sight(reach))

    def update(self, seconds: float, liveliness: float) -> None:
        """`liveliness` runs from 1 down to 0 as the game dozes off."""
        if self.view.update(seconds, self.calm):
            self._light_the_view()
        moved = self._stirred or self.timeline.moving
        self.timeline.advance(seconds)
        self._seconds += 0 if self.calm else seconds * liveliness
        sway = 0 if self.calm else SWAY_DEGREES / self.view.factor
        self.viewpoint.turn(sway * math.sin(self._seconds * math.tau / _SWAY_SECONDS))
        camera.set_pos_hpr(self.viewpoint.eye, (-self.viewpoint.yaw, -self.viewpoint.pitch, 0))
        self.lighting.update(self.viewpoint.eye, self._seconds, moved)
        if (moved or self._stirred) and self.board and not self.view.moving:
            for piece in self.pieces.values():
                piece.lean(self.viewpoint)
            loose = (badge for group in self._badges.values() for badge in group.values())
            self._spacer.spread(self.board, self.pieces.values(), loose, self.viewpoint)
        self._stirred = False

    # Picking

    def cell_at(self, pixel: Point) -> Cell | None:
        """The cell under a pixel; a piece counts as its own cell, also where it hides the one behind."""
        if self.board is None or not self.view.shows(pixel):
            return None
        under = partial(self.viewpoint.under, pixel)
        ground = under(0)
        near = [piece for piece in self.pieces.values() if math.dist(piece.place[::2], ground) < 2]
        for piece in sorted(near, key=lambda piece: piece.place[2]):
            if piece.covers(under):
                return piece.look.cell
        for height in sorted(set(self.board.heights.values()), reverse=True):
            if (cell := self.board.cell_at(under(height))) and self.board.heights.get(cell, 0) >= height:
                return cell
        return self.board.cell_at(ground)

    def tap_point(self, cell: Cell) -> Point:
        """A pixel that hits this cell throughout the sway."""
        assert self.board
        x, y, z = self.board.place(cell)
        in_the_way = any(0 < math.dist(piece.place[::2], (x, z)) < 1.6 for piece in self.pieces.values())
        yaw = self.viewpoint.yaw
        self.viewpoint.turn(0)
        pixels = [self.viewpoint.pixel_of((x + across, y, z + deep)) for across, deep in _TAP_POINTS]
        best = next((pixel for pixel in pixels if not in_the_way or self._always_hits(pixel, cell)), pixels[0])
        self.viewpoint.turn(yaw)
        return best

    def _always_hits(self, pixel: Point, cell: Cell) -> bool:
        for degrees in -1.3 * SWAY_DEGREES, 0, 1.3 * SWAY_DEGREES:
            self.viewpoint.turn(degrees)
            if self.cell_at(pixel) != cell:
                return False
        return True


@lru_cache(maxsize=512)
def _drawn(mark: Mark, board: Board, cell: Cell, palette: object) -> Numbers:
    """A mark's triangles. They are cached, since the same marks are drawn again at every tap and hover."""
    canvas = ground_canvas()
    mark(canvas, board, cell)
    return canvas.numbers
