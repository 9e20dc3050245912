"""The order in which an action is carried out. The world's processors, the forecast and the AI all follow it."""

from typing import Any, assert_never

from components.core import Cell
from components.hex_battle.actions import Attack, Cast, Defend, Drink, HexAction, Move, Skip, Wait
from components.hex_battle.state import AbilityIntent, AttackIntent, ItemIntent, MoveIntent, Round, StanceIntent
from systems.hex_battle.abilities import Abilities, Potions
from systems.hex_battle.combat import Combat
from systems.hex_battle.field import Field
from systems.hex_battle.missions import judge, verdict
from systems.hex_battle.movement import Movement
from systems.hex_battle.second_phase import begin_phases
from systems.hex_battle.sequence import is_spent, pass_the_turn
from systems.hex_battle.stances import STANCES, Stances
from systems.hex_battle.step import ActionStep

STEPS: tuple[ActionStep[Any], ...] = (Movement(), Combat(), Abilities(), Potions(), Stances())


def intents_of(action: HexAction, here: Cell) -> list[object]:
    """What a legal action asks of the unit that stands `here`."""
    match action:
        case Move(to):
            return [MoveIntent(to)]
        case Attack(to, via):
            return [MoveIntent(via), AttackIntent(via, to)] if via else [AttackIntent(here, to)]
        case Cast(slot, aimed, via):
            return [MoveIntent(via), AbilityIntent(via, slot, aimed)] if via else [AbilityIntent(here, slot, aimed)]
        case Drink(item):
            return [ItemIntent(item)]
        case Wait() | Defend() | Skip():
            return [StanceIntent(STANCES[action])]
        case _:
            assert_never(action)


def imagine(field: Field, name: str, action: HexAction) -> None:
    """Play the named unit's legal action on a field that is not the world's. The turn is not passed on."""
    intents = {type(intent): intent for intent in intents_of(action, field.units[name].at)}
    for step in STEPS:
        if step.intent_type in intents and name in field.units:
            step.rule(field, name, intents[step.intent_type])
    begin_phases(field)
    judge(field)


def play_on(field: Field, clock: Round, action: HexAction) -> bool:
    """Imagine the active unit's legal action, and pass the turn if that ends it. Returns whether the battle goes on."""
    assert clock.active
    imagine(field, clock.active, action)
    unit = field.units.get(clock.active)
    in_time = pass_the_turn(field, clock) if unit is None or is_spent(unit, clock) else True
    return in_time and not verdict(field)
