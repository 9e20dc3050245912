"""Where a field lies on the stage, and the torn margin of land round it."""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from components.core import Cell
from components.hex_battle.terrain import Terrain
from game.hud.rect import Point
from game.screens.hex_battle.scenery.lands import HALL, LANDS, Land
from game.screens.hex_battle.scenery.plot import Look, hex_outline
from game.screens.hex_battle.scenery.survey import SUNK, Spot, beside, looks_of, run_on, spot_of
from systems.grids.hexes import RANK_HEIGHT

_SIDES, _BACK, _FRONT = 1.45, 0.7, 0.4
"""How far the land reaches beyond the field, in hexes."""
_FRONT_SQUEEZE = 0.5
_SHALLOW = 3.8
_RAGGEDNESS = 0.2
_OPEN_AIR: tuple[Look, ...] = ("tent", "palisade", "dead_tree", "wagon", "mill", "boat", "tower")
"""A throne among these stands in no hall."""


@dataclass(frozen=True)
class Occasion:
    """What sets one battle apart from another on the same field."""

    name: str = ""
    indoors: bool = False


@dataclass(frozen=True)
class Site:
    terrain: Terrain
    turned: bool = False
    """By a quarter, so that the first rank is on the left."""
    occasion: Occasion = Occasion()
    flipped: bool = False
    """Seen from the last rank. The scenery is built as if the field were drawn that way, so it faces the player."""

    def spot(self, cell: Cell) -> Spot:
        return self._as_seen(spot_of(cell))

    def _as_seen(self, spot: Spot) -> Spot:
        files, ranks = self.terrain.files, self.terrain.ranks
        return (2 * files - 1 - (ranks == 1) - spot[0], ranks - 1 - spot[1]) if self.flipped else spot

    @property
    def turn(self) -> int:
        return -90 if self.turned else 0

    @cached_property
    def indoors(self) -> bool:
        looks = set(self.field.values())
        return self.occasion.indoors or ("throne" in looks and looks.isdisjoint(_OPEN_AIR))

    @property
    def lean(self) -> float:
        """How far back a prop leans for its height. A turned field is seen so steeply that it would be a lump."""
        return 0.22 if self.turned else 0

    @cached_property
    def land(self) -> Land:
        land = HALL if self.indoors else LANDS[self.terrain.ground]
        if self.occasion.name and not self.indoors:
            land = land.varied(self.chance("land"))
        if "mill" in self.field.values():  # a second would be taken for the one that the battle is about
            land = land.without_mills()
        return land.with_pews() if "altar" in self.field.values() else land

    @cached_property
    def monument_at(self) -> Point:
        """Where the HUD leaves room for it, on the driest ground there."""
        right, far = self.half_size
        places = [(share * right, far + 0.62) for share in (-0.3, -0.6, 0.1)]
        if not self.turned:
            places = [(-right - 1.15, share * far) for share in (-0.55, -0.7, -0.35)]
        wet = [self.middle(spot) for spot, look in self.field.items() if look in (*SUNK, "road", "gate")]
        return min(places, key=lambda at: sum(math.dist(at, it) < 1.9 for it in wet))

    @property
    def roomy(self) -> bool:
        """Whether there is room for tall things behind the field: a shallow one has large hexes to spare."""
        return self.turned or self.indoors or self.half_size[1] < _SHALLOW

    @property
    def skyline(self) -> float:
        """The height that is kept in sight over the last hexes."""
        return 2.3 if self.roomy else 1.35

    def chance(self, purpose: str) -> random.Random:
        """The same for the same battle, whatever may be left on its ground later."""
        terrain = self.terrain
        return random.Random(f"{purpose} {self.occasion.name} {terrain.ground} {terrain.rows} {terrain.obstacles}")

    def middle(self, spot: Spot) -> Point:
        files, ranks = self.terrain.files, self.terrain.ranks
        x, z = (spot[0] - files + (0.5 if ranks > 1 else 1)) / 2, (spot[1] - (ranks - 1) / 2) * RANK_HEIGHT
        return (z, -x) if self.turned else (x, z)

    @cached_property
    def half_size(self) -> Point:
        """Of the rectangle that holds the hexes."""
        (x, z), outline = self.middle((0, 0)), hex_outline(self.turn)
        return abs(x) + max(a for a, _ in outline), abs(z) + max(b for _, b in outline)

    def beyond(self, point: Point) -> Point:
        """How far outside that rectangle a point lies, across and in depth."""
        return max(0, abs(point[0]) - self.half_size[0]), max(0, abs(point[1]) - self.half_size[1])

    @cached_property
    def field(self) -> Mapping[Spot, Look]:
        return {self._as_seen(spot): look for spot, look in looks_of(self.terrain).items()}

    @cached_property
    def margin(self) -> Mapping[Spot, Look]:
        chance, ring = self.chance("margin"), self._next_to(self.field)
        spots = list(ring)
        while ring and not self.indoors:
            known = {*self.field, *spots}
            ring = [
                spot
                for spot in self._next_to(ring)
                if spot not in known
                and sum(it in known for it in beside(spot)) > 1
                and self._remoteness(spot) < chance.uniform(0.7, 1)
            ]
            spots += ring
        looks = run_on(self.field, spots)
        flooded = (it for it, look in looks.items() if look == "water")
        islet: dict[Spot, Look] = {
            it: "margin" for it in flooded if math.dist(self.middle(it), self.monument_at) < 0.95
        }
        return looks | islet

    @cached_property
    def looks(self) -> Mapping[Spot, Look]:
        return {**self.field, **self.margin}

    def around(self, spot: Spot) -> tuple[Look, ...]:
        return tuple(self.looks.get(it, "void") for it in beside(spot))

    def is_alight(self, spot: Spot) -> bool:
        """Whether a house burns there: all do in a land of ash, and elsewhere those beside a fire that has spread."""
        if self.field[spot] != "house":
            return False
        return self.terrain.ground == "ash" or (
            "fire" in self.around(spot) and [*self.field.values()].count("fire") > 1
        )

    def outline(self, spot: Spot) -> Sequence[Point]:
        """Of a piece of the margin. It is bent out of shape, but not where it meets the field."""
        return self._outlines[spot]

    @cached_property
    def _outlines(self) -> Mapping[Spot, Sequence[Point]]:
        return {spot: self._outline(spot) for spot in self.margin}

    def _outline(self, spot: Spot) -> Sequence[Point]:
        (x, z), near = self.middle(spot), beside(spot)
        return [
            self._bent(x + across, z + deep) if self.field.keys().isdisjoint(meeting) else (x + across, z + deep)
            for index, (across, deep) in enumerate(hex_outline(self.turn))
            for meeting in [(near[index - 1], near[index])]
        ]

    def _bent(self, x: float, z: float) -> Point:
        if self.indoors:
            return x, z + max(0, -z - self.half_size[1]) * (1 - _FRONT_SQUEEZE)
        x, z = x + _RAGGEDNESS * wobble(x, z), z + _RAGGEDNESS * wobble(z, x + 9)
        return x, z + max(0, -z - self.half_size[1]) * (1 - _FRONT_SQUEEZE)

    def _next_to(self, spots: Sequence[Spot] | Mapping[Spot, Look]) -> list[Spot]:
        return list(dict.fromkeys(it for spot in spots for it in beside(spot) if it not in self.field))

    def _remoteness(self, spot: Spot) -> float:
        if math.dist(self.middle(spot), self.monument_at) < 1.3:
            return 0
        (across, deep), behind = self.beyond(self.middle(spot)), self.middle(spot)[1] > 0
        sides, back = (_SIDES / 2 if self.turned else _SIDES), _BACK * (1 + self.roomy)
        return math.hypot(across / sides, deep / (back if behind else _FRONT))


def wobble(x: float, z: float) -> float:
    """Between -1 and 1, and always the same for one place."""
    return math.sin(x * 12.9 + math.sin(z * 7.3) * 4 + z * 3.7)
