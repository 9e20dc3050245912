"""Where the cells of a board lie, and the raised, brass-railed slab that shows them."""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, ClassVar

from components.core import Cell
from game.hud.canvas import Canvas
from game.hud.rect import Point, Rect
from game.hud.theme import blend, rgb
from game.scene.mesh import BRASS, IRON, PART, STONE, Mesh, Paint, Place, grown, ring_at
from systems.grids.cells import all_cells, place_of

RAIL_WIDTH = 0.3
DEPTH = 0.46
_FLATTEST, _STEEPEST = 51.0, 64.0
_HEADROOM = 0.95
_ROUTE_STEP = 0.05
_DARK_TILE, _LIGHT_TILE = rgb("#26292e"), rgb("#3d4248")
FLOOR = Paint(rgb("#101116"))
"""Of what shows between the tiles."""
_SQUARE = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))


@dataclass(frozen=True, eq=False)
class Board:
    centres: Mapping[Cell, Point]
    """The `(x, z)` of each cell, around the origin."""
    corners: Sequence[Point]
    """One cell's outline around its centre, anticlockwise."""
    shades: Mapping[Cell, float]
    """From 0 for a dark tile to 1 for a light one."""
    heights: Mapping[Cell, float] = field(default_factory=dict)
    """The tiles that are raised."""
    rail_width: float = RAIL_WIDTH
    shortest_fringe: ClassVar[float] = 0.07
    zooms: ClassVar[bool] = False
    distance_in_radii: ClassVar[float] = 3.1
    """How far off the camera stands."""

    def place(self, cell: Cell) -> Place:
        x, z = self.centres[cell]
        return x, self.heights.get(cell, 0), z

    def outline(self, cell: Cell, inset: float = 0) -> list[Point]:
        x, z = self.centres[cell]
        return [(x + across, z + deep) for across, deep in grown(self.corners, -inset)]

    def cell_at(self, point: Point) -> Cell | None:
        cell = min(self.centres, key=lambda name: math.dist(self.centres[name], point))
        return cell if self._holds(cell, point) else None

    def height_at(self, point: Point) -> float:
        """Of the ground under a point. The very edge of a raised tile counts as raised."""
        near = (cell for cell in self.heights if math.dist(self.centres[cell], point) < 1)
        return max((self.heights[cell] for cell in near if self._holds(cell, point)), default=0)

    def route(self, cells: Sequence[Cell]) -> list[Point]:
        """A line through these cells, with points close enough together for it to follow raised tiles."""
        points = [self.centres[cells[0]]]
        for (x, z), (to_x, to_z) in pairwise(self.centres[cell] for cell in cells):
            steps = math.ceil(math.dist((x, z), (to_x, to_z)) / _ROUTE_STEP)
            line = [(x + (to_x - x) * step / steps, z + (to_z - z) * step / steps) for step in range(steps + 1)]
            points += [it for a, b in pairwise(line) if self.height_at(a) != self.height_at(b) for it in (a, b)]
            points.append((to_x, to_z))
        return points

    def _holds(self, cell: Cell, point: Point) -> bool:
        x, z = point[0] - self.centres[cell][0], point[1] - self.centres[cell][1]
        return all((b[0] - a[0]) * (z - a[1]) >= (b[1] - a[1]) * (x - a[0]) for a, b in self._generous_sides)

    @cached_property
    def _generous_sides(self) -> list[tuple[Point, Point]]:
        outline = grown(self.corners, 0.04)
        return list(pairwise([*outline, outline[0]]))

    @cached_property
    def field_outline(self) -> list[Point]:
        """The rectangle inside the rails."""
        x, z = (
            max(abs(centre[axis]) for centre in self.centres.values()) + max(corner[axis] for corner in self.corners)
            for axis in (0, 1)
        )
        return grown([(-x, -z), (x, -z), (x, z), (-x, z)], 0.03)

    @cached_property
    def outer_outline(self) -> list[Point]:
        return grown(self.field_outline, self.rail_width + 0.08)

    def pitch_in(self, area: Rect) -> float:
        """How steeply it is looked at, in degrees. A tall area is better used by a steeper look."""
        tallness = min(1.0, max(0.0, (area.height / max(1, area.width) - 0.75) / 0.35))
        return _FLATTEST + (_STEEPEST - _FLATTEST) * tallness

    @property
    def spare_above(self) -> float:
        """The share of any spare height that is left above it."""
        return 0.5

    @property
    def silhouette(self) -> list[Place]:
        """The corners of what must be in sight: its outline, and the heads of its furthest pieces."""
        (left, near), _, (right, far), _ = self.outer_outline
        back_rise = max((rise for cell, rise in self.heights.items() if self.centres[cell][1] > far - 1.2), default=0)
        return [
            *ring_at([(left, near), (right, near)], -DEPTH),
            *ring_at([(right, near), (right, far)], 0.2),
            *ring_at([(right - 0.8, far - 0.9), (left + 0.8, far - 0.9)], _HEADROOM + back_rise),
            *ring_at([(left, far), (left, near)], 0.2),
        ]

    def attach(self, parent: Any, rich: bool) -> None:
        """`rich` allows what only full quality can afford."""
        self.mesh.attach(parent).set_tag(PART, "ground")

    @property
    def tint(self) -> tuple[Canvas, float]:
        """Light or shade that it spreads on the ground, and the height of that ground."""
        canvas, outline = Canvas(feather=1.1), grown(self.outer_outline, 0.1)
        canvas.line([(x + 0.25, z - 0.05) for x, z in outline], 1.1, rgb("#000000", 0.7), True)
        return canvas, -DEPTH

    @cached_property
    def mesh(self) -> Mesh:
        mesh = Mesh(self.shortest_fringe)
        self._lay_tiles(mesh)
        self._build_frame(mesh)
        return mesh

    def _lay_tiles(self, mesh: Mesh) -> None:
        chance = random.Random(3)
        for cell in self.centres:
            shade = self.shades[cell] + chance.uniform(-0.07, 0.07)
            paint, top = Paint(blend(_DARK_TILE, _LIGHT_TILE, shade), metal=0.1, wear=0.75), self.heights.get(cell, 0)
            foot, face = ring_at(self.outline(cell, 0.012), -0.035), ring_at(self.outline(cell, 0.042), top)
            for (a, b), (d, c) in zip(pairwise([*foot, foot[0]]), pairwise([*face, face[0]]), strict=True):
                mesh.face((a, b, c, d), paint, fringed=bool(top))
            mesh.face(face, paint)

    def _build_frame(self, mesh: Mesh) -> None:
        mesh.face(ring_at(self.field_outline, -0.04), FLOOR, fringed=False)
        self._build_rails(mesh)

    def _build_rails(self, mesh: Mesh) -> None:
        inner, width = self.field_outline, self.rail_width
        for paint, profile in (
            (STONE, [(width + 0.16, -DEPTH), (width + 0.16, -0.36), (width + 0.04, -0.3), (width + 0.04, -0.14)]),
            (BRASS, [(width + 0.04, -0.14), (width, -0.1), (width, 0.06), (width - 0.055, 0.11), (0.055, 0.11)]),
            (BRASS, [(0.055, 0.11), (0, 0.06), (0, -0.04)]),
        ):
            mesh.loft([ring_at(grown(inner, out), height) for out, height in profile], paint, closed=False)
        posts = grown(inner, width / 2)
        for (x, z), (next_x, next_z) in pairwise([*posts, posts[0]]):
            with mesh.placed((x, 0, z)):
                side = width + 0.16
                mesh.box((0, -0.06, 0), (side, 0.5, side), BRASS, bevel=0.045)
                mesh.lathe([(side * 0.42, 0.19), (side * 0.3, 0.25), (0, 0.3)], IRON, sides=4)
            if width <= RAIL_WIDTH:  # a wider rail is there to carry labels
                for share in 0.25, 0.5, 0.75:
                    with mesh.placed((x + (next_x - x) * share, 0.11, z + (next_z - z) * share)):
                        mesh.lathe([(0.055, 0), (0.03, 0.035)], IRON, sides=6)


@lru_cache(maxsize=6)
def square_board(
    size: int,
    flipped: bool = False,
    raised: tuple[tuple[Cell, float], ...] = (),
    rail_width: float = RAIL_WIDTH,
    shades: tuple[float, float] = (0, 1),
) -> Board:
    """Rank 1 is nearest, or furthest if `flipped`. `shades` are those of the dark and the light tiles."""
    places = {cell: place_of(cell) for cell in all_cells(size, size)}
    middle, sign = (size - 1) / 2, -1 if flipped else 1
    centres = {cell: (sign * (file - middle), sign * (rank - middle)) for cell, (file, rank) in places.items()}
    return Board(
        centres, _SQUARE, {cell: shades[sum(place) % 2] for cell, place in places.items()}, dict(raised), rail_width
    )
