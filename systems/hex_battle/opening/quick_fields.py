"""The field of a quick battle. Turned half round it is the same, so neither end is the better one."""

from components.core import Cell, Dice, Side
from components.hex_battle.content import FieldPlan
from components.hex_battle.scenario import HexScenario
from components.hex_battle.terrain import OPEN
from systems.chance import any_of
from systems.grids.cells import cell_at

FILES, RANKS = 11, 12
HOME_RANKS = 2
"""They are open ground, and nine hexes from the enemy's."""
BY_CHANCE = "?"


def rows_of(plan: FieldPlan, dice: Dice) -> tuple[str, ...]:
    """The whole field as a scenario's `terrain`."""
    drawn = ["".join(any_of(plan.chance, dice) if it == BY_CHANCE else it for it in row.split()) for row in plan.rows]
    half = [*drawn, *[OPEN * FILES] * (RANKS // 2 - len(drawn))]
    return (*(row[::-1] for row in reversed(half)), *half)


def starting_hexes(scenario: HexScenario, side: Side) -> tuple[Cell, ...]:
    """Where a side of a quick battle may place its squad: its home ranks, from the rear."""
    files, ranks = scenario.size
    return tuple(seen_by(side, file, rank, files, ranks) for rank in range(HOME_RANKS) for file in range(files))


def seen_by(side: Side, file: int, rank: int, files: int = FILES, ranks: int = RANKS) -> Cell:
    """The hex so far from this side's left hand and from its rear."""
    return cell_at(file, rank) if side == "blue" else cell_at(files - 1 - file, ranks - 1 - rank)
