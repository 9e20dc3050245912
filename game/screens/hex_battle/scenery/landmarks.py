"""What a battle may be named after: a gallows, a gate, and the bones of those who came before."""

from itertools import pairwise

from game.hud.canvas import regular
from game.hud.theme import rgb
from game.scene.mesh import IRON, Mesh, Paint
from game.scene.parts import BONE, plate
from game.screens.hex_battle.scenery.flat import DARK, beam
from game.screens.hex_battle.scenery.masonry import MASONRY
from game.screens.hex_battle.scenery.plot import Plot

_TIMBER = Paint(rgb("#6a573f"), wear=1.3)
_BOARDS = Paint(rgb("#30271e"), wear=1.3)
_ROPE = Paint(rgb("#a8946a"), glow=0.15)
_OLD_BONE = BONE._replace(colour=rgb("#716b5b"))


def gallows(mesh: Mesh, plot: Plot) -> None:
    """It stands at the front of its hex and leans back, so that a camera from above sees its outline."""
    mesh.box((0, 0.06, 0), (0.8, 0.12, 0.62), _BOARDS, bevel=0.02)
    with mesh.placed((0, 0.1, -0.22), pitch=-14, scale=1.25):
        mesh.box((0.26, 0.6, 0), (0.11, 1.2, 0.1), _TIMBER)
        mesh.box((-0.04, 1.2, 0), (0.84, 0.1, 0.1), _TIMBER)
        plate(mesh, [(0.22, 0.8), (0.22, 0.92), (0, 1.16), (-0.11, 1.16)], _TIMBER, 0.06)
        mesh.box((-0.32, 0.98, 0), (0.035, 0.36, 0.035), _ROPE)
        mesh.box((-0.32, 0.8, 0), (0.07, 0.13, 0.05), _ROPE)
        loop = [(x * 0.8 - 0.32, y * 1.2 + 0.6) for x, y in regular((0, 0), 0.125, 6, 30)]
        for start, end in pairwise([*loop, loop[0]]):
            beam(mesh, start, end, 0.045, 0, _ROPE)


def gate(mesh: Mesh, plot: Plot) -> None:
    """A raised portcullis toward the last rank, behind whoever stands here. Gates side by side make one."""
    with mesh.placed(yaw=plot.turn), mesh.placed((0, 0, 0.3), scale=(1, 0.78, 1)):
        mesh.box((0, 0.92, 0.1), (1, 0.2, 0.18), MASONRY)
        for x in -0.25, 0.25:
            mesh.box((x, 1.07, 0.1), (0.26, 0.1, 0.18), MASONRY)
        mesh.box((0, 0.62, 0), (1, 0.05, 0.04), _TIMBER)
        for x in -0.4, -0.2, 0, 0.2, 0.4:
            mesh.box((x, 0.58, 0), (0.055, 0.5, 0.035), _TIMBER)
        for way, side in (0, 1), (180, -1):
            if (way + plot.turn) % 360 not in plot.toward(["gate"]):
                with mesh.placed((side * 0.62, 0, -0.05)):
                    mesh.lathe([(0.25, 0), (0.21, 0.95), (0.28, 1.03), (0.28, 1.2)], MASONRY, sides=6, cap=IRON)


def bones(mesh: Mesh, plot: Plot) -> None:
    """Few and low, so that they are not taken for rough ground."""
    skull, ribs, *others = plot.scatter(4, 0.24, 0.3)
    with mesh.placed((skull[0], 0, skull[1]), plot.chance.uniform(-30, 30)):
        mesh.lathe([(0.09, 0), (0.115, 0.06), (0.08, 0.1)], _OLD_BONE, sides=6)
        mesh.box((0, 0.03, -0.12), (0.1, 0.06, 0.08), _OLD_BONE)
        for x in -0.042, 0.042:
            mesh.box((x, 0.085, -0.045), (0.05, 0.04, 0.05), DARK)
    with mesh.placed((ribs[0], 0.02, ribs[1]), plot.chance.uniform(0, 180)):
        mesh.box((0, 0, 0), (0.03, 0.03, 0.3), _OLD_BONE)
        for z, width in (-0.05, 0.15), (0.02, 0.22), (0.09, 0.2):
            mesh.box((0, 0.01, z), (width, 0.03, 0.028), _OLD_BONE)
    for x, z in others[: plot.chance.randint(1, 2)]:
        with mesh.placed((x, 0.02, z), plot.chance.uniform(0, 180), roll=90):
            mesh.lathe([(0.045, -0.13), (0.02, -0.08), (0.02, 0.08), (0.045, 0.13)], _OLD_BONE, sides=3)
