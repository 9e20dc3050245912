"""The field of a Hex Battle: its tiles, and the obstacles that stand on them."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from components.hex_battle.state import Terrain
from game.hud.canvas import regular
from game.hud.rect import Point
from game.hud.theme import Colour, blend, rgb
from game.scene.board import Board
from game.scene.mesh import Mesh, Paint, grown, ring_at
from systems.grids.cells import all_cells, place_of
from systems.grids.hexes import RANK_HEIGHT, centre

Obstacle = Callable[[Mesh, random.Random], None]
"""Low enough to leave the hex behind it in sight."""

_HEX = tuple(regular((0, 0), 3**-0.5, 6, -90))
_ROCK = Paint(rgb("#4b4c53"), wear=1.1)
_MASONRY = Paint(rgb("#605d59"), wear=1.2)
_BARK = Paint(rgb("#45362a"), wear=1.2)


def _boulder(mesh: Mesh, chance: random.Random, at: Point, size: float, paint: Paint = _ROCK) -> None:
    stretch = size, size * chance.uniform(0.85, 1.15), size * chance.uniform(0.75, 0.95)
    with mesh.placed((at[0], -0.02, at[1]), chance.uniform(0, 360), chance.uniform(-9, 9), scale=stretch):
        mesh.lathe([(0.85, 0), (1, 0.55), (0.55, 1.25)], paint, sides=5)


def _rocks(mesh: Mesh, chance: random.Random, paint: Paint = _ROCK) -> None:
    _boulder(mesh, chance, (-0.05, 0.06), 0.33, paint)
    _boulder(mesh, chance, (0.26, -0.15), 0.18, paint)
    _boulder(mesh, chance, (-0.2, -0.28), 0.12, paint)


def _column(mesh: Mesh, chance: random.Random) -> None:
    mesh.box((0, 0.06, 0), (0.62, 0.12, 0.62), _MASONRY, bevel=0.03)
    height = chance.uniform(0.42, 0.62)
    shaft = regular((0, 0), 0.21, 8)
    snapped = [(x, height + 0.5 * x - 0.25 * z, z) for x, z in shaft]
    mesh.loft([ring_at(grown(shaft, 0.05), 0.12), ring_at(shaft, 0.2), snapped], _MASONRY)
    _boulder(mesh, chance, (0.34, -0.22), 0.1, _MASONRY)


def _wall(mesh: Mesh, chance: random.Random) -> None:
    for x, y in (-0.2, 0), (0.2, 0), (-0.28, 1), (0.06, 1), (-0.16, 2):
        with mesh.placed((x, 0.085 + 0.17 * y, 0), chance.uniform(-9, 9)):
            mesh.box((0, 0, 0), (0.38 - 0.06 * y, 0.17, 0.36), _MASONRY, bevel=0.025)


def _pines(mesh: Mesh, chance: random.Random) -> None:
    needles = Paint(rgb("#2f4a33"), wear=0.9)
    for x, z, size in (-0.1, 0.04, 1.0), (0.24, -0.16, 0.62):
        with mesh.placed((x, 0, z), chance.uniform(0, 60), scale=size):
            mesh.lathe([(0.07, 0), (0.06, 0.16)], _BARK, sides=5)
            mesh.lathe([(0.33, 0.14), (0.13, 0.42), (0.23, 0.4), (0, 0.85)], needles, sides=6)


def _stump(mesh: Mesh, chance: random.Random) -> None:
    mesh.lathe([(0.34, 0), (0.2, 0.12), (0.16, 0.44)], _BARK, sides=6, cap=Paint(rgb("#7d6a4a")))
    for roll in -48, 36:
        with mesh.placed((roll / 500, 0.26, 0), chance.uniform(-30, 30), roll=roll):
            mesh.lathe([(0.06, 0), (0, 0.46)], _BARK, sides=4)


def _pool(mesh: Mesh, chance: random.Random) -> None:
    mesh.lathe([(0.46, 0), (0.42, 0.04)], _BARK, sides=7, cap=Paint(rgb("#16302c"), metal=0.9, wear=0.1, glow=0.3))
    for x, z in regular((0.05, 0.05), 0.24, 7, chance.uniform(0, 50))[:5]:
        with mesh.placed((x, 0.03, z), roll=chance.uniform(-14, 14)):
            mesh.lathe([(0.04, 0), (0, chance.uniform(0.4, 0.6))], Paint(rgb("#75803f")), sides=3)


def _spikes(mesh: Mesh, chance: random.Random, paint: Paint) -> None:
    for x, z, size in (0, 0.05, 1.0), (-0.22, -0.08, 0.65), (0.22, -0.1, 0.75), (0.02, -0.25, 0.45):
        with mesh.placed((x, -0.02, z), roll=x * 90 + chance.uniform(-8, 8), scale=size):
            mesh.lathe([(0.13, 0), (0.17, 0.45), (0, 0.72)], paint, sides=5)


def _ice(mesh: Mesh, chance: random.Random) -> None:
    _spikes(mesh, chance, Paint(rgb("#8fa9b8"), metal=0.4, wear=0.3, glow=0.08))


def _vent(mesh: Mesh, chance: random.Random) -> None:
    embers = Paint(rgb("#ff6a1e"), wear=1.4, glow=1.1)
    with mesh.placed(yaw=chance.uniform(0, 60)):
        mesh.lathe([(0.44, 0), (0.3, 0.16), (0.2, 0.36), (0.14, 0.31)], Paint(rgb("#38343a"), wear=1.2), 6, cap=embers)


@dataclass(frozen=True)
class _Ground:
    dark: Colour
    light: Colour
    obstacles: tuple[Obstacle, ...]


_GROUNDS = {
    "ruins": _Ground(rgb("#2b2e33"), rgb("#3d4248"), (_column, _wall, _rocks)),
    "marsh": _Ground(rgb("#252d29"), rgb("#36413a"), (_pool, _stump)),
    "forest": _Ground(rgb("#2b3026"), rgb("#3e4434"), (_pines, _pines, _rocks)),
    "frost": _Ground(rgb("#30343a"), rgb("#42484f"), (_ice, _ice, _rocks)),
    "ash": _Ground(rgb("#2b2829"), rgb("#40393a"), (_vent, _rocks)),
}


@dataclass(frozen=True, eq=False, kw_only=True)
class HexBoard(Board):
    terrain: Terrain
    ground: _Ground

    @cached_property
    def mesh(self) -> Mesh:
        mesh, chance = Mesh(shortest_fringe=0.3), random.Random(3)
        for cell in self.centres:
            shade = -0.5 if cell in self.terrain.obstacles else self.shades[cell] + chance.uniform(-0.15, 0.15)
            _tile(mesh, self.outline(cell), Paint(blend(self.ground.dark, self.ground.light, shade), 0.1, 0.75))
        for index, cell in enumerate(self.terrain.obstacles):
            with mesh.placed(self.place(cell), chance.uniform(-25, 25)):
                self.ground.obstacles[index % len(self.ground.obstacles)](mesh, chance)
        self._build_frame(mesh)
        return mesh


def _tile(mesh: Mesh, outline: list[Point], paint: Paint) -> None:
    foot, face = ring_at(grown(outline, -0.012), -0.035), ring_at(grown(outline, -0.04), 0)
    for (a, b), (d, c) in zip(pairwise([*foot, foot[0]]), pairwise([*face, face[0]]), strict=True):
        if a[0] <= b[0] + 0.01:  # the far sides are never seen
            mesh.face((a, b, c, d), paint, fringed=False)
    mesh.face(face, paint)


@lru_cache(maxsize=4)
def hex_board(terrain: Terrain) -> Board:
    cells = all_cells(terrain.files, terrain.ranks)
    middle_x, middle_z = max(centre(cell)[0] for cell in cells) / 2, (terrain.ranks - 1) * RANK_HEIGHT / 2
    centres = {cell: (centre(cell)[0] - middle_x, centre(cell)[1] - middle_z) for cell in cells}
    # Three shades, so that no two neighbours are alike.
    shades = {cell: (file + 2 * (rank % 2)) % 3 / 2 for cell in cells for file, rank in [place_of(cell)]}
    return HexBoard(centres, _HEX, shades, rail_width=0.2, terrain=terrain, ground=_GROUNDS[terrain.ground])
