"""An effect is a list of motes: shapes that each appear for a while, and move, swell and turn as they do."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from panda3d.core import NodePath, Vec3

from game.scene.mesh import SHADOW_PASS, Place
from game.scene.stage import Stage
from game.scene.timeline import Animation

LONGEST = 1.3
"""No effect lasts more seconds than this, with its tail."""
_STILL_SECONDS = 0.8
_SOLID_ORDER = 55
_SMALLEST = 0.01
"""A node of no size has no matrix."""


class Shape(Protocol):
    def attach(self, parent: Any) -> NodePath: ...


@dataclass(frozen=True)
class Mote:
    """Its functions are given the share of its own life that has passed."""

    shape: Shape
    place: Vec3 | Callable[[float], Vec3]
    start: float
    seconds: float
    size: Callable[[float], float | Place]
    turn: Place | Callable[[float], Place] | None = (0, 0, 0)
    """Yaw, pitch and roll. With None its +z points the way that it goes."""
    opacity: Callable[[float], float] | None = None

    @property
    def end(self) -> float:
        return self.start + self.seconds

    def place_at(self, share: float) -> Vec3:
        return self.place(share) if callable(self.place) else self.place


def show(stage: Stage, motes: Callable[[], Iterable[Mote]], height: float) -> None:
    """Play an effect alongside. With reduced motion it is a still of its `height`, in seconds, that fades."""
    # At instant speed nothing need be built.
    if next(stage.timeline.during(LONGEST)) < 1 and (built := list(motes())):
        stage.timeline.play_alongside(_play(stage, built, height))


def _play(stage: Stage, motes: Sequence[Mote], height: float) -> Animation:
    root = stage.props.attach_new_node("effect")
    root.hide(SHADOW_PASS)
    root.set_two_sided(True)
    root.set_transparency(True)
    root.set_bin("fixed", _SOLID_ORDER)
    nodes: dict[int, NodePath] = {}
    try:
        if stage.calm:
            _arrange(root, nodes, motes, height)
            for share in stage.timeline.during(_STILL_SECONDS):
                root.set_alpha_scale(0.85 * min(1, 4 * share, 3 * (1 - share)))
                yield
        else:
            seconds = max(mote.end for mote in motes)
            for share in stage.timeline.during(seconds):
                _arrange(root, nodes, motes, share * seconds)
                yield
    finally:
        root.remove_node()


def _arrange(root: NodePath, nodes: dict[int, NodePath], motes: Sequence[Mote], now: float) -> None:
    for index, mote in enumerate(motes):
        if mote.start <= now < mote.end:
            if index not in nodes:
                nodes[index] = mote.shape.attach(root)
            _move(nodes[index], mote, (now - mote.start) / mote.seconds)
        elif index in nodes:
            nodes.pop(index).remove_node()


def _move(node: NodePath, mote: Mote, share: float) -> None:
    place, size = mote.place_at(share), mote.size(share)
    scale = Vec3(*size) if isinstance(size, tuple) else Vec3(size)
    if min(map(abs, scale)) < _SMALLEST:
        scale = Vec3(_SMALLEST)
    turn = mote.turn(share) if callable(mote.turn) else mote.turn
    node.set_pos_hpr_scale(place, turn or (0, 0, 0), scale)
    if turn is None:
        node.look_at(*(place + mote.place_at(share + 0.01) - mote.place_at(share - 0.01)))
    if mote.opacity:
        node.set_alpha_scale(mote.opacity(share))
