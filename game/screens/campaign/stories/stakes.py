"""What an event's option costs and gives, in words. All of it is read from the data."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from components.campaign.boosts import Injury, Perk
from components.campaign.content import Lore
from components.campaign.dilemmas import ANY, Consequence, Option
from components.campaign.encounters import Post
from components.campaign.view import CampaignView
from components.core import Dice
from components.hex_battle.content import Entry
from game.locale import _
from game.screens.campaign import narration
from game.screens.campaign.boost_cards import boost_text
from game.screens.hex_battle.wording import words
from systems.campaign.company import company_in
from systems.campaign.consequences import settled
from systems.campaign.decks import bosses_of, encounters_of
from systems.campaign.dilemmas import why_not


class Stake(NamedTuple):
    text: str
    trend: int
    """1 for a gain, -1 for a loss, and 0 for what may be either."""


def price_of(option: Option) -> list[Stake]:
    return [Stake(_("Costs {gold}").format(gold=narration.gold(option.price)), -1)] if option.price else []


def chances_of(option: Option, view: CampaignView) -> list[tuple[int, list[Stake]]]:
    """Each way in which it may go, with its odds."""
    ways = [(option.odds, option.then), (100 - option.odds, option.otherwise)]
    return [
        (odds, stakes_of(_foreseen(outcome, option, view), view))
        for odds, outcome in (ways if option.otherwise else [(100, option.then)])
        if odds and outcome
    ]


def why_closed(option: Option, view: CampaignView) -> str:
    """Empty if it is open."""
    refusal = why_not(view, option)
    if refusal == "needs_role":
        return _("The squad lacks the role: {role}.").format(role=_(words.ROLES[option.role]))
    return _(narration.REFUSALS[refusal]) if refusal else ""


def stakes_of(outcome: Consequence, view: CampaignView) -> list[Stake]:
    """What a mark will bring is not said, only that there is one."""
    lore, catalogue, subject = view.content.lore, view.content.catalogue, view.tale and view.tale.subject
    who = subject if outcome.on == "subject" else _("Everyone")
    stakes = [Stake(_signed(outcome.gold, narration.gold(abs(outcome.gold))), outcome.gold)] if outcome.gold else []
    stakes += [
        Stake(text if place else f"{who}: {text}", trend)
        for place, (text, trend) in enumerate(_on_fighters(outcome, view))
    ]
    for thing, shelf, unknown in (
        (outcome.relic, lore.relics, _("A relic")),
        (outcome.gear, lore.gear, _("A piece of gear")),
        (outcome.potion, catalogue.items, _("A potion")),
    ):
        stakes += [Stake(_title(thing, shelf, unknown), 1)] if thing else []
    if outcome.recruit:
        kind = _("a stranger") if outcome.recruit == ANY else _(narration.kind_of(outcome.recruit, view.content).title)
        stakes.append(Stake(_("Joins the squad: {kind}").format(kind=kind), 1))
    if outcome.leaves:
        stakes.append(Stake(_("{unit} leaves the squad for good").format(unit=subject), -1))
    if outcome.fight:
        title = _(encounters_of(lore)[outcome.fight].title)
        stakes.append(Stake(_("A battle, with its spoils: {title}").format(title=title), 0))
    if outcome.mark:
        heeded = outcome.mark in heeded_marks(lore)
        stakes.append(Stake(_("This may have consequences") if heeded else _("It will be remembered"), 0))
    return [Stake(text, (trend > 0) - (trend < 0)) for text, trend in stakes]


def heeded_marks(lore: Lore) -> set[str | None]:
    """Those that an event or a battle asks for. Any other is only told of at the end."""
    encounters = (*encounters_of(lore).values(), *bosses_of(lore).values(), lore.last_battle)
    posts = [it for encounter in encounters for it in (*encounter.foes, *encounter.allies) if isinstance(it, Post)]
    return {it.needs for it in lore.events.values()} | {mark for it in posts for mark in (it.needs, it.unless)}


def _foreseen(outcome: Consequence, option: Option, view: CampaignView) -> Consequence:
    """With the gold that would really change hands, also in place of a recruit for whom there is no room."""
    assert view.here
    company = replace(company_in(view), gold=max(0, view.gold - option.price))
    due = settled(outcome, company, None, view.here.region, view.content, Dice(0))
    return replace(outcome, gold=due.gold, recruit=due.recruit and outcome.recruit, relic=due.relic and outcome.relic)


def _on_fighters(outcome: Consequence, view: CampaignView) -> Iterator[Stake]:
    lore = view.content.lore
    for change, text in (outcome.life, _("{share}% of full life")), (outcome.armor, _("{share}% of full armor")):
        if change:
            yield Stake(_signed(change, text.format(share=abs(change))), change)
    if outcome.experience:
        yield Stake("+" + _("{amount} experience").format(amount=outcome.experience), 1)
    if outcome.cures:
        yield Stake(_("injuries are cured"), 1)
    if outcome.perk:
        yield Stake(_lasting(_("a perk"), _("the perk"), lore.perks.get(outcome.perk), view), 1)
    if outcome.injury:
        yield Stake(_lasting(_("an injury"), _("the injury"), lore.injuries.get(outcome.injury), view), -1)


def _lasting(unknown: str, sort: str, entry: Perk | Injury | None, view: CampaignView) -> str:
    if entry is None:
        return unknown
    effect = str(boost_text(entry.boost, view.content)).removesuffix(".")
    return f"{sort} {_(entry.title)} ({effect})"


def _title(thing: str, shelf: Mapping[str, Entry], unknown: str) -> str:
    return f"{unknown}: {_(shelf[thing].title)}" if thing in shelf else unknown


def _signed(amount: int, text: str) -> str:
    return ("+" if amount > 0 else "−") + text
