"""Reads a scenario's ground: its obstacles, and its rows of letters."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.content import PYRE, Catalogue, Leave
from components.hex_battle.scenario import HexScenario
from components.hex_battle.state import Unit
from components.hex_battle.terrain import OBSTACLE, OPEN, Terrain
from systems.grids.cells import cell_at, read_cell
from systems.refusal import BadScenario, Place, Refused


def terrain_of(scenario: HexScenario, catalogue: Catalogue) -> Terrain:
    files, ranks = scenario.size
    rows = _rows_of(scenario, catalogue)
    listed = cells_on(scenario.size, scenario.obstacles, ("obstacles",), "an obstacle")
    drawn = [
        cell_at(file, ranks - 1 - y) for y, row in enumerate(rows) for file, it in enumerate(row) if it == OBSTACLE
    ]
    legend = tuple(tile for tile in catalogue.tiles.values() if any(tile.letter in row for row in rows))
    return Terrain(files, ranks, tuple(dict.fromkeys((*listed, *drawn))), scenario.ground, rows, legend)


def with_patch_tiles(terrain: Terrain, scenario: HexScenario, units: Sequence[Unit], catalogue: Catalogue) -> Terrain:
    """The terrain, with the ground that these units could leave added to its legend."""
    abilities = (ability for unit in units for ability in unit.profile.abilities.values())
    effects = (effect for ability in abilities for effect in ability.effects if isinstance(effect, Leave))
    pyres = [PYRE for unit in units if "pyre" in unit.profile.traits]
    left = (catalogue.tiles[tile] for tile in (*(it.tile for it in effects), *pyres) if scenario.rules.advanced)
    return replace(terrain, legend=tuple(dict.fromkeys((*terrain.legend, *left))))


def cells_on(size: tuple[int, int], written: Iterable[str], place: Place, what: str) -> tuple[Cell, ...]:
    """A scenario's list of cells, spelt as ours are and each only once."""
    cells = []
    for index, cell in enumerate(written):
        try:
            cells.append(read_cell(cell, *size))
        except Refused as refusal:
            raise BadScenario((*place, index), f"{what} lies off the board: {refusal}") from None
    return tuple(dict.fromkeys(cells))


def _rows_of(scenario: HexScenario, catalogue: Catalogue) -> tuple[str, ...]:
    (files, ranks), rows = scenario.size, tuple("".join(row.split()) for row in scenario.terrain)
    is_even = len(set(map(len, rows))) == 1
    advice = f"; for these rows, write size = [{len(rows[0])}, {len(rows)}]" if is_even and rows[0] else ""
    letters = {OPEN: "open", OBSTACLE: "obstacle"} | {tile.letter: tile.id for tile in catalogue.tiles.values()}
    for index, row in enumerate(rows):
        if strange := next((letter for letter in row if letter not in letters), None):
            known = ", ".join(f"{letter} {name}" for letter, name in letters.items())
            raise BadScenario(("terrain", index), f"no ground has the letter {strange!r}; the letters are: {known}")
    if rows and len(rows) != ranks:
        raise BadScenario(("terrain",), f"the terrain has {len(rows)} rows, but the size gives {ranks} ranks{advice}")
    for index, row in enumerate(rows):
        if len(row) != files:
            cause = f"rank {ranks - index} of the terrain has {len(row)} hexes, but the size gives {files} files"
            raise BadScenario(("terrain", index), cause + advice)
    return rows
