"""How a unit of the Hex Battle stands on the board: its figure, and the badge with its life and statuses."""

from components.hex_battle.state import Unit
from components.hex_battle.view import Fate, HexView
from game.hud import theme
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.widgets import Label, picture
from game.scene.pieces import Look
from game.screens.hex_battle import emblems, gauges
from game.screens.hex_battle.figures import Build, figure

_AT_ITS_FEET = (0, 0.02, -0.36)
_MOST_ICONS = 3


def look_of(unit: Unit, view: HexView, fate: Fate | None = None, pointed_at: bool = False) -> Look:
    return Look(
        unit.at,
        figure(Build.of(unit.profile), unit.side, theme.side_colours(unit.side)),
        unit.side,
        selected=pointed_at or unit.name == view.active,
        opacity=0.45 if unit.hidden else 1,
        badge=_badge(unit, is_friend(unit, view), fate),
        badge_at=_AT_ITS_FEET,
    )


def is_friend(unit: Unit, view: HexView) -> bool:
    return unit.side == ("red" if view.side == "red" else "blue")


def status_icons(unit: Unit, size: float) -> list[Widget | None]:
    shown = unit.statuses[-_MOST_ICONS:]
    return [picture(emblems.STATUSES[it.name], emblems.status_colour(it.name), size) for it in shown]


def _badge(unit: Unit, friendly: bool, fate: Fate | None) -> Widget:
    life, armor = (fate.life_change, fate.armor_change) if fate else (0, 0)
    plate = theme.faded(theme.INK, 0.85)
    bars = [
        gauges.armor_bar(unit.armor, unit.max_armor, armor, height=4) if unit.max_armor else None,
        gauges.life_blocks(unit.life, unit.max_life, friendly, life, height=8),
    ]
    number = Label(str(unit.number), 14, theme.CREAM, face="bold", wrap=False) if unit.number else None
    signs = [*status_icons(unit, 13), picture(emblems.skull, theme.WHITE, 16) if fate and fate.dies else None]
    gauge = Row([number, Column(bars, gap=1, width=44 if number else 52)], gap=2, pad=2, align=CENTRE, fill=plate)
    return Column([Row(signs, gap=1, pad=1, fill=plate) if any(signs) else None, gauge], gap=0, align=CENTRE)
