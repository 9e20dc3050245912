"""How each fighter comes out of a battle."""

from dataclasses import dataclass

from msgspec.structs import replace

from components.campaign.content import Content, Difficulty
from components.campaign.customs import Customs
from components.campaign.records import FighterReport
from components.campaign.road import Fight
from components.campaign.squad import Member
from components.campaign.state import Battle
from components.core import Dice
from components.hex_battle.view import HexView
from systems.campaign.dents import dents_of, with_armor
from systems.campaign.injuries import injured, injury_after
from systems.campaign.squad import with_experience, wounds_of

REPRIEVED_LIFE = 25
"""In percent."""


@dataclass(frozen=True)
class Reckoning:
    """All that bears on it."""

    content: Content
    terms: Difficulty
    customs: Customs
    fight: Fight
    battle: Battle
    field: HexView
    won: bool
    has_smith: bool
    dice: Dice

    def left_with(self, member: Member) -> tuple[int, int] | None:
        """Its life and armor as it left the field, or None if it fell."""
        unit = next((it for it in self.field.units if it.name == member.name), None)
        left = (unit.life, unit.armor) if unit else self.battle.escaped.get(member.name)
        assert member.stats
        return left and (min(left[0], member.stats.max_life), min(left[1], member.stats.max_armor))

    def report_on(self, member: Member, reprieved: bool) -> FighterReport:
        assert member.stats
        left, kills = self.left_with(member), self.battle.kills.get(member.name, 0)
        life, armor = left or (0, 0)
        kept = self.battle.kept.get(member.name) if self.customs.loose_dressings > 0 else None
        life, armor = (min(life, kept[0]), min(armor, kept[1])) if kept else (life, armor)
        killer = next((it for it in self.fight.foes if it.name == self.battle.dead.get(member.name)), None)
        report = FighterReport(
            before=member,
            after=None,
            fell=left is None,
            life_lost=member.life - life,
            armor_lost=member.armor - armor,
            mended=0,
            kills=kills,
            experience=0,
            slipped=sum(left) - life - armor if left else 0,
            killer=killer.kind if killer else None,
            killer_title=killer.title if killer else None,
        )
        returns = REPRIEVED_LIFE if reprieved else self.terms.fallen_return if self.won else 0
        if not (left or returns):
            return report
        life = life if left else member.stats.max_life * returns // 100
        after = replace(with_armor(member, armor), life=max(1, life), kills=member.kills + kills)
        return self._after_a_victory(report, after) if self.won else replace(report, after=after)

    def _after_a_victory(self, report: FighterReport, member: Member) -> FighterReport:
        assert member.stats
        content, lore = self.content, self.content.lore
        injury = injury_after(member, self.battle.lowest.get(member.name), self.customs, content, self.dice)
        mended = min(dents_of(member), member.stats.max_armor * lore.blacksmith.mends // 100) * self.has_smith
        closed = wounds_of(member) * max(0, min(100, self.customs.recovery)) // 100
        experience = self.fight.experience + report.kills * lore.growth.per_kill
        member = replace(with_armor(member, member.armor + mended), life=member.life + closed)
        after = injured(with_experience(member, experience, content), injury, content)
        return replace(report, after=after, mended=mended, experience=experience, injury=injury)
