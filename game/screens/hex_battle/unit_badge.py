"""The badge at a unit's feet, with its life and statuses."""

from components.hex_battle.missions import Objective
from components.hex_battle.state import Unit
from components.hex_battle.view import Fate, HexView
from game.hud import icons, theme
from game.hud.canvas import Canvas
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.theme import Colour
from game.hud.widgets import Label, picture
from game.screens.hex_battle import emblems, gauges
from game.screens.hex_battle.gauges import status_icons

AT_ITS_FEET = (0, 0.02, -0.36)
PLATE = theme.faded(theme.INK, 0.85)
_CROWN_ICON = icons.shapes([(0.1, 0.9), (0, 0.2), (0.3, 0.48), (0.5, 0.05), (0.7, 0.48), (1, 0.2), (0.9, 0.9)])


def goals_in_play(view: HexView) -> list[Objective]:
    """The mission, and then the optional goal while it is open."""
    return [it for it in view.objectives if not it.optional or it.progress == "open"]


def goal_about(unit: Unit, view: HexView) -> Objective | None:
    return next((it for it in goals_in_play(view) if it.mission.unit == unit.name), None)


def _token(goal: Objective) -> Widget:
    """The token overhead again, for in a crowd another's life bar may cover that one."""
    icon = _CROWN_ICON if goal.mission.goal == "slay" else icons.shield
    return picture(icon, theme.SILVER if goal.optional else theme.GOLD, 15)


def _blow_signs(unit: Unit, view: HexView) -> list[Widget]:
    """The ability that it has announced; and a warning if it stands on a marked hex, whose stripes it hides."""
    own = [unit.profile.abilities[it.slot] for it in view.blows if it.unit == unit.name]
    colour = theme.side_colours(unit.side).ring
    signs: list[Widget] = [Row([picture(emblems.ability_icon(it), theme.INK, 18)], pad=1, fill=colour) for it in own]
    if any(unit.at in it.area and it.unit != unit.name for it in view.blows):
        signs.append(picture(_warning, theme.WARNING, 20))
    return [] if view.result else signs


def _warning(canvas: Canvas, box: Rect, colour: Colour) -> None:
    icons.shapes([(0.5, 0), (1, 0.95), (0, 0.95)])(canvas, box, colour)
    icons.strokes([(0.5, 0.3), (0.5, 0.64)], [(0.5, 0.73), (0.5, 0.87)], weight=0.15)(canvas, box, theme.INK)


def unit_badge(unit: Unit, view: HexView, fate: Fate | None = None) -> Widget:
    token = _token(goal) if (goal := goal_about(unit, view)) else None
    life, armor = (fate.life_change, fate.armor_change) if fate else (0, 0)
    bars = [
        gauges.armor_bar(unit.armor, unit.max_armor, armor, height=4) if unit.max_armor else None,
        gauges.life_blocks(unit.life, unit.max_life, unit.side, life, height=8),
    ]
    number = Label(str(unit.number), 14, theme.CREAM, face="bold", wrap=False) if unit.number else None
    signs = [*_blow_signs(unit, view), *status_icons(unit, 13)]
    gauge = Row(
        [token, number, Column(bars, gap=1, width=44 if number or token else 52)],
        gap=2,
        pad=2,
        align=CENTRE,
        fill=PLATE,
    )
    above = Row(signs, gap=1, pad=1, align=CENTRE, fill=PLATE) if any(signs) else None
    return Column([above, gauge], gap=0, align=CENTRE)


def badge_height(unit: Unit, view: HexView) -> float:
    badge, plan = unit_badge(unit, view), Plan(1)
    return badge.height_at(plan, badge.widths(plan)[1])
