"""What gold buys, and the free night in a camp. Life costs 30 gold a hundred here, and armor 40."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Buy, Dismiss, Heal, Hire, Repair, Rest, Sell, Study
from components.campaign.events import Done, LevelGained
from components.campaign.squad import Company, SpareGear
from components.campaign.view import Difference, Preview
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import LORE, alter, at, go_on, member, refusal, set_out, told

NOT_OFFERED = "not_offered: this stop does not offer that, or offers it no longer"
NO_GOLD = "no_gold: there is not enough gold"


def hurt(match):
    return alter(alter(match, "Ann", life=40, armor=10), "Bob", life=20)


def state(view):
    return view.gold, [(it.life, it.armor) for it in view.squad]


def recruits(match):
    return [it.member.name for it in match.view("blue").here.recruits]


@pytest.mark.parametrize(
    ("deed", "gold", "after"),
    [
        (Heal(), 500, (464, [(100, 10), (80, 0)])),
        (Heal("Ann"), 500, (482, [(100, 10), (20, 0)])),
        (Heal("Ann"), 18, (0, [(100, 10), (20, 0)])),
        (Heal("Ann"), 17, (0, [(96, 10), (20, 0)])),
        (Heal(), 21, (0, [(50, 10), (80, 0)])),
        (Heal(), 1, (0, [(40, 10), (23, 0)])),
        (Repair(), 500, (488, [(40, 40), (20, 0)])),
        (Repair("Ann"), 5, (0, [(40, 22), (20, 0)])),
    ],
)
def test_gold_heals_and_repairs_the_worst_off_first_as_far_as_it_goes(deed, gold, after):
    assert state(do(hurt(set_out(gold=gold)), deed)) == after


def test_the_worst_off_is_the_one_with_the_smallest_share_of_its_life():
    match = alter(alter(set_out(gold=3), "Ann", life=45), "Bob", life=40)
    assert state(do(match, Heal())) == (0, [(55, 40), (40, 0)])


@pytest.mark.parametrize("stop", ["battle", "camp", "shop", "shrine"])
def test_gold_heals_and_repairs_anywhere_between_battles(stop):
    assert state(do(hurt(at(stop)), Heal(), Repair())) == (452, [(100, 40), (80, 0)])


@pytest.mark.parametrize(("life", "price"), [(99, 1), (90, 3), (89, 4)])
def test_a_price_is_rounded_up(life, price):
    assert do(alter(set_out(), "Ann", life=life), Heal()).gold == 500 - price


def test_healing_takes_the_gold_for_one_point_at_least():
    dear = replace(LORE.prices, heal=200)
    assert refusal(hurt(set_out(gold=1, prices=dear)), Heal()) == NO_GOLD
    assert state(do(hurt(set_out(gold=2, prices=dear)), Heal())) == (0, [(40, 10), (21, 0)])


def test_with_an_empty_purse_the_forecast_shows_the_whole_cure():
    forecast = hurt(set_out(gold=0)).seat("blue").forecast(Heal())
    assert (forecast.refusal, forecast.price, [it.after.life for it in forecast.members]) == ("no_gold", 36, [100, 80])


def test_the_whole_are_not_healed_or_repaired():
    match = set_out()
    assert refusal(match, Heal()) == "unhurt: there are no wounds to heal"
    assert refusal(match, Repair()) == "undented: there is no armor to repair"
    assert refusal(hurt(match), Repair("Bob")).startswith("undented")
    assert refusal(match, Heal("Zed")) == "no_unit: the squad has no such member"


def test_a_shop_sells_each_ware_once():
    match = at("shop")
    assert told(match, Buy("sword"), Buy("salve")) == [Done(Buy("sword"), 460), Done(Buy("salve"), 439)]
    view = match.view("blue")
    assert (view.gold, view.stash, view.potions) == (439, (SpareGear("sword", 0),), ("salve",))
    assert {it.item for it in view.here.wares} == {"coat", "plates", "whistle", "tonic"}
    assert refusal(match, Buy("sword")) == refusal(match, Buy("axe")) == NOT_OFFERED


@pytest.mark.parametrize(
    ("stop", "deed", "price"), [("shop", Buy("sword"), 40), ("camp", Hire("Cid"), 45), ("shop", Hire("Cid"), 25)]
)
def test_the_last_coin_buys_and_one_fewer_does_not(stop, deed, price):
    assert do(at(stop, gold=price), deed).gold == 0
    assert refusal(at(stop, gold=price - 1), deed) == NO_GOLD


def test_the_satchel_holds_four_potions():
    match = at("shop", potions=("tonic",) * 3)
    assert refusal(match, Buy("salve", "Ann")) == "not_gear: only gear can be put on"
    assert do(match, Buy("salve")).potions == ("tonic", "tonic", "tonic", "salve")
    assert refusal(match, Buy("tonic")) == "satchel_full: the satchel is full"


def test_a_shop_buys_gear_at_half_price_rounded_down():
    match = at("shop", stash=("coat", "sword", "coat"))
    assert match.seat("blue").forecast(Sell("sword")).price == -20
    view = do(match, Sell("sword"), Sell("coat"))
    assert (view.gold, view.stash) == (532, (SpareGear("coat"),))
    assert refusal(match, Sell("sword")) == "not_in_stash: the stash holds no such gear"


@pytest.mark.parametrize("stop", [None, "battle", "camp", "shrine"])
def test_only_a_shop_buys_and_sells(stop):
    match = at(stop, stash=("coat",)) if stop else set_out(stash=("coat",))
    assert refusal(match, Sell("coat")) == "no_shop: only a shop buys gear"
    assert refusal(match, Buy("sword")) == refusal(match, Buy("ward")) == NOT_OFFERED


def test_a_stop_offers_only_what_it_holds():
    for match in set_out(), at("battle"):
        assert {refusal(match, it) for it in (Rest("sleep"), Hire("Cid"), Study("Ann", "ward"))} == {NOT_OFFERED}
    match = at("shop")
    assert refusal(match, Rest("sleep")) == refusal(match, Study("Ann", "sword")) == NOT_OFFERED


def test_a_recruit_joins_at_the_end_of_the_squad_and_is_offered_no_longer():
    match = at("camp")
    offered = match.view("blue").here.recruits[1].member
    assert match.seat("blue").forecast(Hire("Dot")).members == (Difference(None, offered),)
    view = do(match, Hire("Dot"))
    assert (view.gold, view.squad[2:], recruits(match), len(view.here.boons)) == (455, (offered,), ["Cid"], 3)
    assert refusal(match, Hire("Dot")) == NOT_OFFERED


def test_a_squad_holds_six_and_a_blacksmith_takes_a_place():
    match = at("shop", kinds=("guard",) * 5)
    fighter, smith = recruits(match)
    assert len(do(match, Hire(smith)).squad) == 6
    assert refusal(match, Hire(fighter)) == "squad_full: the squad is full"
    assert len(do(match, Dismiss(smith), Hire(fighter)).squad) == 6


def test_one_blacksmith_is_enough():
    match = at("shop", "shop")
    do(match, Hire("Cid"))
    assert refusal(match, Heal("Cid")) == "does_not_fight: a blacksmith does not fight"
    fighter, smith = recruits(go_on(match))
    assert refusal(match, Hire(smith)) == "has_blacksmith: the squad has a blacksmith already"
    assert Hire(fighter) in match.seat("blue").legal()


@pytest.mark.parametrize(
    ("boon", "ann", "bob"),
    [("sleep", (90, 10, 0), (80, 0, 0)), ("mend", (40, 40, 0), (70, 0, 0)), ("drill", (40, 10, 10), (70, 0, 10))],
)
def test_a_camp_gives_one_free_night_of_sleep_mending_or_drill(boon, ann, bob):
    match = alter(hurt(at("camp", kinds=("guard", "archer", "blacksmith"))), "Bob", life=70)
    view = do(match, Rest(boon))
    assert [(it.life, it.armor, it.experience) for it in view.squad] == [ann, bob, (0, 0, 0)]
    assert (view.gold, view.here.boons, len(view.here.recruits)) == (500, (), 2)
    assert {refusal(match, Rest(again)) for again in ("sleep", "mend", "drill")} == {NOT_OFFERED}


def test_drill_is_worth_a_battle_of_its_region_and_its_levels_are_announced():
    match = set_out("shrine", "shrine", "shrine", "camp")
    for _ in range(4):
        go_on(match)
    assert told(match, Rest("drill")) == [Done(Rest("drill"), 500), LevelGained("Ann", 3), LevelGained("Bob", 3)]
    assert member(match, "Ann").experience == 50


def test_a_forecast_shows_what_a_purchase_changes_and_changes_nothing():
    match = at("shop", potions=("salve",))
    before, forecast = match.view("blue"), match.seat("blue").forecast(Buy("sword", "Bob"))
    assert match.view("blue") == before
    squad = do(match, Buy("sword", "Bob")).squad
    changes = (Difference(before.squad[1], squad[1]),)
    assert forecast == Preview(refusal=None, price=40, members=changes, after=Company(460, squad, (), ("salve",)))
    unchanged = Preview(refusal="not_offered", price=0, members=(), after=forecast.after)
    assert match.seat("blue").forecast(Buy("sword")) == unchanged


def test_the_summary_counts_what_was_spent_and_no_sale():
    view = do(at("shop", stash=("coat",)), Buy("sword"), Sell("coat"), Buy("tonic"))
    assert (view.summary.gold_spent, view.summary.gold_won) == (41, 0)
