"""The checks that every mode's scenario must pass."""

from collections.abc import Collection, Sequence

from components.core import SIDES, Cell, Side
from systems.grids.cells import read_cell
from systems.refusal import Refused

MOST_UNITS = 100


def deploy(
    units: Sequence[tuple[str, Side, str]], files: int, ranks: int, obstacles: Collection[Cell] = ()
) -> list[Cell]:
    """The cell of each `(name, side, cell as written)`, or a refusal that names the unit and the cause."""
    if len(units) > MOST_UNITS:
        raise Refused("bad_scenario", f"a scenario may have {MOST_UNITS} units at most; this one has {len(units)}")
    for side in SIDES:
        if all(unit_side != side for _, unit_side, _ in units):
            raise Refused("bad_scenario", f"{side} has no units")
    standing: dict[Cell, str] = {}
    for name, _, written in units:
        try:
            cell = read_cell(written, files, ranks)
        except Refused as refusal:
            raise Refused("bad_scenario", f"unit {name!r} stands off the board: {refusal}") from None
        if name in standing.values():
            raise Refused("bad_scenario", f"two units share the name {name!r}")
        if cell in standing:
            raise Refused("bad_scenario", f"units {standing[cell]!r} and {name!r} share the cell {cell}")
        if cell in obstacles:
            raise Refused("bad_scenario", f"unit {name!r} stands on the obstacle at {cell}")
        standing[cell] = name
    return list(standing)
