"""Solids that come and go on a board, and are neither part of it nor pieces. Taps go through them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.scene.mesh import SHADOW_PASS, Mesh, Place
from game.scene.pieces import RING_ORDER


class Prop(NamedTuple):
    mesh: Mesh
    place: Place
    scale: Place = (1, 1, 1)
    opacity: float = 1.0


class PropGroup:
    def __init__(self, parent: Any) -> None:
        self._parent = parent
        self._shown: dict[str, tuple[Prop, Any]] = {}

    def show(self, props: Mapping[str, Prop]) -> None:
        for name in [name for name, (prop, _) in self._shown.items() if props.get(name) != prop]:
            self._shown.pop(name)[1].remove_node()
        for name in props.keys() - self._shown.keys():
            self._shown[name] = props[name], self._attach(props[name])

    def _attach(self, prop: Prop) -> Any:
        path = prop.mesh.attach(self._parent)
        path.set_pos_hpr_scale(prop.place, (0, 0, 0), prop.scale)
        if prop.opacity < 1:
            path.set_alpha_scale(prop.opacity)
            path.set_transparency(True)
            path.set_bin("fixed", RING_ORDER + 1)
            path.hide(SHADOW_PASS)
        return path
