"""The checks that every mode's scenario must pass."""

from collections.abc import Collection, Sequence

from components.core import SIDES, Cell, Side
from systems.grids.cells import read_cell
from systems.refusal import BadScenario, Refused

MOST_UNITS = 100


def deploy(
    units: Sequence[tuple[str, Side, str]], files: int, ranks: int, obstacles: Collection[Cell] = ()
) -> list[Cell]:
    """The cell of each `(name, side, cell as written)`, of a scenario's `units`. Raises `BadScenario`."""
    if len(units) > MOST_UNITS:
        raise BadScenario(("units",), f"a scenario may have {MOST_UNITS} units at most; this one has {len(units)}")
    for side in SIDES:
        if all(unit_side != side for _, unit_side, _ in units):
            raise BadScenario(("units",), f"{side} has no units")
    standing: dict[Cell, str] = {}
    for index, (name, _, written) in enumerate(units):
        try:
            cell = read_cell(written, files, ranks)
        except Refused as refusal:
            raise BadScenario(("units", index, "at"), f"unit {name!r} stands off the board: {refusal}") from None
        if name in standing.values():
            raise BadScenario(("units", index, "name"), f"two units share the name {name!r}")
        if cell in standing:
            raise BadScenario(("units", index, "at"), f"units {standing[cell]!r} and {name!r} share the cell {cell}")
        if cell in obstacles:
            raise BadScenario(("units", index, "at"), f"unit {name!r} stands on the obstacle at {cell}")
        standing[cell] = name
    return list(standing)
