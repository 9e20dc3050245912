"""The place of the panels beside or under the field. They fit themselves to it, so that the field never moves."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import accumulate

from game.hud.layout import Box, Column, Widget
from game.hud.plan import Plan
from game.hud.rect import Rect

GAP = 6
_SIZES = 1.0, 0.9, 0.8
"""Of the panels' text, as a share of the rest of the HUD's."""
_GUTTER = 18


@dataclass
class Shelf(Widget):
    panels: Sequence[Widget]
    """One or two."""
    across: bool
    """Side by side, under the field."""
    spare: Widget | None = None
    """The one that nobody has asked for. It goes before the text gets much smaller."""

    def place(self, plan: Plan, rect: Rect) -> None:
        """If nothing helps, it rises over the field's near edge; beside the field, the whole HUD must shrink."""
        plan.areas["offers"] = rect
        for size, panels in self._ways():
            with _scaled(plan, size):
                box = self._arranged(plan, panels, int(rect.width))
                height = box.height_at(plan, int(rect.width))
                if height <= rect.height and box.widths(plan)[0] <= rect.width:
                    snug = self.across and not any(it.grow for it in panels)  # a log can use any room
                    box.place(plan, rect._replace(height=height) if snug else rect)
                    return
        with _scaled(plan, size):
            box.place(plan, rect._replace(y=rect.bottom - height, height=height) if self.across else rect)

    def _ways(self) -> Iterator[tuple[float, Sequence[Widget]]]:
        yield from ((size, self.panels) for size in _SIZES[: 2 if self.spare else None])
        if self.spare:
            yield from ((size, [it for it in self.panels if it is not self.spare]) for size in _SIZES)

    def _arranged(self, plan: Plan, panels: Sequence[Widget], width: int) -> Widget:
        if not self.across:
            return Column(panels, gap=GAP)
        if len(panels) == 1 and isinstance(panels[0], Column):
            return _in_two_columns(plan, panels[0], width)
        return _Halves(panels[0], panels[1], GAP) if len(panels) == 2 else panels[0]


def _in_two_columns(plan: Plan, panel: Box, width: int) -> Widget:
    parts = [it for it in panel.children if it is not None]
    if len(parts) < 2:
        return panel
    heights = list(accumulate(it.height_at(plan, width // 2 - plan.px(_GUTTER + GAP)) for it in parts))
    cut = min(range(1, len(parts)), key=lambda it: max(heights[it - 1], heights[-1] - heights[it - 1]))
    left, right = Column(parts[:cut], gap=panel.gap), Column(parts[cut:], gap=panel.gap)
    return replace(panel, children=[_Halves(left, right, _GUTTER)])


@dataclass
class _Halves(Widget):
    left: Widget
    right: Widget
    gap: float

    def _widths(self, plan: Plan) -> tuple[int, int]:
        least = 2 * max(self.left.widths(plan)[0], self.right.widths(plan)[0]) + plan.px(self.gap)
        return least, least

    def _height_at(self, plan: Plan, width: int) -> int:
        return max(it.height_at(plan, (width - plan.px(self.gap)) // 2) for it in (self.left, self.right))

    def place(self, plan: Plan, rect: Rect) -> None:
        half = (rect.width - plan.px(self.gap)) // 2
        self.left.place(plan, rect._replace(width=half))
        self.right.place(plan, rect._replace(x=rect.right - half, width=half))


@contextmanager
def _scaled(plan: Plan, share: float) -> Iterator[None]:
    whole, plan.scale = plan.scale, plan.scale * share
    try:
        yield
    finally:
        plan.scale = whole
