"""Checks a scenario's mission and optional goal, and makes them objectives."""

from collections.abc import Sequence

from msgspec.structs import replace

from components.core import OTHER
from components.hex_battle.missions import Goal, Mission, Objective
from components.hex_battle.scenario import HexScenario
from components.hex_battle.state import Unit
from components.hex_battle.terrain import Terrain
from systems.hex_battle.opening.set_up_ground import cells_on
from systems.hex_battle.sequence import LAST_ROUND
from systems.refusal import BadScenario
from systems.spelling import unknown

_NEEDS: dict[Goal, tuple[str, ...]] = {
    "destroy": (),
    "slay": ("unit",),
    "hold_out": ("rounds",),
    "protect": ("unit",),
    "break_out": ("cells",),
    "hold": ("cells",),
}


def objectives_of(scenario: HexScenario, terrain: Terrain, units: Sequence[Unit]) -> tuple[Objective, ...]:
    """Raises `BadScenario`."""
    if scenario.bonus and scenario.bonus.goal == "break_out":
        raise BadScenario(("bonus", "goal"), "breaking out takes units off the field, so it cannot be optional")
    given = {"mission": scenario.mission, "bonus": scenario.bonus}
    titles = {unit.name: unit.profile.title for unit in units}
    return tuple(
        Objective(
            _checked(key, it, terrain, units),
            key == "bonus",
            title=titles.get(it.unit or "", ""),
            puzzle=key == "mission" and bool(scenario.win_within),
        )
        for key, it in given.items()
        if it
    )


def _checked(key: str, mission: Mission, terrain: Terrain, units: Sequence[Unit]) -> Mission:
    needs = _NEEDS[mission.goal]
    for name in needs:
        if not getattr(mission, name):
            raise BadScenario((key,), f"the goal {mission.goal!r} needs the key {name!r}")
    for name, given in ("unit", mission.unit), ("cells", mission.cells), ("count", mission.count > 1):
        if given and ("cells" if name == "count" else name) not in needs:
            raise BadScenario((key, name), f"the goal {mission.goal!r} has no use for the key {name!r}")
    if mission.unit:
        _check_unit(key, mission, units)
    cells = cells_on((terrain.files, terrain.ranks), mission.cells, (key, "cells"), "a marked hex")
    leaving = {it.at: it.name for it in units if mission.goal == "break_out" and it.side == mission.side}
    for index, cell in enumerate(it.strip().lower() for it in mission.cells):
        if cell in terrain.closed:
            raise BadScenario((key, "cells", index), f"nobody can stand on the marked hex {cell}")
        if cell in leaving:
            cause = f"{leaving[cell]!r} starts on {cell}, the way out, and would leave before its first turn"
            raise BadScenario((key, "cells", index), cause)
    if mission.goal == "hold" and mission.count > (last := mission.rounds or LAST_ROUND):
        cause = f"the hexes cannot be held for {mission.count} rounds, since round {last} is the last"
        raise BadScenario((key, "count"), cause)
    if mission.goal == "break_out" and mission.count > (own := sum(unit.side == mission.side for unit in units)):
        raise BadScenario((key, "count"), f"{mission.count} must break out, but {mission.side} has only {own}")
    return replace(mission, cells=cells)


def _check_unit(key: str, mission: Mission, units: Sequence[Unit]) -> None:
    sides = {unit.name: unit.side for unit in units}
    if mission.unit not in sides:
        raise BadScenario((key, "unit"), f"the goal names an {unknown('unit', mission.unit or '', sides)}")
    wanted = OTHER[mission.side] if mission.goal == "slay" else mission.side
    if sides[mission.unit] != wanted:
        raise BadScenario((key, "unit"), f"for {mission.side} to {mission.goal} {mission.unit!r}, it must be {wanted}")
