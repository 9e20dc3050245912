"""Houses, taller than a man. Their ridges run across the view, which hides the least of the hexes behind."""

from game.hud.theme import rgb
from game.scene.mesh import Mesh, Paint
from game.screens.hex_battle.scenery.flat import DARK, LAMPLIGHT, beam, pane, panel, shaded
from game.screens.hex_battle.scenery.hazards import EMBERS, flame
from game.screens.hex_battle.scenery.masonry import MASONRY
from game.screens.hex_battle.scenery.plot import Plot

_DAUB = Paint(rgb("#686154"), wear=1.1, glow=0.12)
_SOOTY = _DAUB._replace(colour=rgb("#5e564d"))
_TIMBER = Paint(rgb("#2e231b"))
_CHARRED = Paint(rgb("#1d1817"), wear=1.3)
_ROOFS = "#423828", "#43302b", "#343942"
_HALF, _FRONT, _BACK, _EAVES, _RIDGE = 0.45, -0.43, 0.09, 0.74, 1.09
_MIDDLE = (_FRONT + _BACK) / 2


def house(mesh: Mesh, plot: Plot) -> None:
    colour = plot.chance.choice(_ROOFS)
    roof, lit = Paint(rgb(colour), wear=1.5), colour == _ROOFS[1]
    with mesh.placed(yaw=plot.chance.choice((-9, 8))):
        _walls(mesh, _DAUB, LAMPLIGHT if lit else DARK)
        for row in range(3):
            _slope(mesh, -0.5, 0.5, row / 3, (row + 1) / 3, shaded(roof, 0.3 - 0.14 * row))
        ends = (-0.5, _RIDGE, _MIDDLE), (0.5, _RIDGE, _MIDDLE), (0.5, _EAVES, _BACK), (-0.5, _EAVES, _BACK)
        mesh.face(ends, roof, fringed=False)
        mesh.box((0.12, 1.12, _MIDDLE - 0.06), (0.15, 0.34, 0.14), MASONRY)


def burnt_house(mesh: Mesh, plot: Plot) -> None:
    """Half of the roof has fallen in, and fire stands between the rafters."""
    side = plot.chance.choice((-1, 1))
    with mesh.placed(yaw=side * 9):
        _walls(mesh, _SOOTY, EMBERS)
        loft = (-_HALF, _FRONT), (_HALF, _FRONT), (_HALF, _BACK), (-_HALF, _BACK)
        mesh.face([(x, _EAVES - 0.03, z) for x, z in loft], EMBERS._replace(colour=rgb("#4a1c0c")), fringed=False)
        roof = Paint(rgb("#3a302c"), wear=1.6)
        _slope(mesh, side * 0.2 - 0.3, side * 0.2 + 0.3, 0, 0.5, shaded(roof, 0.2))
        _slope(mesh, side * 0.29 - 0.21, side * 0.29 + 0.21, 0.5, 1, roof)
        for x in -side * 0.2, -side * 0.44:
            _slope(mesh, x - 0.03, x + 0.03, 0, 1, _CHARRED)
        _slope(mesh, -0.5, 0.5, 0.93, 1.05, _CHARRED)
        with mesh.placed((0, _EAVES - 0.05, 0)):
            flame(mesh, -side * 0.24, _FRONT + 0.02, 0.72, stir=0.3)


def _walls(mesh: Mesh, daub: Paint, window: Paint) -> None:
    pane(mesh, -_HALF, _HALF, 0, _EAVES, _FRONT, daub)
    gable = (_BACK, 0), (_FRONT, 0), (_FRONT, _EAVES), (_MIDDLE, _RIDGE), (_BACK, _EAVES)
    mesh.face([(-_HALF, y, z) for z, y in gable], daub, fringed=False)
    mesh.face([(_HALF, y, z) for z, y in gable[::-1]], daub, fringed=False)
    z = _FRONT - 0.006
    for x in -0.42, 0.42:
        beam(mesh, (x, 0), (x, _EAVES), 0.06, z, _TIMBER)
    beam(mesh, (-_HALF, 0.56), (_HALF, 0.56), 0.06, z, _TIMBER)
    panel(mesh, ((-0.3, 0), (-0.06, 0), (-0.06, 0.5), (-0.3, 0.5)), z, DARK)
    pane(mesh, 0.1, 0.28, 0.22, 0.46, z, window)


def _slope(mesh: Mesh, left: float, right: float, start: float, end: float, paint: Paint) -> None:
    """A piece of the near side of the roof, which runs from 0 at the eaves to 1 at the ridge."""
    low, high = (
        (_EAVES + (_RIDGE - _EAVES) * it, _FRONT - 0.04 + (_MIDDLE - _FRONT + 0.04) * it) for it in (start, end)
    )
    mesh.face([(left, *low), (right, *low), (right, *high), (left, *high)], paint, fringed=False)
