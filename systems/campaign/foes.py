"""An encounter on the ground: its field as the seed varies it, and who stands where."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from components.campaign.boosts import Boost
from components.campaign.content import Content
from components.campaign.encounters import Encounter, Field, Post
from components.campaign.road import Fight, Foe
from components.core import Cell, Dice, Side
from components.hex_battle.content import Catalogue
from components.hex_battle.terrain import OBSTACLE, OPEN
from systems.campaign.placing import posted, starts_of
from systems.campaign.squad import NO_OMEN, stats_of
from systems.chance import any_of
from systems.grids.cells import cell_at
from systems.hex_battle.opening.quick_fields import BY_CHANCE


def posts_of(encounter: Encounter) -> list[Post]:
    return [Post(kind=it) if isinstance(it, str) else it for it in encounter.foes]


def letters_of(field: Field) -> dict[Cell, str]:
    rows = enumerate(reversed(field.terrain))
    return {cell_at(file, rank): it for rank, row in rows for file, it in enumerate("".join(row.split()))}


def varied(field: Field, encounter: Encounter, catalogue: Catalogue, dice: Dice) -> Field:
    """The field with each `?` settled, and with starts on which nobody else may stand."""
    posts, goals = [*posts_of(encounter), *encounter.allies], filter(None, (encounter.mission, encounter.bonus))
    taken = {cell for post in posts if not post.arrives for cell in post.at}
    kept_open = {*field.starts, *(cell for it in posts for cell in it.at), *(cell for it in goals for cell in it.cells)}
    letters = {
        cell: it if it != BY_CHANCE else OPEN if cell in kept_open else any_of(field.chance, dice)
        for cell, it in letters_of(field).items()
    }
    if not (letters or taken):
        return field
    ranks = [range(len("".join(row.split()))) for row in reversed(field.terrain)]
    rows = ["".join(letters[cell_at(file, rank)] for file in files) for rank, files in enumerate(ranks)]
    field = replace(field, terrain=tuple(reversed(rows)), chance=OPEN)
    taken |= unfit(field, catalogue)
    return replace(field, starts=tuple(it for it in starts_of(field, "blue") if it not in taken))


def unfit(field: Field, catalogue: Catalogue) -> set[Cell]:
    """Where nobody should be made to start."""
    letters = {OBSTACLE, *(tile.letter for tile in catalogue.tiles.values() if tile.harm or not tile.walkable)}
    return {cell for cell, letter in letters_of(field).items() if letter in letters}


def lined_up(
    encounter: Encounter, field: Field, content: Content, dice: Dice, powers: dict[Side, int], boosts: Sequence[Boost]
) -> list[Foe]:
    """The foes and then the allies. `boosts` are the foes': those that last, and at the end the omen's."""
    posts: list[tuple[Side, Post]] = [("red", it) for it in posts_of(encounter)]
    posts += [("blue", it) for it in encounter.allies]
    cells = _cells([post for _, post in posts], field, content.catalogue, dice)
    units = []
    for number, ((side, post), cell) in enumerate(zip(posts, cells, strict=True), start=1):
        *lasting, omen = boosts if side == "red" else (NO_OMEN,)
        stats = stats_of(content.catalogue.units[post.kind], powers[side] * post.power // 100, lasting, omen=omen)
        stats = replace(stats, max_life=max(1, stats.max_life * post.life // 100))
        alike = {key: getattr(post, key) for key in Foe.__struct_fields__[4:] if key not in ("side", "entrance")}
        units.append(Foe(post.name or f"{post.kind}_{number}", post.kind, cell, stats, side, **alike))
    leader = _leader(encounter, units)
    return [replace(it, entrance=encounter.entrance) if it is leader else it for it in units]


def _leader(encounter: Encounter, units: Sequence[Foe]) -> Foe:
    """Who makes the entrance: the foe to be slain, or else one with a second phase, or else the first."""
    slain = encounter.mission and encounter.mission.unit
    return max(units, key=lambda it: (it.side == "red", it.name == slain, it.second_phase is not None))


def under_marks(fight: Fight, marks: Collection[str]) -> Fight:
    """The fight with those whom the run's past has brought to it, and without those whom it has kept away."""
    units = (*fight.foes, *fight.allies, *fight.promised)
    if not any(it.needs or it.unless for it in units):
        return fight
    there = [it for it in units if (not it.needs or it.needs in marks) and it.unless not in marks]
    foes, allies = (tuple(it for it in there if it.side == side) for side in ("red", "blue"))
    return replace(fight, foes=foes, allies=allies, promised=())


def _cells(posts: Sequence[Post], field: Field, catalogue: Catalogue, dice: Dice) -> list[Cell]:
    """Those with the fewest hexes to choose from choose first. Whoever finds none free goes to red's home ranks."""
    cells: dict[int, Cell] = {}
    taken: set[Cell] = set()
    for index, post in sorted(enumerate(posts), key=lambda it: len(it[1].at)):
        if free := [cell for cell in post.at if cell not in taken] or (post.at if post.arrives else ()):
            cells[index] = any_of(free, dice)
            taken |= set() if post.arrives else {cells[index]}
    rest = [index for index in range(len(posts)) if index not in cells]
    if rest:
        taken |= {*unfit(field, catalogue), *field.obstacles, *starts_of(field, "blue")}
        files, ranks = field.size
        home = [cell for cell in starts_of(field, "red") if cell not in taken]
        further = [cell_at(file, rank) for rank in reversed(range(ranks)) for file in range(files)]
        home += [cell for cell in further if cell not in taken and cell not in home][: max(0, len(rest) - len(home))]
        kinds = [catalogue.units[posts[index].kind] for index in rest]
        cells |= zip(rest, posted(kinds, [None] * len(rest), home), strict=True)
    return [cells[index] for index in range(len(posts))]
