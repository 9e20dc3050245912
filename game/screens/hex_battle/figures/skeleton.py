"""Where a build puts each socket, and which joint moves it."""

from panda3d.core import Mat4

from components.figure import Joint
from game.content.figure_parts import Build, Socket, Triple
from game.scene.mesh import Place
from game.screens.hex_battle.figures.plinths import HEIGHT
from game.screens.hex_battle.figures.solids import placing

_HIPS = 32
_HAND = (9, -16, 13)
"""From the shoulder."""
_CHIN_UP = -22
"""The player looks down on them."""


class Skeleton:
    def __init__(self, build: Build) -> None:
        size, girth = build.size / 100, build.girth
        ground = placing((0, HEIGHT, 0), scale=(size, size, -size))
        waist = placing((0, 0, -build.hips_behind), scale=(girth, build.legs, girth))
        trunk = placing((0, _HIPS * build.legs, -build.hips_behind), (0, build.stoop, 0), (girth, 1, girth))
        head = placing(_at(trunk, build.neck), (0, _CHIN_UP, 0), (build.head,) * 3)
        arm = placing(_at(trunk, build.shoulder), scale=(build.arms,) * 3)
        hand = placing(_at(arm, _HAND), (0, -16, 8))
        wing = placing(_at(trunk, (5, 24, -8)))
        mirrored = Mat4.scale_mat(-1, 1, 1) * ground
        main_hand: tuple[Joint, Mat4] = "main_arm", hand * mirrored
        off_hand: tuple[Joint, Mat4] = "off_arm", hand * ground
        self.sockets: dict[Socket, list[tuple[Joint, Mat4]]] = {
            "ground": [("trunk", ground)],
            "legs": [("left_leg", waist * ground), ("right_leg", waist * mirrored)],
            "waist": [("trunk", waist * ground)],
            "trunk": [("trunk", trunk * ground)],
            "head": [("head", head * ground)],
            "arms": [("off_arm", arm * ground), ("main_arm", arm * mirrored)],
            "main_hand": [main_hand],
            "off_hand": [off_hand],
            "hands": [main_hand, off_hand],
            "wings": [("left_wing", wing * ground), ("right_wing", wing * mirrored)],
            "tail": [("tail", trunk * ground)],
        }
        pivots: dict[Socket, Triple] = {
            "trunk": (0, 0, 0), "tail": (0, 0, 0), "arms": (0, 0, 0), "wings": (0, 0, 0),
            "legs": (7, _HIPS, 0), "head": (0, -9, 0),
        }  # fmt: skip
        self.pivots: dict[Joint, Place] = {
            joint: _at(frame, pivot) for socket, pivot in pivots.items() for joint, frame in self.sockets[socket]
        }
        self.head, self.hand = _at(head * ground), _at(main_hand[1], (0, 12, 0))


def _at(frame: Mat4, place: Triple = (0, 0, 0)) -> Triple:
    x, y, z = frame.xform_point(place)
    return x, y, z
