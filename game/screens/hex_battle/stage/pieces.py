"""How a unit of the Hex Battle stands on the board: its figure, and the badge with its life and statuses."""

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
from game.scene.mesh import Mesh
from game.scene.pieces import Look
from game.screens.hex_battle import emblems, gauges
from game.screens.hex_battle.gauges import status_icons
from game.screens.hex_battle.stage import tokens
from game.screens.hex_battle.stage.figures import Build, figure

AT_ITS_FEET = (0, 0.02, -0.36)
PLATE = theme.faded(theme.INK, 0.85)


def look_of(unit: Unit, view: HexView, fate: Fate | None = None, pointed_at: bool = False) -> Look:
    goal = next((it for it in goals_in_play(view) if it.mission.unit == unit.name), None)
    return Look(
        unit.at,
        figure_of(unit),
        unit.side,
        selected=pointed_at or unit.name == view.active,
        opacity=0.45 if unit.hidden else 1,
        badge=_badge(unit, view, fate, tokens.by_the_life_bar(goal) if goal else None),
        badge_at=AT_ITS_FEET,
        token=tokens.over_the_head(goal) if goal else None,
    )


def badge_height(unit: Unit, view: HexView) -> float:
    badge, plan = look_of(unit, view).badge, Plan(1)
    return badge.height_at(plan, badge.widths(plan)[1]) if badge else 0


def figure_of(unit: Unit) -> Mesh:
    return figure(Build.of(unit.profile), unit.side, theme.side_colours(unit.side))


def goals_in_play(view: HexView) -> list[Objective]:
    """The mission, and then the optional goal while it is open."""
    return [it for it in view.objectives if not it.optional or it.progress == "open"]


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


def _badge(unit: Unit, view: HexView, fate: Fate | None, token: Widget | None) -> Widget:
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
