"""Pictures in the HUD. They lie over all shapes but those `InFront`, and under all text."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from panda3d.core import CardMaker, Texture, TextureStage

from game.hud import theme
from game.hud.layout import Stack, Widget
from game.hud.plan import PlacedImage, Plan
from game.hud.rect import Rect
from game.hud.theme import Colour


@dataclass
class Image(Widget):
    """Fills its place, cropped at two edges if need be."""

    texture: Callable[[], Texture]
    """Called at every redraw, so it should cache; never called by the layout."""
    tint: Colour = theme.WHITE
    whole: bool = False
    """A square picture that is not to be cropped: it is centred in its place instead."""
    behind: bool = False
    """A backdrop, which lies under all shapes."""

    def _widths(self, plan: Plan) -> tuple[int, int]:
        least = 0 if self.grow else plan.px(self.width or 0)
        return least, least

    def place(self, plan: Plan, rect: Rect) -> None:
        if self.whole:
            side = min(rect.width, rect.height)
            rect = rect.inset((rect.width - side) // 2, (rect.height - side) // 2)
        plan.images.append(PlacedImage(self.texture, rect, self.tint, self.behind))


class InFront(Stack):
    """Its children's shapes are drawn over any image."""

    def place(self, plan: Plan, rect: Rect) -> None:
        before, plan.in_front = plan.in_front, True
        super().place(plan, rect)
        plan.in_front = before


class ImageNode:
    def __init__(self, parent: Any, order: int) -> None:
        card = CardMaker("image")
        card.set_frame((0, 1, 0), (1, 1, 0), (1, 0, 0), (0, 0, 0))
        self.path = parent.attach_new_node(card.generate())
        self._order = order
        self._shown: object = None

    def show(self, placed: PlacedImage) -> None:
        texture, rect = placed.texture(), placed.rect
        if (texture, rect, placed.tint, placed.behind) == self._shown:
            return
        self._shown = texture, rect, placed.tint, placed.behind
        self.path.set_bin("fixed", -1 if placed.behind else self._order)
        width, height = max(1, rect.width), max(1, rect.height)
        wider = texture.get_x_size() / texture.get_y_size() * height / width
        across, down = min(1, 1 / wider), min(1, wider)
        self.path.set_texture(texture)
        self.path.set_tex_scale(TextureStage.get_default(), across, down)
        self.path.set_tex_offset(TextureStage.get_default(), (1 - across) / 2, (1 - down) / 2)
        self.path.set_pos_hpr_scale((rect.x, rect.y, 0), (0, 0, 0), (width, height, 1))
        self.path.set_color_scale(placed.tint)
