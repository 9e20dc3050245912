"""Keeps a dialog the same size on each of its pages, so that its tabs stay under the finger."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.hud.layout import Widget
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.swiping import Wrapper


@dataclass
class AsTallAs(Wrapper):
    others: Sequence[Widget]

    def _height_at(self, plan: Plan, width: int) -> int:
        return max(it.height_at(plan, width) for it in self.others)

    def place(self, plan: Plan, rect: Rect) -> None:
        self.child.place(plan, rect)
