"""A figure that can move its limbs. It is drawn as one mesh at rest, and as one a joint while it is posed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from panda3d.core import NodePath, Vec3

from components.figure import Gait, Joint, Strike
from game.scene.mesh import Mesh, Place

Pose = Mapping[Joint, Place]
"""Each joint's yaw, pitch and roll in degrees, away from its rest."""

_ON_THE_GROUND: tuple[Joint, ...] = ("trunk", "left_leg", "right_leg")
"""The other joints are carried by the trunk."""


@dataclass(eq=False)
class Rig:
    """It faces the player, along -z. Its main arm is on the player's left, at -x."""

    carve: Callable[[Joint], Mesh]
    """Makes what one joint moves, where it is at rest."""
    pivots: Mapping[Joint, Place]
    """Only the joints that it has; the trunk is always one."""
    head: Place
    """The middle of its head."""
    hand: Place
    """Where its shots and spells start."""
    gait: Gait = "walk"
    strike: Strike = "swing"
    _limbs: dict[Joint, Mesh] = field(default_factory=dict)

    def limb(self, joint: Joint) -> Mesh:
        if joint not in self._limbs:
            self._limbs[joint] = self.carve(joint)
        return self._limbs[joint]

    @cached_property
    def whole(self) -> Mesh:
        return Mesh.joined(map(self.limb, self.pivots))


class Puppet:
    """A rig on the stage, with a node for each joint."""

    def __init__(self, rig: Rig, parent: Any) -> None:
        self.root = parent.attach_new_node("puppet")
        self.joints: dict[Joint, NodePath] = {}
        for joint in sorted(rig.pivots, key=lambda joint: joint != "trunk"):
            pivot, carried = Vec3(*rig.pivots[joint]), joint not in _ON_THE_GROUND
            node = self.joints[joint] = (self.joints["trunk"] if carried else self.root).attach_new_node(joint)
            node.set_pos(pivot - Vec3(*rig.pivots["trunk"]) if carried else pivot)
            rig.limb(joint).attach(node).set_pos(-pivot)

    def pose(self, pose: Pose) -> None:
        for joint, node in self.joints.items():
            node.set_hpr(pose.get(joint, (0, 0, 0)))
