"""The ground itself: level tiles, high ground, and the water and pits that are sunk into it."""

from collections.abc import Sequence
from itertools import pairwise

from game.hud.rect import Point
from game.hud.theme import INK, WHITE, blend, rgb
from game.scene.board import FLOOR
from game.scene.marks import toward
from game.scene.mesh import Mesh, Paint, grown, ring_at
from game.screens.hex_battle.scenery.plot import HEX, Look, Plot

RISES = 0.3, 0.46, 0.58
"""Of high ground, and of any higher kinds: enough to see, and little enough to leave the hex behind in sight."""
WATER_LEVEL, _PIT_LEVEL, _FLOOR_LEVEL = -0.16, -0.43, -0.04
WET: tuple[Look, ...] = ("water", "bridge")
_FOOT, _FACE = grown(HEX, -0.012), grown(HEX, -0.04)
_WATER = Paint(rgb("#162f39"), metal=0.35, wear=0.7, glow=0.25)
_FOAM = Paint(rgb("#2f4f58"), wear=0.9, glow=0.15)
_WAVE = Paint(rgb("#4f757e"), glow=0.2, stir=0.7)
_EARTH = rgb("#544a3f")


def floor(mesh: Mesh, plot: Plot) -> None:
    mesh.face(ring_at(list(dict.fromkeys(plot.corners)), _FLOOR_LEVEL), FLOOR, fringed=False)


def level(mesh: Mesh, plot: Plot, paint: Paint) -> None:
    foot, face = ring_at(_FOOT, -0.035), ring_at(_FACE, 0)
    for (a, b), (d, c) in zip(pairwise([*foot, foot[0]]), pairwise([*face, face[0]]), strict=True):
        if a[0] <= b[0] + 0.01:  # the far sides are never seen
            mesh.face((a, b, c, d), paint, fringed=False)
    mesh.face(face, paint)
    floor(mesh, plot)  # last, so that none of it is shaded that the tile hides


def high(mesh: Mesh, plot: Plot, cliff: Paint, rise: float) -> None:
    """Two courses of rock under a pale lip, which shows the drop also where the cliff faces away."""
    dark = cliff._replace(colour=blend(cliff.colour, INK, 0.4))
    lower_lip = cliff._replace(colour=blend(cliff.colour, INK, 0.15))
    lip = cliff._replace(colour=blend(cliff.colour, WHITE, 0.1))
    ledge, brow, top = grown(HEX, -0.015), grown(HEX, -0.025), grown(HEX, -0.075)
    mesh.loft([ring_at(grown(HEX, 0.03), _FLOOR_LEVEL), ring_at(grown(HEX, 0.02), rise * 0.42)], dark, cap=lower_lip)
    mesh.loft([ring_at(ledge, rise * 0.42), ring_at(brow, rise - 0.015)], dark, closed=False)
    paint = plot.paint._replace(colour=blend(plot.paint.colour, lip.colour, 0.42))
    mesh.loft([ring_at(brow, rise - 0.015), ring_at(top, rise)], lip, cap=paint)


def water(mesh: Mesh, plot: Plot) -> None:
    mesh.face(ring_at(list(dict.fromkeys(plot.corners)), WATER_LEVEL), _WATER, fringed=False)
    for a, b in plot.shores(WET):
        _bank(mesh, a, b, [(_FLOOR_LEVEL, Paint(_EARTH, wear=1.3))], WATER_LEVEL)
        shallows = [a, b, toward(b, (0, 0), 0.09), toward(a, (0, 0), 0.09)]
        mesh.face(ring_at(shallows, WATER_LEVEL + 0.004), _FOAM, fringed=False)


def waves(mesh: Mesh, plot: Plot) -> None:
    for x, z in (-0.12, 0.2), (0.1, -0.04):
        x += plot.chance.uniform(-0.08, 0.08)
        crests = [(x + 0.09 * step, z + 0.05 * (step % 2)) for step in range(-2, 3)]
        for a, b in pairwise(crests):
            ribbon = [a, b, (b[0], b[1] + 0.035), (a[0], a[1] + 0.035)]
            mesh.face(ring_at(ribbon, WATER_LEVEL + 0.008), _WAVE, fringed=False)


def pit(mesh: Mesh, plot: Plot) -> None:
    mesh.face(ring_at(list(dict.fromkeys(plot.corners)), _PIT_LEVEL), Paint(rgb("#000000"), 1), fringed=False)
    strata = [
        (top, Paint(blend(_EARTH, INK, gloom), wear=1.5, glow=0.3))
        for top, gloom in ((_FLOOR_LEVEL, -0.25), (-0.14, 0.0), (-0.24, 0.25), (-0.34, 0.55))
    ]
    for a, b in plot.shores(("pit", "bridge")):
        _bank(mesh, a, b, strata, _PIT_LEVEL)


def brink(mesh: Mesh, plot: Plot) -> None:
    """The crumbling edge of a pit."""
    paint = Paint(_EARTH, wear=1.4)
    for a, b in plot.shores(("pit", "bridge", "margin")):
        crack = toward(a, b, plot.chance.uniform(0.3, 0.7))
        for start, end in (a, crack), (crack, b):
            inner = [toward(toward(end, start, share), (0, 0), plot.chance.uniform(0.07, 0.17)) for share in (0.2, 0.8)]
            mesh.face(ring_at([start, end, *inner], -0.02), paint)


def _bank(mesh: Mesh, a: Point, b: Point, layers: Sequence[tuple[float, Paint]], bottom: float) -> None:
    """A sheer side that faces into its hex. Each layer is given by its top, the highest first."""
    for (top, paint), low in zip(layers, [*(top for top, _ in layers[1:]), bottom], strict=True):
        mesh.face([*ring_at([b, a], low), *ring_at([a, b], top)], paint, fringed=False)
