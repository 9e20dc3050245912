"""A fixed script to measure the AI against: everyone goes for the weakest enemy that it can hit."""

from collections.abc import Sequence
from typing import Any

from components.hex_battle.actions import Attack, Defend, HexAction, Move
from components.hex_battle.view import HexView
from systems.grids.hexes import distance
from systems.hex_battle.field import Field
from systems.hex_battle.legal import approaches, own_active, why_not
from systems.hex_battle.paths import reach
from systems.opponent import Budget


def focus_fire(view: HexView, events: Sequence[Any], seed: int, budget: Budget) -> HexAction:
    unit = own_active(view)
    assert unit
    foes = sorted((other for other in view.units if other.side != unit.side), key=lambda foe: foe.life)
    if unit.acted or not foes:
        return Defend()
    for foe in foes:
        if not why_not(view, unit, Attack(foe.at)):
            return Attack(foe.at)
        if cells := approaches(view, unit, Attack(foe.at)):
            return Attack(foe.at, next(iter(cells)))
    cells = reach(Field.of(view), unit)
    return Move(min(cells, key=lambda cell: distance(cell, foes[0].at))) if cells else Defend()
