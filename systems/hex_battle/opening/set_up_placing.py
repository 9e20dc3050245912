"""Checks the starting hexes that a scenario gives to each side."""

from components.core import SIDES, Cell, Side
from components.hex_battle.scenario import HexScenario
from systems.hex_battle.field import Field
from systems.hex_battle.opening.set_up_ground import cells_on
from systems.refusal import BadScenario


def starts_of(scenario: HexScenario, field: Field) -> dict[Side, tuple[Cell, ...]]:
    """For each side that places its squad. Raises `BadScenario`."""
    if scenario.secret_placing and not scenario.placing:
        raise BadScenario(("secret_placing",), "`secret_placing` needs `placing`, the hexes on which a side may start")
    starts: dict[Side, tuple[Cell, ...]] = {}
    for side in (it for it in SIDES if it in scenario.placing):
        written, taken = scenario.placing[side], [cell for cells in starts.values() for cell in cells]
        cells = starts[side] = cells_on(scenario.size, written, ("placing", side), "a starting hex")
        for cell in cells:
            if cause := "it is one of blue's too" if cell in taken else _why_not_a_start(field, side, cell):
                index = [it.strip().lower() for it in written].index(cell)
                raise BadScenario(("placing", side, index), f"{side} cannot start on {cell}: {cause}")
        if not any(map(field.at, cells)):
            cause = f"no unit of {side} stands on its starting hexes, and only those that do can be placed"
            raise BadScenario(("placing", side), cause)
    return starts


def _why_not_a_start(field: Field, side: Side, cell: Cell) -> str | None:
    if cell in field.terrain.closed:
        return "nobody can stand there"
    if (unit := field.at(cell)) and unit.side != side:
        return f"the enemy {unit.name!r} stands there"
    missions = (it.mission for it in field.objectives)
    if any(it.goal == "break_out" and it.side == side and cell in it.cells for it in missions):
        return "it is the way out"
    return None
