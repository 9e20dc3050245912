"""Where a unit can walk, and by which way."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.state import Unit
from systems.grids.hexes import neighbours
from systems.hex_battle.field import Field
from systems.hex_battle.ground import harms_to
from systems.hex_battle.statuses import speed_of, status_of

Path = tuple[Cell, ...]
"""From where the unit stands to where it would stand."""
_MOST_STEPS = 1000
"""Far past any speed that a file may give. An edited save may claim more, and the search would eat all memory."""


def reach(field: Field, unit: Unit) -> dict[Cell, Path]:
    """The way to each hex that it can walk to now, nearest first, as far as it knows who is in the way."""
    if unit.moved or status_of(unit, "rooted"):
        return {}
    return paths(field, unit, field.known_to(unit))


def paths(field: Field, unit: Unit, in_the_way: Iterable[Unit]) -> dict[Cell, Path]:
    """Of the ways to a hex within its speed it takes the one that hurts least, and of those the shortest."""
    files, ranks, costs = field.terrain.files, field.terrain.ranks, field.terrain.costs
    speed = min(speed_of(unit), _MOST_STEPS)
    closed = {*field.terrain.closed, unit.at, *[other.at for other in in_the_way]}
    harms, stops = harms_to(field, unit), held_against(field, unit)
    found: dict[Cell, Path] = {}
    least: dict[Cell, int] = {}
    by_steps: list[list[tuple[Path, int]]] = [[((unit.at,), 0)], *[[] for _ in range(speed)]]
    for steps, ways in enumerate(by_steps):
        for path, harm in ways:
            if steps:
                found[path[-1]] = path
            if steps == speed or (steps and path[-1] in stops):
                continue
            for cell in neighbours(path[-1], files, ranks):
                if cell in closed:
                    continue
                # A later way to a hex is never shorter, so it counts only if it hurts less.
                total, hurt = steps + costs.get(cell, 1), harm + harms.get(cell, 0)
                if (total <= speed or not steps) and hurt < least.get(cell, hurt + 1):
                    least[cell] = hurt
                    by_steps[min(total, speed)].append(((*path, cell), hurt))
                    if not hurt:
                        closed.add(cell)
    return found


def held_against(field: Field, unit: Unit) -> Collection[Cell]:
    """The hexes on which its walk must end: under the advanced rules, those next to an enemy that it sees."""
    if not field.rules.advanced or "slips_by" in unit.profile.traits:
        return ()
    return {cell for enemy in field.enemies_of(unit) for cell in field.around(enemy.at)}


def steps_of(field: Field, unit: Unit, path: Path) -> int:
    """How much of its speed the walk takes. A single hex is never too much, whatever its ground."""
    if costs := field.terrain.costs:
        return min(speed_of(unit), sum([costs.get(cell, 1) for cell in path[1:]]))
    return len(path) - 1


def after_walking(field: Field, unit: Unit, path: Path) -> Unit:
    """The unit at the end of the path, but for what the ground does to it on the way."""
    return replace(unit, at=path[-1], moved=True, steps=steps_of(field, unit, path))
