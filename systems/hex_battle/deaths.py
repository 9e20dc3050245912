"""What a death sets off. These passives favour the side that has lost a unit, so that one loss settles no battle."""

from components.hex_battle.state import Status, Unit
from systems.hex_battle.field import Field
from systems.hex_battle.statuses import inflict

TURNS = 2


def after_death(field: Field, fallen: Unit, killer: str | None) -> None:
    """The unit has left the field."""
    curse, cursed = fallen.profile.traits.get("dying_curse"), field.units.get(killer or "")
    if curse and cursed and cursed.side != fallen.side:
        inflict(field, fallen.name, cursed.name, Status("weakened", TURNS, curse))
        inflict(field, fallen.name, cursed.name, Status("exposed", TURNS, curse))
    friends = [unit for unit in field.units.values() if unit.side == fallen.side]
    mourners = [unit for unit in friends if _mourns(unit, fallen)]
    for mourner in mourners:
        if fury := mourner.profile.traits.get("avenger"):
            inflict(field, fallen.name, mourner.name, Status("inspired", TURNS, fury))
    if rites := max([unit.profile.traits.get("last_rites", 0) for unit in mourners], default=0):
        for friend in friends:
            inflict(field, fallen.name, friend.name, Status("regenerating", TURNS, rites))


def _mourns(unit: Unit, fallen: Unit) -> bool:
    """Nobody mourns the summoned, nor its own kind, which rewards a mixed squad."""
    kind = fallen.profile.kind
    return fallen.profile.faction != "summoned" and (not kind or kind != unit.profile.kind)
