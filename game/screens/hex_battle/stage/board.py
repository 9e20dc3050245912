"""The field of a Hex Battle: where its hexes lie, and the one mesh that shows them all."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from components.core import Cell
from components.hex_battle.terrain import Terrain
from game.hud.rect import Point
from game.hud.theme import blend
from game.scene.board import Board
from game.scene.mesh import Mesh, Paint, grown
from game.scene.stage import Stage
from game.screens.hex_battle.scenery import relief
from game.screens.hex_battle.scenery.bridges import bridge
from game.screens.hex_battle.scenery.lands import LANDS
from game.screens.hex_battle.scenery.plot import HEX, Look, Plot
from game.screens.hex_battle.scenery.survey import Spot, beside, crossing, looks_of, spot_of
from systems.grids.cells import all_cells, place_of
from systems.grids.hexes import RANK_HEIGHT, centre


@dataclass(frozen=True, eq=False, kw_only=True)
class HexBoard(Board):
    terrain: Terrain
    turned: bool = False
    zooms = True

    @cached_property
    def mesh(self) -> Mesh:
        mesh, chance, land = Mesh(shortest_fringe=0.47, backless=True), random.Random(3), LANDS[self.terrain.ground]
        cells, (left, near) = {spot_of(cell): cell for cell in self.centres}, self.centres["a1"]
        for spot, look in self._looks.items():
            x, z = left + spot[0] / 2, near + spot[1] * RANK_HEIGHT
            around = [self._looks.get(it, "margin") for it in beside(spot)]
            cell = cells.get(spot)
            shade = self.shades[cell] + chance.uniform(-0.15, 0.15) if cell else 0
            paint = Paint(blend(land.dark, land.light, -0.5 if cell in self.terrain.closed else shade), 0.1, 0.75)
            with mesh.placed((x, 0, z)):
                if cell:
                    self._build_hex(mesh, Plot(chance, paint, around), cell)
                else:
                    _lay(mesh, Plot(chance, paint, around, self._within_the_rails((x, z))), look)
        self._build_rails(mesh)
        return mesh

    @cached_property
    def _looks(self) -> Mapping[Spot, Look]:
        return looks_of(self.terrain)

    def _build_hex(self, mesh: Mesh, plot: Plot, cell: Cell) -> None:
        look, land = self._looks[spot_of(cell)], LANDS[self.terrain.ground]
        if look == "bridge":
            spanned, heading = crossing(self._looks, spot_of(cell))
            _lay(mesh, plot, spanned)
            bridge(mesh, plot, heading)
        elif look in ("water", "pit"):
            _lay(mesh, plot, look)
            (relief.waves if look == "water" else relief.brink)(mesh, plot)
        elif look == "high":
            relief.high(mesh, plot, land.cliff, self.heights[cell])
        else:
            if look == "obstacle" and not plot.toward(("obstacle", "wall")):
                with mesh.placed(yaw=plot.chance.uniform(-25, 25)):
                    plot.chance.choice(land.obstacles)(mesh, plot)
            elif build := land.builder(look):
                build(mesh, plot)
            relief.level(mesh, plot, Paint(land.soil, wear=1.9) if look == "rough" else plot.paint)

    def _within_the_rails(self, middle: Point) -> list[Point]:
        """The corners of a hex of the margin, drawn in to lie under the rails."""
        (x, z), (right, far) = middle, grown(self.field_outline, self.rail_width / 2)[2]
        return [(max(-right, min(right, x + a)) - x, max(-far, min(far, z + b)) - z) for a, b in HEX]


def _lay(mesh: Mesh, plot: Plot, look: Look) -> None:
    (relief.water if look == "water" else relief.pit if look == "pit" else relief.floor)(mesh, plot)


def _heights(terrain: Terrain) -> dict[Cell, float]:
    high = {at: it.height for at, it in terrain.tiles.items() if it.look == "high" and at not in terrain.obstacles}
    rises = dict(zip(sorted(set(high.values())), relief.RISES, strict=False))
    return {cell: rises.get(height, relief.RISES[-1]) for cell, height in high.items()}


@lru_cache(maxsize=4)
def hex_board(terrain: Terrain, turned: bool) -> HexBoard:
    """Only the mirror knows whether a field is `turned`; all else asks `board_on(stage, terrain)`."""
    cells = all_cells(terrain.files, terrain.ranks)
    middle_x, middle_z = max(centre(cell)[0] for cell in cells) / 2, (terrain.ranks - 1) * RANK_HEIGHT / 2
    centres = {cell: (centre(cell)[0] - middle_x, centre(cell)[1] - middle_z) for cell in cells}
    # Three shades, so that no two neighbours are alike.
    shades = {cell: (file + 2 * (rank % 2)) % 3 / 2 for cell in cells for file, rank in [place_of(cell)]}
    glare = LANDS[terrain.ground].glare
    return HexBoard(
        centres, HEX, shades, _heights(terrain), rail_width=0.2, glare=glare, terrain=terrain, turned=turned
    )


def board_on(stage: Stage, terrain: Terrain) -> HexBoard:
    """The field as it lies on this stage. Its `place` gives where a hex lies, with its height."""
    return hex_board(terrain, isinstance(stage.board, HexBoard) and stage.board.turned)
