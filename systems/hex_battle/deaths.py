"""What a death sets off. These passives favour the side that has lost a unit, so that one loss settles no battle."""

from components.hex_battle.state import Status, Unit
from systems.hex_battle.field import Field
from systems.hex_battle.statuses import inflict

TURNS = 2


def after_death(field: Field, fallen: Unit, killer: str | None) -> None:
    """The unit has left the field. Nobody mourns a summoned one."""
    curse, cursed = fallen.profile.traits.get("dying_curse"), field.units.get(killer or "")
    if curse and cursed and cursed.side != fallen.side:
        inflict(field, fallen.name, cursed.name, Status("weakened", TURNS, curse))
        inflict(field, fallen.name, cursed.name, Status("exposed", TURNS, curse))
    if fallen.profile.faction == "summoned":
        return
    friends = [unit for unit in field.units.values() if unit.side == fallen.side]
    rites = max([unit.profile.traits.get("last_rites", 0) for unit in friends], default=0)
    for friend in friends:
        if fury := friend.profile.traits.get("avenger"):
            inflict(field, fallen.name, friend.name, Status("inspired", TURNS, fury))
        if rites:
            inflict(field, fallen.name, friend.name, Status("regenerating", TURNS, rites))
