"""The field of a Hex Battle: where its hexes lie, and the piece of land that shows them."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from panda3d.core import NodePath

from components.core import Cell
from components.hex_battle.terrain import Terrain
from game.hud.canvas import Canvas, regular
from game.hud.rect import Rect
from game.hud.theme import faded
from game.scene.board import Board
from game.scene.mesh import Mesh, Place, ring_at
from game.scene.stage import Stage
from game.screens.hex_battle.scenery import relief
from game.screens.hex_battle.scenery.dressing import Placed, dressing, undergrowth
from game.screens.hex_battle.scenery.hexes import lay_hexes, standing_on_hexes
from game.screens.hex_battle.scenery.margin import lay_margin
from game.screens.hex_battle.scenery.plot import hex_outline
from game.screens.hex_battle.scenery.site import Occasion, Site
from game.screens.hex_battle.scenery.smoke import attach_smoke
from game.screens.hex_battle.scenery.stamps import stamped
from systems.grids.cells import all_cells

_UPRIGHT = 1.3
"""A window that is so many times taller than wide is better filled by a turned field."""
_FLATTEST, _STEEPEST, _STEEPEST_TURNED = 50, 60, 69


@dataclass(frozen=True, eq=False, kw_only=True)
class HexBoard(Board):
    site: Site
    zooms = True
    distance_in_radii = 3.7

    def pitch_in(self, area: Rect) -> float:
        """As flat as fills the area. A turned field has units straight behind one another, which takes the steepest."""
        right, far = self.site.half_size
        filling = math.degrees(math.asin(min(1, area.height / max(1, area.width) * right / (far + 0.4))))
        if self.site.turned:  # and the squarer it is, the steeper, to take half of an upright window's height
            return min(_STEEPEST_TURNED, max(_STEEPEST, math.degrees(math.asin(min(1, 1.03 * right / far)))))
        return min(_STEEPEST, max(_FLATTEST, filling))

    @property
    def spare_above(self) -> float:
        """A turned field has its monument behind it."""
        return 0.95 if self.site.turned else 0.5

    @property
    def silhouette(self) -> list[Place]:
        """The hexes and whoever stands on them. The land round them may run on behind the HUD."""
        (left, near), _, (right, far), _ = self.field_outline
        rise = max((rise for cell, rise in self.heights.items() if self.centres[cell][1] > far - 1.2), default=0)
        top = max(0 if self.site.turned else self.site.skyline, 1.3 + rise)  # there the zoom buttons make the room
        return [
            *ring_at([(left, far), (left, near - 0.1), (right, near - 0.1), (right, far)], 0),
            *ring_at([(right - 0.5, far - 0.55), (left + 0.5, far - 0.55)], top),
        ]

    @cached_property
    def mesh(self) -> Mesh:
        """The bare ground."""
        mesh = Mesh(shortest_fringe=0.47, backless=True)
        lay_hexes(mesh, self.site, {self.site.spot(cell): rise for cell, rise in self.heights.items()})
        lay_margin(mesh, self.site)
        return mesh

    def attach(self, parent: Any, rich: bool) -> None:
        self._props.instance_to(parent)
        if rich:
            self._undergrowth.instance_to(parent)
        super().attach(parent, rich)
        attach_smoke(parent, self.site)

    @property
    def tint(self) -> tuple[Canvas, float]:
        """The light of its fires."""
        canvas = Canvas(feather=0.1)
        for stamp, glow in self.dressing:
            if glow:
                canvas.polygon(regular(stamp.at, 0.85 * stamp.scale, 10), faded(glow, 0), glow)
        return canvas, 0.008

    @cached_property
    def dressing(self) -> list[Placed]:
        return dressing(self.site)

    @cached_property
    def _props(self) -> NodePath:
        return stamped([*standing_on_hexes(self.site), *(it.stamp for it in self.dressing)])

    @cached_property
    def _undergrowth(self) -> NodePath:
        return stamped(undergrowth(self.site))


def _heights(terrain: Terrain) -> dict[Cell, float]:
    high = {at: it.height for at, it in terrain.tiles.items() if it.look == "high" and at not in terrain.obstacles}
    rises = dict(zip(sorted(set(high.values())), relief.RISES, strict=False))
    return {cell: rises.get(height, relief.RISES[-1]) for cell, height in high.items()}


def lies_turned(terrain: Terrain, window: tuple[int, int]) -> bool:
    """A field that is wider than deep lies turned in an upright window."""
    right, far = Site(terrain).half_size
    return window[1] >= _UPRIGHT * window[0] and right > far


@lru_cache(maxsize=4)
def hex_board(terrain: Terrain, turned: bool, occasion: Occasion | None = None, flipped: bool = False) -> HexBoard:
    """Only the mirror knows whether a field is `turned` or `flipped`; all else asks `board_on(stage, terrain)`."""
    site = Site(terrain, turned, occasion or Occasion(), flipped)
    centres = {cell: site.middle(site.spot(cell)) for cell in all_cells(terrain.files, terrain.ranks)}
    corners = hex_outline(site.turn + 180 * flipped)  # so that each side still faces the same neighbour
    return HexBoard(centres, corners, {}, _heights(terrain), rail_width=1.7, site=site)


def board_on(stage: Stage, terrain: Terrain) -> HexBoard:
    """The field as it lies on this stage. Its `place` gives where a hex lies, with its height."""
    board = stage.board
    return board if isinstance(board, HexBoard) and board.site.terrain == terrain else hex_board(terrain, False)
