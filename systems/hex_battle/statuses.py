"""Gaining and losing statuses, and what they do to a unit's stats."""

from msgspec.structs import replace

from components.hex_battle.content import StatusName, Trait
from components.hex_battle.events import RevealCause, Revealed, StatusEnded, StatusGained
from components.hex_battle.state import HouseRules, Status, Unit
from systems.hex_battle import doses
from systems.hex_battle.blows import call_off
from systems.hex_battle.field import Field

DEFENDING = Status("defending", turns=1, amount=3)
POISED = Status("poised", turns=1, amount=2)
WOUNDED_BELOW = 25
_MOST_EVASION = 80
_AS_A_TURN_STARTS: tuple[StatusName, ...] = ("burning", "poisoned", "regenerating")

_ATTACK: dict[StatusName, int] = {"poised": 1, "inspired": 1, "weakened": -1}
_DEFENSE: dict[StatusName, int] = {"defending": 1, "fortified": 1, "exposed": -1}
_SPEED: dict[StatusName, int] = {"hasted": 1, "chilled": -1}


def status_of(unit: Unit, name: StatusName) -> Status | None:
    for status in unit.statuses:
        if status.name == name:
            return status
    return None


def is_below(unit: Unit, percent: int) -> bool:
    return unit.life * 100 < unit.max_life * percent


def is_wounded(unit: Unit) -> bool:
    return is_below(unit, WOUNDED_BELOW) and "steadfast" not in unit.profile.traits


def is_braced(unit: Unit, trait: Trait) -> bool:
    """Whether it has this trait, which works only while it defends."""
    return trait in unit.profile.traits and status_of(unit, "defending") is not None


def attack_skill(unit: Unit) -> int:
    return _skill(unit, unit.profile.attack, _ATTACK)


def defense_skill(unit: Unit) -> int:
    return _skill(unit, unit.profile.defense, _DEFENSE)


def speed_of(unit: Unit) -> int:
    return max(1, _shifted(unit, unit.profile.speed, _SPEED))


def block_chance(unit: Unit, rules: HouseRules) -> int:
    stance = rules.block_chance if status_of(unit, "defending") else 0
    return min(100, stance + unit.profile.traits.get("block", 0))


def evade_chance(unit: Unit) -> int:
    return min(_MOST_EVASION, _shifted(unit, unit.profile.traits.get("evasion", 0), {"evasive": 1}))


def _skill(unit: Unit, stat: int, signs: dict[StatusName, int]) -> int:
    skill = max(0, _shifted(unit, stat, signs))
    return skill // 2 if is_wounded(unit) else skill


def _shifted(unit: Unit, stat: int, signs: dict[StatusName, int]) -> int:
    for status in unit.statuses:
        stat += signs.get(status.name, 0) * status.amount
    return stat


def gain(field: Field, name: str, status: Status) -> None:
    """Give the unit a status, or another dose of one that it has."""
    unit = field.units[name]
    if status.name == "stunned" and "unbowed" in unit.profile.traits:
        call_off(field, name)
        status = Status("exposed", status.turns, unit.profile.traits["unbowed"], status.source)
    if old := status_of(unit, status.name):
        status = doses.combined(old, status)
    field.emit(StatusGained(name, status), unit)
    others = (other for other in unit.statuses if other is not old)
    field.change(name, statuses=(*others, status), hidden=unit.hidden or status.name == "hidden")
    if status.name == "hidden":
        end_taunts_of(field, name)


def inflict(field: Field, giver: str, name: str, status: Status) -> None:
    """The active unit gives a status. A turn that the bearer has put off by waiting is the first under it."""
    if name != giver and meets_in_mid_turn(field.units[name], status):
        status = replace(status, turns=status.turns - 1)
    gain(field, name, status)


def meets_in_mid_turn(unit: Unit, status: Status) -> bool:
    """Whether the status bears on a turn that the unit has put off. What works as a turn starts has missed that one."""
    return unit.waited and not (unit.acted or unit.done) and status.name not in _AS_A_TURN_STARTS


def cut_to(field: Field, name: str, status: Status, left: Status | None) -> None:
    """End the status, or put the dose that is `left` of it in force. Only a change of the dose in force is told."""
    if left is None:
        lose(field, name, status.name)
    elif left != status:
        unit = set_status(field, name, left)
        if replace(left, weaker=status.weaker) != status:
            field.emit(StatusGained(name, left), unit)


def set_status(field: Field, name: str, status: Status) -> Unit:
    statuses = field.units[name].statuses
    return field.change(name, statuses=tuple(status if it.name == status.name else it for it in statuses))


def end_taunts_of(field: Field, taunter: str) -> None:
    """Nobody stays bound to one who has fallen or gone into hiding."""
    for unit in list(field.units.values()):
        if taunt := status_of(unit, "taunted"):
            cut_to(field, unit.name, taunt, doses.without_source(taunt, taunter))


def lose(field: Field, name: str, status: StatusName) -> None:
    if status == "hidden":
        reveal(field, name, "expired")
    elif status_of(field.units[name], status):
        field.emit(StatusEnded(name, status), _without(field, name, status))


def reveal(field: Field, name: str, cause: RevealCause) -> None:
    if field.units[name].hidden:
        field.change(name, hidden=False)
        field.emit(Revealed(name, cause, _without(field, name, "hidden")))


def _without(field: Field, name: str, status: StatusName) -> Unit:
    return field.change(name, statuses=tuple(other for other in field.units[name].statuses if other.name != status))
