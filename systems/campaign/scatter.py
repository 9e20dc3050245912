"""Ground that an omen scatters over a field, and which of a field's hexes can be reached unharmed."""

from collections.abc import Collection

from msgspec.structs import replace

from components.campaign.encounters import Field
from components.campaign.road import Fight
from components.core import Cell, Dice
from components.hex_battle.content import Catalogue, Tile
from components.hex_battle.terrain import OPEN
from systems.campaign.foes import letters_of, unfit
from systems.campaign.placing import starts_of
from systems.chance import shuffled
from systems.grids.cells import all_cells, cell_at
from systems.grids.hexes import neighbours


def spoken_for(fight: Fight) -> set[Cell]:
    """Where somebody may start or arrive, and the hexes that a goal marks."""
    units, goals = (*fight.foes, *fight.allies, *fight.promised), filter(None, (fight.mission, fight.bonus))
    return {*starts_of(fight.field, "blue"), *(it.at for it in units), *(cell for it in goals for cell in it.cells)}


def safe_ground(field: Field, catalogue: Catalogue) -> set[Cell]:
    return set(all_cells(*field.size)) - unfit(field, catalogue) - set(field.obstacles)


def joined_to(start: Cell, ground: Collection[Cell], size: tuple[int, int]) -> set[Cell]:
    """The hexes that a walk over this ground leads to."""
    found, edge = {start}, [start]
    while edge:
        new = [cell for cell in neighbours(edge.pop(), *size) if cell in ground and cell not in found]
        found.update(new)
        edge += new
    return found


def scattered(fight: Fight, tile: Tile, share: int, catalogue: Catalogue, dice: Dice) -> Field:
    """Ground that hurts or stops a unit is never laid where there would be no way round it."""
    field, (files, ranks) = fight.field, fight.field.size
    letters = dict.fromkeys(all_cells(files, ranks), OPEN) | letters_of(field)
    safe, taken = safe_ground(field, catalogue), spoken_for(fight)
    free = [cell for cell, letter in letters.items() if letter == OPEN and cell in safe and cell not in taken]
    for cell in shuffled(free, dice)[: len(free) * share // 100]:
        if tile.harm or not tile.walkable:
            beside = [it for it in neighbours(cell, files, ranks) if it in safe]
            if beside and not joined_to(beside[0], safe - {cell}, field.size).issuperset(beside):
                continue
            safe.remove(cell)
        letters[cell] = tile.letter
    rows = ("".join(letters[cell_at(file, rank)] for file in range(files)) for rank in reversed(range(ranks)))
    return replace(field, terrain=tuple(rows))
