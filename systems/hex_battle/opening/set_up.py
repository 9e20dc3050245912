"""Makes a scenario's fighters into units, with all that they need of the catalogue."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from components.core import Cell, Side
from components.hex_battle.content import ITEM_SLOT, RISEN, Catalogue, Item, Passive, Summon
from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.state import Profile, Status, Unit
from components.hex_battle.terrain import Terrain
from systems.deployment import MOST_UNITS, deploy
from systems.hex_battle.fixtures import MARK
from systems.hex_battle.traits import traits_of
from systems.refusal import BadScenario, Place
from systems.spelling import unknown

_REQUIRED = ("life", "damage", "attack", "defense", "speed", "initiative", "style")
_WITHOUT_A_KIND: dict[str, Any] = {
    "figure": (),
    "id": "",
    "role": None,
    "tier": 1,
    "faction": "company",
    "leader": False,
    "armor": 0,
    "damage_type": "physical",
    "resist": {},
    "passives": (),
    "abilities": (),
    "temperament": "steady",
}
_USUAL_CHARGES = 3

T = TypeVar("T")


def units_of(scenario: HexScenario, terrain: Terrain, catalogue: Catalogue) -> list[Unit]:
    fighters = scenario.units
    cells = _cells_of(scenario, terrain)
    units = [unit_of(fighter, catalogue, ("units", index)) for index, fighter in enumerate(fighters)]
    alike = [(unit.side, unit.profile.title) for unit in units]
    totals = Counter(alike)
    return [
        replace(unit, at=cell, roster=index, number=alike[: index + 1].count(look) if totals[look] > 1 else 0)
        for index, (unit, cell, look) in enumerate(zip(units, cells, alike, strict=True))
    ]


def _cells_of(scenario: HexScenario, terrain: Terrain) -> list[Cell]:
    fighters = scenario.units
    late = {index for index, fighter in enumerate(fighters) if fighter.arrives}
    placed = [(it.name, it.side, it.at) for it in fighters]
    cells = deploy(placed, terrain.files, terrain.ranks, terrain.obstacles, late)
    has_bosses = any(it.entrance or it.second_phase for it in fighters)
    has_fixtures = late or has_bosses or scenario.rules.advanced or scenario.mission or scenario.bonus
    for index, (fighter, cell) in enumerate(zip(fighters, cells, strict=True)):
        if cell in terrain.closed:
            cause = f"unit {fighter.name!r} stands on {terrain.tiles[cell].id} at {cell}, which cannot be walked"
            raise BadScenario(("units", index, "at"), cause)
        if has_fixtures and fighter.name.startswith(MARK):
            raise BadScenario(("units", index, "name"), f"a unit's name may not start with {MARK!r}")
    return cells


def reserves_of(units: Sequence[Unit], catalogue: Catalogue) -> dict[str, Unit]:
    """A pattern for each kind that these could summon, and that those could in turn."""
    waiting = list(units)
    reserves: dict[str, Unit] = {}
    for unit in waiting:
        effects = (effect for ability in unit.profile.abilities.values() for effect in ability.effects)
        risen = [RISEN] if unit.profile.traits.keys() & {"grave_call", "restless"} else []
        for kind in [*(effect.kind for effect in effects if isinstance(effect, Summon)), *risen]:
            if kind not in reserves:
                pattern = unit_of(Fighter(kind, "blue", "a1", kind), catalogue)
                reserves[kind] = replace(pattern, roster=MOST_UNITS)
                waiting.append(pattern)
    for index, unit in enumerate(units):
        if "#" in unit.name and unit.name.rpartition("#")[0] in reserves:
            raise BadScenario(("units", index, "name"), f"the name {unit.name!r} is kept for a summoned unit")
    return reserves


def potions_of(scenario: HexScenario, catalogue: Catalogue) -> dict[str, Item]:
    return {
        name: entry("the satchel", ("potions", side, index), "potion", name, catalogue.items)
        for side, satchel in scenario.potions.items()
        for index, name in enumerate(satchel)
    }


def side_passives_of(scenario: HexScenario, catalogue: Catalogue) -> dict[Side, tuple[Passive, ...]]:
    return {
        side: tuple(
            entry(f"the {side} side", ("side_passives", side, names.index(name)), "passive", name, catalogue.passives)
            for name in dict.fromkeys(names)
        )
        for side, names in scenario.side_passives.items()
        if names
    }


def as_found(unit: Unit) -> Unit:
    """One that is on the field from the start."""
    turns = unit.profile.traits.get("slumber")
    return replace(unit, statuses=(Status("stunned", turns),)) if turns else unit


def unit_of(fighter: Fighter, catalogue: Catalogue, place: Place = ()) -> Unit:
    """`place` is where the fighter stands in its scenario, for a `BadScenario`."""
    who = f"unit {fighter.name!r}"
    given = {key: value for key, value in asdict(fighter).items() if value is not None}
    if fighter.kind:
        usual = asdict(entry(who, (*place, "kind"), "kind", fighter.kind, catalogue.units))
    elif missing := [key for key in _REQUIRED if key not in given]:
        raise BadScenario(place, f"{who} has no kind, so it needs its own {', '.join(missing)}")
    else:
        charges = _USUAL_CHARGES if fighter.abilities or fighter.item_ability else 0
        usual = {**_WITHOUT_A_KIND, "title": fighter.name, "charges": charges}
    stats = usual | given
    max_life = fighter.max_life or max(stats["life"], usual.get("life", 0))
    max_armor = max(stats["armor"], usual["armor"]) if fighter.max_armor is None else fighter.max_armor
    for key, most in ("life", max_life), ("armor", max_armor):
        if given.get(key, 0) > most:
            raise BadScenario((*place, key), f"{who} has more {key} ({given[key]}) than its max_{key} ({most})")
    return Unit(
        name=fighter.name,
        side=fighter.side,
        at=fighter.at,
        life=min(stats["life"], max_life),
        max_life=max_life,
        armor=min(stats["armor"], max_armor),
        max_armor=max_armor,
        charges=stats["charges"],
        max_charges=stats["charges"],
        profile=_profile(who, place, stats | {"resist": usual["resist"] | stats["resist"]}, catalogue),
    )


def _profile(who: str, place: Place, stats: dict[str, Any], catalogue: Catalogue) -> Profile:
    passives = tuple(
        entry(who, (*place, "passives", stats["passives"].index(name)), "passive", name, catalogue.passives)
        for name in dict.fromkeys(stats["passives"])
    )
    abilities = {
        index + 1: entry(who, (*place, "abilities", index), "ability", name, catalogue.abilities)
        for index, name in enumerate(stats["abilities"])
    }
    if name := stats.get("item_ability"):
        abilities[ITEM_SLOT] = entry(who, (*place, "item_ability"), "ability", name, catalogue.abilities)
    made: dict[str, Any] = {
        "kind": stats["id"],
        "passives": passives,
        "traits": traits_of(passives),
        "abilities": abilities,
        "temperament": entry(who, (*place, "temperament"), "temperament", stats["temperament"], catalogue.temperaments),
    }
    return Profile(**{key: made[key] if key in made else stats[key] for key in Profile.__struct_fields__})


def entry(who: str, place: Place, what: str, name: str, entries: Mapping[str, T]) -> T:
    if name not in entries:
        raise BadScenario(place, f"{who} has an {unknown(what, name, entries)}")
    return entries[name]
