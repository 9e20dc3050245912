"""What an action takes from one unit, found by playing it."""

from components.hex_battle.actions import Attack, Cast
from components.hex_battle.content import Ability, Dash, Harm, Push, Summon
from components.hex_battle.events import Hit, Moved, StatusGained
from components.hex_battle.threats import Toll
from systems.hex_battle.field import Field
from systems.hex_battle.turn import imagine
from systems.hex_battle.upkeep import activate, end_turn


def toll_of(field: Field, name: str, action: Attack | Cast, victim: str) -> Toll | None:
    """The toll of the named unit's legal action, or None if it leaves the victim alone. The field is not changed."""
    field = field.copy()
    imagine(field, name, action)
    hits = _hits_on(field, victim)
    events = [event for event, _ in field.journal if isinstance(event, StatusGained | Moved) and event.unit == victim]
    if not (hits or events):
        return None
    survivor = field.units.get(victim)
    field.journal.clear()
    if survivor:
        field.change(victim, begun=False)
        activate(field, victim)
    return Toll(
        life=sum(hit.life_lost for hit in hits),
        armor=sum(hit.armor_lost for hit in hits),
        shield=sum(hit.shield_lost for hit in hits),
        kills=survivor is None,
        later=sum(hit.life_lost for hit in _hits_on(field, victim)),
        fatal=victim not in field.units,
        gains=tuple(event.status for event in events if isinstance(event, StatusGained)),
        statuses=survivor.statuses if survivor else (),
    )


def is_doomed(field: Field, name: str) -> bool:
    """Whether the fire or poison that the unit bears already will kill it as its next turn starts."""
    field = field.copy()
    if field.units[name].begun:
        end_turn(field, name)
    field.change(name, begun=False)
    activate(field, name)
    return name not in field.units


def covers(toll: Toll, other: Toll) -> bool:
    """Whether the first is at least as bad in every way."""
    return toll.life >= other.life and toll.damage >= other.damage


def depends_on_surroundings(ability: Ability, hidden_nearby: bool) -> bool:
    """Whether its toll may depend on more than the two units and their distance, as when a push comes before a blow."""
    kinds = [type(effect) for effect in ability.effects]
    while Harm in kinds and kinds[-1] is not Harm:
        kinds.pop()
    # A legal leap at the victim lands beside it, unless someone hidden stands there.
    unsure_landing = Dash in kinds and (hidden_nearby or Summon in kinds)
    # What goes before the last blow of an area may move, hurt or heal its user.
    user_may_change = ability.radius > 0 and Harm in kinds and len(kinds) > 1
    return Push in kinds or unsure_landing or user_may_change


def _hits_on(field: Field, name: str) -> list[Hit]:
    return [event for event, _ in field.journal if isinstance(event, Hit) and event.target == name]
