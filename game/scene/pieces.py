"""The Ursina entities that mirror units."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from panda3d.core import Mat4

from components.core import Cell, Side
from components.figure import Joint
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.entities import discard, node
from game.hud.layout import Widget
from game.hud.rect import Point
from game.scene.flats import Badge, Decal, Plate, ground_canvas
from game.scene.mesh import SHADOW_PASS, Mesh, Place
from game.scene.postures import NONE, Posture
from game.scene.rig import Pose, Puppet, Rig
from game.scene.viewpoint import Viewpoint

RING_ORDER = 50
_RING_RADIUS = 0.41
_STEEPEST_SIGHT = math.radians(54)
"""Seen from higher than this, a figure would be only a hat."""


@dataclass(frozen=True)
class Look:
    """How one unit should appear."""

    cell: Cell
    mesh: Mesh
    side: Side | None
    """Whose ring it stands in, if any."""
    selected: bool = False
    spent: bool = False
    opacity: float = 1.0
    facing: float = 0.0
    """Its heading as it comes on the board. From then on only motions turn it."""
    badge: Widget | None = None
    badge_at: Place = (0, 0, -0.41)
    rig: Rig | None = None
    """If it has limbs to move; `mesh` is then the rig's whole."""
    plinth: Mesh | None = None
    """What it stands on. It does not turn with the figure."""
    worn: tuple[Mesh, ...] = ()
    """What hangs on the figure, built about its feet. It fades with the figure, but stays turned to the player."""
    posture: Posture = field(default_factory=dict)
    """How it stands at rest."""


class Piece:
    def __init__(self, parent: Any, look: Look) -> None:
        self.look = look
        self.entity = node(parent, name="piece")
        self.posture, self.heading = look.posture, look.facing
        self.mover: object = None
        """Stands for the motion that has hold of it. Showing it again leaves that motion alone."""
        self._solids = self.entity.attach_new_node("solids")
        self._leaning = self._solids.attach_new_node("leaning")
        self._lean = 0.0, 1.0
        self.body = self._leaning.attach_new_node("body")
        self._puppet: Puppet | None = None
        self._figure, *self._trappings = self._attach(look)
        self._ring = Decal(self.entity, RING_ORDER)
        self.badge = Badge(self.entity)
        self._tag: tuple[Plate, bool] | None = None

    def show(self, look: Look, place: Place, viewpoint: Viewpoint) -> None:
        if _meshes(look) != _meshes(self.look):
            self.pose(None)
            for path in self._figure, *self._trappings:
                path.remove_node()
            self._figure, *self._trappings = self._attach(look)
        self.look = look
        self.entity.set_pos(place)
        self.hold(self.posture if self.mover else look.posture, self.heading)
        self.flash(0)
        self.fade(look.opacity)
        side = None if look.plinth and not look.selected else look.side  # a plinth shows the side itself
        self._ring.show(_ring(side, side and theme.side_colours(side), look.selected, look.spent))
        self.lean(viewpoint)
        self._show_badge(viewpoint)

    def tag(self, tag: Plate | None, beside: bool, viewpoint: Viewpoint) -> None:
        """Its plate bears this tag from now on."""
        if (wanted := (tag, beside) if tag else None) != self._tag:
            self._tag = wanted
            self._show_badge(viewpoint)

    def _show_badge(self, viewpoint: Viewpoint) -> None:
        badge = self.look.badge
        tagged = badge.tagged(*self._tag) if self._tag and isinstance(badge, Plate) else badge
        self.badge.display(tagged, self.look.badge_at, viewpoint)

    def lean(self, viewpoint: Viewpoint) -> None:
        """A figure leans back from a steep camera, to show its front. It is sheared, so its feet stay on the ground."""
        if not self.look.rig:
            return
        (_, y, z), (_, eye_y, eye_z) = self.place, viewpoint.eye
        sight = max(_STEEPEST_SIGHT, math.atan2(eye_y - y, z - eye_z))
        height = math.sin(_STEEPEST_SIGHT) / math.sin(sight)
        back = (math.cos(_STEEPEST_SIGHT) - height * math.cos(sight)) / math.sin(sight)
        if (lean := (round(back, 2), round(height, 2))) != self._lean:
            self._lean = back, height = lean
            self._leaning.set_mat(Mat4(1, 0, 0, 0, 0, height, back, 0, 0, 0, 1, 0, 0, 0, 0, 1))

    @property
    def place(self) -> Place:
        x, y, z = self.entity.get_pos()
        return x, y, z

    @property
    def head(self) -> Place | None:
        """The middle of its head from the middle of its cell, as it stands now. None if it has no rig."""
        if not (rig := self.look.rig):
            return None
        holder, (x, y, z) = self.body, rig.head
        if self._puppet:
            joint: Joint = "head" if "head" in rig.pivots else "trunk"
            holder, (x, y, z) = (
                self._puppet.joints[joint],
                (a - b for a, b in zip(rig.head, rig.pivots[joint], strict=True)),
            )
        x, y, z = self.entity.get_relative_point(holder, (x, y, z))
        return x, y, z

    @property
    def hand(self) -> Place:
        """Where its shots and spells start, as it stands now."""
        x, y, z = self.entity.get_parent().get_relative_point(
            self.body, self.look.rig.hand if self.look.rig else (0, 0.5, 0)
        )
        return x, y, z

    def hold(self, posture: Posture, heading: float) -> None:
        self.posture, self.heading = posture, heading
        (aside, up, ahead), (yaw, pitch, roll) = posture.get("step", NONE), posture.get("tilt", NONE)
        sine, cosine = math.sin(math.radians(heading)), math.cos(math.radians(heading))
        step = aside * cosine + ahead * sine, up, aside * sine - ahead * cosine
        self.body.set_pos_hpr_scale(step, (heading + yaw, pitch, roll), 1)
        self.pose({key: turn for key, turn in posture.items() if key != "step" and key != "tilt"} or None)

    def pose(self, pose: Pose | None) -> None:
        """Turn its joints, if it has any. `None` is rest."""
        if pose is not None and self.look.rig:
            self._puppet = self._puppet or Puppet(self.look.rig, self.body)
            self._puppet.pose(pose)
            self._puppet.root.set_two_sided(bool(self.mover))  # a hat or a robe has no underside
            self._figure.hide()
        elif self._puppet:
            self._puppet.root.remove_node()
            self._puppet = None
            self._figure.show()

    def flash(self, amount: float) -> None:
        self.body.set_shader_input("mood", (amount, float(self.look.spent)))

    def fade(self, opacity: float) -> None:
        self._solids.set_alpha_scale(opacity)
        self._ring.path.set_alpha_scale(opacity)
        # What is written on a ghostly piece stays easy to read.
        self.badge.root.set_alpha_scale(min(1, opacity / self.look.opacity))
        if opacity < 1:
            self._solids.set_transparency(True)
            self._solids.set_bin("fixed", RING_ORDER + 1)
            self._solids.hide(SHADOW_PASS)
        else:
            self._solids.clear_transparency()
            self._solids.clear_bin()
            self._solids.show(SHADOW_PASS)

    def covers(self, under: Callable[[float], Point]) -> bool:
        """Whether a line of sight, given as its `(x, z)` at each height, meets this piece's tapering body."""
        x, y, z = self.place
        mesh, (back, height) = self.look.mesh, self._lean
        return any(
            math.dist(under(y + mesh.height * share * height), (x, z + mesh.height * share * back))
            <= min(mesh.radius, 0.37) * (1 - 0.5 * share)
            for share in (0.92, 0.8, 0.65, 0.5, 0.35, 0.2, 0.05)
        )

    def remove(self) -> None:
        self.mover = None
        discard(self.entity)

    def _attach(self, look: Look) -> list[Any]:
        """The figure comes first."""
        paths = [look.mesh.attach(self.body), *(mesh.attach(self._leaning) for mesh in look.worn)]
        if look.plinth:
            paths.append(look.plinth.attach(self._solids))
        return paths


def _meshes(look: Look) -> tuple[Mesh | None, ...]:
    return look.mesh, look.plinth, *look.worn


@lru_cache(maxsize=32)
def _ring(side: Side | None, colours: theme.SideColours | None, selected: bool, spent: bool) -> Canvas:
    """Blue's ring is smooth and red's is toothed, so that the sides differ without colour. A spent one is broken."""
    canvas, centre = ground_canvas(), (0.0, 0.0)
    if colours is None:
        return canvas
    canvas.glow(centre, 0.56, theme.faded(theme.INK, 1.0))
    colour = (
        theme.blend(colours.ring, theme.WHITE, 0.25) if selected else theme.faded(colours.ring, 0.45 if spent else 0.8)
    )
    if selected:
        canvas.glow(centre, 0.8, theme.faded(colours.ring, 0.75))
    width = 0.06 if selected else 0.028
    if spent:
        for start in range(0, 360, 45):
            canvas.ring(centre, _RING_RADIUS, width, colour, share=0.07, start=start)
    else:
        canvas.ring(centre, _RING_RADIUS, width, colour)
    if side == "red":
        for turn in range(0, 360, 45):
            tooth = (_RING_RADIUS, turn + 3), (_RING_RADIUS + 0.085, turn + 12), (_RING_RADIUS, turn + 21)
            canvas.polygon([regular(centre, radius, 1, degrees)[0] for radius, degrees in tooth], colour)
    return canvas
