"""The field itself: the ground of each hex, and what stands on it."""

from collections.abc import Iterator, Mapping

from game.hud.theme import INK, blend
from game.scene.mesh import Mesh, Paint
from game.screens.hex_battle.scenery import relief
from game.screens.hex_battle.scenery.bridges import bridge
from game.screens.hex_battle.scenery.houses import burnt_house
from game.screens.hex_battle.scenery.plot import OPEN_ALL_ROUND, Look, Plot
from game.screens.hex_battle.scenery.site import Site
from game.screens.hex_battle.scenery.stamps import Stamp, model
from game.screens.hex_battle.scenery.survey import SUNK, Spot, beside, crossing, is_stair
from game.screens.hex_battle.scenery.wayside import FENCED

_JOINS: Mapping[Look, tuple[Look, ...]] = {
    "obstacle": ("obstacle", "wall", "tree"),
    "wall": ("obstacle", "wall"),
    "tree": ("obstacle", "tree"),
    "road": ("road", "bridge", "gate"),
    "gate": ("gate",),
    "throne": ("margin",),
    "palisade": FENCED,
    "mill": ("mill",),
    "chapel": ("chapel",),
}
"""The neighbours that a look reaches out to."""
_MILL_SIZES = 1.8, 1.4
_HOME_GLOW = 0.48
"""Just short of what shines."""


def lay_hexes(mesh: Mesh, site: Site, heights: Mapping[Spot, float]) -> None:
    """Only where a unit can stand is there a tile, so that the grid shows the ways."""
    chance, land, closed = site.chance("hexes"), site.land, set(map(site.spot, site.terrain.closed))
    tiled = {spot for spot, look in site.field.items() if look not in ("bridge", "high", *SUNK)} - closed
    dark = Paint(blend(land.dark, INK, 0.5))
    for spot, look in site.field.items():
        plot, (x, z) = Plot(chance, site.around(spot), site.turn), site.middle(spot)
        # Three shades, so that no two neighbours are alike.
        shade = spot[0] % 3 / 2 + chance.uniform(-0.15, 0.15)
        paint = Paint(blend(land.dark, land.light, shade), 0.05, land.wear, _home_light(site, x))
        with mesh.placed((x, 0, z)):
            if look == "bridge":
                spanned, heading = crossing(site.looks, spot)
                relief.sink(mesh, plot, plot.corners, spanned, land.water)
                bridge(mesh, plot, heading + site.turn)
            elif look in SUNK:
                relief.sink(mesh, plot, plot.corners, look, land.water)
            elif look == "high":
                drops = [heights.get(it, 0) < heights[spot] for it in beside(spot)]
                relief.high(mesh, plot, paint, land.cliff, heights[spot], drops)
                if is_stair(site.field, spot):
                    relief.stairs(mesh, plot, land.cliff, heights[spot])
            elif spot in closed:
                relief.floor(mesh, plot.corners, Paint(blend(land.verge, INK, shade * 0.12), wear=1.1))
            else:
                relief.tile(mesh, plot, Paint(land.soil, wear=1.7) if look == "rough" else paint)
                # Two tiles share a gap, which the one before the other fills.
                sides = tuple(side for side, it in enumerate(beside(spot)) if side < 3 or it not in tiled)
                relief.grout(mesh, plot, sides, dark)


def _home_light(site: Site, x: float) -> float:
    """The armies of a turned field start at its sides, where the key light is weakest."""
    return _HOME_GLOW * (x / site.half_size[0]) ** 2 * (1 if x > 0 else 0.6) if site.turned else 0


def standing_on_hexes(site: Site) -> Iterator[Stamp]:
    chance, land = site.chance("standing"), site.land
    boats: dict[Spot, Look] = {site.spot(cell): "boat" for cell, it in site.terrain.tiles.items() if it.look == "boat"}
    for spot, look in {**site.field, **boats}.items():
        around = tuple(it if it in _JOINS.get(look, ()) else "open" for it in site.around(spot))
        alone = around == OPEN_ALL_ROUND
        usual = burnt_house if site.is_alight(spot) else land.builder(look)
        if build := chance.choice(land.obstacles) if look == "obstacle" and alone else usual:
            turn = site.turn
            if look == "gate" and site.flipped:  # it stays toward the last rank, or it would hide those who guard it
                turn, around = turn + 180, around[3:] + around[:3]
            mesh = model(build, chance.randrange(3) if alone else 0, turn, around)
            (x, z), size = site.middle(spot), mill_size(site, spot) if look == "mill" else 1
            yield Stamp(mesh, (x, z + 0.55 * (size - 1)), size, lean=site.lean)


def mill_size(site: Site, spot: Spot) -> float:
    """It grows as far as nobody can stand under its sails or behind it. One of several hexes is large already."""
    if "mill" in site.around(spot):
        return 1
    (x, z), closed = site.middle(spot), set(map(site.spot, site.terrain.closed))
    trodden = [site.middle(it) for it in site.field if it not in closed]
    for size in _MILL_SIZES:
        if not any(abs(a - x) < 0.7 * size and -0.6 < b - z < 1.4 * size for a, b in trodden if (a, b) != (x, z)):
            return size
    return 1
