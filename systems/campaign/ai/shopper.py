"""A careful player between battles, as a script: it hires six, heals, promotes, and buys what adds the most."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from components.campaign import actions
from components.campaign.actions import CampaignAction, Deed
from components.campaign.content import BLACKSMITH, MOST_MEMBERS
from components.campaign.road import Stop
from components.campaign.view import CampaignView
from systems.campaign.ai.worth import care_bill, of_option, of_reward, worth
from systems.campaign.cards import cards_for
from systems.campaign.company import company_in
from systems.campaign.deeds import preview
from systems.campaign.dilemmas import open_event, why_not
from systems.campaign.progression import promotion_level
from systems.campaign.squad import fighters, has_smith

_RICH = 70
"""With this much gold to spare, a shop is worth a detour."""
_STEPS_AHEAD = 2
_TAUGHT = ("ability", "passive")


@dataclass(frozen=True)
class Shopper:
    cares: bool = True
    """Whether it ever heals and repairs."""
    smith: bool = False
    """Whether it keeps a place for a blacksmith."""

    def decide(self, view: CampaignView, seed: int) -> CampaignAction:
        if view.phase == "muster":
            usual = view.difficulties[min(1, len(view.difficulties) - 1)]
            return actions.Begin(view.candidates[seed % len(view.candidates)].squad, usual)
        if view.phase == "report":
            worths = [of_reward(view, it) for it in view.report.rewards] if view.report else []
            return actions.Claim(worths.index(max(worths))) if worths else actions.Proceed()
        if event := open_event(view):
            options = {index: of_option(view, it) for index, it in enumerate(event.options) if not why_not(view, it)}
            return actions.Choose(max(options, key=options.__getitem__))
        for deeds, kept_back in self._wishes(view):
            if deed := _best(view, deeds, kept_back):
                return deed
        if view.phase == "deploy":
            return actions.Engage()
        stops = {stop.id: stop for stop in view.road}
        return actions.Travel(
            max(view.ahead, key=lambda it: (self._lure(view, stops, it, _STEPS_AHEAD), (seed >> stops[it].lane) % 7))
        )

    def _wishes(self, view: CampaignView) -> Iterator[tuple[Iterable[Deed], float | None]]:
        """Alternatives in order of need, each with the gold to keep back, or None if it is needed at any price.

        Healing waits for the battle, in case a camp comes first.
        """
        squad, here, reserve = fighters(view.squad), view.here, self._bill(view)
        caring = self.cares and view.phase == "deploy"
        yield [actions.Rest(it) for it in (here.boons if here else ()) if self.cares or it == "drill"], 0
        for member in (it for it in squad if it.picks):
            yield [actions.Learn(member.name, card) for card in cards_for(member, view.content)], None
        yield [actions.Wear(member.name, it.gear) for it in view.stash for member in squad], 0
        yield [actions.Heal()] * caring, None
        recruits = {it.member.name: it.member.kind == BLACKSMITH for it in (here.recruits if here else ())}
        if self.smith:
            yield [actions.Hire(name) for name, is_smith in recruits.items() if is_smith], None
        if len(squad) < MOST_MEMBERS - self.smith:
            yield [actions.Hire(name) for name, is_smith in recruits.items() if not is_smith], 0
        yield [actions.Promote(member.name) for member in squad], reserve * (not caring)
        yield [actions.Repair()] * caring, None
        if here and here.kind == "shop":
            yield [actions.Sell(it.gear) for it in view.stash], None
        wares = here.wares if here else ()
        gear = [actions.Buy(it.item, member.name) for it in wares if it.kind == "gear" for member in squad]
        lessons = [actions.Study(member.name, it.item) for it in wares if it.kind in _TAUGHT for member in squad]
        reserve += self._promotions_due(view)
        yield [*gear, *lessons], reserve
        if view.gold > reserve + _RICH:
            yield [actions.Buy(it.item) for it in wares if it.kind == "potion"], None

    def _bill(self, view: CampaignView) -> float:
        return care_bill(view.squad, view.content) * self.cares

    def _promotions_due(self, view: CampaignView) -> int:
        units, prices = view.content.catalogue.units, view.content.lore.prices.promotion
        levels = ((it, promotion_level(it, view.content)) for it in fighters(view.squad))
        return sum(prices[units[it.kind].tier - 1] for it, level in levels if level and it.level >= level)

    def _lure(self, view: CampaignView, stops: dict[str, Stop], name: str, steps: int) -> float:
        stop, spare = stops[name], view.gold - self._bill(view)
        short_handed = len(view.squad) < MOST_MEMBERS
        wants_smith = self.smith and not has_smith(view.squad)
        lures = {
            "camp": 4 + 2 * short_handed + any(it.injuries for it in view.squad),
            "shop": 8 if wants_smith else 2 + 2 * short_handed + 3 * (spare > _RICH),
            "shrine": 1 + 2 * (spare > _RICH),
            "unknown": 1,
            "event": 1,
            "elite": -1 if short_handed else 3,
        }
        onward = [self._lure(view, stops, it, steps - 1) for it in stop.leads_to if steps]
        return lures.get(stop.kind, 0) + 0.8 * max(onward, default=0)


def _best(view: CampaignView, deeds: Iterable[Deed], kept_back: float | None) -> Deed | None:
    """The one that gains the most, among those that the rules allow and that are needed or gain anything."""
    gains: dict[Deed, float] = {}
    for deed in deeds:
        outcome = preview(view, deed)
        if not outcome.refusal and (kept_back is None or outcome.price <= 0 or outcome.after.gold >= kept_back):
            gains[deed] = worth(outcome.after, view.content) + outcome.price / 2
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and (kept_back is None or gains[best] > worth(company_in(view), view.content) + 1) else None
