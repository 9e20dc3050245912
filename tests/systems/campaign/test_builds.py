"""Rewards, relics of the road, and the cards of a level."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Begin, Claim, Engage, Learn, Proceed, Rest, Study, Wear
from components.campaign.boosts import Boost, Perk
from components.campaign.customs import Customs, Relic
from components.campaign.events import Claimed
from components.campaign.squad import Company
from components.campaign.unlocks import Unlock
from game.content.campaign import stock_content
from systems.campaign.cards import cards_for
from systems.campaign.names import Register
from systems.campaign.progression import train
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import (
    LORE,
    alter,
    at,
    cast,
    in_battle,
    member,
    muster,
    refusal,
    small,
    table,
    told,
    unit,
    win,
)

RELICS = table(Relic, {"passives": ("steadfast",)}, bell={}, book={}, candle={}, drum={})
PERKS = table(Perk, {"repeats": True}, **{it: {"boost": Boost(**{it: 10})} for it in ("life", "damage", "attack")})


def victory(kind="battle", seed=0, rewards=3):
    match = at(kind, customs=Customs(rewards=rewards), relics=RELICS, seed=seed)
    win(match, do(match, Engage()).squad[0].name)
    return match


@pytest.mark.parametrize(("kind", "relics"), [("battle", {0, 1}), ("elite", {1}), ("boss", {3})])
def test_a_won_battle_offers_three_rewards_with_more_relics_the_harder_it_was(kind, relics):
    offers = [victory(kind, seed).view("blue").report.rewards for seed in range(12)]
    assert {len(set(it)) for it in offers} == {3}
    assert {sum(ware.kind == "relic" for ware in it) for it in offers} == relics


def test_one_reward_is_claimed_and_to_proceed_takes_the_first():
    for action, index in (Claim(2), 2), (Proceed(), 0):
        match = victory("boss")
        reward = match.view("blue").report.rewards[index]
        assert match.seat("blue").legal() == [Proceed(), Claim(0), Claim(1), Claim(2)]
        assert refusal(match, Claim(3)).startswith("no_such_choice")
        assert told(match, action) == [Claimed(reward)]
        assert (match.view("blue").relics, match.view("blue").phase) == ((reward.item,), "road")


def test_gold_and_experience_are_three_fifths_of_a_plain_battles():
    def claimed(kind):
        match = victory(rewards=9)
        return do(match, Claim([it.kind for it in match.view("blue").report.rewards].index(kind)))

    assert (claimed("gold").gold, claimed("gold").summary.gold_won) == (500 + 30 + 60, 30 + 60)
    assert [it.experience for it in claimed("experience").squad] == [10 + 6 + 6, 10 + 6]


def test_a_relic_that_the_squad_has_is_not_offered_and_holds_in_battle():
    content = small(customs=Customs(rewards=3), relics=RELICS)
    match = muster(content, squad="pair", difficulty="normal", road=("boss", "battle"), relics=("bell", "book"))
    do(match, match.seat("blue").legal()[0], Engage())
    assert ["steadfast" in unit(match, it).profile.traits for it in ("Ann", "Bob", "rat_2")] == [True, True, False]
    assert sorted(it.item for it in win(match).report.rewards if it.kind == "relic") == ["candle", "drum"]


def test_the_customs_of_the_lore_the_difficulty_and_the_relics_add_up():
    stingy = {"normal": replace(LORE.difficulties["normal"], customs=Customs(rewards=-2))}
    content = small(
        customs=Customs(rewards=3), difficulties=stingy, relics=table(Relic, eye={"customs": Customs(rewards=4)})
    )
    assert muster(content, squad="pair", difficulty="normal", relics=("eye",)).view("blue").customs.rewards == 5


def test_a_bounty_is_paid_for_each_kill_and_wounds_may_close_after_a_victory():
    match = in_battle(customs=Customs(bounty=4, recovery=50))
    view = win(cast(match, "rat_1", "sting", "Bob"))
    assert (view.report.gold, member(match, "Bob").life) == (38, 65)


def test_a_reprieve_raises_one_of_the_fallen_once():
    match = in_battle("battle", customs=Customs(reprieves=1), growth=replace(LORE.growth, levels=(900,)))
    view = win(cast(match, "rat_1", "smite", "Bob"))
    assert (member(match, "Bob").life, view.summary.reprieved, view.summary.fallen) == (20, ("Bob",), ())
    do(match, Proceed())
    do(match, match.seat("blue").legal()[0], Engage())
    assert [it.name for it in win(cast(match, "rat_1", "smite", "Bob")).squad] == ["Ann"]


def test_a_camp_may_grant_a_second_boon_but_not_the_same_one():
    match = at("camp", customs=Customs(boons=1))
    assert do(match, Rest("drill")).here.boons == ("sleep", "mend")
    assert do(match, Rest("mend")).here.boons == ()


def test_a_shrine_teaches_each_lesson_once():
    match = at("shrine", customs=Customs(short_lessons=1))
    do(match, Study("Ann", "ward"))
    assert refusal(match, Study("Bob", "ward")).startswith("not_offered")
    assert "rally" in do(match, Study("Bob", "rally")).squad[1].known


def test_a_level_offers_three_cards_and_no_others():
    match = alter(at("camp", perks=PERKS), "Ann", level=2, picks=1)
    cards = [it.ability for it in match.seat("blue").legal() if isinstance(it, Learn)]
    assert len(cards) == 3
    assert {it in PERKS for it in cards} == {True, False}
    other = next(it for it in ("ward", "call", "hide", *PERKS) if it not in cards)
    assert refusal(match, Learn("Ann", other)).startswith("not_dealt")


def test_a_perk_may_be_taken_again_and_adds_up():
    match = alter(at("camp", perks=PERKS), "Bob", level=3, picks=2)
    bob = do(match, Learn("Bob", "attack"), Learn("Bob", "attack")).squad[1]
    assert (bob.stats.attack, bob.perks, bob.picks) == (25, ("attack", "attack"), 0)


@pytest.mark.parametrize("kind", ["shieldbearer", "thresher", "poacher", "cutthroat", "barber_surgeon", "hedge_witch"])
def test_the_stock_cards_never_run_dry_and_differ_between_runs(kind):
    content = stock_content()
    assert len({tuple(cards_for(Register(content, seed).enrol(kind, 2), content)) for seed in range(6)}) > 3
    company = Company(0, (replace(Register(content, 0).enrol(kind), level=31, picks=30),), (), ())
    while (fighter := company.squad[0]).picks:
        cards = cards_for(fighter, content)
        assert len(set(cards)) == 3
        once = [it for it in cards if it not in content.lore.perks or not content.lore.perks[it].repeats]
        company = train(company, None, content, Learn(fighter.name, (once or cards)[0]))


def test_the_muster_offers_what_is_locked_only_once_the_scenario_unlocks_it():
    unlock = Unlock()
    content = small(
        squads=LORE.squads | {"loner": replace(LORE.squads["loner"], unlock=unlock)},
        difficulties=LORE.difficulties | {"hard": replace(LORE.difficulties["hard"], unlock=unlock)},
    )
    view = muster(content).view("blue")
    assert ([it.squad for it in view.candidates], [it.squad for it in view.locked]) == (["pair"], ["loner"])
    assert refusal(muster(content), Begin("pair", "hard")).startswith("not_offered")
    assert do(muster(content, unlocked=("loner", "hard")), Begin("loner", "hard")).difficulty == "hard"


def test_no_gear_is_offered_that_nobody_could_put_on():
    def offered(seed):
        match = at("battle", kinds=("guard",), stash=("sword",), customs=Customs(rewards=9), seed=seed)
        name = match.view("blue").squad[0].name
        do(match, Wear(name, "sword"), Engage())
        return {it.item for it in win(match, name).report.rewards if it.kind == "gear"}

    assert [offered(seed) for seed in range(3)] == [{"plates", "whistle"}] * 3
