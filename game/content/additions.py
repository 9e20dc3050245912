"""Content files: what a player adds to the catalogue. They may use each other's entries, and replace none."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from components.campaign.content import BLACKSMITH, Content, Gear
from components.hex_battle.content import Ability, Catalogue, Id, Item, Kind, Passive, Temperament
from game.content.campaign import stock_content
from game.content.catalogue_check import Fault, faults_of, unknown_names
from game.content.errors import ContentError
from game.content.fitting import folded
from game.content.reader import error_at


class Additions(Struct, frozen=True, forbid_unknown_fields=True):
    units: dict[Id, Kind] = {}
    abilities: dict[Id, Ability] = {}
    passives: dict[Id, Passive] = {}
    items: dict[Id, Item] = {}
    temperaments: dict[Id, Temperament] = {}
    gear: dict[Id, Gear] = {}


def holds_content(table: Mapping[str, Any]) -> bool:
    """Whether a table is a content file. A scenario differs by naming its mode and having a list of units."""
    keys = {folded(key): value for key, value in table.items()}
    return "mode" not in keys and any(isinstance(keys.get(section), dict) for section in Additions.__struct_fields__)


def with_additions(files: Mapping[Path, Additions]) -> tuple[Content, list[ContentError]]:
    """The stock content with these files added, and the faults. A faulty file is left out, with any that needs it."""
    files, problems = dict(files), list[ContentError]()
    while True:
        try:
            return _merged(files), problems
        except ContentError as problem:
            problems.append(problem)
            del files[Path(problem.file)]


def _merged(files: Mapping[Path, Additions]) -> Content:
    stock = stock_content()
    sections = {name: dict(entries) for name, entries in (asdict(stock.catalogue) | {"gear": stock.lore.gear}).items()}
    added = [
        (path, section, key, replace(entry, id=key))
        for path, additions in files.items()
        for section, entries in asdict(additions).items()
        for key, entry in entries.items()
    ]
    for path, section, key, entry in added:
        # A shop tells its wares apart by name alone.
        rivals = {"gear": ("items",), "items": ("gear",), "abilities": ("passives",)}.get(section, ())
        if key == BLACKSMITH or any(key in sections[name] for name in (section, *rivals)):
            raise error_at(path, (section, key), f"the name {key!r} is taken; a file can add entries but replace none")
        sections[section][key] = entry
    lore = replace(stock.lore, gear=sections.pop("gear"))
    catalogue = Catalogue(**sections)
    for path, section, key, entry in added:
        for place, cause in _of_gear(entry, catalogue) if isinstance(entry, Gear) else faults_of(entry, catalogue):
            raise error_at(path, (section, key, *place), cause)
    return Content(lore, catalogue)


def _of_gear(gear: Gear, catalogue: Catalogue) -> Iterator[Fault]:
    yield from unknown_names("ability", "ability", [gear.ability], catalogue.abilities)
    yield from unknown_names("boost", "passive", gear.boost.passives, catalogue.passives)
    if gear.ability and gear.slot != "charm":
        yield ("ability",), "only a charm can give an ability"
