"""Content files: what a player adds to the catalogue. They may use each other's entries, and replace none."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, replace

from components.campaign.content import BLACKSMITH, Content, Gear
from components.campaign.customs import Relic
from components.campaign.dilemmas import Dilemma
from components.campaign.encounters import Encounter
from components.hex_battle.content import Ability, Catalogue, Id, Item, Kind, Passive, Temperament, Tile
from game.content.campaign import stock_content, with_encounters
from game.content.fitting import folded
from game.content.lore_check import faults_in
from systems.campaign.decks import bosses_of, encounters_of
from systems.refusal import Place


class Additions(Struct, frozen=True, forbid_unknown_fields=True):
    units: dict[Id, Kind] = {}
    abilities: dict[Id, Ability] = {}
    passives: dict[Id, Passive] = {}
    items: dict[Id, Item] = {}
    temperaments: dict[Id, Temperament] = {}
    gear: dict[Id, Gear] = {}
    tiles: dict[Id, Tile] = {}
    relics: dict[Id, Relic] = {}
    encounters: dict[Id, Encounter] = {}
    bosses: dict[Id, Encounter] = {}
    events: dict[Id, Dilemma] = {}


_LORE = ("gear", "relics", "events")
_ROAD = ("encounters", "bosses", "events")
_SHARED_NAMES: dict[str, tuple[str, ...]] = {"gear": ("items",), "items": ("gear",), "abilities": ("passives",)}
"""A shop tells its wares apart by name alone, and so does a scenario what it `meets`."""
_SHARED_NAMES |= {section: tuple(it for it in _ROAD if it != section) for section in _ROAD}


class LeftOut(NamedTuple):
    """Why a file is."""

    place: Place
    cause: str
    rival: Path | None = None
    """The file that has one of its names already."""


def holds_content(table: Mapping[str, Any]) -> bool:
    """Whether a table is a content file, even a misspelt one. A scenario names its mode, and has a list of units."""
    keys = {folded(key): value for key, value in table.items()}
    if "mode" in keys or not keys:
        return False
    sections = Additions.__struct_fields__
    return any(isinstance(keys.get(it), dict) for it in sections) or all(isinstance(it, dict) for it in keys.values())


def with_additions(files: Mapping[Path, Additions]) -> tuple[Content, dict[Path, LeftOut]]:
    """The stock content with these files added, and those left out: faulty, in need of a faulty one, or clashing.

    Of two that give one name different meanings, the first is kept.
    """
    faulty: dict[Path, LeftOut] = {}
    while True:
        content, clashing = _merged({path: it for path, it in files.items() if path not in faulty})
        faults = (
            (path, LeftOut((section, key, *place), cause))
            for path in files
            if path not in faulty and path not in clashing
            for section, key, entry in _entries(files[path])
            for place, cause in faults_in(section, entry, content)
        )
        if (first := next(faults, None)) is None:
            return content, faulty | clashing
        faulty[first[0]] = first[1]


def _merged(files: Mapping[Path, Additions]) -> tuple[Content, dict[Path, LeftOut]]:
    stock = stock_content()
    lore = stock.lore
    tables = asdict(stock.catalogue) | {name: getattr(lore, name) for name in _LORE}
    tables |= {"encounters": encounters_of(lore), "bosses": bosses_of(lore) | {lore.last_battle.id: lore.last_battle}}
    sections = {name: dict(entries) for name, entries in tables.items()}
    owners: dict[tuple[str, str], Path] = {}
    clashing: dict[Path, LeftOut] = {}
    for path, additions in files.items():
        if clash := next(_clashes(additions, sections, owners), None):
            clashing[path] = clash
            continue
        for section, key, entry in _entries(additions):
            sections[section][key] = entry
            owners.setdefault((section, key), path)
    del sections["bosses"][lore.last_battle.id]
    lore = replace(lore, **{name: sections.pop(name) for name in _LORE})
    lore = with_encounters(lore, sections.pop("encounters"), sections.pop("bosses"))
    return Content(lore, Catalogue(**sections)), clashing


def _clashes(
    additions: Additions, sections: Mapping[str, Mapping[str, Any]], owners: Mapping[tuple[str, str], Path]
) -> Iterator[LeftOut]:
    """An entry that another file has word for word, as a copy has, is no clash."""
    for section, key, entry in _entries(additions):
        others = _SHARED_NAMES.get(section, ())
        taken = f"the name {key!r} is taken"
        for name in (section, *others):
            rival = owners.get((name, key))
            if rival and sections[name][key] != entry:
                yield LeftOut((section, key), f"{taken} by {rival}; rename one entry, or remove one file", rival)
            elif key == BLACKSMITH or (key in sections[name] and not rival):
                yield LeftOut((section, key), f"{taken} by the stock content; a file can add entries but replace none")
        if section == "gear" and key in additions.items:
            yield LeftOut((section, key), f"{taken} by a potion in this file")
        if section in _ROAD and (twin := next((it for it in others if key in getattr(additions, it)), None)):
            yield LeftOut((section, key), f"{taken} by one of the {twin} in this file")


def _entries(additions: Additions) -> Iterator[tuple[str, str, Any]]:
    for section, entries in asdict(additions).items():
        for key, entry in entries.items():
            yield section, key, replace(entry, id=key)
