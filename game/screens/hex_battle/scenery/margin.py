"""The land round a field, and the torn edge where it falls away into the dark."""

import math
from itertools import pairwise

from game.hud.rect import Point
from game.hud.theme import INK, Colour, blend, rgb
from game.scene.marks import toward
from game.scene.mesh import Mesh, Paint, Place
from game.screens.hex_battle.scenery import relief
from game.screens.hex_battle.scenery.plot import Plot
from game.screens.hex_battle.scenery.roads import TRACK
from game.screens.hex_battle.scenery.site import Site, wobble

_STRATA = ((0.05, -0.16), (0.07, -0.8))
"""Below the brink: how far out each layer ends, and how low."""
_SPRAY = rgb("#8fb4bd")


def lay_margin(mesh: Mesh, site: Site) -> None:
    chance, land = site.chance("verge"), site.land
    for spot, look in site.margin.items():
        plot, corners = Plot(chance, site.around(spot), site.turn), site.outline(spot)
        if look in ("water", "pit"):
            relief.sink(mesh, plot, corners, look, land.water)
        else:
            colour = TRACK.colour if look == "road" else _drifting(site, site.middle(spot))
            gloom = _gloom(site, site.middle(spot)) + chance.uniform(0, 0.1)
            relief.floor(mesh, corners, Paint(blend(colour, INK, min(gloom, 0.5)), wear=1.1))
        if site.indoors and site.middle(spot)[1] > -site.half_size[1]:
            continue  # the walls hide the brink
        for (a, b), beyond in zip(pairwise([*corners, corners[0]]), plot.around, strict=True):
            if beyond == "void" and look != "pit" and b[0] - a[0] > -0.2 * math.dist(a, b):  # else it faces away
                (_waterfall if look == "water" else _cliff)(mesh, site, a, b)


def _gloom(site: Site, at: Point) -> float:
    """Darker away from the field, and most so toward the player, where the HUD lies over it."""
    across, deep = site.beyond(at)
    return 0.11 * across + deep * (0.05 if at[1] > 0 else 0.6)


def _drifting(site: Site, at: Point) -> Colour:
    drift = math.sin(at[0] * 0.9 + math.sin(at[1] * 1.3) * 2) * math.cos(at[1] * 0.8)
    return blend(site.land.verge, site.land.patches, max(0, drift))


def _cliff(mesh: Mesh, site: Site, a: Point, b: Point) -> None:
    land = site.land
    upper = [(x, relief.FLOOR_LEVEL, z) for x, z in (a, b)]
    for (out, low), colour in zip(_STRATA, (land.verge, land.bedrock), strict=True):
        lower = [_below(site, it, out, low) for it in (a, b)]
        paint = Paint(blend(colour, INK, 0.12 + 0.12 * wobble(a[0] + low, a[1])), wear=1.5, glow=0.3)
        mesh.face((*lower, *upper[::-1]), paint, fringed=False)
        upper = lower


def _waterfall(mesh: Mesh, site: Site, a: Point, b: Point) -> None:
    water = site.land.water
    for index, (start, end) in enumerate(pairwise(toward(a, b, share) for share in (0, 0.55, 1))):
        upper = [(x, relief.WATER_LEVEL, z) for x, z in (start, end)]
        for out, low, foam in (0.06, -0.22, 0.14), (0.16, -0.9, 0.05):
            lower = [_below(site, it, out, low) for it in (start, end)]
            paint = Paint(blend(water.colour, _SPRAY, foam * (1 + index % 2 * 0.7)), glow=0.5)
            mesh.face((*lower, *upper[::-1]), paint, fringed=False)
            upper = lower


def _below(site: Site, point: Point, out: float, low: float) -> Place:
    """A point of the cliff under this one of the brink."""
    (x, z), (across, deep), rough = point, site.beyond(point), wobble(point[0] + low, point[1])
    out = out * (1 + 0.6 * rough) / (math.hypot(across, deep) or 1)
    return x + math.copysign(across * out * 2.2, x), low * (1 + 0.25 * rough), z + math.copysign(deep * out, z)
