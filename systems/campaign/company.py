"""Between the world's components and the `Company` of the pure rules."""

from typing import Any

import esper
from msgspec.structs import replace

from components.campaign.content import Content
from components.campaign.events import LevelGained
from components.campaign.records import Summary
from components.campaign.squad import Company, Member
from components.campaign.state import Baggage, Career, Injuries, Kit, Membership, Repertoire
from components.campaign.view import CampaignView
from components.core import EVERYONE, Health, Team, UnitId
from components.hex_battle.state import Armor
from systems.campaign.squad import member_stats
from systems.refusal import Refused
from systems.state import GAME, emit, game


def gather() -> Company:
    baggage = game(Baggage)
    membership = sorted(esper.get_component(Membership), key=lambda found: found[1].roster)
    squad = tuple(_member(*found) for found in membership)
    return Company(baggage.gold, squad, baggage.stash, baggage.potions, baggage.relics)


def store(company: Company) -> None:
    """Write the company back. A member keeps its entity; only one who joins or leaves gains or loses one."""
    esper.add_component(GAME, Baggage(company.gold, company.stash, company.potions, company.relics))
    entities = {unit.value: entity for entity, unit in esper.get_component(UnitId)}
    for roster, member in enumerate(company.squad):
        entity = entities.pop(member.name, None) or esper.create_entity(UnitId(member.name), Team("blue"))
        for part in Membership(member.kind, roster, member.post), *_fighting_parts(member):
            esper.add_component(entity, part)
        if not member.injuries and esper.has_component(entity, Injuries):
            esper.remove_component(entity, Injuries)
    for entity in entities.values():
        esper.delete_entity(entity, immediate=True)


def store_and_tell(company: Company) -> None:
    """Write the company back, and tell of the levels that its members have gained."""
    levels = {member.name: member.level for member in gather().squad}
    store(company)
    for member in company.squad:
        if member.level > levels.get(member.name, member.level):
            emit(LevelGained(member.name, member.level), EVERYONE)


def note(**changes: Any) -> None:
    """Change the run's summary."""
    esper.add_component(GAME, replace(game(Summary), **changes))


def company_in(view: CampaignView) -> Company:
    return Company(view.gold, view.squad, view.stash, view.potions, view.relics)


def member_named(company: Company, name: str | None) -> Member:
    for member in company.squad:
        if member.name == name:
            return member
    raise refusal("no_unit")


def fighter_named(company: Company, name: str | None) -> Member:
    member = member_named(company, name)
    if member.stats is None:
        raise refusal("does_not_fight")
    return member


def with_member(company: Company, member: Member, price: int = 0) -> Company:
    squad = tuple(member if other.name == member.name else other for other in company.squad)
    return replace(company, squad=squad, gold=company.gold - price)


CAUSES = {
    "not_now": "that cannot be done now",
    "not_offered": "this stop does not offer that, or offers it no longer",
    "no_way": "the road does not lead there from here",
    "no_unit": "the squad has no such member",
    "no_gold": "there is not enough gold",
    "unhurt": "there are no wounds to heal",
    "uninjured": "nobody has an injury to tend",
    "no_such_choice": "there is no such choice",
    "needs_role": "the squad has no fighter of the role that it takes",
    "in_a_tale": "the event is about this member, and waits for a choice",
    "not_dealt": "that is not among the cards of its level",
    "undented": "there is no armor to repair",
    "does_not_fight": "a blacksmith does not fight",
    "squad_full": "the squad is full",
    "has_blacksmith": "the squad has a blacksmith already",
    "last_fighter": "the squad needs at least one fighter",
    "satchel_full": "the satchel is full",
    "no_shop": "only a shop buys gear",
    "not_in_stash": "the stash holds no such gear",
    "not_gear": "only gear can be put on",
    "needs_armored": "it fits only a kind that has armor of its own",
    "needs_unarmored": "it fits only a kind that has no armor of its own",
    "slot_empty": "nothing is worn there",
    "no_pick": "a new level is needed to learn another ability",
    "cannot_learn": "its kind cannot learn that",
    "known_already": "it knows that already",
    "not_known": "it does not know that ability",
    "no_slot": "there is no such slot",
    "equipped_already": "that ability is in that slot already",
    "level_too_low": "its level is too low",
    "top_tier": "there is no higher tier",
    "not_a_start": "that is not a starting hex",
    "placed_already": "it stands there already",
}


def refusal(code: str) -> Refused:
    return Refused(code, CAUSES[code])


def _member(entity: int, membership: Membership) -> Member:
    part = esper.component_for_entity
    name = part(entity, UnitId).value
    if not esper.has_component(entity, Career):
        return Member(name=name, kind=membership.kind, stats=None)
    career, repertoire, kit = part(entity, Career), part(entity, Repertoire), part(entity, Kit)
    member = Member(
        name=name,
        kind=membership.kind,
        stats=None,
        life=part(entity, Health).current,
        armor=part(entity, Armor).current,
        level=career.level,
        experience=career.experience,
        kills=career.kills,
        picks=career.picks,
        known=repertoire.known,
        equipped=repertoire.equipped,
        taught=repertoire.taught,
        gear=dict(kit.gear),
        dents=dict(kit.dents),
        deeper_wounds=kit.deeper_wounds,
        post=membership.post,
        perks=career.perks,
        luck=career.luck,
        injuries=injuries.lasting if (injuries := esper.try_component(entity, Injuries)) else (),
    )
    return replace(member, stats=member_stats(member, game(Content)))


def _fighting_parts(member: Member) -> list[object]:
    if member.stats is None:
        return []
    return [
        Health(member.life, member.stats.max_life),
        Armor(member.armor, member.stats.max_armor),
        Career(member.level, member.experience, member.kills, member.picks, member.perks, member.luck),
        Repertoire(member.known, member.equipped, member.taught),
        Kit(dict(member.gear), dict(member.dents), member.deeper_wounds),
        *([Injuries(member.injuries)] if member.injuries else []),
    ]
