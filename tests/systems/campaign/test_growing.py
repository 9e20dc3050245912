"""Levels, abilities, shrines and promotion. Levels come at 20, 50, 100, 160 and 230 experience here, and add 10%."""

import pytest

from components.campaign import actions
from components.campaign.actions import Equip, Learn, Promote, Rest, Study
from components.campaign.events import Done
from systems.campaign.progression import promotion_level
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import alter, at, member, refusal, set_out, told, unit

KNOWN_ALREADY = "known_already: it knows that already"


@pytest.mark.parametrize(
    ("experience", "level", "life", "damage"),
    [(19, 1, 100, 50), (20, 2, 110, 55), (49, 2, 110, 55), (50, 3, 120, 60), (230, 6, 150, 75), (9999, 6, 150, 75)],
)
def test_each_level_adds_life_and_damage_and_a_pick_and_wounds_stay(experience, level, life, damage):
    ann = do(alter(at("camp"), "Ann", life=70, armor=5, experience=experience - 10), Rest("drill")).squad[0]
    assert (ann.experience, ann.level, ann.picks) == (experience, level, level - 1)
    assert (ann.stats.max_life, ann.stats.damage, ann.life, ann.armor) == (life, damage, life - 30, 5)


def test_picks_that_are_not_spent_add_up():
    assert do(alter(at("camp"), "Ann", experience=45, level=2, picks=1), Rest("drill")).squad[0].picks == 2


def test_a_level_teaches_one_ability_of_your_choice_for_nothing():
    match = alter(set_out(), "Ann", picks=1)
    assert refusal(match, Learn("Ann", "rally")) == "cannot_learn: its kind cannot learn that"
    assert refusal(match, Learn("Ann", "smite")) == KNOWN_ALREADY
    assert told(match, Learn("Ann", "call")) == [Done(Learn("Ann", "call"), 500)]
    ann = member(match, "Ann")
    assert (ann.picks, ann.known, ann.equipped) == (0, ("smite", "call"), ("smite", "call"))
    assert refusal(match, Learn("Ann", "ward")) == "no_pick: a new level is needed to learn another ability"


@pytest.fixture
def learned():
    match = alter(at(), "Ann", picks=3)
    do(match, Learn("Ann", "ward"), Learn("Ann", "call"), Learn("Ann", "hide"))
    return match


def test_three_abilities_can_be_equipped(learned):
    ann = member(learned, "Ann")
    assert (ann.known, ann.equipped) == (("smite", "ward", "call", "hide"), ("smite", "ward", "call"))
    assert refusal(learned, Equip("Ann", "hide", 4)) == "no_slot: there is no such slot"
    assert refusal(learned, Equip("Ann", "hide", 0)).startswith("no_slot")
    assert refusal(learned, Equip("Ann", "rally", 1)) == "not_known: it does not know that ability"
    assert refusal(learned, Equip("Ann", "ward", 2)) == "equipped_already: that ability is in that slot already"


@pytest.mark.parametrize(
    ("ability", "slot", "slots"),
    [("hide", 1, "hide ward call"), ("hide", 3, "smite ward hide"), ("call", 1, "call ward smite")],
)
def test_an_ability_replaces_the_one_in_its_slot_or_swaps_with_it(learned, ability, slot, slots):
    assert Equip("Ann", ability, slot) in learned.seat("blue").legal()
    do(learned, Equip("Ann", ability, slot))
    assert [it.id for it in unit(learned, "Ann").profile.abilities.values()] == slots.split()


def test_no_slot_is_left_empty_before_a_full_one():
    assert refusal(set_out(), Equip("Ann", "smite", 2)).startswith("no_slot")


def test_a_shrine_teaches_abilities_for_gold_to_all_who_pay():
    match = at("shrine")
    view = do(match, Study("Ann", "rally"), Study("Bob", "rally"))
    assert [(it.known[-1], it.equipped[-1], it.picks) for it in view.squad] == [
        ("rally", "rally", 0),
        ("rally", "hide", 0),
    ]
    assert (view.gold, refusal(match, Study("Ann", "rally"))) == (430, KNOWN_ALREADY)


def test_a_shrine_teaches_passives_for_gold():
    match = at("shrine", kinds=("guard", "blacksmith"))
    view = do(match, Study("Ann", "steadfast"))
    [ann, _] = view.squad
    assert (view.gold, ann.taught, ann.stats.passives) == (440, ("steadfast",), ("tireless", "steadfast"))
    assert refusal(match, Study("Ann", "steadfast")) == refusal(match, Study("Ann", "tireless")) == KNOWN_ALREADY
    assert refusal(match, Study("Bob", "ward")).startswith("does_not_fight")


@pytest.mark.parametrize(
    ("kind", "level", "higher", "price"), [("guard", 3, "captain", 40), ("captain", 6, "marshal", 80)]
)
def test_at_levels_3_and_6_gold_promotes_a_fighter_to_the_next_tier(kind, level, higher, price):
    match = alter(set_out(kinds=(kind,), gold=price), "Ann", level=level - 1)
    assert refusal(match, Promote("Ann")) == "level_too_low: its level is too low"
    view = do(alter(match, "Ann", level=level), Promote("Ann"))
    assert (view.squad[0].kind, view.squad[0].level, view.gold) == (higher, level, 0)
    poor = alter(set_out(kinds=(kind,), gold=price - 1), "Ann", level=level)
    assert refusal(poor, Promote("Ann")).startswith("no_gold")


def test_a_promotion_keeps_wounds_and_dents_and_teaches_the_new_kinds_abilities():
    match = alter(set_out(), "Ann", level=3, life=110, armor=35, picks=1)
    ann = do(match, Learn("Ann", "ward"), Promote("Ann")).squad[0]
    assert (ann.life, ann.stats.max_life, ann.armor, ann.stats.max_armor) == (170, 180, 55, 60)
    assert ann.known == ann.equipped == ("smite", "ward", "rally")


def test_tier_3_brings_an_ability_of_its_own_into_the_first_slot(learned):
    ann = do(alter(learned, "Ann", level=6), Promote("Ann"), Promote("Ann")).squad[0]
    assert (ann.known[4:], ann.equipped) == (("rally", "doom"), ("doom", "smite", "ward"))
    assert refusal(learned, Promote("Ann")) == "top_tier: there is no higher tier"


def test_the_level_of_the_next_promotion_is_told_only_where_there_is_one():
    view = set_out(kinds=("guard", "captain", "marshal", "archer", "blacksmith")).view("blue")
    assert [promotion_level(it, view.content) for it in view.squad] == [3, 6, None, None, None]


def test_every_possible_deed_is_listed_once():
    match = at("shop", kinds=("guard", "blacksmith"), gold=40, stash=("axe", "sword", "sword"))
    do(match, actions.Wear("Ann", "axe"))
    alter(match, "Ann", life=1, armor=1, level=3, picks=1)
    expected = [
        actions.Travel("2b"),
        *(deed(name) for deed in (actions.Heal, actions.Repair) for name in (None, "Ann")),
        *(actions.Buy(item) for item in ("sword", "coat", "whistle", "salve", "tonic")),
        *(actions.Buy(item, "Ann") for item in ("sword", "whistle")),
        *(Learn("Ann", ability) for ability in ("ward", "call", "hide")),
        *(actions.Sell("sword"), actions.Wear("Ann", "sword"), actions.Stow("Ann", "weapon")),
        *(actions.Dismiss("Bob"), Promote("Ann")),
    ]
    assert sorted(match.seat("blue").legal(), key=repr) == sorted(expected, key=repr)


@pytest.mark.parametrize(
    ("stop", "offers"),
    [
        ("camp", {Rest("sleep"), Rest("mend"), Rest("drill"), actions.Hire("Bob"), actions.Hire("Cid")}),
        ("shrine", {Study("Ann", "ward"), Study("Ann", "rally"), Study("Ann", "steadfast")}),
    ],
)
def test_what_a_stop_offers_is_listed(stop, offers):
    assert set(at(stop, kinds=("guard",)).seat("blue").legal()) == {actions.Travel("2b"), *offers}
