"""Draws a plan, reusing the entities of the one before."""

from itertools import zip_longest
from typing import Any

from game.hud.entities import CanvasNode, HudButton, HudText, discard, node
from game.hud.images import ImageNode
from game.hud.plan import Plan

ORDERS_PER_LAYER = 6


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
        self._below, self._above = CanvasNode(self.root, order), CanvasNode(self.root, order + 2)
        self._front = CanvasNode(self.root, order + 4)
        self._images: list[ImageNode] = []
        self.buttons: list[HudButton] = []
        self.texts: list[HudText] = []
        self._spare: list[HudText] = []
        """Blank ones, since an Ursina entity is slow to make."""

    def show(self, plan: Plan) -> None:
        self.plan = plan
        self._below.show(plan.below)
        self._above.show(plan.above)
        self._front.show(plan.front)
        self._show_images(plan)
        _resize(self.buttons, len(plan.controls), HudButton, self.root, self._order + 1)
        self._show_texts(plan)

    def _show_texts(self, plan: Plan) -> None:
        """A text that is there already keeps its entity, also where others have come or gone before it."""
        shown = {text.placed: text for text in self.texts}
        kept = [shown.pop(placed, None) for placed in plan.texts]
        taken = set(map(id, kept))
        self._spare += [text for text in self.texts if id(text) not in taken]
        self.texts = [
            text or (self._spare.pop() if self._spare else HudText(self.root, self._order + 5)) for text in kept
        ]
        for text, placed in zip_longest([*self.texts, *self._spare], plan.texts):
            text.show_text(placed)

    def _show_images(self, plan: Plan) -> None:
        while len(self._images) > len(plan.images):
            self._images.pop().path.remove_node()
        while len(self._images) < len(plan.images):
            self._images.append(ImageNode(self.root, self._order + 3))
        for image, placed in zip(self._images, plan.images, strict=True):
            image.show(placed)

    def show_controls(self, hovered: str | None, focused: str | None, pointed: str | None) -> None:
        for button, control in zip(self.buttons, self.plan.controls, strict=True):
            button.show_control(
                control, self.plan.hairline, control.id == hovered, control.id == focused, control.id == pointed
            )


def _resize(entities: list[Any], count: int, kind: type, parent: Any, order: int) -> None:
    while len(entities) > count:
        discard(entities.pop())
    while len(entities) < count:
        entities.append(kind(parent, order))
