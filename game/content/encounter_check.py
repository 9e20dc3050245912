"""Whether an encounter or a boss can be set up, on any seed and for any squad."""

from collections.abc import Iterator

from msgspec.structs import replace

from components.campaign.content import MOST_MEMBERS, Content
from components.campaign.encounters import Encounter, Field, Post
from components.campaign.road import Foe
from components.core import Cell, Dice
from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.terrain import OBSTACLE, OPEN
from game.content.catalogue_check import Fault, unknown_names
from systems.campaign.foes import letters_of, lined_up, posts_of, unfit, varied
from systems.campaign.placing import starts_of
from systems.campaign.scatter import joined_to
from systems.campaign.squad import NO_OMEN
from systems.grids.cells import all_cells
from systems.hex_battle.fixtures import MARK
from systems.hex_battle.opening.quick_fields import BY_CHANCE
from systems.hex_battle.opening.set_up import unit_of
from systems.hex_battle.opening.set_up_bosses import phase_faults
from systems.hex_battle.opening.set_up_ground import cells_on, terrain_of
from systems.hex_battle.opening.set_up_missions import objectives_of
from systems.refusal import BadScenario, Place

_Posts = list[tuple[Place, Post]]


def encounter_faults(encounter: Encounter, is_boss: bool, content: Content) -> Iterator[Fault]:
    posts: _Posts = [(("foes", index), it) for index, it in enumerate(posts_of(encounter))]
    posts += [(("allies", index), it) for index, it in enumerate(encounter.allies)]
    if faults := [*_of_region(encounter, is_boss, content), *_of_posts(encounter, posts, content)]:
        yield from faults
        return
    fields = [encounter.field] if encounter.field else content.lore.regions[encounter.region or ""].fields.values()
    try:
        for field in fields:
            _try_out(encounter, field, posts, content)
    except BadScenario as fault:
        yield fault.place, fault.message


def _of_region(encounter: Encounter, is_boss: bool, content: Content) -> Iterator[Fault]:
    regions = [key for key, it in content.lore.regions.items() if "boss" in it.stages or not is_boss]
    if encounter.region not in regions:
        yield ("region",), f"its region must be one of {', '.join(regions)}"
    for key in ("elite", "by_event") if is_boss else ():
        if getattr(encounter, key):
            yield (key,), f"a boss has no use for the key {key!r}"


def _of_posts(encounter: Encounter, posts: _Posts, content: Content) -> Iterator[Fault]:
    catalogue, goals = content.catalogue, [it for it in (encounter.mission, encounter.bonus) if it]
    names = [post.name or f"{post.kind}_{number}" for number, (_, post) in enumerate(posts, start=1)]
    for index, (place, post) in enumerate(posts):
        faults = [
            *unknown_names("kind", "kind", [post.kind], catalogue.units),
            *unknown_names("abilities", "ability", post.abilities or (), catalogue.abilities),
            *unknown_names("temperament", "temperament", [post.temperament], catalogue.temperaments),
        ]
        if names[index].rstrip("0123456789 ") in (*content.lore.names, *content.lore.womens_names):
            faults.append((("name",), f"a member of the squad may be named {names[index]!r}; give it as a title"))
        if names[index] in names[:index]:
            faults.append((("name",), f"two units are named {names[index]!r}"))
        if names[index].startswith(MARK) or "#" in names[index]:
            faults.append((("name",), f"a unit's name may not start with {MARK!r} or hold a '#'"))
        if (post.needs or post.unless) and any(goal.unit == names[index] for goal in goals):
            faults.append(((), "a goal names this unit, so it must be there whatever marks the run bears"))
        if not post.at and place[0] == "allies":
            faults.append(((), "an ally needs the key 'at'"))
        yield from (((*place, *inner), cause) for inner, cause in faults)
    if all(post.needs or post.unless or post.arrives for post in posts_of(encounter)):
        yield ("foes",), "one foe at least must be there from the start, whatever marks the run bears"


def _try_out(encounter: Encounter, field: Field, posts: _Posts, content: Content) -> None:
    """Raises `BadScenario`."""
    catalogue, letters = content.catalogue, {OPEN, OBSTACLE, *(it.letter for it in content.catalogue.tiles.values())}
    if strange := next((it for it in field.chance if it not in letters), None):
        raise BadScenario(("field", "chance"), f"no ground has the letter {strange!r}")
    rows = tuple(row.replace(BY_CHANCE, OPEN) for row in field.terrain)
    scenario = HexScenario(units=(), size=field.size, obstacles=field.obstacles, terrain=rows)
    try:
        terrain = terrain_of(scenario, catalogue)
    except BadScenario as fault:
        raise BadScenario(("field", *fault.place), fault.message) from None
    _check_cells(field.starts, ("field", "starts"), field, terrain.closed)
    for place, post in posts:
        _check_cells(post.at, (*place, "at"), field, terrain.closed)
        for inner, cause in phase_faults(post.second_phase, field.size, catalogue) if post.second_phase else ():
            raise BadScenario((*place, "second_phase", *inner), cause)
    closed = {OBSTACLE, *(it.letter for it in catalogue.tiles.values() if it.harm or not it.walkable)}
    worst = replace(field, chance=OPEN if closed.isdisjoint(field.chance) else OBSTACLE)
    laid, posted = varied(worst, encounter, catalogue, Dice(0)), (it.at for _, it in posts if not it.arrives)
    starts = set(starts_of(laid, "blue")).difference(unfit(laid, catalogue), *posted)
    if len(starts) < MOST_MEMBERS:
        raise BadScenario(("field", "starts"), f"a squad needs {MOST_MEMBERS} free starting hexes, not {len(starts)}")
    mission = encounter.mission
    if mission and mission.goal == "break_out":
        own = [it for place, it in posts if (place[0] == "allies") == (mission.side == "blue")]
        home = starts_of(laid, "red") if any(not it.at for it in own) else ()
        begun_on = {*(cell for it in own for cell in it.at), *(starts if mission.side == "blue" else home)}
        if way_out := begun_on.intersection(it.strip().lower() for it in mission.cells):
            raise BadScenario(("mission", "cells"), f"{min(way_out)} is both a starting hex and the way out")
        mission = replace(mission, count=1) if mission.side == "blue" else mission
    room = set(all_cells(*field.size)) - starts - unfit(laid, catalogue)
    if len(room - set(field.obstacles)) < len(posts):
        raise BadScenario(("foes",), f"the field has no room for {len(posts)} units beside the squad")
    units = lined_up(encounter, laid, content, Dice(0), {"red": 100, "blue": 100}, [NO_OMEN])
    squad = Foe("", units[0].kind, min(starts), units[0].stats, "blue")
    made = [
        unit_of(Fighter(it.name, it.side, it.at, it.kind), catalogue)
        for it in (*units, squad)
        if not (it.needs or it.unless)
    ]
    objectives_of(replace(scenario, mission=mission, bonus=encounter.bonus), terrain, made)
    _check_ways(encounter, field, min(starts), posts, content)


def _check_ways(encounter: Encounter, field: Field, start: Cell, posts: _Posts, content: Content) -> None:
    """A squad without a bow must be able to walk to everyone, and to every marked hex."""
    closed = {OBSTACLE, *(it.letter for it in content.catalogue.tiles.values() if not it.walkable)}
    worst = replace(field, chance=OPEN if closed.isdisjoint(field.chance) else OBSTACLE)
    laid = varied(worst, encounter, content.catalogue, Dice(0))
    letters = letters_of(laid)
    ground = {it for it in all_cells(*field.size) if letters.get(it) not in closed and it not in field.obstacles}
    joined = joined_to(start, ground, field.size)
    home = [it for it in starts_of(laid, "red") if it in ground]
    needed = [(place, post.at or home) for place, post in posts]
    needed += [((key, "cells"), goal.cells) for key in ("mission", "bonus") if (goal := getattr(encounter, key))]
    for place, cells in needed:
        if cut_off := next((it for it in cells if it.strip().lower() not in joined), None):
            raise BadScenario(place, f"no walk leads from {start} to {cut_off}, or none is left if each '?' is closed")


def _check_cells(cells: tuple[Cell, ...], place: Place, field: Field, closed: frozenset[Cell]) -> None:
    spelt = cells_on(field.size, cells, place, "the hex")
    for index, cell in enumerate(cells):
        if cell in cells[:index] or cell not in spelt:
            raise BadScenario((*place, index), f"write each hex once, as {spelt[0]!r} is written")
        if cell in closed:
            raise BadScenario((*place, index), f"nobody can stand on {cell}")
