"""Spares the building and laying out of a part of the HUD for as long as what it shows stays the same."""

from collections.abc import Callable, Iterable

from game.hud import theme
from game.hud.layout import Widget
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.locale import present_language


class Keeper:
    def __init__(self) -> None:
        self._kept: dict[str, tuple[object, list[Widget]]] = {}

    def __call__(self, name: str, key: object, build: Callable[[], Widget]) -> Widget:
        """`key` must hold all that `build` reads. The widget may not look at others in the plan, or slide."""
        return self.each(name, key, lambda: [build()])[0]

    def each(self, name: str, key: object, build: Callable[[], Iterable[Widget | None]]) -> list[Widget]:
        key = key, present_language(), theme.side_colours("red")
        if name not in self._kept or self._kept[name][0] != key:
            self._kept[name] = key, [_Kept(it) for it in build() if it]
        return self._kept[name][1]


class _Kept(Widget):
    def __init__(self, child: Widget) -> None:
        super().__init__(grow=child.grow, width=child.width, height=child.height)
        self._child = child
        self._placed: tuple[object, Plan] | None = None

    def _widths(self, plan: Plan) -> tuple[int, int]:
        return self._child.widths(plan)

    def _height_at(self, plan: Plan, width: int) -> int:
        return self._child.height_at(plan, width)

    def place(self, plan: Plan, rect: Rect) -> None:
        where = rect, plan.scale, plan.in_control, plan.in_front
        if self._placed is None or self._placed[0] != where:
            self._placed = where, Plan(plan.scale, in_control=plan.in_control, in_front=plan.in_front)
            self._child.place(self._placed[1], rect)
        plan.add(self._placed[1])
