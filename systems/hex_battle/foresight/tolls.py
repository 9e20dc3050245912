"""What an action takes from one unit, found by playing it."""

from components.hex_battle.actions import Attack, Cast
from components.hex_battle.events import Hit, Moved, PatchesLaid, StatusGained
from components.hex_battle.threats import Toll
from systems.hex_battle.blows import take_blow
from systems.hex_battle.field import Field
from systems.hex_battle.ground import hazards
from systems.hex_battle.patches import age_patches
from systems.hex_battle.turn import imagine
from systems.hex_battle.upkeep import activate


def toll_of(field: Field, name: str, action: Attack | Cast, victim: str, in_last_round: bool) -> Toll | None:
    """The toll of the named unit's legal action, or None if it leaves the victim alone. The field is not changed."""
    before, field = field.units, field.copy()
    imagine(field, name, action)
    hits, survivor = _hits_on(field, victim), field.units.get(victim)
    events = [event for event, _ in field.journal if isinstance(event, StatusGained | Moved) and event.unit == victim]
    laid = [patch.at for event, _ in field.journal if isinstance(event, PatchesLaid) for patch in event.patches]
    if not (hits or events or before[victim].at in laid):
        return None
    kills = any(not hit.life for hit in hits)
    makes_room = any(it not in field.units or field.units[it].at != before[it].at for it in (name, victim))
    later = upkeep_of(field, victim, in_last_round) if survivor else []
    return Toll(
        life=sum(hit.life_lost for hit in hits),
        armor=sum(hit.armor_lost for hit in hits),
        shield=sum(hit.shield_lost for hit in hits),
        kills=kills,
        later=sum(hit.life_lost for hit in later),
        fatal=kills or any(not hit.life for hit in later),
        gains=tuple(event.status for event in events if isinstance(event, StatusGained)),
        statuses=survivor.statuses if survivor else (),
        far=any("long_range" in dict(hit.damage.modifiers) for hit in hits if hit.damage),
        makes_room=makes_room,
    )


def upkeep_of(field: Field, name: str, in_last_round: bool) -> list[Hit]:
    """What fire, poison and the ground do to the unit as its next turn starts. The field is used up."""
    unit = field.units[name]
    if not (unit.statuses or unit.at in hazards(field)):
        return []
    if unit.begun or unit.done:
        if in_last_round:
            return []
        age_patches(field)
    take_blow(field, name)  # its own blow is no enemy's doing
    field.journal.clear()
    field.change(name, begun=False)
    activate(field, name)
    return _hits_on(field, name)


def covers(toll: Toll, other: Toll) -> bool:
    """Whether the first is at least as bad in every way."""
    in_the_end = toll.life + toll.later >= other.life + other.later
    return toll.life >= other.life and toll.damage >= other.damage and in_the_end


def _hits_on(field: Field, name: str) -> list[Hit]:
    return [event for event, _ in field.journal if isinstance(event, Hit) and event.target == name]
