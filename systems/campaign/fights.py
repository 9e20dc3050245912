"""Makes an encounter into the battle that one stop holds."""

from collections.abc import Sequence

from msgspec.structs import replace

from components.campaign.content import Content
from components.campaign.encounters import Encounter, Field
from components.campaign.omens import Omen
from components.campaign.road import Fight, StopKind, Ware
from components.core import Dice
from systems.campaign.customs import customs_of
from systems.campaign.foes import lined_up, varied
from systems.campaign.foreboding import foreboded, suits
from systems.campaign.squad import NO_OMEN
from systems.campaign.wares import gear_in, potions_in
from systems.chance import roll, shuffled

SPOILS = {"elite": 150, "boss": 150}
"""In percent of a plain battle's gold and experience."""
_OMEN_ONE_IN, _POTION_ONE_IN = 3, 4


def progress_at(step: int, regions: Sequence[str]) -> float:
    """From 0 to 1 through its region. `regions` has that of each step of the road."""
    return (step - regions.index(regions[step])) / max(1, regions.count(regions[step]) - 1)


class FightMaker:
    def __init__(self, content: Content, difficulty: str, dice: Dice, regions: Sequence[str]) -> None:
        self._content, self._lore, self._dice, self._regions = content, content.lore, dice, regions
        self._terms, self._customs = content.lore.difficulties[difficulty], customs_of(content, difficulty)

    def fight(self, kind: StopKind, encounter: Encounter, step: int) -> Fight:
        lore, terms, region = self._lore, self._terms, self._lore.regions[self._regions[step]]
        field = self._field(kind, encounter, step)
        omen = self._omen(encounter) if step > 0 and kind not in ("boss", "last_battle") and lore.omens else None
        usual = region.power[0] + (region.power[1] - region.power[0]) * progress_at(step, self._regions)
        power = round(usual * encounter.power / 100 * terms.power / 100)
        boosts = lore.foes, replace(terms.foes, passives=()), omen.foes if omen else NO_OMEN
        units = lined_up(encounter, field, self._content, self._dice, {"red": power, "blue": region.allies}, boosts)
        spoils = SPOILS.get("elite" if encounter.elite else kind, 100)
        gold = region.gold * spoils * terms.gold * (omen.gold if omen else 100) // 100**3
        fight = Fight(
            field=field,
            foes=tuple(it for it in units if it.side == "red" and not it.needs),
            allies=tuple(it for it in units if it.side == "blue" and not it.needs),
            promised=tuple(it for it in units if it.needs),
            omen=omen.id if omen else None,
            gold=gold + roll(self._dice, 1 + gold // 5) - gold // 10,
            experience=region.experience * spoils // 100,
            loot=None if self._customs.rewards > 0 else self._loot(kind, step),
            encounter=encounter.id,
            mission=encounter.mission,
            bonus=encounter.bonus,
            foe_passives=terms.foes.passives,
        )
        return foreboded(fight, omen, self._content, self._dice) if omen else fight

    def _field(self, kind: StopKind, encounter: Encounter, step: int) -> Field:
        lore = self._lore
        usual = lore.regions[encounter.region or self._regions[step]].fields.values()
        field = encounter.field or (lore.last_field if kind == "last_battle" else shuffled(usual, self._dice)[0])
        if encounter.region and not field.ground:
            field = replace(field, ground=lore.regions[encounter.region].ground)
        return varied(field, encounter, self._content.catalogue, self._dice)

    def _omen(self, encounter: Encounter) -> Omen | None:
        more = self._customs.omens
        fated = not roll(self._dice, _OMEN_ONE_IN) or (more > 0 and roll(self._dice, 100) < more)
        drawn = shuffled(self._lore.omens.values(), self._dice) if fated else ()
        return next((it for it in drawn if suits(it, encounter)), None)

    def _loot(self, kind: StopKind, step: int) -> Ware | None:
        if kind == "elite":
            return next(iter(gear_in(self._regions[step], self._content, self._dice)), None)
        lucky = kind == "battle" and not roll(self._dice, _POTION_ONE_IN)
        return potions_in(self._content, self._dice)[0] if lucky else None
