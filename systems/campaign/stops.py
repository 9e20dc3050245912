"""What a stop holds: a battle, wares, recruits or teachings. An event is drawn only as the squad arrives."""

from collections.abc import Sequence
from typing import Any

from components.campaign.content import BLACKSMITH, Content, Region
from components.campaign.road import RESTS, Boon, Recruit, Stop, StopKind, Ware
from components.campaign.scenario import CampaignScenario
from components.core import Dice
from components.hex_battle.content import Entry
from systems.campaign.decks import Decks
from systems.campaign.fights import FightMaker
from systems.campaign.names import Register
from systems.campaign.wares import gear_in, potions_in
from systems.chance import shuffled
from systems.hex_battle.opening.quick_battle import for_hire


def hire_price(region: Region, content: Content) -> int:
    return content.lore.prices.hire + content.lore.prices.hire_per_level * (region.recruit_level - 1)


class StopMaker:
    def __init__(
        self, content: Content, terms: CampaignScenario, dice: Dice, register: Register, regions: Sequence[str]
    ) -> None:
        """`regions` has that of each step of the road."""
        self._content, self._lore, self._dice, self._register = content, content.lore, dice, register
        self._regions, self._decks = regions, Decks(content.lore, dice, terms.meets)
        self._fights = FightMaker(content, terms.difficulty or "", dice, regions)

    def stop(self, kind: StopKind, step: int, lane: int) -> Stop:
        region = self._regions[step]
        holds: dict[str, Any]
        if kind == "event":
            entry, holds = Entry(title=""), {}
        elif kind in RESTS:
            entry, holds = getattr(self._lore.regions[region], kind), self._rest(kind, region)
        else:
            entry = encounter = self._decks.draw(region, kind)
            holds = {"fight": self._fights.fight(kind, encounter, step)}
        place: dict[str, Any] = {"id": f"{step + 1}{'abc'[lane]}", "region": region, "step": step, "lane": lane}
        return Stop(kind=kind, title=entry.title, description=entry.description, **(place | holds))

    def _rest(self, kind: StopKind, region_id: str) -> dict[str, Any]:
        lore, region, dice = self._lore, self._lore.regions[region_id], self._dice
        if kind == "camp":
            boons: tuple[Boon, ...] = ("sleep", "mend", "drill", "tend")
            return {"boons": boons if lore.injuries else boons[:3], "recruits": self._recruits(region, 2)}
        if kind == "shop":
            smith = Recruit(self._register.enrol(BLACKSMITH), lore.blacksmith.price)
            wares = *gear_in(region_id, self._content, dice)[:4], *potions_in(self._content, dice)[:2]
            return {"wares": wares, "recruits": (*self._recruits(region, 1), smith)}
        abilities = [Ware("ability", name, lore.prices.ability) for name in shuffled(lore.taught_abilities, dice)]
        passives = [Ware("passive", name, lore.prices.passive) for name in shuffled(lore.taught_passives, dice)]
        return {"wares": (*abilities[:3], *passives[:2])}

    def _recruits(self, region: Region, many: int) -> tuple[Recruit, ...]:
        kinds = shuffled((kind for kind in for_hire(self._content.catalogue) if kind.tier == 1), self._dice)[:many]
        price = hire_price(region, self._content)
        return tuple(Recruit(self._register.enrol(kind.id, region.recruit_level), price) for kind in kinds)
