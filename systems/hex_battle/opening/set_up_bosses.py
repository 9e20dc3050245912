"""Reads the entrances and second phases of a scenario's units."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.bosses import Boss, Change, SecondPhase
from components.hex_battle.content import Catalogue, Kind
from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.state import Unit
from components.hex_battle.terrain import OBSTACLE, Terrain
from systems.deployment import MOST_UNITS
from systems.hex_battle.opening.set_up import unit_of
from systems.hex_battle.opening.set_up_ground import cells_on, terrain_of
from systems.refusal import BadScenario, Place
from systems.spelling import unknown

_SHIFTED = {"attack": 0, "defense": 0, "speed": 1, "initiative": -1000, "charges": 0, "armor": 0}
"""Each with its least."""


def bosses_of(scenario: HexScenario, units: Sequence[Unit], catalogue: Catalogue) -> tuple[Boss, ...]:
    bosses, cast = [], list(units)
    for index, (fighter, unit) in enumerate(zip(scenario.units, units, strict=True)):
        change, phase = None, fighter.second_phase
        if phase:
            try:
                change = _change(phase, fighter, unit, scenario.size, cast, catalogue)
            except BadScenario as fault:
                raise BadScenario(("units", index, "second_phase", *fault.place), fault.message) from None
            cast += change.minions
        if change or fighter.entrance:
            bosses.append(Boss(unit.name, fighter.entrance, change))
    return tuple(sorted(bosses, key=lambda it: it.unit))


def phase_faults(phase: SecondPhase, size: tuple[int, int], catalogue: Catalogue) -> Iterator[tuple[Place, str]]:
    """On a field of this size. Each has its place within the phase, and its cause."""
    kinds: dict[Place, str | None] = {("calls", index, "kind"): it.kind for index, it in enumerate(phase.calls)}
    for place, kind in (kinds | {("becomes",): phase.becomes}).items():
        if kind and kind not in catalogue.units:
            yield place, unknown("kind", kind, catalogue.units)
    try:
        _ground(phase, size, catalogue)
        cells_on(size, [it.at for it in phase.calls], ("calls",), "a minion's hex")
    except BadScenario as fault:
        yield fault.place, fault.message


def yet_to_come(bosses: Sequence[Boss]) -> list[Unit]:
    return [unit for boss in bosses if boss.change for unit in (boss.change.form, *boss.change.minions)]


def with_phase_tiles(terrain: Terrain, bosses: Sequence[Boss], catalogue: Catalogue) -> Terrain:
    letters = {letter for boss in bosses if boss.change for _, letter in boss.change.ground}
    tiles = (tile for tile in catalogue.tiles.values() if tile.letter in letters)
    return replace(terrain, legend=tuple(dict.fromkeys((*terrain.legend, *tiles))))


def _change(
    phase: SecondPhase, fighter: Fighter, unit: Unit, size: tuple[int, int], cast: Sequence[Unit], catalogue: Catalogue
) -> Change:
    for place, cause in phase_faults(phase, size, catalogue):
        raise BadScenario(place, cause)
    old = catalogue.units.get(fighter.kind or "")
    return Change(
        title=phase.title,
        description=phase.description,
        line=phase.line,
        life=max(1, unit.max_life * phase.at_life // 100),
        form=_form(fighter, unit, old, catalogue.units[phase.becomes], catalogue) if phase.becomes else unit,
        ground=_ground(phase, size, catalogue),
        minions=tuple(_minions(phase, unit, old, size, list(cast), catalogue)),
    )


def _ground(phase: SecondPhase, size: tuple[int, int], catalogue: Catalogue) -> tuple[tuple[Cell, str], ...]:
    for index, row in enumerate(phase.terrain):
        if OBSTACLE in row:
            raise BadScenario(("terrain", index), f"a second phase cannot lay {OBSTACLE!r}; use a wall or a pit")
    laid = terrain_of(HexScenario(mode="hex", units=(), size=size, terrain=phase.terrain), catalogue)
    return tuple((cell, tile.letter) for cell, tile in laid.tiles.items())


def _form(fighter: Fighter, unit: Unit, old: Kind | None, new: Kind, catalogue: Catalogue) -> Unit:
    """The new kind, with whatever the boss had beyond its old one."""
    form = Fighter(unit.name, unit.side, unit.at, new.id, fighter.title, item_ability=fighter.item_ability)
    if old:
        own = unit.profile
        had = {"charges": unit.max_charges, "armor": unit.max_armor}
        gains = {stat: getattr(own, stat, had.get(stat)) - getattr(old, stat) for stat in _SHIFTED}
        form = replace(
            form,
            **{stat: max(least, getattr(new, stat) + gains[stat]) for stat, least in _SHIFTED.items()},
            damage=max(1, new.damage * own.damage // old.damage),
            passives=(*new.passives, *(it.id for it in own.passives if it.id not in old.passives)),
        )
    return replace(unit_of(form, catalogue), life=unit.life, max_life=unit.max_life)


def _minions(
    phase: SecondPhase, boss: Unit, old: Kind | None, size: tuple[int, int], cast: list[Unit], catalogue: Catalogue
) -> Iterator[Unit]:
    """They are as much stronger than their kinds as the boss is."""
    life, damage = (boss.max_life / old.life, boss.profile.damage / old.damage) if old else (1, 1)
    for index, call in enumerate(phase.calls):
        name, kind, share = f"{boss.name}#minion#{index + 1}", catalogue.units[call.kind], call.power / 100
        if len(cast) >= MOST_UNITS or any(it.name == name for it in cast):
            raise BadScenario(("calls", index), f"there is no room for this minion, or its name {name!r} is taken")
        most_life, blow = (max(1, round(it * share)) for it in (kind.life * life, kind.damage * damage))
        [cell] = cells_on(size, [call.at], (), "")
        fighter = Fighter(name, boss.side, cell, kind.id, life=most_life, max_life=most_life, damage=blow)
        alike = sum((it.side, it.profile.title) == (boss.side, kind.title) for it in cast)
        several = alike or sum(it.kind == call.kind for it in phase.calls) > 1
        cast.append(replace(unit_of(fighter, catalogue), roster=len(cast), number=alike + 1 if several else 0))
        yield cast[-1]
