"""Movement: walking, and the leaps and shoves of abilities."""

from components.core import Cell
from components.hex_battle.events import Gait, Moved
from components.hex_battle.state import MoveIntent, Unit
from systems.grids.hexes import distance, neighbours, step_along
from systems.hex_battle.field import Field
from systems.hex_battle.statuses import reveal, speed_of, status_of
from systems.hex_battle.step import ActionStep

Path = tuple[Cell, ...]
"""From where the unit stands to where it would stand."""


class Movement(ActionStep[MoveIntent]):
    intent_type = MoveIntent

    def rule(self, field: Field, name: str, intent: MoveIntent) -> None:
        walk(field, name, intent.to)


def reach(field: Field, unit: Unit) -> dict[Cell, Path]:
    """The shortest path to each hex that it can walk to now, nearest first, as far as it knows who is in the way."""
    if unit.moved or status_of(unit, "rooted"):
        return {}
    return _paths(field, unit, field.known_to(unit))


def _paths(field: Field, unit: Unit, in_the_way: list[Unit]) -> dict[Cell, Path]:
    files, ranks = field.terrain.files, field.terrain.ranks
    closed = {*field.terrain.obstacles, *[other.at for other in in_the_way]}
    paths: dict[Cell, Path] = {}
    edge: list[Path] = [(unit.at,)]
    for _ in range(speed_of(unit)):
        behind, edge = edge, []
        for path in behind:
            for cell in neighbours(path[-1], files, ranks):
                if cell not in closed:
                    closed.add(cell)
                    paths[cell] = onward = (*path, cell)
                    edge.append(onward)
    return paths


def walk(field: Field, name: str, to: Cell) -> None:
    path = _travel(field, name, reach(field, field.units[name])[to], "walk")
    field.change(name, moved=True, steps=len(path) - 1)


def shove(field: Field, name: str, origin: Cell, hexes: int, pull: bool) -> None:
    """Push the unit in a straight line away from `origin`, or pull it nearer with every step."""
    unit, terrain = field.units[name], field.terrain
    if "steadfast" in unit.profile.traits or unit.at == origin:
        return
    start, end = (unit.at, origin) if pull else (origin, unit.at)
    path = [unit.at]
    for _ in range(hexes):
        cell = step_along(path[-1], start, end, terrain.files, terrain.ranks)
        if pull and (cell is None or distance(cell, origin) >= distance(path[-1], origin)):
            # The line would lead off the board or past the puller, so it bends.
            cell = step_along(path[-1], path[-1], origin, terrain.files, terrain.ranks)
        if cell is None or cell in terrain.obstacles or path[-1] == origin:
            break
        path.append(cell)
    _travel(field, name, tuple(path), "push")


def leap(field: Field, name: str, to: Cell) -> None:
    """Jump over everything to this hex or, if someone stands there, next to it."""
    unit = field.units[name]
    if field.at(to) and distance(unit.at, to) <= 1:
        _bump(field, unit, to)
    elif cell := landing(field, unit, to):
        field.emit(Moved(name, (unit.at, cell), "dash"), field.change(name, at=cell))


def landing(field: Field, unit: Unit, at: Cell) -> Cell | None:
    """This hex or else the free one beside it that is nearest to the unit. Hidden enemies in the way are found."""
    for cell in (at, *sorted(field.around(at), key=lambda cell: distance(unit.at, cell))):
        if field.is_free(cell):
            return cell
        _bump(field, unit, cell)
    return None


def _travel(field: Field, name: str, path: Path, gait: Gait) -> Path:
    """Move the unit as far as the path is free, and return that part of it."""
    mover, taken = field.units[name], {unit.at: unit for unit in field.units.values()}
    length = next((index for index, cell in enumerate(path) if index and cell in taken), len(path))
    if length > 1:
        field.emit(Moved(name, path[:length], gait), field.change(name, at=path[length - 1]))
        if gait == "walk" and not mover.hidden and field.hides(mover.side):
            _hide_the_detour(field, mover, path[:length])
    if length < len(path):
        reveal(field, taken[path[length]].name, "bumped")
    return path[:length]


def _hide_the_detour(field: Field, walker: Unit, path: Path) -> None:
    """Show the enemy the walk as it would be without the walker's hidden friends, or it could tell where they stand."""
    before = (field.units | {walker.name: walker}).values()
    shown = _paths(field, walker, [it for it in before if not it.hidden or it.side != walker.side])[path[-1]]
    field.veil(walker.side, Moved(walker.name, shown, "walk"))
    field.change(walker.name, detour=len(path) - len(shown))


def _bump(field: Field, unit: Unit, cell: Cell) -> None:
    if (other := field.at(cell)) and other.side != unit.side:
        reveal(field, other.name, "bumped")
