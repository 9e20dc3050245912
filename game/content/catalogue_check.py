"""What an entry of the catalogue must hold to, beyond its shape: the names that it uses, and the rules of cost."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from components.hex_battle.content import (
    Ability,
    AnyEffect,
    Catalogue,
    Dash,
    Harm,
    Item,
    Kind,
    Leave,
    Summon,
    Taunt,
    Tile,
)
from components.hex_battle.terrain import OBSTACLE, OPEN
from game.content.figure_parts import figure_faults
from systems.hex_battle.targeting import has_effect, is_hostile
from systems.refusal import Place
from systems.spelling import quoted, unknown

Fault = tuple[Place, str]
"""A place within the entry, and the cause."""


def faults_of(entry: Any, catalogue: Catalogue) -> Iterator[Fault]:
    if isinstance(entry, Kind):
        yield from _of_kind(entry, catalogue)
    elif isinstance(entry, Ability):
        yield from _of_ability(entry, catalogue)
    elif isinstance(entry, Tile):
        yield from _of_tile(entry, catalogue)
    elif isinstance(entry, Item):
        for index, effect in enumerate(entry.effects):
            if isinstance(effect, Harm | Dash | Summon | Taunt | Leave):
                yield ("effects", index), "a potion acts on whoever drinks it, so it cannot have this effect"


def unknown_names(key: str, what: str, names: Iterable[str | None], known: Mapping[str, Any]) -> Iterator[Fault]:
    for name in names:
        if name is not None and name not in known:
            yield (key,), unknown(what, name, known)


def _of_kind(kind: Kind, catalogue: Catalogue) -> Iterator[Fault]:
    yield from unknown_names("abilities", "ability", kind.abilities, catalogue.abilities)
    yield from unknown_names("learns", "ability", kind.learns, catalogue.abilities)
    yield from unknown_names("passives", "passive", kind.passives, catalogue.passives)
    yield from unknown_names("temperament", "temperament", [kind.temperament], catalogue.temperaments)
    yield from unknown_names("promotes_to", "kind", [kind.promotes_to], catalogue.units)
    yield from ((("figure", index), cause) for index, cause in figure_faults(kind.figure))
    for key, what in ("abilities", "active"), ("passives", "passive"):
        if not getattr(kind, key):
            yield (key,), f"every unit needs at least one {what} ability"
    abilities = [catalogue.abilities[name] for name in kind.abilities if name in catalogue.abilities]
    for ability in abilities:
        if ability.cost > kind.charges:
            yield ("charges",), f"{ability.id!r} costs {ability.cost} charges, and the unit has only {kind.charges}"
    held: dict[str, str] = {}
    for ability in abilities:
        if (first := held.setdefault(ability.family, ability.id)) != ability.id:
            yield ("abilities",), f"{first!r} and {ability.id!r} are versions of one ability; keep one of them"
    if kind.tier == 3 and not any(ability.unique for ability in abilities):
        yield ("abilities",), "a tier 3 unit needs an ability of its own, one with unique = true"
    if (higher := catalogue.units.get(kind.promotes_to or "")) and higher.tier != kind.tier + 1:
        yield ("promotes_to",), f"a promotion leads one tier up, but {higher.id!r} is of tier {higher.tier}"
    for ability in (ability for ability in abilities if ability.unique):
        owner = next(other for other in (*catalogue.units.values(), kind) if ability.id in other.abilities)
        if owner.id != kind.id:
            yield ("abilities",), f"{ability.id!r} is unique, and belongs to {owner.id!r}"


def _of_ability(ability: Ability, catalogue: Catalogue) -> Iterator[Fault]:
    yield from unknown_names("effects", "kind", _summoned(ability.effects), catalogue.units)
    yield from unknown_names("version_of", "ability", [ability.version_of], catalogue.abilities)
    if (base := catalogue.abilities.get(ability.version_of or "")) and base.version_of:
        yield ("version_of",), f"{base.id!r} is a version itself; name {base.version_of!r}"
    if ability.cost == 1 and has_effect(ability, Harm):
        yield ("cost",), "an ability that deals damage must cost 2 or more"
    elif ability.cost == 1 and not _is_defensive(ability):
        yield ("cost",), "an ability that costs 1 must be defensive: it may taunt, but not hinder, push or summon"
    if has_effect(ability, Dash) and ability.target not in ("enemy", "ally", "hex"):
        yield ("target",), 'a dash needs somewhere to go: make the target "enemy", "ally" or "hex"'
    if ability.announced and (ability.target not in ("area", "self") or has_effect(ability, Summon)):
        yield ("announced",), 'an announced ability marks hexes: make the target "area" or "self", and summon nothing'
    for index, effect in enumerate(ability.effects):
        if isinstance(effect, Leave):
            yield from ((("effects", index, key), cause) for key, cause in _of_leave(effect, catalogue))


def _of_leave(effect: Leave, catalogue: Catalogue) -> Iterator[tuple[str, str]]:
    if (tile := catalogue.tiles.get(effect.tile)) is None:
        yield "tile", unknown("tile", effect.tile, catalogue.tiles)
    elif not tile.harm:
        yield "tile", f"an ability can leave only ground that hurts, and {tile.id!r} does not"
    elif not tile.walkable:
        yield "tile", f"an ability can leave only ground that can be walked, and {tile.id!r} cannot"
    if effect.on == "self":
        yield "on", "ground is left on the ability's area, not on a unit"


def _of_tile(tile: Tile, catalogue: Catalogue) -> Iterator[Fault]:
    if len(tile.letter) > 1:
        yield ("letter",), f"it must be a single character, not {quoted(tile.letter)}"
    if meaning := {OPEN: "open ground", OBSTACLE: "an obstacle"}.get(tile.letter):
        yield ("letter",), f"the letter {tile.letter!r} stands for {meaning} already"
    owner = next(other for other in (*catalogue.tiles.values(), tile) if other.letter == tile.letter)
    if owner.id != tile.id:
        yield ("letter",), f"the letter {tile.letter!r} stands for {owner.id!r} already"


def _is_defensive(ability: Ability) -> bool:
    without_taunts = replace(ability, effects=tuple(it for it in ability.effects if not isinstance(it, Taunt)))
    return not is_hostile(without_taunts) and not has_effect(ability, Summon)


def _summoned(effects: Iterable[AnyEffect]) -> list[str]:
    return [effect.kind for effect in effects if isinstance(effect, Summon)]
