"""Draws a plan, reusing the entities of the one before."""

from typing import Any

from game.hud.entities import Caption, Key, Sheet, discard, node
from game.hud.plan import Control, Plan, Writing

ORDERS_PER_LAYER = 4


class Layer:
    """Its own coordinates are pixels, with y downward."""

    def __init__(self, parent: Any, order: int) -> None:
        self.root = node(parent)
        self.root.set_depth_test(False)
        self.root.set_depth_write(False)
        self.root.set_two_sided(True)
        self.root.set_transparency(True)
        self.root.set_shader_off(2)
        self.root.set_light_off(2)
        self.plan = Plan(1)
        self._order = order
        self._below, self._above = Sheet(self.root, order), Sheet(self.root, order + 2)
        self._keys: list[Key] = []
        self._captions: list[Caption] = []

    def show(self, plan: Plan) -> None:
        self.plan = plan
        self._below.show(plan.below)
        self._above.show(plan.above)
        _resize(self._keys, len(plan.controls), Key, self.root, self._order + 1)
        _resize(self._captions, len(plan.writings), Caption, self.root, self._order + 3)
        for caption, writing in zip(self._captions, plan.writings, strict=True):
            caption.show_writing(writing)

    def show_controls(self, hovered: str | None, focused: str | None, pointed: str | None) -> None:
        for key, control in zip(self._keys, self.plan.controls, strict=True):
            key.show_control(
                control, self.plan.hairline, control.id == hovered, control.id == focused, control.id == pointed
            )

    @property
    def controls(self) -> list[Control]:
        return [key.control for key in self._keys if key.control]

    @property
    def writings(self) -> list[Writing]:
        return [caption.writing for caption in self._captions if caption.writing]


def _resize(entities: list[Any], count: int, kind: type, parent: Any, order: int) -> None:
    while len(entities) > count:
        discard(entities.pop())
    while len(entities) < count:
        entities.append(kind(parent, order))
