"""What the other rules ask about bosses. `second_phase` has the change itself."""

from msgspec.structs import replace

from components.hex_battle.bosses import Boss
from components.hex_battle.events import BossEntered
from components.hex_battle.state import Unit
from systems.hex_battle.field import Field


def boss_of(field: Field, name: str) -> Boss | None:
    return next((boss for boss in field.bosses if boss.unit == name), None)


def put(field: Field, boss: Boss) -> None:
    field.bosses = tuple(boss if it.unit == boss.unit else it for it in field.bosses)


def make_entrances(field: Field) -> None:
    """As the first round starts."""
    for boss in field.bosses:
        if boss.unit in field.units:
            field.emit(BossEntered(boss.unit, boss.entrance))


def held_for_the_change(field: Field, unit: Unit, life_lost: int) -> int:
    """The life that a hit takes. One that reaches a second phase stops there, and sets it off."""
    boss = boss_of(field, unit.name)
    if not (boss and boss.coming) or unit.life - life_lost > boss.coming.life:
        return life_lost
    put(field, replace(boss, phase="turning"))
    return max(0, unit.life - boss.coming.life)
