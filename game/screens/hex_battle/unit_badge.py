"""The badge at a unit's feet: its life as a number and in blocks, its armor, and its most urgent signs."""

from dataclasses import dataclass

from components.core import Side
from components.hex_battle.missions import Objective
from components.hex_battle.state import Unit
from components.hex_battle.view import Fate, HexView
from game.hud import fonts, icons, theme
from game.hud.canvas import Canvas
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.theme import Colour, blend
from game.scene.flats import Plate
from game.screens.hex_battle import emblems, gauges
from game.screens.hex_battle.plates import LEAST_NUMBER_PIXELS, Sign, paint_ground, write
from systems.hex_battle.statuses import is_wounded

AT_ITS_FEET = (0, 0.02, -0.38)
_WIDTH = 50
"""Rows of hexes are offset, so this fits between the two heads in front."""
_OVERVIEW = 0.45
"""Below this scale a large field is seen from afar, where a legible number would hide the whole figure."""
_IRON = theme.rgb("#0d1018")


def goals_in_play(view: HexView) -> list[Objective]:
    """The mission, and then the optional goal while it is open."""
    return [it for it in view.objectives if not it.optional or it.progress == "open"]


def goal_about(unit: Unit, view: HexView) -> Objective | None:
    return next((it for it in goals_in_play(view) if it.mission.unit == unit.name), None)


def unit_badge(unit: Unit, view: HexView, fate: Fate | None = None) -> "UnitBadge":
    colours, goal = theme.side_colours(unit.side), goal_about(unit, view)
    rim = (theme.SILVER if goal.optional else theme.GOLD) if goal else blend(colours.ring, _IRON, 0.45)
    statuses = [(emblems.STATUSES[it.name], emblems.status_colour(it.name)) for it in reversed(unit.statuses)]
    return UnitBadge(
        unit.side,
        (unit.life, unit.max_life, fate.life_change if fate else 0),
        (unit.armor, unit.max_armor, fate.armor_change if fate else 0),
        unit.number,
        theme.WARNING if is_wounded(unit) else theme.WHITE,
        theme.CREAM if unit.name == view.active else rim,
        (*_blow_signs(unit, view), *statuses),
    )


@dataclass
class UnitBadge(Plate):
    """A bar, and on it a tab with the number and as many signs as fit."""

    side: Side
    life: tuple[int, int, int]
    """What it has, its most, and the forecast change."""
    armor: tuple[int, int, int]
    number: int
    ink: Colour
    rim: Colour
    signs: tuple[Sign, ...]

    def _widths(self, plan: Plan) -> tuple[int, int]:
        width = max(plan.px(_WIDTH), 0 if plan.scale < _OVERVIEW else self._number_width(plan))
        return width, width

    def _height_at(self, plan: Plan, width: int) -> int:
        return self._bar_height(plan) + (0 if plan.scale < _OVERVIEW else self._pixels(plan) - 2)

    def _pixels(self, plan: Plan) -> int:
        return max(LEAST_NUMBER_PIXELS, plan.px(16))

    def _number_width(self, plan: Plan) -> int:
        return fonts.width_of(str(self.life[0]), "bold", self._pixels(plan)) + 2 * plan.px(2.6)

    def _bar_height(self, plan: Plan) -> int:
        if plan.scale < _OVERVIEW:
            return 5
        return max(8, plan.px(11)) + (max(3, plan.px(3.6)) if self.armor[1] or self.number else 0)

    def place(self, plan: Plan, rect: Rect) -> None:
        if plan.scale < _OVERVIEW:
            paint_ground(plan.canvas, rect, _IRON, None, 1)
            gauges.paint_life(plan.canvas, rect.inset(1), self.life[0], self.life[1], self.side, self.life[2])
            return
        canvas, pixels, number_width = plan.canvas, self._pixels(plan), self._number_width(plan)
        bar = Rect(rect.x, rect.bottom - self._bar_height(plan), rect.width, self._bar_height(plan))
        step = min(pixels - 2, max(pixels - 4, (rect.width - number_width - 1) // 2))
        signs = self.signs[: max(0, int((rect.width - number_width - 1) // step))]
        width = number_width + len(signs) * step + bool(signs)
        tab = Rect(rect.x + (rect.width - width) // 2, rect.y, width, pixels + 2)
        paint_ground(canvas, bar, _IRON, self.rim, plan.px(2))
        paint_ground(canvas, tab, _IRON, self.rim, plan.px(3))
        canvas.rect(bar.inset(1), _IRON)
        middle = tab.y + pixels / 2
        write(plan, str(self.life[0]), pixels, self.ink, (tab.x + number_width / 2, middle), id="life")
        for index, (icon, colour) in enumerate(signs):
            icon(canvas, Rect(tab.x + number_width - 1 + index * step, middle - step / 2, step, step), colour)
        self._paint_bars(plan, bar)

    def _paint_bars(self, plan: Plan, bar: Rect) -> None:
        """One of several alike has its number at the left of the bar."""
        canvas, inner = plan.canvas, bar.inset(2)
        if self.number:
            pixels = int(bar.height)
            stud = bar._replace(width=fonts.width_of(str(self.number), "bold", pixels) + 3)
            write(plan, str(self.number), pixels, theme.CREAM, (stud.centre[0] + 1, stud.centre[1]))
            inner = Rect(stud.right, inner.y, inner.right - stud.right, inner.height)
        if self.armor[1]:
            height = max(3, plan.px(3.6))
            gauges.paint_armor(canvas, inner._replace(y=inner.bottom - height + 1, height=height - 1), *self.armor)
            inner = inner._replace(height=inner.height - height)
        gauges.paint_life(canvas, inner, self.life[0], self.life[1], self.side, self.life[2])


def _blow_signs(unit: Unit, view: HexView) -> list[Sign]:
    """A warning if it stands on a marked hex, whose stripes it hides; and the ability that it has announced."""
    marked = any(unit.at in it.area and it.unit != unit.name for it in view.blows)
    own = [unit.profile.abilities[it.slot] for it in view.blows if it.unit == unit.name]
    signs: list[Sign] = [(_warning, theme.WARNING)] if marked else []
    signs += [(emblems.ability_icon(it), theme.side_colours(unit.side).text) for it in own]
    return [] if view.result else signs


def _warning(canvas: Canvas, box: Rect, colour: Colour) -> None:
    icons.shapes([(0.5, 0), (1, 0.95), (0, 0.95)])(canvas, box, colour)
    icons.strokes([(0.5, 0.3), (0.5, 0.64)], [(0.5, 0.73), (0.5, 0.87)], weight=0.15)(canvas, box, theme.INK)
