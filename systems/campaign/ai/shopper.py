"""A sensible player between battles, as a script: it does the first of its wishes that the rules allow."""

from collections.abc import Iterator
from dataclasses import dataclass

from components.campaign import actions
from components.campaign.actions import CampaignAction, Deed
from components.campaign.content import BLACKSMITH, MOST_MEMBERS
from components.campaign.road import Boon, Stop
from components.campaign.squad import Member
from components.campaign.view import CampaignView
from systems.campaign.cards import cards_for
from systems.campaign.deeds import preview
from systems.campaign.dents import dents_of
from systems.campaign.economy import price_of
from systems.campaign.squad import fighters, wounds_of

_RICH = 90
"""With this much gold to spare, a shop is worth a detour."""


@dataclass(frozen=True)
class Shopper:
    cares: bool = True
    """Whether it ever heals and repairs."""
    smith: bool = False
    """Whether it keeps a place for a blacksmith."""

    def decide(self, view: CampaignView, seed: int) -> CampaignAction:
        if view.phase == "muster":
            usual = view.difficulties[len(view.difficulties) // 2]
            return actions.Begin(view.candidates[seed % len(view.candidates)].squad, usual)
        if view.phase == "report":
            return actions.Proceed()
        for deed, kept_back in self._wishes(view):
            outcome = preview(view, deed)
            if not outcome.refusal and (outcome.price <= 0 or outcome.after.gold >= kept_back):
                return deed
        if view.phase == "deploy":
            return actions.Engage()
        ahead = [stop for stop in view.road if stop.id in view.ahead]
        return actions.Travel(max(ahead, key=lambda stop: (self._lure(view, stop), (seed >> stop.lane) % 7)).id)

    def _wishes(self, view: CampaignView) -> Iterator[tuple[Deed, int]]:
        """Deeds in order of preference, each with the gold to keep back. Healing waits in case a camp comes."""
        squad, here, reserve = fighters(view.squad), view.here, self._healing_bill(view)
        if here and here.boons:
            yield actions.Rest(self._boon(squad)), 0
        if self.cares and view.phase == "deploy":
            yield actions.Heal(), 0
        for member in squad:
            yield from ((actions.Learn(member.name, name), 0) for name in cards_for(member, view.content))
            yield from ((actions.Wear(member.name, it.gear), 0) for it in view.stash if _bare(view, member, it.gear))
        for recruit in here.recruits if here else ():
            is_smith = recruit.member.kind == BLACKSMITH
            if self.smith if is_smith else len(squad) < MOST_MEMBERS - self.smith:
                yield actions.Hire(recruit.member.name), reserve // 2
        yield from ((actions.Promote(member.name), reserve) for member in squad)
        if self.cares and view.phase == "deploy":
            yield actions.Repair(), 0
        for ware in here.wares if here else ():
            for member in squad:
                if ware.kind == "gear" and _bare(view, member, ware.item):
                    yield actions.Buy(ware.item, member.name), reserve
                elif ware.kind == "passive":
                    yield actions.Study(member.name, ware.item), reserve + _RICH
            if ware.kind == "potion":
                yield actions.Buy(ware.item), reserve + _RICH // 2

    def _healing_bill(self, view: CampaignView) -> int:
        return price_of(sum(map(wounds_of, view.squad)), view.content.lore.prices.heal) * self.cares

    def _boon(self, squad: list[Member]) -> Boon:
        wounds, dents = sum(map(wounds_of, squad)), sum(map(dents_of, squad))
        return (
            "drill" if not self.cares or max(wounds, dents) < 20 * len(squad) else "sleep" if wounds > dents else "mend"
        )

    def _lure(self, view: CampaignView, stop: Stop) -> int:
        spare, short_handed = view.gold - self._healing_bill(view), len(view.squad) < MOST_MEMBERS
        wants_smith = self.smith and all(member.kind != BLACKSMITH for member in view.squad)
        lures = {"camp": 4, "shop": 5 if wants_smith or spare > _RICH else 2 + short_handed, "shrine": 1, "elite": -1}
        return lures.get(stop.kind, 0)


def _bare(view: CampaignView, member: Member, gear: str) -> bool:
    return view.content.lore.gear[gear].slot not in member.gear
