"""Which event befalls the squad, whom it is about, and which of its options are open."""

from collections.abc import Sequence

from components.campaign.content import Content
from components.campaign.dilemmas import Dilemma, Option, Tale
from components.campaign.records import Summary
from components.campaign.road import Stop
from components.campaign.squad import Member
from components.campaign.view import CampaignView
from components.core import Dice
from systems.campaign.squad import fighters, wounds_of
from systems.chance import any_of


def tale_at(
    stop: Stop, squad: Sequence[Member], summary: Summary, first: Sequence[str], content: Content, dice: Dice
) -> Tale | None:
    """One that has not happened yet: of those asked for `first`, or else one that comes back, or else any."""
    told, members = {tale.event for tale in summary.tales}, fighters(squad)
    untold = {key: it for key, it in content.lore.events.items() if key not in told}
    fitting = [
        it
        for it in untold.values()
        if stop.region in (it.regions or (stop.region,))
        and (not it.needs or it.needs in summary.marks)
        and (not it.subject or _subjects(it, members, summary))
    ]
    asked = [untold[key] for key in first if key in untold][:1]
    if not (events := asked or [it for it in fitting if it.needs] or fitting):
        return None
    event = any_of(events, dice)
    subject = any_of(_subjects(event, members, summary) or members, dice).name if event.subject else None
    return Tale(event=event.id, stop=stop.id, subject=subject)


def _subjects(event: Dilemma, members: list[Member], summary: Summary) -> list[Member]:
    if earner := summary.marks.get(event.needs or ""):
        return [it for it in members if it.name == earner]
    if event.subject == "weakest":
        return [min(members, key=lambda it: it.life / (it.life + wounds_of(it)))]
    if event.subject == "best":
        return [max(members, key=lambda it: it.kills)]
    if event.subject == "injured":
        return [it for it in members if it.injuries]
    return members[-1:] if event.subject == "newest" else members


def open_event(view: CampaignView) -> Dilemma | None:
    """The one that waits for a choice."""
    return view.content.lore.events[view.tale.event] if view.tale and view.tale.option is None else None


def why_not(view: CampaignView, option: Option) -> str | None:
    members = fighters(view.squad)
    if option.price > view.gold:
        return "no_gold"
    if option.role and all(view.content.catalogue.units[it.kind].role != option.role for it in members):
        return "needs_role"
    leaves = any(it and it.leaves for it in (option.then, option.otherwise))
    return "last_fighter" if leaves and len(members) == 1 else None
