"""What happens to a unit as its turn starts and ends."""

from components.hex_battle.content import DamageType, StatusName
from components.hex_battle.events import TurnBegan, TurnLost
from components.hex_battle.state import Unit
from systems.hex_battle import doses
from systems.hex_battle.abilities import land
from systems.hex_battle.blows import call_off
from systems.hex_battle.damage import resisted
from systems.hex_battle.field import Field
from systems.hex_battle.ground import feeds_on, hazards, suffer
from systems.hex_battle.statuses import cut_to, lose, status_of
from systems.hex_battle.wounds import heal, heal_by, recharge, wound

_LOSES_THE_TURN: tuple[StatusName, ...] = ("stunned", "exhausted")


def activate(field: Field, name: str) -> None:
    """Start the unit's turn, or resume it after a Wait. It may die as it starts, or lose the turn."""
    unit = field.units[name]
    field.emit(TurnBegan(name, unit.side), unit)
    if not unit.begun:
        _start_turn(field, name)
    elif "watchful" in unit.profile.traits:
        lose(field, name, "defending")
    if name in field.units and not unit.begun:
        if status_of(field.units[name], "stunned"):
            call_off(field, name)
        land(field, name)
    for cause in _LOSES_THE_TURN if name in field.units else ():
        if status_of(field.units[name], cause):
            field.emit(TurnLost(name, cause), field.change(name, done=True))
            return


def end_turn(field: Field, name: str) -> None:
    for status in field.change(name, done=True).statuses:
        if not status.turns or status.weaker:
            cut_to(field, name, status, doses.after_the_turn(status))


def _start_turn(field: Field, name: str) -> None:
    lose(field, name, "defending")
    statuses = field.units[name].statuses
    unit = field.change(name, begun=True, statuses=tuple(map(doses.aged, statuses)))
    regained = unit.profile.traits.get("regeneration", 0) + sum(
        it.amount for it in statuses if it.name == "regenerating"
    )
    heal(field, name, regained, "regeneration")
    if charges := unit.profile.traits.get("relentless"):
        recharge(field, name, charges)
    if "fire_fed" in unit.profile.traits:
        _warm(field, unit)
    for status in statuses:
        if (status.name == "burning" or status.name == "poisoned") and name in field.units:
            damage_type: DamageType = "fire" if status.name == "burning" else "poison"
            if not feeds_on(unit, damage_type):
                wound(field, status.source, name, resisted(status.amount, unit, damage_type), status.name, damage_type)
    suffer(field, name, unit.at)


def _warm(field: Field, unit: Unit) -> None:
    burning, tile = status_of(unit, "burning"), hazards(field).get(unit.at)
    warmth = (burning.amount if burning else 0) + (tile.harm if tile and feeds_on(unit, tile.damage_type) else 0)
    heal_by(field, unit.name, "fire_fed", warmth)
