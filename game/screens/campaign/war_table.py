"""The war table: one region of the road as a model landscape, whose cells are its stops."""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from components.core import Cell
from game.hud.canvas import mitres, regular, shifted
from game.hud.rect import Point
from game.hud.theme import blend
from game.scene.board import Board
from game.scene.mesh import Mesh, Paint, ring_at
from game.screens.campaign.scenery import COUNTRIES, Country

_STEP, _LEAST_LENGTH, _BREADTH, _END_MARGIN = 1.42, 8.0, 8.8, 0.55
_LANES_SPAN = 4.9
_STAGGER = 0.42
"""Every other step lies this far to one side, which keeps the stops of a long road a finger apart."""
_ROAD_WIDTH, _ROAD_POINTS = 0.2, 8
_RIVER_WIDTH, _RIVER_POINTS = 0.36, 26
_PATCH = 0.62
_PROPS, _LANDMARKS = 95, 6
ENTRY, EXIT = "entry", "exit"
"""The cells of the signposts at the two ends of a region."""
_LAST_ROOM = 0.55
"""In steps: where the road ends, its last token is a large one."""


class Site(NamedTuple):
    """A stop's place in its region."""

    cell: Cell
    step: float
    across: float
    """From 0 to 1, over the breadth of the road."""
    onward: tuple[Cell, ...]


@dataclass(frozen=True, eq=False)
class WarTable(Board):
    ground: str = "ruins"
    half_size: Point = (1, 1)
    roads: Mapping[tuple[Cell, Cell], Sequence[Point]] = field(default_factory=dict)
    river: Sequence[Point] = ()
    shortest_fringe = 0.9
    distance_in_radii = 4.6

    @cached_property
    def field_outline(self) -> list[Point]:
        x, z = self.half_size
        return [(-x, -z), (x, -z), (x, z), (-x, z)]

    def _lay_tiles(self, mesh: Mesh) -> None:
        country, chance = COUNTRIES[self.ground], random.Random(str(self.centres))
        self._lay_ground(mesh, country, chance)
        _lay_ribbon(mesh, self.river, _RIVER_WIDTH + 0.16, -0.005, Paint(country.shore, wear=1.0))
        _lay_ribbon(mesh, self.river, _RIVER_WIDTH, -0.001, country.pool)
        for road in self.roads.values():
            _lay_ribbon(mesh, road, _ROAD_WIDTH, 0.005, Paint(country.road, wear=1.1))
        # Each is a centre, and the radius around it that nothing else may enter.
        taken = [((x, z - 0.14), 0.68) for x, z in self.centres.values()]
        taken += [(point, _RIVER_WIDTH * 0.7) for point in self.river]
        taken += [(point, 0.17) for road in self.roads.values() for point in road[1:-1]]
        for _ in range(_LANDMARKS):
            if spot := self._clearing(chance, taken, 0.62, nearest=self.half_size[1] - 1.1):
                with mesh.placed((spot[0], 0, spot[1]), chance.uniform(-40, 40), scale=chance.uniform(1.7, 2.1)):
                    country.landmark(mesh, chance)
        for _ in range(country.pools):
            radius = chance.uniform(0.3, 0.62)
            if spot := self._clearing(chance, taken, radius):
                _lay_pool(mesh, spot, radius, country, chance)
        for _ in range(_PROPS):
            if spot := self._clearing(chance, taken, 0.17):
                with mesh.placed((spot[0], 0, spot[1]), chance.uniform(-50, 50), scale=chance.uniform(0.7, 1.1)):
                    chance.choice(country.props)(mesh, chance)

    def _lay_ground(self, mesh: Mesh, country: Country, chance: random.Random) -> None:
        """Flat, since only level ground takes shadows; uneven triangles of drifting colour stand in for relief."""
        (half_x, half_z), phase = self.half_size, chance.uniform(0, math.tau)
        across, deep = round(2 * half_x / _PATCH), round(2 * half_z / _PATCH)

        def knot(index: int, count: int, half: float) -> float:
            return half * (2 * (index + (chance.uniform(-0.3, 0.3) if 0 < index < count else 0)) / count - 1)

        knots = {
            (i, j): (knot(i, across, half_x), knot(j, deep, half_z))
            for i, j in product(range(across + 1), range(deep + 1))
        }
        for i, j in product(range(across), range(deep)):
            a, b, c, d = knots[i, j], knots[i + 1, j], knots[i + 1, j + 1], knots[i, j + 1]
            for corners in ((a, b, c), (a, c, d)) if (i + j) % 2 else ((a, b, d), (b, c, d)):
                x, z = corners[1]
                drift = math.sin(x * 0.8 + phase + math.sin(z * 1.1)) * math.cos(z * 0.9 - phase)
                colour = blend(country.low, country.high, 0.5 + 0.36 * drift + chance.uniform(-0.14, 0.14))
                mesh.face(ring_at(corners, -0.008), Paint(colour, wear=0.7), fringed=False)

    def _clearing(
        self, chance: random.Random, taken: list[tuple[Point, float]], radius: float, nearest: float | None = None
    ) -> Point | None:
        """A free spot, which is then taken."""
        half_x, half_z = (half - radius - 0.05 for half in self.half_size)
        for _ in range(20):
            spot = chance.uniform(-half_x, half_x), chance.uniform(-half_z if nearest is None else nearest, half_z)
            if all(math.dist(spot, centre) > radius + room for centre, room in taken):
                taken.append((spot, radius))
                return spot
        return None


@lru_cache(maxsize=6)
def war_table(ground: str, sites: tuple[Site, ...], upright: bool) -> WarTable:
    """The road runs from left to right, or away from the player if the table is `upright`."""
    chance = random.Random(str(sites))
    steps = max(site.step + (0 if site.cell == EXIT else _LAST_ROOM) for site in sites)
    length = max(_LEAST_LENGTH, steps * _STEP)
    centres = {}
    for site in sites:
        along = (site.step / steps - 0.5) * length
        stagger = 0 if site.cell == ENTRY else _STAGGER * (-1) ** round(site.step)
        aside = (site.across - 0.5) * _LANES_SPAN + stagger + chance.uniform(-0.08, 0.08)
        centres[site.cell] = (aside, along - 0.3) if upright else (along, -aside - 0.3)
    roads = {(site.cell, to): _winding(centres[site.cell], centres[to], chance) for site in sites for to in site.onward}
    half_length = length / 2 + _END_MARGIN
    half_size = (_BREADTH / 2, half_length + 0.3) if upright else (half_length, _BREADTH / 2)
    columns = sorted({site.step for site in sites})
    ford = sum(columns[len(columns) // 2 - 1 :][:2]) / 2
    river = _river((ford / steps - 0.5) * length, chance)
    river = [(aside, along - 0.3) if upright else (along, aside) for along, aside in river]
    outline = regular((0, 0), 0.66, 8, 22.5)
    return WarTable(centres, outline, {}, ground=ground, half_size=half_size, roads=roads, river=river)


def _river(along: float, chance: random.Random) -> list[Point]:
    """From edge to edge between two steps of the road; it meanders most where no stops are."""
    phase = chance.uniform(0, math.tau)
    shares = (2 * index / _RIVER_POINTS - 1 for index in range(_RIVER_POINTS + 1))
    return [(along + (0.1 + 0.4 * share**4) * math.sin(share * 9 + phase), share * _BREADTH / 2) for share in shares]


def _winding(start: Point, end: Point, chance: random.Random) -> list[Point]:
    across, deep = end[0] - start[0], end[1] - start[1]
    bow, wave = chance.uniform(-0.05, 0.05), chance.choice((-0.035, 0.035))
    points = []
    for share in (index / _ROAD_POINTS for index in range(_ROAD_POINTS + 1)):
        aside = bow * math.sin(share * math.pi) + wave * math.sin(share * math.tau)
        points.append((start[0] + across * share - deep * aside, start[1] + deep * share + across * aside))
    return points


def _lay_ribbon(mesh: Mesh, points: Sequence[Point], width: float, height: float, paint: Paint) -> None:
    normals = mitres(points, closed=False)
    right, left = (shifted(points, normals, side * width / 2, closed=False) for side in (1, -1))
    for (a, b), (d, c) in zip(pairwise(right), pairwise(left), strict=True):
        mesh.face(ring_at([a, b, c, d], height), paint)


def _lay_pool(mesh: Mesh, centre: Point, radius: float, country: Country, chance: random.Random) -> None:
    turn = chance.uniform(0, 360)
    reaches = [chance.uniform(0.82, 1.0) for _ in range(9)]
    for scale, height, paint in (1.0, -0.003, Paint(country.shore, wear=1.0)), (0.82, 0.002, country.pool):
        rim = [regular(centre, radius * scale * reach, 1, turn + 40 * index)[0] for index, reach in enumerate(reaches)]
        mesh.face(ring_at(rim, height), paint)
