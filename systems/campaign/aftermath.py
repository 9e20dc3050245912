"""Aftermath: settles a battle that has ended: wounds, deaths, experience, spoils, and perhaps the run's end."""

from collections import Counter

import esper
from msgspec.structs import replace

from components.campaign.content import BLACKSMITH, MOST_POTIONS, Content, Difficulty
from components.campaign.events import BattleEnded, LevelGained
from components.campaign.records import FighterReport, Grave, Report, Summary
from components.campaign.road import Fight
from components.campaign.squad import Company, Member, SpareGear
from components.campaign.state import Baggage, Battle, Journey
from components.core import EVERYONE
from components.hex_battle.state import Unit
from systems.campaign.company import gather, store
from systems.campaign.dents import dents_of, with_armor
from systems.campaign.economy import stashed
from systems.campaign.squad import fighters, with_experience
from systems.state import GAME, emit, game
from systems.victory import declare


class Aftermath(esper.Processor):
    def process(self) -> None:
        if game(Journey).phase == "battle" and (outcome := game(Battle).world.outcome()):
            _settle(game(Battle), won=outcome.winner == "blue", reason=outcome.reason)


def _settle(battle: Battle, won: bool, reason: str) -> None:
    journey, content, company, field = game(Journey), game(Content), gather(), battle.world.view("all")
    stop, terms = journey.here, content.lore.difficulties[journey.difficulty or ""]
    assert stop and stop.fight
    retry = not won and journey.retries > 0
    standing = {unit.name: unit for unit in field.units}
    has_smith = any(member.kind == BLACKSMITH for member in company.squad)
    fortunes = tuple(
        report_on(it, standing.get(it.name), battle.kills.get(it.name, 0), stop.fight, terms, has_smith, content, won)
        for it in ([] if retry else fighters(company.squad))
    )
    if not retry:
        company = _survivors(company, fortunes, battle.drunk, content)
        store(_rewarded(company, stop.fight) if won else company)
    gold = game(Baggage).gold - company.gold
    loot = stop.fight.loot if won and gold == stop.fight.gold else None
    report = Report(stop=stop.id, won=won, retry=retry, rounds=field.round, gold=gold, loot=loot, fortunes=fortunes)
    goes_on = retry or (won and bool(stop.leads_to) and bool(fighters(company.squad)))
    journey.phase, journey.retries = "report" if goes_on else "over", journey.retries - retry
    esper.add_component(GAME, report)
    esper.add_component(GAME, _summed(game(Summary), report))
    emit(BattleEnded(report), EVERYONE)
    for fighter in fortunes:
        if fighter.after and fighter.after.level > fighter.before.level:
            emit(LevelGained(fighter.after.name, fighter.after.level), EVERYONE)
    if not goes_on:
        declare("blue" if won and not stop.leads_to else "red", reason)


def report_on(
    member: Member,
    unit: Unit | None,
    kills: int,
    fight: Fight,
    terms: Difficulty,
    has_smith: bool,
    content: Content,
    won: bool,
) -> FighterReport:
    """How a member came out of a battle. `unit` is its unit at the end, or None if it fell."""
    assert member.stats
    life, armor = (unit.life, min(unit.armor, member.stats.max_armor)) if unit else (0, 0)
    after: Member | None = None
    mended = experience = 0
    if unit or (won and terms.fallen_return):
        returned = max(1, member.stats.max_life * terms.fallen_return // 100)
        after = replace(with_armor(member, armor), life=life or returned, kills=member.kills + kills)
        if won:
            mended = min(dents_of(after), member.stats.max_armor * content.lore.blacksmith.mends // 100) * has_smith
            experience = fight.experience + kills * content.lore.growth.per_kill
            after = with_experience(with_armor(after, armor + mended), experience, content)
    return FighterReport(
        before=member,
        after=after,
        fell=unit is None,
        life_lost=member.life - life,
        armor_lost=member.armor - armor,
        mended=mended,
        kills=kills,
        experience=experience,
    )


def _survivors(
    company: Company, fortunes: tuple[FighterReport, ...], drunk: tuple[str, ...], content: Content
) -> Company:
    """The company without its dead and its drunk potions. The gear of the dead goes to the stash, its armor spent."""
    after = {fighter.before.name: fighter.after for fighter in fortunes}
    squad = (after.get(member.name, member) for member in company.squad)
    left_behind = [gear for fighter in fortunes if fighter.after is None for gear in fighter.before.gear.values()]
    stash = *company.stash, *(SpareGear(gear, content.lore.gear[gear].boost.armor) for gear in left_behind)
    potions = tuple((Counter(company.potions) - Counter(drunk)).elements())
    return Company(company.gold, tuple(member for member in squad if member), stash, potions)


def _rewarded(company: Company, fight: Fight) -> Company:
    """The company with the battle's gold and loot. A potion for which there is no room is sold."""
    company, loot = replace(company, gold=company.gold + fight.gold), fight.loot
    if loot is None:
        return company
    if loot.kind == "gear":
        return stashed(company, loot.item)
    if len(company.potions) < MOST_POTIONS:
        return replace(company, potions=(*company.potions, loot.item))
    return replace(company, gold=company.gold + max(1, loot.price // 2))


def _summed(summary: Summary, report: Report) -> Summary:
    return replace(
        summary,
        battles_won=summary.battles_won + report.won,
        battles_lost=summary.battles_lost + (not report.won),
        rounds=(*summary.rounds, report.rounds),
        kills=summary.kills + sum(fighter.kills for fighter in report.fortunes),
        gold_won=summary.gold_won + report.gold,
        fallen=(*summary.fallen, *(Grave(it.before, report.stop) for it in report.fortunes if it.after is None)),
    )
