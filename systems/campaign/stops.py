"""What a stop holds: foes and their field, wares, recruits and teachings."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any, TypeVar

from components.campaign.boosts import Boost
from components.campaign.content import BLACKSMITH, Content, Difficulty, Region
from components.campaign.encounters import Encounter, Field
from components.campaign.road import RESTS, Fight, Foe, Recruit, Stop, StopKind, Ware
from components.core import Dice
from systems.campaign.placing import posted, starts_of
from systems.campaign.squad import NO_OMEN, newcomer, stats_of
from systems.chance import roll, shuffled
from systems.hex_battle.opening.quick_battle import for_hire

ELITE_REWARD = 150
"""In percent of a plain battle's gold and experience."""
_OMEN_ONE_IN, _POTION_ONE_IN = 3, 4
T = TypeVar("T")


class StopMaker:
    def __init__(self, content: Content, difficulty: Difficulty, dice: Dice, names: Sequence[str]) -> None:
        self._content, self._lore, self._difficulty, self._dice = content, content.lore, difficulty, dice
        self._names = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in names)
        self._decks: dict[tuple[str, str], list[Encounter]] = {}

    def stop(self, kind: StopKind, region_id: str, step: int, lane: int, progress: float) -> Stop:
        """`progress` runs from 0 to 1 through the region."""
        region = self._lore.regions[region_id]
        holds: dict[str, Any]
        if kind in RESTS:
            entry, holds = getattr(region, kind), self._rest(kind, region_id)
        else:
            entry = self._lore.last_battle if kind == "last_battle" else self._encounter(region_id, kind)
            holds = {"fight": self._fight(kind, entry, region_id, step, progress)}
        place: dict[str, Any] = {"id": f"{step + 1}{'abc'[lane]}", "region": region_id, "step": step, "lane": lane}
        return Stop(kind=kind, title=entry.title, description=entry.description, **(place | holds))

    def _encounter(self, region_id: str, kind: StopKind) -> Encounter:
        """The next encounter from the region's shuffled deck, so that none repeats before all have come."""
        region, deck = self._lore.regions[region_id], self._decks.setdefault((region_id, kind), [])
        if not deck:
            deck += self._some((region.elites if kind == "elite" else region.battles).values())
        return deck.pop()

    def _fight(self, kind: StopKind, encounter: Encounter, region_id: str, step: int, progress: float) -> Fight:
        region, last = self._lore.regions[region_id], kind == "last_battle"
        field = self._lore.last_field if last else self._some(region.fields.values())[0]
        fated = step > 0 and not last and self._lore.omens and not roll(self._dice, _OMEN_ONE_IN)
        omen = self._some(self._lore.omens.values())[0] if fated else None
        power = (region.power[0] + (region.power[1] - region.power[0]) * progress) * encounter.power / 100
        reward = ELITE_REWARD if kind == "elite" else 100
        gold = region.gold * reward * self._difficulty.gold * (omen.gold if omen else 100) // 100**3
        return Fight(
            field=field,
            foes=self._foes(encounter, field, round(power * self._difficulty.power / 100), omen.foes if omen else None),
            omen=omen.id if omen else None,
            gold=gold + roll(self._dice, 1 + gold // 5) - gold // 10,
            experience=region.experience * reward // 100,
            loot=self._loot(kind, region_id),
        )

    def _foes(self, encounter: Encounter, field: Field, power: int, boost: Boost | None) -> tuple[Foe, ...]:
        kinds = [self._content.catalogue.units[name] for name in encounter.foes]
        cells = posted(kinds, [None] * len(kinds), starts_of(field, "red"))
        return tuple(
            Foe(f"{kind.id}_{number}", kind.id, cell, stats_of(kind, power, [self._lore.foes], omen=boost or NO_OMEN))
            for number, (kind, cell) in enumerate(zip(kinds, cells, strict=True), start=1)
        )

    def _loot(self, kind: StopKind, region_id: str) -> Ware | None:
        if kind == "elite":
            return next(iter(self._gear(region_id)), None)
        return self._potions()[0] if kind == "battle" and not roll(self._dice, _POTION_ONE_IN) else None

    def _rest(self, kind: StopKind, region_id: str) -> dict[str, Any]:
        lore, region = self._lore, self._lore.regions[region_id]
        if kind == "camp":
            return {"boons": ("sleep", "mend", "drill"), "recruits": self._recruits(region, 2)}
        if kind == "shop":
            smith = Recruit(newcomer(next(self._names), BLACKSMITH, 1, self._content), lore.blacksmith.price)
            wares = *self._gear(region_id)[:4], *self._potions()[:2]
            return {"wares": wares, "recruits": (*self._recruits(region, 1), smith)}
        abilities = [Ware("ability", name, lore.prices.ability) for name in self._some(lore.taught_abilities)]
        passives = [Ware("passive", name, lore.prices.passive) for name in self._some(lore.taught_passives)]
        return {"wares": (*abilities[:3], *passives[:2])}

    def _recruits(self, region: Region, many: int) -> tuple[Recruit, ...]:
        kinds = self._some(kind for kind in for_hire(self._content.catalogue) if kind.tier == 1)[:many]
        level, prices = region.recruit_level, self._lore.prices
        price = prices.hire + prices.hire_per_level * (level - 1)
        return tuple(Recruit(newcomer(next(self._names), kind.id, level, self._content), price) for kind in kinds)

    def _gear(self, region_id: str) -> list[Ware]:
        depth = 1 + list(self._lore.regions).index(region_id)
        return [Ware("gear", it.id, it.price) for it in self._some(self._lore.gear.values()) if it.rarity <= depth]

    def _potions(self) -> list[Ware]:
        return [Ware("potion", item.id, item.price) for item in self._some(self._content.catalogue.items.values())]

    def _some(self, options: Iterable[T]) -> list[T]:
        return shuffled(options, self._dice)
