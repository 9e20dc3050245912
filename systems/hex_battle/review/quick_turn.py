"""A quick turn of any unit in a playout: the AI's likely reply, with some play in it and some care for a leader."""

from components.hex_battle.state import Round, Unit
from systems.grids.hexes import distance
from systems.hex_battle.ai.orders import Orders
from systems.hex_battle.ai.replies import Reply
from systems.hex_battle.bosses import boss_of
from systems.hex_battle.field import Field
from systems.hex_battle.ground import hazards
from systems.hex_battle.paths import Path, after_walking, reach
from systems.hex_battle.statuses import is_below

_HOLDS, _HOLDS_TO_STALL = 30, 85
"""In how many turns of a hundred a unit that can strike nobody stays where it is."""
_STRAYS, _STRAYS_BY = 12, 2
"""In how many it first walks anywhere within so many hexes. Without that, all playouts would share one accident."""
_WARY_BELOW, _WARY_WITHIN = 60, 5
"""A leader keeps away once it has less than this share of its life, from enemies within so many hexes."""


def take_turn(field: Field, clock: Round, orders: Orders, luck: int) -> bool:
    """Of the active unit, by its side's orders. `luck` is any large number. Returns whether the battle goes on."""
    unit, (luck, holding), way = field.units[clock.active or ""], divmod(luck, 100), None
    holds = holding < (_HOLDS_TO_STALL if orders.stalls else _HOLDS)
    is_key = orders.key is not None and orders.key.name == unit.name and not boss_of(field, unit.name)
    if is_key and sum(it.side == unit.side for it in field.units.values()) > 1:
        holds, way = True, _away(field, unit) if orders.stalls or is_below(unit, _WARY_BELOW) else None
    elif luck % 100 < _STRAYS and (ways := [it for it in _safe_ways(field, unit) if len(it) <= 1 + _STRAYS_BY]):
        way = ways[luck // 100 % len(ways)]
    if way:
        field.units[unit.name] = after_walking(field, unit, way)
    return Reply(field, clock, orders).play(holds)


def _away(field: Field, unit: Unit) -> Path | None:
    foes = [foe.at for foe in field.enemies_of(unit)]
    if all(distance(unit.at, cell) > _WARY_WITHIN for cell in foes):
        return None
    return max(_safe_ways(field, unit), key=lambda way: min([distance(way[-1], it) for it in foes]), default=None)


def _safe_ways(field: Field, unit: Unit) -> list[Path]:
    harmful = hazards(field).keys()
    return [way for way in reach(field, unit).values() if harmful.isdisjoint(way[1:])]
