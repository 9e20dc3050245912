"""The field itself: the ground of each hex, and what stands on it."""

from collections.abc import Iterator, Mapping

from game.hud.theme import INK, blend
from game.scene.mesh import Mesh, Paint
from game.screens.hex_battle.scenery import relief
from game.screens.hex_battle.scenery.bridges import bridge
from game.screens.hex_battle.scenery.plot import OPEN_ALL_ROUND, Look, Plot
from game.screens.hex_battle.scenery.site import Site
from game.screens.hex_battle.scenery.stamps import Stamp, model
from game.screens.hex_battle.scenery.survey import Spot, crossing, spot_of

_JOINS: Mapping[Look, tuple[Look, ...]] = {
    "obstacle": ("obstacle", "wall", "tree"),
    "wall": ("obstacle", "wall"),
    "tree": ("obstacle", "tree"),
    "road": ("road", "bridge", "gate"),
    "gate": ("gate",),
}
"""The neighbours that a look reaches out to."""


def lay_hexes(mesh: Mesh, site: Site, heights: Mapping[Spot, float]) -> None:
    """Only where a unit can stand is there a tile, so that the grid shows the ways."""
    chance, land, closed = site.chance("hexes"), site.land, set(map(spot_of, site.terrain.closed))
    for spot, look in site.field.items():
        plot, (x, z) = Plot(chance, site.around(spot), site.turn), site.middle(spot)
        # Three shades, so that no two neighbours are alike.
        shade = spot[0] % 3 / 2 + chance.uniform(-0.15, 0.15)
        paint = Paint(blend(land.dark, land.light, shade), 0.05, land.wear)
        with mesh.placed((x, 0, z)):
            if look == "bridge":
                spanned, heading = crossing(site.looks, spot)
                relief.sink(mesh, plot, plot.corners, spanned, land.water)
                bridge(mesh, plot, heading + site.turn)
            elif look in ("water", "pit"):
                relief.sink(mesh, plot, plot.corners, look, land.water)
            elif look == "high":
                relief.high(mesh, plot, paint, land.cliff, heights[spot])
            elif spot in closed:
                relief.floor(mesh, plot.corners, Paint(blend(land.verge, INK, shade * 0.12), wear=1.1))
            else:
                relief.tile(mesh, plot, Paint(land.soil, wear=1.7) if look == "rough" else paint)
                relief.floor(mesh, plot.corners, Paint(blend(land.dark, INK, 0.5)))


def standing_on_hexes(site: Site) -> Iterator[Stamp]:
    chance, land = site.chance("standing"), site.land
    for spot, look in site.field.items():
        around = tuple(it if it in _JOINS.get(look, ()) else "open" for it in site.around(spot))
        alone = around == OPEN_ALL_ROUND
        if build := chance.choice(land.obstacles) if look == "obstacle" and alone else land.builder(look):
            yield Stamp(model(build, chance.randrange(2) if alone else 0, site.turn, around), site.middle(spot))
