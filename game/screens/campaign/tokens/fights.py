"""What stands on the plinth of a battle: a sign of its mission, of its omen, and of who waits there."""

from collections.abc import Callable, Mapping
from itertools import pairwise

from components.hex_battle.missions import Goal
from game.hud.canvas import polar, regular
from game.hud.theme import SideColours, blend, rgb
from game.scene.mesh import BRASS, Mesh, Paint
from game.scene.parts import plate
from game.screens.campaign.tokens.parts import (
    BASALT,
    BONE,
    GOLD,
    SHADE,
    WOOD,
    banner,
    crossed_swords,
    shield,
    sword,
)
from game.screens.hex_battle.scenery.flat import pane, panel, slit

_PALE = Paint(rgb("#988f78"), wear=0.7, glow=0.1)
_STONE = Paint(rgb("#74767e"), wear=0.9, glow=0.1)
_GLASS = Paint(rgb("#7d93a3"), metal=0.3, wear=0.2, glow=0.25)
_SAND = Paint(rgb("#b0802c"), wear=0.3, glow=0.45)
_MOON = Paint(rgb("#c8802c"), wear=0.3, glow=0.8)


def battle(mesh: Mesh, enemy: SideColours, goal: Goal) -> None:
    with mesh.placed((0, 0.36, 0), pitch=-28):
        _MISSIONS[goal](mesh, Paint(blend(enemy.body, enemy.mark, 0.3), glow=0.1))


def elite(mesh: Mesh, enemy: SideColours, goal: Goal) -> None:
    """A horned skull. Any mission but plain slaughter has its sign beside it."""
    with mesh.placed((-0.2, 0, 0.24)):
        banner(mesh, Paint(blend(enemy.body, enemy.mark, 0.5), glow=0.25), 0.95, 0.5)
    if goal != "destroy":
        with mesh.placed((0.34, 0, -0.32), scale=0.58):
            battle(mesh, enemy, goal)
    with mesh.placed((0, 0.05, -0.06), pitch=-20):
        mesh.lathe([(0.15, 0), (0.16, 0.14), (0.25, 0.22), (0.27, 0.38), (0.19, 0.52), (0, 0.56)], BONE, sides=6)
        for sign in -1, 1:
            mesh.box((sign * 0.095, 0.3, -0.215), (0.11, 0.1, 0.04), Paint(enemy.mark, glow=1.6))
            mesh.box((sign * 0.035, 0.07, -0.135), (0.02, 0.12, 0.02), SHADE)
            with mesh.placed((sign * 0.2, 0.4, 0), roll=sign * 48):
                mesh.lathe([(0.085, 0), (0.06, 0.16), (0, 0.36)], BRASS, sides=4)


def castle(mesh: Mesh, enemy: SideColours) -> None:
    roof, light = Paint(enemy.body, metal=0.4), Paint(enemy.ring, glow=1.2)
    mesh.box((0, 0.14, -0.1), (0.56, 0.28, 0.2), BASALT, bevel=0.02)
    mesh.box((0, 0.1, -0.205), (0.13, 0.2, 0.02), light)
    for x, z, radius, height in (0, 0.12, 0.19, 0.66), (-0.3, -0.08, 0.115, 0.38), (0.3, -0.08, 0.115, 0.38):
        with mesh.placed((x, 0, z)):
            mesh.lathe([(radius * 1.1, 0), (radius * 0.85, height * 0.8), (radius * 1.15, height)], BASALT, sides=6)
            mesh.lathe([(radius * 1.25, height), (radius * 0.4, height + radius * 1.2), (0, height * 1.7)], roof, 6)
            mesh.box((0, height * 0.68, -radius * 0.8), (radius * 0.36, radius * 0.7, 0.03), light)


def lair(mesh: Mesh, enemy: SideColours) -> None:
    """A fan of blades for a boss to stand before."""
    blade = Paint(blend(enemy.body, BASALT.colour, 0.8), metal=0.3, wear=0.9)
    with mesh.placed((0, 0, 0.26), pitch=-20):
        for roll, length in (-52, 0.62), (52, 0.62), (-26, 0.86), (26, 0.86), (0, 1.05):
            with mesh.placed((0, 0, abs(roll) / 2000), roll=roll):
                mesh.face([(0, 0, 0), (0.13, length * 0.62, 0), (0, length, 0), (-0.13, length * 0.62, 0)], blade)


def omen(mesh: Mesh) -> None:
    """A sickle moon hangs over the token, in the colour of an omen's words."""
    with mesh.placed((0.5, 0.98, 0.22), pitch=-40, roll=20):
        outer = [polar(0.2, it) for it in range(-120, 121, 40)]
        inner = [(x * 0.5 - 0.05, y * 0.8) for x, y in outer]
        inner[0], inner[-1] = outer[0], outer[-1]
        for (a, b), (d, c) in zip(pairwise(outer), pairwise(inner), strict=True):
            panel(mesh, tuple(dict.fromkeys((a, b, c, d))), 0, _MOON)


def _destroy(mesh: Mesh, cloth: Paint) -> None:
    with mesh.placed((0, 0, 0.13)):
        shield(mesh, cloth, 0.25)
    crossed_swords(mesh)


def _slay(mesh: Mesh, cloth: Paint) -> None:
    """A sword in a target."""
    for layer, (radius, paint) in enumerate(((0.38, _PALE), (0.28, cloth), (0.18, _PALE), (0.09, cloth))):
        mesh.face([(x, y, -0.01 * layer) for x, y in regular((0, 0.04), radius, 10)], paint)
    with mesh.placed((-0.24, 0.32, -0.12), roll=140, scale=0.75):
        sword(mesh)


def _hold_out(mesh: Mesh, cloth: Paint) -> None:
    """An hourglass."""
    mesh.lathe([(0.22, -0.3), (0.2, -0.18)], _SAND, sides=6)
    mesh.lathe([(0.2, -0.18), (0.03, 0.08)], _GLASS, sides=6)
    mesh.lathe([(0.03, 0.08), (0.15, 0.26)], _SAND, sides=6)
    mesh.lathe([(0.15, 0.26), (0.22, 0.44)], _GLASS, sides=6)
    for y in -0.33, 0.47:
        mesh.box((0, y, 0), (0.62, 0.07, 0.26), GOLD)
    for x in -0.27, 0.27:
        pane(mesh, x - 0.022, x + 0.022, -0.3, 0.45, -0.08, WOOD)


def _protect(mesh: Mesh, cloth: Paint) -> None:
    """Somebody small, on a great shield."""
    with mesh.placed((0, 0.1, 0.1), scale=(1, 1, 0.3)):
        shield(mesh, Paint(rgb("#35506e"), glow=0.2), 0.33)
    plate(mesh, ((-0.16, -0.16), (0.16, -0.16), (0.08, 0.13), (-0.08, 0.13)), _PALE)
    plate(mesh, regular((0, 0.25), 0.1, 6), _PALE)


def _break_out(mesh: Mesh, cloth: Paint) -> None:
    """An arrow that leaves by a gate."""
    with mesh.placed((-0.1, 0, 0.1)):
        plate(mesh, ((-0.3, -0.36), (0.3, -0.36), (0.3, 0.25), (0, 0.56), (-0.3, 0.25)), _STONE, 0.1)
        slit(mesh, 0, -0.36, -0.06, 0.19, 0.74, SHADE)
    plate(mesh, ((-0.2, -0.12), (0.2, -0.12), (0.2, 0.04), (-0.2, 0.04)), _SAND)
    plate(mesh, ((0.18, -0.27), (0.5, -0.04), (0.18, 0.19)), _SAND)


def _hold(mesh: Mesh, cloth: Paint) -> None:
    """A flag on a battlement."""
    mesh.box((0, -0.22, 0), (0.56, 0.26, 0.2), _STONE)
    for x in -0.21, 0, 0.21:
        mesh.box((x, -0.04, 0), (0.14, 0.1, 0.2), _STONE)
    with mesh.placed((-0.14, -0.1, 0.02)):
        banner(mesh, _PALE, 0.72, 0.55)


_MISSIONS: Mapping[Goal, Callable[[Mesh, Paint], None]] = {
    "destroy": _destroy,
    "slay": _slay,
    "hold_out": _hold_out,
    "protect": _protect,
    "break_out": _break_out,
    "hold": _hold,
}
