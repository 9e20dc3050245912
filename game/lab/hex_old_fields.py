"""Quick battles as they once were: a small, nearly empty field, the classic rules, and armies four hexes apart."""

from collections.abc import Sequence

from components.core import SIDES, Cell, Dice, Side
from components.hex_battle.content import Catalogue, Kind
from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.state import HouseRules
from systems.chance import any_of, roll
from systems.grids.cells import cell_at
from systems.grids.hexes import distance
from systems.hex_battle.opening.quick_battle import BUDGETS, for_hire, pick_squad

_FILES, _RANKS = 11, 9
_OBSTACLE_PAIRS = 4
_FRONT, _FLANK, _REAR = 2, 1, 0
_FILES_FROM_THE_MIDDLE = (5, 4, 6, 3, 7, 2)
_FLANK_FILES = (7, 2, 8, 1, 6, 3)


def old_mirror(catalogue: Catalogue, seed: int) -> HexScenario:
    """One squad for both sides, which take turns at winning ties."""
    squad = [catalogue.units[kind] for kind in pick_squad(for_hire(catalogue), BUDGETS[1], seed)]
    return HexScenario(
        mode="hex",
        units=tuple(fighter for side in SIDES for fighter in _deployed(side, squad)),
        size=(_FILES, _RANKS),
        obstacles=_obstacles(Dice(seed)),
        rules=HouseRules(ties="alternate"),
    )


def _deployed(side: Side, squad: Sequence[Kind]) -> list[Fighter]:
    taken: list[Cell] = []
    for kind in squad:
        rank = _FRONT if kind.role in ("tank", "bruiser") else _REAR if kind.style == "ranged" else _FLANK
        files = _FLANK_FILES if rank == _FLANK else _FILES_FROM_THE_MIDDLE
        cells = (cell_at(file, rank if side == "blue" else _RANKS - 1 - rank) for file in files)
        taken.append(next(cell for cell in cells if cell not in taken))
    return [Fighter(f"{side}_{index + 1}", side, taken[index], kind.id) for index, kind in enumerate(squad)]


def _obstacles(dice: Dice) -> tuple[Cell, ...]:
    placed: list[Cell] = []
    for _ in range(_OBSTACLE_PAIRS):
        file, rank = roll(dice, _FILES), any_of((_FRONT + 1, _RANKS // 2), dice)
        if all(distance(cell_at(file, rank), other) > 1 for other in placed):
            placed += dict.fromkeys((cell_at(file, rank), cell_at(file, _RANKS - 1 - rank)))
    return tuple(placed)
