"""Aftermath: settles a battle that has ended: wounds, deaths, experience, spoils, and perhaps the run's end."""

from collections import Counter

import esper
from msgspec.structs import replace

from components.campaign.content import Content
from components.campaign.events import BattleEnded
from components.campaign.records import Feat, FighterReport, Grave, Report, Summary
from components.campaign.squad import Company, SpareGear
from components.campaign.state import Battle, Journey
from components.core import EVERYONE, Dice
from systems.campaign.company import gather, note, store_and_tell
from systems.campaign.customs import customs_of
from systems.campaign.decks import encounter_named
from systems.campaign.fortunes import Reckoning
from systems.campaign.rewards import rewards_of
from systems.campaign.squad import fighters, has_smith
from systems.campaign.wares import given
from systems.state import GAME, emit, game
from systems.victory import declare


class Aftermath(esper.Processor):
    def process(self) -> None:
        if game(Journey).phase == "battle" and (outcome := game(Battle).world.outcome()):
            _settle(game(Battle), won=outcome.winner == "blue", reason=outcome.reason)


def _settle(battle: Battle, won: bool, reason: str) -> None:
    journey, content, before, field = game(Journey), game(Content), gather(), battle.world.view("all")
    stop, terms = journey.here, content.lore.difficulties[journey.difficulty or ""]
    assert stop and stop.fight
    fight, customs, dice = stop.fight, customs_of(content, journey.difficulty, before.relics), game(Dice)
    reckoning = Reckoning(content, terms, customs, fight, battle, field, won, has_smith(before.squad), dice)
    retry = not won and journey.retries > 0
    fortunes = () if retry else _fortunes(reckoning, before)
    company = before if retry else _survivors(before, fortunes, battle.drunk, content)
    bonus = won and any(it.optional and it.progress == "won" for it in field.objectives)
    company = _paid(company, reckoning, bonus) if won else company
    onward = won and bool(stop.leads_to) and bool(fighters(company.squad))
    report = Report(
        stop=stop.id,
        won=won,
        retry=retry,
        rounds=field.round,
        gold=company.gold - before.gold,
        loot=fight.loot if won and company.gold - before.gold == _spoils(reckoning, bonus) else None,
        fortunes=fortunes,
        rewards=rewards_of(stop, company, content, customs.rewards, dice) if onward else (),
        encounter=fight.encounter,
        reason=reason,
        bonus=bonus,
        drunk=() if retry else battle.drunk,
    )
    journey.phase, journey.retries = "report" if retry or onward else "over", journey.retries - retry
    esper.add_component(GAME, report)
    _sum_up(report, content)
    emit(BattleEnded(report), EVERYONE)
    store_and_tell(company)
    if not (retry or onward):
        declare("blue" if won and not stop.leads_to else "red", reason)


def _fortunes(reckoning: Reckoning, company: Company) -> tuple[FighterReport, ...]:
    """Of those who would stay dead, the most experienced are reprieved first."""
    members, reprieved = fighters(company.squad), game(Summary).reprieved
    doomed = [
        it for it in members if not reckoning.left_with(it) and reckoning.won and not reckoning.terms.fallen_return
    ]
    doomed.sort(key=lambda member: -member.experience)
    spared = [it.name for it in doomed[: max(0, reckoning.customs.reprieves - len(reprieved))]]
    note(reprieved=(*reprieved, *spared))
    return tuple(reckoning.report_on(it, it.name in spared) for it in members)


def _survivors(
    company: Company, fortunes: tuple[FighterReport, ...], drunk: tuple[str, ...], content: Content
) -> Company:
    """The company without its dead and its drunk potions. The gear of the dead goes to the stash, its armor spent."""
    after = {fighter.before.name: fighter.after for fighter in fortunes}
    squad = (after.get(member.name, member) for member in company.squad)
    left_behind = [gear for fighter in fortunes if fighter.after is None for gear in fighter.before.gear.values()]
    stash = *company.stash, *(SpareGear(gear, content.lore.gear[gear].boost.armor) for gear in left_behind)
    potions = tuple((Counter(company.potions) - Counter(drunk)).elements())
    return replace(company, squad=tuple(member for member in squad if member), stash=stash, potions=potions)


def _spoils(reckoning: Reckoning, bonus: bool) -> int:
    gold, customs = reckoning.fight.gold, reckoning.customs
    dead = sum(foe.name in reckoning.battle.dead for foe in reckoning.fight.foes)
    return max(0, gold + bonus * gold * customs.bonus_gold // 100 + customs.bounty * dead)


def _paid(company: Company, reckoning: Reckoning, bonus: bool) -> Company:
    company, loot = replace(company, gold=company.gold + _spoils(reckoning, bonus)), reckoning.fight.loot
    return given(company, loot, reckoning.content) if loot else company


def _sum_up(report: Report, content: Content) -> None:
    summary, encounter = game(Summary), encounter_named(content.lore, report.encounter)
    dead = (it for it in report.fortunes if it.after is None)
    graves = (
        Grave(replace(it.before, kills=it.before.kills + it.kills), report.stop, it.killer, it.killer_title)
        for it in dead
    )
    mark = encounter.mark if encounter and report.won and (report.bonus or not encounter.bonus) else None
    note(
        battles_won=summary.battles_won + report.won,
        battles_lost=summary.battles_lost + (not report.won),
        rounds=(*summary.rounds, report.rounds),
        kills=summary.kills + sum(fighter.kills for fighter in report.fortunes),
        gold_won=summary.gold_won + report.gold,
        fallen=(*summary.fallen, *graves),
        feats=(*summary.feats, Feat(report.stop, report.encounter, report.bonus)) if report.won else summary.feats,
        marks={mark: None, **summary.marks} if mark else summary.marks,
    )
