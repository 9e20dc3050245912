"""Aftermath: passes on what the battle's world tells, and settles the battle when it has ended."""

from collections import Counter

import esper
from msgspec.structs import replace

from components.campaign.content import BLACKSMITH, MOST_POTIONS, Content, Difficulty
from components.campaign.events import BattleEnded, LevelGained
from components.campaign.records import Fortune, Grave, Report, Summary
from components.campaign.road import Fight
from components.campaign.squad import Company, Member, Piece
from components.campaign.state import Baggage, Battle, Journey, Tidings
from components.core import EVERYONE
from components.hex_battle.events import Died, ItemUsed
from components.hex_battle.state import Unit
from components.messages import Ended
from systems.campaign import arena
from systems.campaign.company import gather, store
from systems.campaign.economy import stashed
from systems.campaign.squad import dents_of, fighters, with_experience
from systems.state import GAME, emit, game
from systems.victory import declare


class Aftermath(esper.Processor):
    def process(self) -> None:
        if not esper.has_component(GAME, Tidings):
            return
        battle = game(Battle)
        for event, seen_by in esper.remove_component(GAME, Tidings).told:
            if isinstance(event, Ended):
                _settle(battle, won=event.winner == "blue", reason=event.reason)
                continue
            emit(event, seen_by)
            if isinstance(event, ItemUsed):
                battle.drunk += (event.item,)
            elif isinstance(event, Died) and event.killer and _is_a_foe(event.unit):
                battle.kills[event.killer] = battle.kills.get(event.killer, 0) + 1


def _is_a_foe(name: str) -> bool:
    here = game(Journey).here
    return bool(here and here.fight and any(foe.name == name for foe in here.fight.foes))


def _settle(battle: Battle, won: bool, reason: str) -> None:
    journey, content, company, field = game(Journey), game(Content), gather(), arena.view_of(battle, "all")
    stop, terms = journey.here, content.lore.difficulties[journey.difficulty or ""]
    assert stop and stop.fight
    retry = not won and journey.retries > 0
    standing = {unit.name: unit for unit in field.units}
    has_smith = any(member.kind == BLACKSMITH for member in company.squad)
    fortunes = tuple(
        fortune_of(it, standing.get(it.name), battle.kills.get(it.name, 0), stop.fight, terms, has_smith, content, won)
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
    for fortune in fortunes:
        if fortune.after and fortune.after.level > fortune.before.level:
            emit(LevelGained(fortune.after.name, fortune.after.level), EVERYONE)
    if not goes_on:
        declare("blue" if won and not stop.leads_to else "red", reason)


def fortune_of(
    member: Member,
    unit: Unit | None,
    kills: int,
    fight: Fight,
    terms: Difficulty,
    has_smith: bool,
    content: Content,
    won: bool,
) -> Fortune:
    """`unit` is the member as the battle left it, if it still stands."""
    assert member.stats
    life, armor = (unit.life, min(unit.armor, member.stats.max_armor)) if unit else (0, 0)
    after: Member | None = None
    mended = experience = 0
    if unit or (won and terms.fallen_return):
        returned = max(1, member.stats.max_life * terms.fallen_return // 100)
        after = replace(member, life=life or returned, armor=armor, kills=member.kills + kills)
        if won:
            mended = min(dents_of(after), member.stats.max_armor * content.lore.blacksmith.mends // 100) * has_smith
            experience = fight.experience + kills * content.lore.growth.per_kill
            after = with_experience(replace(after, armor=armor + mended), experience, content)
    return Fortune(
        before=member,
        after=after,
        fell=unit is None,
        life_lost=member.life - life,
        armor_lost=member.armor - armor,
        mended=mended,
        kills=kills,
        experience=experience,
    )


def _survivors(company: Company, fortunes: tuple[Fortune, ...], drunk: tuple[str, ...], content: Content) -> Company:
    """The gear of the dead goes to the stash, its armor spent."""
    after = {fortune.before.name: fortune.after for fortune in fortunes}
    squad = (after.get(member.name, member) for member in company.squad)
    relics = [gear for fortune in fortunes if fortune.after is None for gear in fortune.before.gear.values()]
    stash = *company.stash, *(Piece(gear, content.lore.gear[gear].boost.armor) for gear in relics)
    potions = tuple((Counter(company.potions) - Counter(drunk)).elements())
    return Company(company.gold, tuple(member for member in squad if member), stash, potions)


def _rewarded(company: Company, fight: Fight) -> Company:
    """A potion for which there is no room is sold."""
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
        kills=summary.kills + sum(fortune.kills for fortune in report.fortunes),
        gold_won=summary.gold_won + report.gold,
        fallen=(*summary.fallen, *(Grave(it.before, report.stop) for it in report.fortunes if it.after is None)),
    )
