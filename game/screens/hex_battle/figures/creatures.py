"""The figures that do not walk upright."""

from collections.abc import Callable, Mapping

from game.hud.theme import rgb
from game.scene.mesh import IRON, Mesh, Paint
from game.scene.parts import BONE, gem, rod, spike
from game.screens.hex_battle.figures.gear import Livery, wings

ROT = Paint(rgb("#7f9660"), wear=1.0, glow=0.04)


def hound(mesh: Mesh, livery: Livery) -> None:
    with mesh.placed(yaw=-20):
        for x, z in (-0.2, -0.08), (-0.22, 0.08), (0.12, -0.08), (0.14, 0.08):
            with mesh.placed((x, 0, z), roll=-x * 40):
                rod(mesh, 0.3, BONE, 0.035)
        with mesh.placed((-0.24, 0.3, 0), roll=84):
            mesh.lathe([(0, 0), (0.09, 0.04), (0.07, 0.16), (0.15, 0.34), (0.08, 0.44)], livery.cloth, sides=5)
        for x in -0.13, -0.02, 0.09:
            spike(mesh, (x, 0.37 + x / 3, 0), 0.17, BONE, roll=-22)
        spike(mesh, (-0.22, 0.32, 0), 0.28, BONE, roll=-42)
        with mesh.placed((0.14, 0.47, -0.02), roll=102):
            mesh.lathe([(0, 0), (0.11, 0.07), (0.06, 0.18), (0.04, 0.3)], BONE, sides=5)
        spike(mesh, (0.18, 0.52, 0), 0.16, BONE, roll=-14)
        gem(mesh, (0.27, 0.51, -0.08), 0.028, livery.magic)


def bats(mesh: Mesh, livery: Livery) -> None:
    for x, y, z, roll in (-0.15, 0.3, -0.12, 16), (0.17, 0.48, -0.04, -20), (-0.06, 0.72, 0.08, 6):
        with mesh.placed((x, y, z), pitch=-35, roll=roll):
            wings(mesh, 0.25, livery.cloth)
            gem(mesh, (0, 0.02, -0.02), 0.06, IRON)
            gem(mesh, (0, 0.06, -0.07), 0.025, livery.magic)


def spitter(mesh: Mesh, livery: Livery) -> None:
    for sign in -1, 1:
        with mesh.placed((sign * 0.2, 0, 0), roll=-sign * 16):
            rod(mesh, 0.36, ROT, 0.035)
        gem(mesh, (sign * 0.17, 0.62, -0.04), 0.08, livery.magic)
    mesh.lathe([(0.06, 0.24), (0.25, 0.38), (0.26, 0.54), (0.1, 0.72)], livery.cloth, sides=7)
    with mesh.placed((0, 0.5, -0.16), pitch=62):
        mesh.lathe([(0.11, 0), (0.06, 0.14), (0.1, 0.24)], ROT, sides=5, cap=livery.magic)


def lurker(mesh: Mesh, livery: Livery) -> None:
    with mesh.placed((0, 0.13, 0.3), pitch=82, scale=(1.5, 1, 1)):
        mesh.lathe([(0, -0.08), (0.12, 0.14), (0.15, 0.36), (0.1, 0.48)], livery.cloth, sides=6)
        mesh.lathe([(0.1, 0.48), (0.045, 0.7)], ROT, sides=6)
    for z in -0.04, 0.08, 0.2:
        spike(mesh, (0, 0.24, z), 0.36 - z * 0.6, BONE, pitch=-18)
    for sign in -1, 1:
        gem(mesh, (sign * 0.08, 0.3, -0.2), 0.035, livery.magic)
        spike(mesh, (sign * 0.17, 0.14, -0.08), 0.32, BONE, roll=sign * 50, pitch=20)


CREATURES: Mapping[str, Callable[[Mesh, Livery], None]] = {
    "bone_hound": hound,
    "bat_swarm": bats,
    "spitter": spitter,
    "lurker": lurker,
}
"""By kind. Any other summoned kind is a hound."""
