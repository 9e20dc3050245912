"""Where a unit could act from in its turn: where it stands, or the end of any walk."""

from typing import NamedTuple

from components.core import Cell
from components.hex_battle.actions import Move
from components.hex_battle.state import Unit
from systems.grids.hexes import distances_from
from systems.hex_battle.damage import tires
from systems.hex_battle.field import Field
from systems.hex_battle.paths import Path, after_walking, reach
from systems.hex_battle.turn import imagine

Footing = tuple[bool, bool, bool]
"""Whether it has moved, whether that tired it, and whether it bumped into its victim."""
Approach = tuple[int, Footing]
"""The distance to the victim and the footing: all that a toll depends on, of where two units stand."""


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
        self._walkable = reach(field, unit)
        self._clear_walks: dict[tuple[Cell, int], Post] = {}
        self._usual = self._on(field, self._walkable, self.hidden, None)
        self._latest: tuple[Cell, dict[Approach, list[Post]]] | None = None

    def toward(self, victim: Unit) -> dict[Approach, list[Post]]:
        """The posts by how they approach the victim, the shortest walks first."""
        if self._latest and self._latest[0] == victim.at and not victim.hidden:
            return self._latest[1]
        field, posts = self._field.copy(), self._usual
        if victim.at in self._walkable:
            field.units[victim.name] = victim
            hidden = self.hidden | {victim.at} if victim.hidden else self.hidden
            posts = self._on(field, reach(field, self._unit), hidden, victim.name)
        hexes = distances_from(victim.at, field.terrain.files, field.terrain.ranks)
        groups: dict[Approach, list[Post]] = {}
        for post in posts:
            groups.setdefault((hexes[post.unit.at], post.footing), []).append(post)
        self._latest = None if victim.hidden else (victim.at, groups)
        return groups

    def _on(self, field: Field, paths: dict[Cell, Path], hidden: set[Cell], victim: str | None) -> list[Post]:
        posts = [Post(None, self._unit, _footing(self._unit))]
        for cell, path in paths.items():
            if hidden.isdisjoint(path):
                posts.append(self._clear_walks.get((cell, len(path))) or self._after_clear_walk(path))
            else:
                after = field.copy()
                imagine(after, self._unit.name, Move(cell))
                unit, found = after.units[self._unit.name], after.at(next(it for it in path if it in hidden))
                assert found
                posts.append(Post(cell, unit, _footing(unit, found.name == victim), (found,)))
        return posts

    def _after_clear_walk(self, path: Path) -> Post:
        unit = after_walking(self._field, self._unit, path)
        return self._clear_walks.setdefault((unit.at, len(path)), Post(unit.at, unit, _footing(unit)))


def _footing(unit: Unit, found_victim: bool = False) -> Footing:
    return unit.moved, unit.moved and tires(unit, unit.steps), found_victim
