"""Deeds: buying, healing, training and equipping. One function serves the preview, the legal list and the processor."""

from collections.abc import Iterator

import esper

from components.campaign import actions
from components.campaign.actions import Deed, Order, Trade
from components.campaign.content import EQUIPPED_ABILITIES
from components.campaign.events import Done
from components.campaign.records import Grave, Summary
from components.campaign.squad import Company, Member
from components.campaign.state import DeedIntent, Journey
from components.campaign.view import CampaignView, Difference, Preview
from components.core import EVERYONE
from systems.campaign.cards import cards_for
from systems.campaign.company import company_in, note, refusal, store_and_tell
from systems.campaign.dilemmas import open_event
from systems.campaign.economy import left_after, trade
from systems.campaign.outfitting import give_order
from systems.campaign.progression import train
from systems.campaign.squad import fighters
from systems.campaign.view import view_for
from systems.refusal import Refused
from systems.state import GAME, emit, game


class Deeds(esper.Processor):
    def process(self) -> None:
        if not esper.has_component(GAME, DeedIntent):
            return
        deed, journey, summary = esper.remove_component(GAME, DeedIntent).deed, game(Journey), game(Summary)
        view = view_for("blue")
        outcome = preview(view, deed)
        journey.here = left_after(journey.here, deed, view.customs)
        care = outcome.price if isinstance(deed, actions.Heal | actions.Repair) else 0
        gone = (
            Grave(it.before, view.here.id if view.here else "") for it in outcome.members if it.before and not it.after
        )
        note(
            gold_spent=summary.gold_spent + max(0, outcome.price),
            gold_on_care=summary.gold_on_care + care,
            departed=(*summary.departed, *gone),
        )
        emit(Done(deed, outcome.after.gold), EVERYONE)
        store_and_tell(outcome.after)


def preview(view: CampaignView, deed: Deed) -> Preview:
    before = company_in(view)
    try:
        after = _after(view, before, deed)
    except Refused as refused:
        return Preview(refusal=refused.code, after=before)
    if after.gold < before.gold and _gold_is_at_stake(view):
        return Preview(refusal="not_now", after=before)
    old, new = ({member.name: member for member in company.squad} for company in (before, after))
    changes = (Difference(old.get(name), new.get(name)) for name in old | new)
    return Preview(
        refusal="no_gold" if after.gold < 0 else None,
        price=before.gold - after.gold,
        members=tuple(change for change in changes if change.before != change.after),
        after=after,
    )


def possible_deeds(view: CampaignView) -> list[Deed]:
    return [deed for deed in _thinkable(view) if not preview(view, deed).refusal]


def _gold_is_at_stake(view: CampaignView) -> bool:
    """An open event that may take gold must not find the purse emptied."""
    options = event.options if (event := open_event(view)) else ()
    return any(it and it.gold < 0 for option in options for it in (option.then, option.otherwise))


def _after(view: CampaignView, company: Company, deed: Deed) -> Company:
    placing = isinstance(deed, actions.Place)
    if view.result or view.side != "blue" or view.phase not in (("deploy",) if placing else ("road", "deploy")):
        raise refusal("not_now")
    if isinstance(deed, actions.Dismiss) and view.tale and view.tale.option is None and view.tale.subject == deed.unit:
        raise refusal("in_a_tale")
    if isinstance(deed, Order):
        return give_order(company, view.starts, view.content, deed)
    if isinstance(deed, Trade):
        return trade(company, view.here, view.content, deed)
    return train(company, view.here, view.content, deed)


def _thinkable(view: CampaignView) -> Iterator[Deed]:
    yield from (actions.Heal(), actions.Repair())
    yield from (actions.Dismiss(member.name) for member in view.squad)
    yield from (actions.Sell(gear) for gear in dict.fromkeys(spare.gear for spare in view.stash))
    if view.here:
        yield from (actions.Buy(ware.item) for ware in view.here.wares)
        yield from (actions.Hire(recruit.member.name) for recruit in view.here.recruits)
        yield from (actions.Rest(boon) for boon in view.here.boons)
    for member in fighters(view.squad):
        yield from _for_one(view, member)


def _for_one(view: CampaignView, member: Member) -> Iterator[Deed]:
    name, slots = member.name, range(1, EQUIPPED_ABILITIES + 1)
    yield from (actions.Heal(name), actions.Repair(name), actions.Promote(name))
    yield from (actions.Learn(name, ability) for ability in cards_for(member, view.content))
    yield from (actions.Equip(name, ability, slot) for ability in member.known for slot in slots)
    yield from (actions.Wear(name, gear) for gear in dict.fromkeys(spare.gear for spare in view.stash))
    yield from (actions.Stow(name, slot) for slot in member.gear)
    yield from (actions.Place(name, cell) for cell in view.starts)
    for ware in view.here.wares if view.here else ():
        yield from (actions.Buy(ware.item, name), actions.Study(name, ware.item))
