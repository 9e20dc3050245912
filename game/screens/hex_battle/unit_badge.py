"""The badge at a unit's feet: its life as a number and in blocks, its armor, and its most urgent signs."""

from dataclasses import dataclass, replace

from components.core import Side
from components.hex_battle.missions import Objective
from components.hex_battle.state import Unit
from components.hex_battle.view import Fate, HexView
from game.hud import fonts, theme
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.theme import Colour, blend
from game.scene.flats import Plate
from game.screens.hex_battle import emblems, gauges, plates
from game.screens.hex_battle.plates import IRON, LEAST_NUMBER_PIXELS, Sign, Tag, paint_ground, write
from game.screens.hex_battle.wording.words import telling_mark
from systems.hex_battle.statuses import is_wounded

AT_ITS_FEET = (0, 0.02, -0.38)
_WIDTH = 50
"""Rows of hexes are offset, so this fits between the two heads in front."""
_NUMBER_SIZE = 16
_OVERVIEW = 0.45
"""Below this scale a large field is seen from afar, where a legible number would hide the whole figure."""


def goals_in_play(view: HexView) -> list[Objective]:
    """The mission, and then the optional goal while it is open."""
    return [it for it in view.objectives if not it.optional or it.progress == "open"]


def goal_about(unit: Unit, view: HexView) -> Objective | None:
    return next((it for it in goals_in_play(view) if it.mission.unit == unit.name), None)


def unit_badge(unit: Unit, view: HexView, fate: Fate | None = None) -> "UnitBadge":
    goal = goal_about(unit, view)
    statuses = [(emblems.STATUSES[it.name], emblems.status_colour(it.name)) for it in reversed(unit.statuses)]
    return UnitBadge(
        unit.side,
        (unit.life, unit.max_life, fate.life_change if fate else 0),
        (unit.armor, unit.max_armor, fate.armor_change if fate else 0),
        telling_mark(unit, view.units),
        theme.WARNING if is_wounded(unit) else theme.WHITE,
        theme.CREAM if unit.name == view.active else blend(theme.side_colours(unit.side).ring, IRON, 0.15),
        (*_blow_signs(unit, view), *statuses),
        _token(goal) if goal else None,
    )


@dataclass
class UnitBadge(Plate):
    """A bar, and on it a tab in its side's colour, with the number and as many signs as fit."""

    side: Side
    life: tuple[int, int, int]
    """What it has, its most, and the forecast change."""
    armor: tuple[int, int, int]
    mark: str
    ink: Colour
    rim: Colour
    signs: tuple[Sign, ...]
    token: Sign | None = None
    """What a mission makes of it."""
    tag: Plate | None = None
    tag_beside: bool = False
    """The tag takes the place of the signs. Otherwise it stands on the tab."""

    def tagged(self, tag: Plate, beside: bool) -> Plate:
        return replace(self, tag=tag, tag_beside=beside)

    def _widths(self, plan: Plan) -> tuple[int, int]:
        tab, (tag, _) = self._head_width(plan), self._tag_size(plan)
        width = max(plan.px(_WIDTH), tab + tag if self.tag_beside else max(tab, tag))
        return width, width

    def _height_at(self, plan: Plan, width: int) -> int:
        tab, (_, tag) = self._tab_height(plan), self._tag_size(plan)
        return self._bar_height(plan) + (max(tab, tag - 2) if self.tag_beside else tab + max(0, tag - 1))

    def _pixels(self, plan: Plan) -> int:
        return max(LEAST_NUMBER_PIXELS, plan.px(_NUMBER_SIZE))

    def _number_width(self, plan: Plan) -> int:
        digits = fonts.width_of(str(self.life[0]), "bold", self._pixels(plan))
        return 0 if plan.scale < _OVERVIEW else digits + 2 * plan.px(2.6)

    def _head_width(self, plan: Plan) -> int:
        """Of what the tab always shows."""
        return self._number_width(plan) + (self._pixels(plan) + 2 if self.token else 0)

    def _tab_height(self, plan: Plan) -> int:
        return self._pixels(plan) - (0 if self.token else 2) if self._head_width(plan) else 0

    def _tag_size(self, plan: Plan) -> tuple[int, int]:
        """From afar it shows only a tag that is larger than its own number would be: an aimed action's."""
        if not isinstance(self.tag, Tag) or (plan.scale < _OVERVIEW and self.tag.size <= _NUMBER_SIZE):
            return 0, 0
        return (width := self.tag.widths(plan)[1]), self.tag.height_at(plan, width)

    def _bar_height(self, plan: Plan) -> int:
        if plan.scale < _OVERVIEW:
            return 5
        return max(8, plan.px(11)) + (max(3, plan.px(3.6)) if self.armor[1] or self.mark else 0)

    def place(self, plan: Plan, rect: Rect) -> None:
        bar_width, bar_height = max(plan.px(_WIDTH), self._head_width(plan)), self._bar_height(plan)
        bar = Rect(rect.x + (rect.width - bar_width) // 2, rect.bottom - bar_height, bar_width, bar_height)
        width, height = self._tag_size(plan)
        beside = bool(width and self.tag_beside)
        tab_room = rect._replace(width=rect.width - width) if beside else bar
        self._paint_tab(plan, tab_room._replace(y=bar.y - self._tab_height(plan)), () if beside else self.signs)
        if self.tag and beside:
            self.tag.place(plan, Rect(rect.right - width, bar.y + 2 - height, width, height))
        elif self.tag and width:
            self.tag.place(plan, Rect(rect.x + (rect.width - width) // 2, rect.y, width, height))
        self._paint_bars(plan, bar)

    def _paint_tab(self, plan: Plan, room: Rect, signs: tuple[Sign, ...]) -> None:
        pixels, head, number_width = self._pixels(plan), self._head_width(plan), self._number_width(plan)
        step = min(pixels - 2, max(pixels - 4, (room.width - head - 1) // 2))
        signs = signs[: max(0, int((room.width - head - 1) // step)) if number_width else 0]
        width = head + len(signs) * step + bool(signs)
        x, top = room.x + (room.width - width) // 2, room.y + (2 if self.token else 0)
        if self.token:
            plates.paint_token(plan.canvas, Rect(x, room.y, pixels + 2, pixels + 2), self.token)
        if number_width:
            tab = Rect(x + head - number_width, top, width - head + number_width, pixels + 2)
            plates.paint_tab(plan.canvas, tab, self.side, self.rim, min(plan.px(3), (room.width - width) // 2))
            middle = top + pixels / 2
            write(plan, str(self.life[0]), pixels, self.ink, (tab.x + number_width / 2, middle), id="life")
            for index, (icon, colour) in enumerate(signs):
                icon(plan.canvas, Rect(x + head - 1 + index * step, middle - step / 2, step, step), colour)

    def _paint_bars(self, plan: Plan, bar: Rect) -> None:
        """One of several alike has its mark on a stud at the left of the bar."""
        canvas, near = plan.canvas, plan.scale >= _OVERVIEW
        stud = Rect(bar.x, bar.y - 2, bar.height + 2, bar.height + 2) if self.mark and near else None
        if stud:
            bar = Rect(stud.right - 3, bar.y, bar.right - stud.right + 3, bar.height)
        paint_ground(canvas, bar, IRON, self.rim if near else None, plan.px(2))
        inner = bar.inset(2 if near else 1)
        if self.armor[1] and near:
            height = max(3, plan.px(3.6))
            gauges.paint_armor(canvas, inner._replace(y=inner.bottom - height + 1, height=height - 1), *self.armor)
            inner = inner._replace(height=inner.height - height)
        gauges.paint_life(canvas, inner, self.life[0], self.life[1], self.side, self.life[2])
        if stud:
            plates.paint_stud(plan, stud, self.mark)


def _token(goal: Objective) -> Sign:
    return plates.crown if goal.mission.goal == "slay" else plates.ward, theme.SILVER if goal.optional else theme.GOLD


def _blow_signs(unit: Unit, view: HexView) -> list[Sign]:
    """A warning if it stands on a marked hex, whose stripes it hides; and the ability that it has announced."""
    marked = any(unit.at in it.area and it.unit != unit.name for it in view.blows)
    own = [unit.profile.abilities[it.slot] for it in view.blows if it.unit == unit.name]
    signs: list[Sign] = [(plates.warning, theme.WARNING)] if marked else []
    signs += [(emblems.ability_icon(it), theme.CREAM) for it in own]
    return [] if view.result else signs
