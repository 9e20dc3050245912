"""Where the enemies in sight could land a blow or a full-strength shot in their next turn."""

from msgspec.structs import replace

from components.core import Cell, Side
from components.hex_battle.view import HexView
from systems.grids.hexes import within
from systems.hex_battle.combat import RANGES
from systems.hex_battle.damage import FULL_RANGE
from systems.hex_battle.field import Field
from systems.hex_battle.movement import reach


def threats(view: HexView, side: Side) -> set[Cell]:
    """The hexes that `side`'s enemies threaten. An archer reaches all, so only its full-strength range counts."""
    field, terrain = Field.of(view), view.terrain
    found: set[Cell] = set()
    for enemy in (unit for unit in view.units if unit.side != side):
        style = enemy.profile.style
        posts = [enemy.at, *(() if style == "ranged" else reach(field, replace(enemy, moved=False)))]
        for post in posts:
            found.update(within(post, min(RANGES[style], FULL_RANGE), terrain.files, terrain.ranks))
    return found - {*terrain.obstacles, *(unit.at for unit in view.units if unit.side != side)}
