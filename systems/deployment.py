"""The checks that every mode's scenario must pass."""

from collections.abc import Collection, Sequence

from components.core import SIDES, Cell, Side
from systems.grids.cells import read_cell
from systems.refusal import BadScenario, Refused

MOST_UNITS = 100


def deploy(
    units: Sequence[tuple[str, Side, str]],
    files: int,
    ranks: int,
    obstacles: Collection[Cell] = (),
    late: Collection[int] = (),
) -> list[Cell]:
    """The cell of each `(name, side, cell as written)`, of a scenario's `units`. Raises `BadScenario`.

    `late` are the indexes of those that come later, and so may share a cell.
    """
    if len(units) > MOST_UNITS:
        raise BadScenario(("units",), f"a scenario may have {MOST_UNITS} units at most; this one has {len(units)}")
    for side in SIDES:
        if all(unit[1] != side or index in late for index, unit in enumerate(units)):
            raise BadScenario(("units",), f"{side} has no units")
    standing: dict[Cell, str] = {}
    cells: dict[str, Cell] = {}
    for index, (name, _, written) in enumerate(units):
        try:
            cell = read_cell(written, files, ranks)
        except Refused as refusal:
            raise BadScenario(("units", index, "at"), f"unit {name!r} stands off the board: {refusal}") from None
        if name in cells:
            raise BadScenario(("units", index, "name"), f"two units share the name {name!r}")
        if cell in standing and index not in late:
            raise BadScenario(("units", index, "at"), f"units {standing[cell]!r} and {name!r} share the cell {cell}")
        if cell in obstacles:
            raise BadScenario(("units", index, "at"), f"unit {name!r} stands on the obstacle at {cell}")
        cells[name] = cell
        if index not in late:
            standing[cell] = name
    return list(cells.values())
