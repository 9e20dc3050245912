"""A boss's second phase. It begins between actions, so that nothing is changed under a rule that is being played."""

import esper
from msgspec.structs import replace

from components.hex_battle.bosses import Boss, Change
from components.hex_battle.content import HARMFUL
from components.hex_battle.events import Moved, PhaseBegan
from systems.hex_battle.arrivals import arrive, nearest_free
from systems.hex_battle.blows import call_off
from systems.hex_battle.bosses import put
from systems.hex_battle.field import Field
from systems.hex_battle.statuses import lose, reveal
from systems.hex_battle.traits import as_joining
from systems.hex_battle.units import on_the_field


class Phases(esper.Processor):
    """After each action. `Sequence` does the same as turns start."""

    def process(self) -> None:
        if any(boss.phase == "turning" for _, boss in esper.get_component(Boss)):
            with on_the_field() as field:
                begin_phases(field)


def begin_phases(field: Field) -> None:
    for boss in field.bosses:
        if boss.phase == "turning" and boss.change and boss.unit in field.units:
            put(field, replace(boss, phase="second"))
            _begin(field, boss.unit, boss.change)


def _begin(field: Field, name: str, change: Change) -> None:
    reveal(field, name, "caught")
    call_off(field, name)
    for status in HARMFUL:
        lose(field, name, status)
    form = as_joining(field, change.form)
    armor = min(field.units[name].armor, form.max_armor)
    stats = {"max_armor": form.max_armor, "charges": form.max_charges, "max_charges": form.max_charges}
    boss = field.change(name, profile=form.profile, armor=armor, **stats)
    ground = tuple(it for it in change.ground if it[0] not in field.terrain.closed)
    if ground:
        field.terrain = replace(field.terrain, changed=(*field.terrain.changed, *ground))
        field.patches = {cell: it for cell, it in field.patches.items() if cell not in dict(ground)}
    field.emit(PhaseBegan(name, change.title, change.line, boss, ground))
    _clear_what_gave_way(field)
    for minion in change.minions:
        arrive(field, as_joining(field, replace(minion, done=True)))


def _clear_what_gave_way(field: Field) -> None:
    """Whoever stands where nobody can any more scrambles to the nearest free hex."""
    for name in [unit.name for unit in field.units.values() if unit.at in field.terrain.closed]:
        at = field.units[name].at
        if cell := nearest_free(field, at):
            field.emit(Moved(name, (at, cell), "dash"), field.change(name, at=cell))
