"""Where a unit could act from in its turn: where it stands, or the end of any walk."""

from functools import cached_property
from typing import NamedTuple

from components.core import Cell
from components.hex_battle.state import Unit
from systems.grids.hexes import distances_from
from systems.hex_battle.damage import tires
from systems.hex_battle.field import Field
from systems.hex_battle.ground import harms_to
from systems.hex_battle.movement import walk_along
from systems.hex_battle.paths import Path, after_walking, reach


class Footing(NamedTuple):
    moved: bool
    tired: bool
    bumped_victim: bool
    height: int
    life: int
    """The ground on the way may have wounded it."""


Approach = tuple[int, Footing]
"""The distance to the victim and the footing: all that a toll depends on, of how its dealer has come."""


class Post(NamedTuple):
    walk: Cell | None
    """The hex that it sets out for, if any."""
    unit: Unit
    """As it is after that walk."""
    footing: Footing
    found: tuple[Unit, ...] = ()
    """The hidden unit that it bumped into, now revealed."""


class Posts:
    """One unit's posts on a field that lacks its victim, who may then be put on any hex."""

    def __init__(self, field: Field, unit: Unit) -> None:
        self._field, self._unit = field, unit
        self.hidden = {other.at for other in field.units.values() if other.hidden and other.side != unit.side}
        """The hexes of the enemies that it does not know of, the victim aside."""
        self._walkable, self._harmful = reach(field, unit), harms_to(field, unit).keys()
        self._unhindered: dict[Path, Post | None] = {}
        self._groups: dict[Cell, dict[Approach, list[Post]]] = {}

    @cached_property
    def usual(self) -> list[Post]:
        """With no victim in the way."""
        return self._on(self._field, self._walkable, self.hidden, None)

    def toward(self, victim: Unit) -> dict[Approach, list[Post]]:
        """The posts by how they approach the victim, the nearest first."""
        if not victim.hidden and (known := self._groups.get(victim.at)):
            return known
        field = self._field.copy()
        # Under the advanced rules a walk ends beside the victim, too.
        if any(cell in self._walkable for cell in field.within(victim.at, int(field.rules.advanced))):
            field.units[victim.name] = victim
            hidden = self.hidden | {victim.at} if victim.hidden else self.hidden
            posts = self._on(field, reach(field, self._unit), hidden, victim.name)
        else:
            posts = self.usual
        hexes = distances_from(victim.at, field.terrain.files, field.terrain.ranks)
        groups: dict[Approach, list[Post]] = {}
        for post in sorted(posts, key=lambda it: hexes[it.unit.at]):
            groups.setdefault((hexes[post.unit.at], post.footing), []).append(post)
        if not victim.hidden:
            self._groups[victim.at] = groups
        return groups

    def _on(self, field: Field, paths: dict[Cell, Path], hidden: set[Cell], victim: str | None) -> list[Post]:
        posts: list[Post | None] = [Post(None, self._unit, self._footing(self._unit))]
        for path in paths.values():
            if not hidden.isdisjoint(path):
                posts.append(self._played(field, path, victim))
                continue
            if path not in self._unhindered:
                harmless = self._harmful.isdisjoint(path)
                self._unhindered[path] = self._reckoned(path) if harmless else self._played(field, path, victim)
            posts.append(self._unhindered[path])
        return [post for post in posts if post]

    def _reckoned(self, path: Path) -> Post:
        unit = after_walking(self._field, self._unit, path)
        return Post(unit.at, unit, self._footing(unit))

    def _played(self, field: Field, path: Path, victim: str | None) -> Post | None:
        """None if the ground kills it on the way."""
        after = field.copy()
        walk_along(after, self._unit.name, path)
        if (unit := after.units.get(self._unit.name)) is None:
            return None
        found = tuple(it for it in after.units.values() if field.units[it.name].hidden and not it.hidden)
        return Post(path[-1], unit, self._footing(unit, any(it.name == victim for it in found)), found)

    def _footing(self, unit: Unit, bumped_victim: bool = False) -> Footing:
        tile, tired = self._field.terrain.tiles.get(unit.at), unit.moved and tires(unit, unit.steps)
        return Footing(unit.moved, tired, bumped_victim, tile.height if tile else 0, unit.life)
