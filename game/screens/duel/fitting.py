"""Widgets that keep the duel's board still, whatever the panels round it have to tell."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.hud.layout import Widget
from game.hud.plan import Plan
from game.hud.rect import Rect


@dataclass
class FirstThatFits(Widget):
    """Takes the height that is left, and shows the first of these that needs no more. The last is the shortest."""

    choices: Sequence[Widget]

    def __post_init__(self) -> None:
        self.grow = 1

    def _widths(self, plan: Plan) -> tuple[int, int]:
        return self.choices[-1].widths(plan)

    def _height_at(self, plan: Plan, width: int) -> int:
        return self.choices[-1].height_at(plan, width)

    def place(self, plan: Plan, rect: Rect) -> None:
        fitting = (it for it in self.choices if it.height_at(plan, int(rect.width)) <= rect.height)
        next(fitting, self.choices[-1]).place(plan, rect)


@dataclass
class InPlaceOf(Widget):
    """Takes the room that another widget would, or more if it must."""

    other: Widget
    child: Widget

    def _widths(self, plan: Plan) -> tuple[int, int]:
        return max(self.other.widths(plan), self.child.widths(plan))

    def _height_at(self, plan: Plan, width: int) -> int:
        return max(self.other.height_at(plan, width), self.child.height_at(plan, width))

    def place(self, plan: Plan, rect: Rect) -> None:
        self.child.place(plan, rect)
