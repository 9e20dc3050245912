"""Movement: walking, and the leaps and shoves of abilities."""

from components.core import Cell
from components.hex_battle.content import Push, Trait
from components.hex_battle.events import Gait, Moved
from components.hex_battle.state import MoveIntent, Unit
from components.hex_battle.terrain import Terrain
from systems.grids.hexes import distance, step_along
from systems.hex_battle.damage import resisted
from systems.hex_battle.field import Field
from systems.hex_battle.ground import hazards, suffer
from systems.hex_battle.paths import Path, paths, reach, steps_of
from systems.hex_battle.riders import after_a_push
from systems.hex_battle.statuses import reveal
from systems.hex_battle.step import ActionStep
from systems.hex_battle.traits import invoke
from systems.hex_battle.wounds import wound


class Movement(ActionStep[MoveIntent]):
    intent_type = MoveIntent

    def rule(self, field: Field, name: str, intent: MoveIntent) -> None:
        walk(field, name, intent.to)


def walk(field: Field, name: str, to: Cell) -> None:
    walk_along(field, name, reach(field, field.units[name])[to])


def walk_along(field: Field, name: str, way: Path) -> None:
    walker = field.units[name]
    path = _travel(field, name, way, "walk")
    if name in field.units:
        field.change(name, moved=True, steps=steps_of(field, walker, path))


def shove(field: Field, name: str, by: Unit, push: Push) -> None:
    """Push the unit in a straight line away from the other, or pull it nearer with every step."""
    unit = field.units[name]
    if "steadfast" in unit.profile.traits or unit.at == by.at:
        return
    path = push_line(field.terrain, unit.at, by.at, push)
    gone = len(_travel(field, name, path, "push"))
    if field.rules.advanced and not push.pull and gone <= push.hexes and name in field.units:
        _collide(field, by.name, name, path[gone] if gone < len(path) else None)
    if not push.pull and (gone > 1 or field.rules.advanced):
        after_a_push(field, by, name)


def throw_back(field: Field, name: str, by: Unit, trait: Trait) -> None:
    """A trait's push of one hex. It needs room, so nobody collides."""
    unit = field.units[name]
    path = push_line(field.terrain, unit.at, by.at, Push())
    if "steadfast" in unit.profile.traits or len(path) == 1:
        return
    if other := field.at(path[1]):
        reveal(field, other.name, "bumped")
    else:
        invoke(field, by, trait, unit)
        _travel(field, name, path, "push")
        after_a_push(field, by, name)


def push_line(terrain: Terrain, at: Cell, origin: Cell, push: Push) -> Path:
    """The way that a push from `origin` would take if no unit stopped it."""
    start, end = (at, origin) if push.pull else (origin, at)
    path = [at]
    for _ in range(push.hexes):
        cell = step_along(path[-1], start, end, terrain.files, terrain.ranks)
        if push.pull and (cell is None or distance(cell, origin) >= distance(path[-1], origin)):
            # The line would lead off the board or past the puller, so it bends.
            cell = step_along(path[-1], path[-1], origin, terrain.files, terrain.ranks)
        if cell is None or cell in terrain.closed or path[-1] == origin:
            break
        path.append(cell)
    return tuple(path)


def _collide(field: Field, pusher: str, name: str, into: Cell | None) -> None:
    """A push that is stopped short hurts the pushed unit, and whoever stopped it."""
    for unit in field.units[name], field.at(into):
        if unit and (harm := resisted(field.rules.collision, unit, "physical")):
            wound(field, pusher, unit.name, harm, "collision", "physical")


def leap(field: Field, name: str, to: Cell) -> None:
    """Jump over everything to this hex or, if someone stands there, next to it."""
    unit = field.units[name]
    if field.at(to) and distance(unit.at, to) <= 1:
        _bump(field, unit, to)
    elif cell := landing(field, unit, to):
        field.emit(Moved(name, (unit.at, cell), "dash"), field.change(name, at=cell))
        suffer(field, name, cell)


def landing(field: Field, unit: Unit, at: Cell) -> Cell | None:
    """This hex or else the free one beside it that is nearest to the unit. Hidden enemies in the way are found."""
    for cell in (at, *sorted(field.around(at), key=lambda cell: distance(unit.at, cell))):
        if field.is_free(cell):
            return cell
        _bump(field, unit, cell)
    return None


def _travel(field: Field, name: str, path: Path, gait: Gait) -> Path:
    """Move the unit as far as the path is free and it lives, and return that part of it."""
    mover, taken = field.units[name], {unit.at: unit for unit in field.units.values()}
    free = next((index for index, cell in enumerate(path) if index and cell in taken), len(path))
    gone = _survived(field, name, path[:free])
    if len(gone) > 1:
        field.emit(Moved(name, gone, gait), field.change(name, at=gone[-1]))
        if gait == "walk" and not mover.hidden and field.hides(mover.side):
            _hide_the_detour(field, mover, gone)
    for cell in gone[1:]:
        suffer(field, name, cell)
    if free < len(path) and name in field.units:
        reveal(field, taken[path[free]].name, "bumped")
    return gone


def _survived(field: Field, name: str, path: Path) -> Path:
    """The path as far as the hex on which the ground would kill the unit."""
    if hazards(field).keys().isdisjoint(path):
        return path
    trial = field.copy()
    for index, cell in enumerate(path[1:], start=2):
        suffer(trial, name, cell)
        if name not in trial.units:
            return path[:index]
    return path


def _hide_the_detour(field: Field, walker: Unit, path: Path) -> None:
    """Show the enemy the walk as it would be without the walker's hidden friends, or it could tell where they stand."""
    before = (field.units | {walker.name: walker}).values()
    shown = paths(field, walker, [it for it in before if not it.hidden or it.side != walker.side])[path[-1]]
    field.veil(walker.side, Moved(walker.name, shown, "walk"))
    field.change(walker.name, detour=steps_of(field, walker, path) - steps_of(field, walker, shown))


def _bump(field: Field, unit: Unit, cell: Cell) -> None:
    if (other := field.at(cell)) and other.side != unit.side:
        reveal(field, other.name, "bumped")
