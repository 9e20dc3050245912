"""Pictures of units for the HUD, drawn from their figures."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from panda3d.core import Texture

from components.core import Side
from components.hex_battle.content import Kind
from components.hex_battle.state import Profile
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.geometry import Numbers
from game.hud.images import Image
from game.hud.layout import Widget
from game.hud.plan import PlacedImage, Plan
from game.hud.rect import Rect
from game.hud.theme import SideColours, blend
from game.scene.likeness import Framing, likeness
from game.scene.mesh import Mesh
from game.scene.rig import Rig
from game.screens.hex_battle.figures.plinths import plinth
from game.screens.hex_battle.figures.rigs import figure_rig, parts_of

_BUST_WIDTH = 0.66
_NIGHT, _DUSK = theme.rgb("#141923"), theme.rgb("#566178")
"""Behind the head, where the side's own colour would swallow a figure that wears it."""
_INSIDE = 0.92
"""How much of the card's radius is within its frame."""
_BESIDE_THE_CARD = [
    [(side * x, y) for x, y in triangle]
    for side in (-1, 1)
    for triangle in (
        ((0, -_INSIDE), (2.6, 1.5 - _INSIDE), (0, -3)),
        ((0.866 * _INSIDE, -3), (0.866 * _INSIDE, 3), (4, 0)),
    )
]
"""A hat may rise out of the card; nothing else leaves it."""


def portrait(unit: Profile | Kind, side: Side, size: float = 40, active: bool = False) -> Widget:
    """Head and shoulders on a hex card, `size` wide and a tenth taller."""
    return figure_portrait(parts_of(unit), side, size, unit.tier if unit.role else 0, active)


def figure_portrait(figure: Sequence[str], side: Side, size: float, tier: int = 0, active: bool = False) -> Widget:
    return _Portrait(figure, side, tier, active, width=size, height=size * 1.1)


def full_length(unit: Profile | Kind, side: Side, size: float = 120) -> Widget:
    """The whole figure on its plinth, in a square with no background."""
    return figure_at_full_length(parts_of(unit), side, size, unit.tier)


def figure_at_full_length(figure: Sequence[str], side: Side, size: float, tier: int = 1) -> Widget:
    return Image(lambda: _whole(figure_rig(figure, side), plinth(side, tier)), width=size, height=size, whole=True)


@dataclass
class _Portrait(Widget):
    figure: Sequence[str]
    side: Side
    tier: int
    active: bool

    def _widths(self, plan: Plan) -> tuple[int, int]:
        return plan.px(self.width or 0), plan.px(self.width or 0)

    def place(self, plan: Plan, rect: Rect) -> None:
        (x, y), radius = rect.centre, min(rect.height / 2, rect.width / 1.8)
        square = Rect(round(x - radius), round(y - radius), round(2 * radius), round(2 * radius))
        plan.canvas.stamp(_card(square.width / 2, self.side, theme.side_colours(self.side), self.active), square.centre)
        pixels = 128 if radius <= 36 else 256
        plan.images.append(PlacedImage(lambda: bust(figure_rig(self.figure, self.side), pixels), square, theme.WHITE))
        plan.front.stamp(_studs(square.width / 2, self.tier), square.centre)


@lru_cache(maxsize=256)
def _card(radius: float, side: Side, colours: SideColours, active: bool) -> Numbers:
    """Red's has horns, so that the sides differ without colour."""
    canvas = Canvas()
    edge = theme.GOLD if active else blend(colours.ring, colours.body, 0.25)
    for sign in (-1, 1) if side == "red" else ():
        horn = (0.86, -0.4), (0.92, -1), (0.42, -0.72)
        canvas.polygon([(sign * across * radius, down * radius) for across, down in horn], edge)
    corners = regular((0, 0), radius * 0.97, 6, -90)
    canvas.polygon(corners, blend(colours.body, _NIGHT, 0.7), blend(colours.body, _DUSK, 0.85))
    canvas.line(corners, radius * (0.13 if active else 0.08), edge, closed=True)
    return canvas.numbers


@lru_cache(maxsize=256)
def _studs(radius: float, tier: int) -> Numbers:
    canvas = Canvas()
    for index in range(tier if tier > 1 else 0):
        step = index - (tier - 1) / 2
        stud = step * radius * 0.26, radius * (0.9 - 0.15 * abs(step))
        canvas.polygon(regular(stud, radius * 0.19, 4), theme.INK)
        canvas.polygon(regular(stud, radius * 0.12, 4), theme.GOLD)
    return canvas.numbers


@lru_cache(maxsize=128)
def bust(rig: Rig, pixels: int) -> Texture:
    """A beast's head is long, and is known only from the side and with its shoulders."""
    framing, (x, y, z) = Framing(rig.head, _BUST_WIDTH, 16, 27, _BESIDE_THE_CARD), rig.head
    if rig.gait == "crawl":
        stands = math.degrees(math.atan2(x, -z))  # some stand at an angle already
        yaw = stands + math.copysign(52, -stands or 1)
        framing = Framing((0.9 * x, y, 0.9 * z), 0.76, yaw, 20, _BESIDE_THE_CARD)
    return likeness([rig.whole], framing, pixels)


@lru_cache(maxsize=64)
def _whole(rig: Rig, base: Mesh) -> Texture:
    width = max(1.05, rig.whole.height + 0.16)
    return likeness([rig.whole, base], Framing((0, width / 2 - 0.14, 0), width, 16, 22), 512)
