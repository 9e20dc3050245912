"""Injuries, and healing that comes too late to last."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Engage, Heal, Learn, Proceed, Repair, Rest, Stow, Wear
from components.campaign.boosts import Boost, Injury, Perk
from components.campaign.customs import Customs
from components.campaign.encounters import Encounter, Post
from components.hex_battle.actions import Drink
from components.hex_battle.bosses import SecondPhase
from systems.campaign.fighting import dressings_hold
from tests.systems.campaign.runs import do, travel
from tests.systems.campaign.small import LORE, alter, at, cast, member, refusal, table, turn_of, unit, win

INJURIES = table(Injury, ribs={"boost": Boost(life=-25)})
HARSH = Customs(injury_below=25, injury_chance=100)


def stung(life, customs=HARSH, **options):
    """Bob starts with this much life, and a sting takes 30."""
    match = alter(at("battle", "camp", customs=customs, injuries=INJURIES, **options), "Bob", life=life)
    do(match, Engage())
    return cast(match, "rat_1", "sting", "Bob")


def drinks(match):
    do(turn_of(match, "Bob"), Drink("salve"))
    return match


@pytest.mark.parametrize(("life", "injury", "after"), [(50, None, (20, 80)), (49, "ribs", (19, 60))])
def test_a_fighter_brought_below_the_share_takes_an_injury(life, injury, after):
    view = win(stung(life))
    assert [it.injury for it in view.report.fortunes] == [None, injury]
    assert (view.squad[1].life, view.squad[1].stats.max_life) == after


def test_to_be_healed_afterwards_does_not_spare_it_and_to_march_in_low_is_no_injury():
    assert win(drinks(stung(49, potions=("salve",)))).squad[1].injuries == ("ribs",)
    match = alter(at(customs=HARSH, injuries=INJURIES), "Bob", life=1)
    do(match, Engage())
    assert win(match).squad[1].injuries == ()


def test_an_injury_comes_as_often_as_its_chance_says():
    def hurt(seed):
        match = at("battle", customs=replace(HARSH, injury_chance=30), injuries=INJURIES, seed=seed)
        name = match.view("blue").squad[1].name
        do(alter(match, name, life=40), Engage())
        return bool(win(cast(match, "rat_1", "sting", name), match.view("blue").squad[0].name).squad[1].injuries)

    assert 10 <= sum(map(hurt, range(60))) <= 26


def test_gold_does_not_cure_an_injury_but_a_camp_does():
    match = stung(40)
    win(match)
    bob = do(match, Proceed(), Heal()).squad[1]
    assert (bob.life, bob.injuries) == (60, ("ribs",))
    assert travel(match).here.boons == ("sleep", "mend", "drill", "tend")
    bob = do(match, Rest("tend")).squad[1]
    assert (bob.life, bob.stats.max_life, bob.injuries) == (80, 80, ())
    assert refusal(at("camp", injuries=INJURIES), Rest("tend")).startswith("uninjured")


def test_the_gold_spent_on_care_is_counted():
    match = alter(at("camp"), "Ann", life=50, armor=20)
    assert do(match, Heal(), Repair()).summary.gold_on_care == 15 + 8


@pytest.mark.parametrize(("killed", "holds", "life", "slipped"), [(1, True, 60, 0), (2, False, 50, 10)])
def test_healing_lasts_only_until_half_the_foes_have_fallen(killed, holds, life, slipped):
    four = {"battles": {"rats": Encounter(title="Rats", foes=("rat",) * 4)}}
    match = stung(80, Customs(loose_dressings=1), vale=four, potions=("salve",))
    for number in range(killed):
        cast(match, "Ann", "smite", f"rat_{number + 1}")
    assert dressings_hold(match.view("blue")) == holds
    assert unit(drinks(match), "Bob").life == 60
    for number in range(killed, 4):
        cast(match, "Ann" if number < 3 else "Bob", "smite", f"rat_{number + 1}")
    assert (member(match, "Bob").life, match.view("blue").report.fortunes[1].slipped) == (life, slipped)


def test_healing_lasts_while_a_boss_lives():
    boss = Post(kind="rat", second_phase=SecondPhase(title="Worse"))
    match = stung(
        80, Customs(loose_dressings=1), vale={"battles": {"rats": Encounter(title="Rats", foes=(boss, "rat"))}}
    )
    assert dressings_hold(cast(match, "Ann", "smite", "rat_2").view("blue"))


def test_late_healing_does_not_make_up_for_a_later_wound():
    match = stung(80, Customs(loose_dressings=1), potions=("salve", "salve"))
    drinks(cast(cast(match, "Ann", "smite", "rat_2"), "rat_1", "sting", "Bob"))
    assert win(match).squad[1].life == 20


def test_a_night_spent_on_armor_adds_some_for_good_which_no_change_of_gear_takes_away():
    perks = table(Perk, patched={"boost": Boost(armor=10), "repeats": True, "dealt": False})
    match = at("camp", perks=perks, growth=replace(LORE.growth, mending_perk="patched"), stash=("plates",))
    assert [it.armor for it in do(alter(match, "Ann", armor=5), Rest("mend")).squad] == [50, 10]
    assert do(match, Wear("Ann", "plates"), Stow("Ann", "body")).squad[0].armor == 50
    assert Learn("Bob", "patched") not in alter(match, "Bob", level=2, picks=1).seat("blue").legal()


def test_a_roles_boost_is_on_its_members_and_not_on_foes():
    match = at(growth=replace(LORE.growth, by_role={"tank": Boost(damage=30), "support": Boost(life=50)}))
    assert [(unit(match, it).max_life, unit(match, it).profile.damage) for it in ("Ann", "rat_1")] == [
        (100, 65),
        (100, 150),
    ]
