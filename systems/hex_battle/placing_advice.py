"""How the computer places a squad, for itself, for Auto or for a hint. It mends clear faults and leaves the rest."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from components.core import Cell
from components.hex_battle.placing import Place, PlacingAction, Ready
from components.hex_battle.state import Unit
from components.hex_battle.view import HexView
from components.messages import Action
from systems.grids.cells import cell_at, place_of
from systems.grids.hexes import distance
from systems.hex_battle.placing import placements
from systems.opponent import Budget, Opponent

_HARM, _OUT_OF_LINE = 10, 10
"""What a point of harm and a hex in the wrong line count for, against a percent of cover or height."""


def able_to_place(opponent: Opponent) -> Opponent:
    def decide(view: HexView, events: Sequence[Any], seed: int, budget: Budget) -> Action:
        return advice(view) if view.starts else opponent.decide(view, events, seed, budget)

    return replace(opponent, decide=decide)


def advice(view: HexView) -> PlacingAction:
    """Each placement raises the sum of the units' merits, so `Ready` comes in the end."""
    units, standing = {it.name: it for it in view.units}, {it.at: it for it in view.units}
    enemies = [it.at for it in view.units if it.side != view.side] or _opposite(view)
    gaps = {cell: min(distance(cell, it) for it in enemies) for cell in view.starts}
    front = min(gaps.values())

    def change(unit: Unit, to: Cell) -> int:
        return _merit(view, unit, to, gaps[to] - front) - _merit(view, unit, unit.at, gaps[unit.at] - front)

    def gain(place: Place) -> int:
        unit, other = units[place.unit], standing.get(place.to)
        return change(unit, place.to) + (change(other, unit.at) if other else 0)

    best = max(placements(view), key=lambda it: (gain(it), -distance(units[it.unit].at, it.to)), default=None)
    return best if best and gain(best) > 0 else Ready()


def _opposite(view: HexView) -> list[Cell]:
    """Where an enemy that is placed in secret is taken to stand: across the field from the starting hexes."""
    files, ranks = view.terrain.files, view.terrain.ranks
    return [cell_at(files - 1 - file, ranks - 1 - rank) for file, rank in map(place_of, view.starts)]


def _merit(view: HexView, unit: Unit, cell: Cell, behind: int) -> int:
    """`behind` is how much further from the enemy the hex lies than the nearest starting hex."""
    tile = view.terrain.tiles.get(cell)
    harm, footing = (tile.harm, tile.cover + tile.height) if tile else (0, 0)
    if unit.profile.style == "ranged":
        return footing - _HARM * harm - _OUT_OF_LINE * (behind == 0)
    return -_HARM * harm - _OUT_OF_LINE * max(0, behind - 1)
