"""The traits that ride on a hit which has landed, and leave a status on an enemy that lives."""

from components.hex_battle.content import StatusName, Trait
from components.hex_battle.state import Status, Unit
from systems.hex_battle.field import Field
from systems.hex_battle.statuses import gain, inflict
from systems.hex_battle.traits import invoke, source_of

VENOM_TURNS, FIRST_CUT_TURNS, SEARING_TURNS = 2, 3, 2


def after_an_attack(field: Field, attacker: Unit, before: Unit, is_blow: bool) -> None:
    """`before` is the target as the attack found it."""
    traits = attacker.profile.traits
    if venom := traits.get("venom"):
        invoke(field, attacker, "venom", before)
        gain(field, before.name, Status("poisoned", VENOM_TURNS, venom, attacker.name))
    if "first_cut" in traits and before.life == before.max_life:
        afflict(field, attacker, "first_cut", before.name, "poisoned", FIRST_CUT_TURNS)
    if "pinning" in traits and not (is_blow or attacker.moved):
        afflict(field, attacker, "pinning", before.name, "chilled", 1)


def after_an_ability(field: Field, user: Unit, target: Unit) -> None:
    if "searing" in user.profile.traits and target.side != user.side and target.name in field.units:
        afflict(field, user, "searing", target.name, "burning", SEARING_TURNS)


def after_a_push(field: Field, pusher: Unit, name: str) -> None:
    pushed = field.units.get(name)
    if "stunning_push" in pusher.profile.traits and pushed and pushed.side != pusher.side:
        afflict(field, pusher, "stunning_push", name, "stunned", 1)
        if pushed.acted and not pushed.done:  # it is thrown back in its own turn, and must not walk off stunned
            field.change(name, moved=True)


def afflict(field: Field, by: Unit, trait: Trait, name: str, status: StatusName, turns: int) -> None:
    """The status is as strong as the trait's amount."""
    by = field.units.get(by.name, by)
    invoke(field, by, trait, field.units[name])
    inflict(field, by.name, name, Status(status, turns, by.profile.traits[trait], source_of(by)))
