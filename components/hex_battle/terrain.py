"""The ground of a battle: what the scenario drew, and what abilities have left on it."""

from collections.abc import Mapping
from functools import cached_property
from string import ascii_lowercase

from msgspec import Struct

from components.core import Cell
from components.hex_battle.content import Ground, Tile
from components.saved import saved_as

OPEN, OBSTACLE = ".", "#"


@saved_as("Terrain")
class Terrain(Struct, frozen=True, dict=True, cache_hash=True):
    """On the game entity. Its properties are indexes of its fields."""

    files: int
    ranks: int
    obstacles: tuple[Cell, ...] = ()
    ground: Ground = "ruins"
    rows: tuple[str, ...] = ()
    """A letter for each hex, the last rank first. Empty if all is open ground."""
    legend: tuple[Tile, ...] = ()
    """The kinds of ground in the rows, and those that an ability in this battle could leave."""
    changed: tuple[tuple[Cell, str], ...] = ()
    """The hexes that a second phase has given another letter."""

    @cached_property
    def tiles(self) -> Mapping[Cell, Tile]:
        """The hexes that are neither open nor an obstacle."""
        kinds = {tile.letter: tile for tile in self.legend}
        drawn = {
            f"{file}{self.ranks - index}": kinds[letter]
            for index, row in enumerate(self.rows)
            for file, letter in zip(ascii_lowercase, row, strict=False)
            if letter in kinds
        }
        return drawn | {cell: kinds[letter] for cell, letter in self.changed}

    @cached_property
    def closed(self) -> frozenset[Cell]:
        """Where nobody can stand."""
        return frozenset((*self.obstacles, *(cell for cell, tile in self.tiles.items() if not tile.walkable)))

    @cached_property
    def costs(self) -> Mapping[Cell, int]:
        """The hexes that take more than one step to enter."""
        return {cell: tile.cost for cell, tile in self.tiles.items() if tile.cost > 1}

    @cached_property
    def hazards(self) -> Mapping[Cell, Tile]:
        return {cell: tile for cell, tile in self.tiles.items() if tile.harm}


@saved_as("Patch")
class Patch(Struct, frozen=True):
    """Fire or poison that an ability has left on one hex: the one component of its entity."""

    at: Cell
    tile: Tile
    rounds: int
    """How many rounds it lies after the present one."""
    source: str | None = None
    """Who left it; None if that unit stayed hidden."""
