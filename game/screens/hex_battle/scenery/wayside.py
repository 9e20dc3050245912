"""What country people have built or left by the road."""

from game.hud.canvas import polar, regular
from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint, ring_at
from game.scene.parts import BONE
from game.screens.hex_battle.scenery.flat import DARK, beam, pane, panel, shaded
from game.screens.hex_battle.scenery.masonry import DRESSED
from game.screens.hex_battle.scenery.plot import Look, Plot
from game.screens.hex_battle.scenery.relief import WATER_LEVEL

_PLANKS = Paint(rgb("#5a442e"), wear=1.4, glow=0.1)
_TIMBER = Paint(rgb("#6a573f"), wear=1.3, glow=0.15)
_CUT = Paint(rgb("#86714f"), wear=0.8, glow=0.1)
_TILT = Paint(rgb("#7a715c"), wear=1.3, glow=0.1)
_SHINGLES = Paint(rgb("#4a342a"), wear=1.5)
_BARS = Paint(rgb("#6e7178"), metal=0.4, wear=1.0, glow=0.3)
_BLEACHED = Paint(rgb("#555149"), wear=1.5, glow=0.25)
_CROW = Paint(rgb("#14141a"), metal=0.3)
FENCED: tuple[Look, ...] = ("palisade", "wall", "gate", "tower")
"""What a palisade reaches out to."""


def wagon(mesh: Mesh, plot: Plot) -> None:
    """Seen from the side, under its tilt."""
    with mesh.placed((0, 0, -0.06), plot.chance.choice((-14, 12))):
        mesh.box((0, 0.32, 0), (0.8, 0.2, 0.42), _PLANKS)
        for x, shade in (-0.38, 0.02), (-0.14, 0.18), (0.1, 0.06):
            hoop = (-0.22, 0.42), (-0.2, 0.64), (-0.08, 0.76), (0.08, 0.76), (0.22, 0.42)
            rings = [[(at, y, z) for z, y in hoop] for at in (x + 0.235, x)]
            mesh.loft(rings, shaded(_TILT, shade), cap=DARK)
        beam(mesh, (0.38, 0.28), (0.56, 0.04), 0.045, -0.15, _TIMBER)
        for x in -0.23, 0.23:
            _wheel(mesh, x, -0.235)


def _wheel(mesh: Mesh, x: float, z: float) -> None:
    with mesh.placed((x, 0, z - 0.07), pitch=-10):
        panel(mesh, regular((0, 0.2), 0.2, 8), 0, _CUT)
        panel(mesh, regular((0, 0.2), 0.145, 8), -0.004, DARK)
        for a, b in (polar(0.16, it) for it in (20, 80, 140)):
            beam(mesh, (-a, 0.2 - b), (a, 0.2 + b), 0.03, -0.008, _CUT)


def boat(mesh: Mesh, plot: Plot) -> None:
    outline = (-0.42, -0.13), (-0.1, -0.22), (0.22, -0.18), (0.52, 0), (0.22, 0.18), (-0.1, 0.22), (-0.42, 0.13)
    keel, inside = ([(x * long, z * wide) for x, z in outline] for long, wide in ((0.8, 0.6), (0.88, 0.76)))
    with mesh.placed((0, WATER_LEVEL, 0), plot.chance.choice((-22, 16, 200))):
        mesh.loft([ring_at(keel, 0), ring_at(outline, 0.19)], _PLANKS, cap=_TIMBER)
        mesh.face(ring_at(inside, 0.194), shaded(_PLANKS, 0.6), fringed=False)
        for x, half in (-0.22, 0.17), (0.12, 0.18):
            seat = (x - 0.045, -half), (x + 0.045, -half), (x + 0.045, half), (x - 0.045, half)
            mesh.face(ring_at(seat, 0.2), _TIMBER, fringed=False)
        with mesh.placed((-0.05, 0.21, 0), 55):
            mesh.face(ring_at([(-0.25, -0.015), (0.3, -0.015), (0.3, 0.015), (-0.25, 0.015)], 0), _CUT, False)
            mesh.face(ring_at([(0.26, -0.03), (0.46, -0.05), (0.46, 0.05), (0.26, 0.03)], 0), _CUT, False)


def well(mesh: Mesh, plot: Plot) -> None:
    with mesh.placed((0, 0, -0.12)):
        mesh.lathe([(0.36, 0), (0.36, 0.24), (0.25, 0.245)], DRESSED, sides=8, cap=Paint(rgb("#0a161c"), metal=0.3))
        for x in -0.3, 0.3:
            beam(mesh, (x, 0.24), (x, 0.86), 0.06, 0, _TIMBER)
        beam(mesh, (-0.4, 0.64), (0.4, 0.64), 0.06, -0.01, _CUT)
        beam(mesh, (0, 0.46), (0, 0.64), 0.025, -0.01, _CUT)
        panel(mesh, ((-0.05, 0.33), (0.05, 0.33), (0.075, 0.47), (-0.075, 0.47)), -0.02, _TIMBER)
        mesh.face([(-0.42, 0.82, -0.08), (0.42, 0.82, -0.08), (0.38, 1, 0.08), (-0.38, 1, 0.08)], _SHINGLES, False)


def palisade(mesh: Mesh, plot: Plot) -> None:
    """A row of stakes toward each neighbour that it joins. Where it ends, it runs on to the edge of its hex."""
    ways = plot.toward(FENCED)
    for slant in (120 + plot.turn) % 360, (300 + plot.turn) % 360:  # three that touch make a corner, not a ring
        if slant in ways and {(slant - 60) % 360, (slant + 60) % 360} & {*plot.toward(FENCED)}:
            ways.remove(slant)
    ways = ways or [0]
    spots = [(0.0, 0.0), *(polar(out, way) for way in ways for out in (0.2, 0.4))]
    spots += [polar(-out, ways[0]) for out in (0.2, 0.38) if len(ways) == 1]
    for index, (x, z) in enumerate(spots):
        with mesh.placed((x, 0, z), scale=(1, (1.08, 0.9, 1, 0.95, 1.05)[index % 5], 1)):
            mesh.lathe([(0.115, 0), (0.105, 0.48)], shaded(_PLANKS, 0.02 + index % 2 * 0.2), 3, -90)
            mesh.lathe([(0.105, 0.48), (0, 0.7)], _CUT, 3, -90)


def cage(mesh: Mesh, plot: Plot) -> None:
    """Its last guest has not left."""
    with mesh.placed((0, 0, -0.1), plot.chance.choice((-10, 10))):
        mesh.box((0, 0.05, 0), (0.72, 0.1, 0.52), shaded(_PLANKS, 0.45))
        with mesh.placed((0.08, 0.1, 0)):
            mesh.lathe([(0.07, 0), (0.1, 0.08), (0.06, 0.15)], BONE._replace(colour=rgb("#8d8673")), sides=5)
        beam(mesh, (-0.24, 0.11), (-0.04, 0.2), 0.04, -0.06, _BLEACHED)
        for x in -0.33, -0.165, 0, 0.165, 0.33:
            pane(mesh, x - 0.018, x + 0.018, 0.1, 0.76, -0.24, _BARS)
            over = (x - 0.018, -0.24), (x + 0.018, -0.24), (x + 0.018, 0.24), (x - 0.018, 0.24)
            mesh.face(ring_at(over, 0.76), _BARS, fringed=False)
            pane(mesh, x - 0.018, x + 0.018, 0.1, 0.76, 0.24, shaded(_BARS, 0.45))
        for z in -0.24, 0.24:
            mesh.box((0, 0.76, z), (0.76, 0.06, 0.06), _PLANKS)
        pane(mesh, -0.06, 0.06, 0.36, 0.5, -0.25, Paint(rgb("#8a6a30"), metal=0.6, glow=0.3))


def dead_tree(mesh: Mesh, plot: Plot) -> None:
    """Bleached and forked, with a crow in it."""
    side = plot.chance.choice((-1, 1))
    with mesh.placed((0, 0, -0.2)):
        mesh.lathe([(0.24, 0), (0.11, 0.1), (0.08, 0.58)], _BLEACHED, sides=5)
        for *bends, width in (
            ((-0.02, 0.48), (-0.26, 0.78), (-0.22, 1.02), (-0.36, 1.2), 0.15),
            ((0.02, 0.5), (0.14, 0.86), (0.06, 1.12), (0.14, 1.36), 0.16),
            ((0.06, 0.52), (0.36, 0.68), (0.5, 0.92), 0.1),
            ((-0.22, 0.74), (-0.44, 0.8), (-0.52, 0.96), 0.07),
        ):
            for index in range(len(bends) - 1):
                (a, b), (c, d) = bends[index : index + 2]
                beam(mesh, (a * side, b), (c * side, d), width * 0.6**index, -0.04, _BLEACHED, taper=0.6)
        with mesh.placed((0.29 * side, 0.68, -0.07)):
            panel(mesh, ((-0.13, -0.02), (0.04, 0), (0.08, 0.12), (0, 0.13)), 0, _CROW)
            panel(mesh, ((0.02, 0.1), (0.16, 0.14), (0.04, 0.19)), 0, _CROW)
