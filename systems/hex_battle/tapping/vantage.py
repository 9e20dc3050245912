"""From which hex to strike, when the player has only picked the target."""

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.actions import Attack, Cast
from components.hex_battle.events import Hit
from components.hex_battle.state import Unit
from components.hex_battle.view import HexView
from systems.grids.hexes import distance
from systems.hex_battle.legal import approaches, why_not
from systems.hex_battle.missions import verdict
from systems.hex_battle.paths import Path
from systems.hex_battle.tapping.aftermath import field_after, landing, perils


def may_step_back(unit: Unit, action: Attack | Cast) -> bool:
    """Whether this is a shooter next to its target, which could still walk off and shoot."""
    shoots = isinstance(action, Attack) and unit.profile.style != "melee"
    return shoots and not unit.moved and distance(unit.at, action.to or unit.at) == 1


def other_hexes(view: HexView, unit: Unit, action: Attack | Cast) -> dict[Cell, Path]:
    """The walks among which the player may choose while this action is aimed."""
    return approaches(view, unit, action) if action.via or may_step_back(unit, action) else {}


def best_approach(view: HexView, unit: Unit, action: Attack | Cast) -> Attack | Cast | None:
    """The action from the nearest of the hexes from which it does best, its own included. None if there is none."""
    here = [] if why_not(view, unit, action) else [action]
    options = [*here, *(replace(action, via=cell) for cell in approaches(view, unit, action))]
    return max(options, key=lambda option: _merit(view, unit, option), default=None)


def _merit(view: HexView, unit: Unit, action: Attack | Cast) -> tuple[int, ...]:
    """The weightiest first: the battle, the unit's life, the exchange with what awaits it there, and the hex itself."""
    field, sides = field_after(view, action), {it.name: it.side for it in view.units}
    events = [*(event for event, _ in field.journal), *landing(field, unit.name)]
    exchange = sum(
        -hit.life_lost if sides.get(hit.target) == unit.side else hit.life_lost + hit.armor_lost
        for hit in events
        if isinstance(hit, Hit)
    )
    awaiting = [it for it in perils(field, unit.name) if it.by != unit.name]
    result, after = verdict(field) if view.objectives else None, field.units.get(unit.name)
    tile = view.terrain.tiles.get(after.at) if after else None
    falls = any(isinstance(hit, Hit) and hit.target == unit.name and not hit.life for hit in events)
    return (
        0 if result is None else 1 if result.winner == unit.side else -1,
        not (falls or any(it.kills for it in awaiting)),
        exchange - sum(it.life for it in awaiting),
        any(after and it.mission.goal == "hold" and after.at in it.mission.cells for it in view.objectives),
        tile.cover + tile.height if tile else 0,
    )
