"""The ground itself: level tiles, high ground, and the water and pits that are sunk into it."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from game.hud.canvas import polar
from game.hud.rect import Point
from game.hud.theme import INK, WHITE, blend, rgb
from game.scene.marks import toward
from game.scene.mesh import Mesh, Paint, Place, grown, ring_at
from game.screens.hex_battle.scenery.flat import shaded
from game.screens.hex_battle.scenery.plot import Look, Plot, hex_outline, strip

RISES = 0.3, 0.46, 0.58
"""Of high ground, and of any higher kinds: enough to see, and little enough to leave the hex behind in sight."""
WATER_LEVEL, _PIT_LEVEL, FLOOR_LEVEL = -0.13, -0.6, -0.01
"""The floor is high enough to take shadows."""
_TREAD = 3**0.5 / 6
"""Three to a rank."""
_EARTH = rgb("#463d34")
_STRATA = [(top, Paint(blend(_EARTH, INK, gloom), wear=1.5, glow=0.5)) for top, gloom in ((-0.01, -0.3), (-0.16, 0.1))]


@cache
def _inset(turn: int, by: float) -> list[Point]:
    return grown(hex_outline(turn), -by)


def floor(mesh: Mesh, corners: Sequence[Point], paint: Paint) -> None:
    mesh.face(ring_at(corners, FLOOR_LEVEL), paint, fringed=False)


def tile(mesh: Mesh, plot: Plot, paint: Paint) -> None:
    mesh.face(ring_at(_inset(plot.turn, 0.024), 0), paint)


def grout(mesh: Mesh, plot: Plot, sides: tuple[int, ...], paint: Paint) -> None:
    """Only under the gaps along these sides, so that no pixel of the ground is drawn twice."""
    mesh.add(_gaps, (plot.turn, sides), paint, fringed=False)


def _gaps(turn: int, sides: tuple[int, ...]) -> Iterator[list[Place]]:
    for side in sides:
        ends = hex_outline(turn)[side], hex_outline(turn)[(side + 1) % 6]
        x, z = polar(0.036, 60 * side + turn)
        (a, b), (c, d) = ends
        yield ring_at([(a - x, b - z), (a + x, b + z), (c + x, d + z), (c - x, d - z)], FLOOR_LEVEL - 0.001)


def high(mesh: Mesh, plot: Plot, ground: Paint, cliff: Paint, rise: float, drops: Sequence[bool]) -> None:
    """Rock under a pale lip, which shows the drop also where the cliff faces away. `drops` is by side."""
    dark = cliff._replace(colour=blend(cliff.colour, INK, 0.35))
    lip = cliff._replace(colour=blend(cliff.colour, WHITE, 0.04))
    foot, brow = ring_at(_inset(plot.turn, -0.03), FLOOR_LEVEL), ring_at(_inset(plot.turn, 0.02), rise - 0.006)
    for side in range(6):
        if drops[side - 1]:
            mesh.face((foot[side - 1], foot[side], brow[side], brow[side - 1]), dark, fringed=False)
    mesh.face(
        ring_at(_inset(plot.turn, 0.065), rise), ground._replace(colour=blend(ground.colour, lip.colour, 0.35)), False
    )
    mesh.face(brow, lip)


def stairs(mesh: Mesh, plot: Plot, stone: Paint, rise: float) -> None:
    """Treads on high ground, each with the shadow of the one above it."""
    for step in range(-2, 2):
        start = step * _TREAD
        for near, far, shade in (0, 0.2, 0.62), (0.2, 0.45, 0.34), (0.45, 0.9, 0.14), (0.9, 1, -0.06):
            tread = strip(_inset(plot.turn, 0.025), 90 + plot.turn, start + near * _TREAD, start + far * _TREAD)
            if len(tread) > 2:
                mesh.face(ring_at(tread, rise + 0.004), shaded(stone, shade), fringed=False)


def sink(mesh: Mesh, plot: Plot, corners: Sequence[Point], look: Look, water: Paint) -> None:
    """Water or a pit, with a bank wherever it ends."""
    shores = [
        side
        for side, beyond in zip(pairwise([*corners, corners[0]]), plot.around, strict=True)
        if beyond not in (look, "bridge", "void")
    ]
    middle = toward(corners[0], corners[3], 0.5)
    if look == "pit":
        mesh.face(ring_at(corners, _PIT_LEVEL), Paint(rgb("#000000"), 1), fringed=False)
        for a, b in shores:
            _bank(mesh, a, b, _STRATA, _PIT_LEVEL)
            crumb = toward(toward(a, b, plot.chance.uniform(0.3, 0.7)), middle, plot.chance.uniform(0.15, 0.3))
            floor(mesh, (a, b, crumb), Paint(_EARTH, wear=1.4))
        return
    mesh.face(ring_at(corners, WATER_LEVEL), water, fringed=False)
    for a, b in shores:
        shallows = toward(toward(a, b, plot.chance.uniform(0.3, 0.7)), middle, plot.chance.uniform(0.25, 0.4))
        slope = [*ring_at([a, b], FLOOR_LEVEL), (shallows[0], WATER_LEVEL, shallows[1])]
        _bank(mesh, a, b, [(FLOOR_LEVEL, Paint(_EARTH, wear=1.3))], WATER_LEVEL)
        mesh.face(slope, Paint(blend(_EARTH, water.colour, 0.45), wear=1.3), fringed=False)
    glint = Paint(blend(water.colour, WHITE, 0.13), glow=0.3, stir=0.7)
    for across, deep in plot.scatter(2, 0.1, 0.24):
        x, z, reach = middle[0] + across, middle[1] + deep, plot.chance.uniform(0.1, 0.2)
        mesh.face(ring_at([(x - reach, z), (x + reach, z), (x, z + 0.05)], WATER_LEVEL + 0.008), glint, fringed=False)


def _bank(mesh: Mesh, a: Point, b: Point, layers: Sequence[tuple[float, Paint]], bottom: float) -> None:
    """A sheer side that faces into its hex. Each layer is given by its top, the highest first."""
    for (top, paint), low in zip(layers, [*(top for top, _ in layers[1:]), bottom], strict=True):
        mesh.face([*ring_at([b, a], low), *ring_at([a, b], top)], paint, fringed=False)
