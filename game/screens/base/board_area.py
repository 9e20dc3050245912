"""The board's place in a HUD."""

from dataclasses import dataclass

from game.hud.layout import Widget
from game.hud.plan import Plan
from game.hud.rect import Rect


@dataclass
class BoardArea(Widget):
    """Takes what room is left. With less than its least, the interface is drawn smaller instead of the board.

    Ask for no more than the interface leaves at its usual size, or the controls become too small for a finger.
    """

    least_width: float
    least_height: float

    def __post_init__(self) -> None:
        self.grow = 1

    def place(self, plan: Plan, rect: Rect) -> None:
        plan.areas["board"] = rect
        plan.overflows |= rect.width < plan.px(self.least_width) or rect.height < plan.px(self.least_height)
