"""Wearing, stowing and dismissing, and what gear does to a fighter's stats."""

import pytest
from msgspec.structs import asdict, replace

from components.campaign.actions import Buy, Dismiss, Promote, Stow, Wear
from components.campaign.content import Boost, Gear
from components.campaign.squad import SpareGear
from components.campaign.view import Difference
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import CATALOGUE, LORE, alter, at, member, refusal, set_out, table, unit


def with_charm(boost):
    return set_out(stash=("relic",), gear=LORE.gear | table(Gear, relic={"slot": "charm", "price": 1, "boost": boost}))


def with_armor(kind, armor, **options):
    units = CATALOGUE.units | {kind: replace(CATALOGUE.units[kind], armor=armor)}
    return set_out(catalogue=replace(CATALOGUE, units=units), **options)


def test_a_fighter_wears_a_weapon_something_on_the_body_and_a_charm():
    match = at(stash=("sword", "coat", "plates", "whistle"))
    view = do(match, Wear("Ann", "plates"), Wear("Ann", "sword"), Wear("Ann", "whistle"))
    assert view.squad[0].gear == {"weapon": "sword", "body": "plates", "charm": "whistle"}
    assert (view.gold, view.stash) == (500, (SpareGear("coat"),))
    ann = unit(match, "Ann")
    assert (ann.armor, ann.max_armor, ann.profile.damage, ann.profile.attack) == (60, 60, 55, 6)
    assert {slot: it.id for slot, it in ann.profile.abilities.items()} == {1: "smite", 4: "call"}
    view = do(match, Stow("Ann", "charm"), Stow("Ann", "body"))
    [ann, _] = view.squad
    assert (ann.gear, ann.armor, ann.stats.max_armor, ann.stats.item_ability) == ({"weapon": "sword"}, 40, 40, None)
    assert view.stash == (SpareGear("coat"), SpareGear("whistle"), SpareGear("plates"))


def test_what_was_in_the_slot_goes_to_the_stash():
    view = do(at("shop", stash=("axe",)), Wear("Ann", "axe"), Buy("sword", "Ann"))
    assert (view.squad[0].gear, view.squad[0].stats.damage) == ({"weapon": "sword"}, 55)
    assert (view.gold, view.stash) == (460, (SpareGear("axe"),))


@pytest.mark.parametrize(
    ("deed", "cause"),
    [
        (Wear("Ann", "coat"), "needs_unarmored: it fits only a kind that has no armor of its own"),
        (Buy("coat", "Ann"), "needs_unarmored: it fits only a kind that has no armor of its own"),
        (Wear("Bob", "plates"), "needs_armored: it fits only a kind that has armor of its own"),
        (Wear("Ann", "sword"), "not_in_stash: the stash holds no such gear"),
        (Wear("Cid", "coat"), "does_not_fight: a blacksmith does not fight"),
        (Stow("Cid", "body"), "does_not_fight: a blacksmith does not fight"),
        (Stow("Ann", "body"), "slot_empty: nothing is worn there"),
        (Dismiss("Zed"), "no_unit: the squad has no such member"),
    ],
)
def test_gear_is_refused_where_it_does_not_belong(deed, cause):
    assert refusal(at("shop", kinds=("guard", "archer", "blacksmith"), stash=("coat", "plates")), deed) == cause


def test_what_fits_goes_by_the_armor_of_the_kind_and_not_by_what_is_left_or_worn():
    match = alter(set_out(stash=("coat", "plates")), "Ann", armor=0)
    do(match, Wear("Bob", "coat"))
    assert refusal(match, Wear("Bob", "plates")).startswith("needs_armored")
    assert Wear("Ann", "plates") in match.seat("blue").legal()


def test_one_point_of_armor_makes_a_kind_armored():
    assert do(with_armor("archer", 1, stash=("plates",)), Wear("Bob", "plates")).squad[1].armor == 21


def test_dents_deeper_than_a_new_kinds_armor_leave_it_none():
    assert do(alter(with_armor("captain", 10), "Ann", armor=5, level=3), Promote("Ann")).squad[0].armor == 0


def test_gear_keeps_its_dents_when_it_changes_hands():
    match = set_out(kinds=("archer", "archer"), stash=("coat",))
    do(match, Wear("Ann", "coat"))
    view = do(alter(match, "Ann", armor=20), Stow("Ann", "body"))
    assert (view.stash, view.squad[0].armor) == ((SpareGear("coat", 30),), 0)
    bob = do(match, Wear("Bob", "coat")).squad[1]
    assert (bob.armor, bob.stats.max_armor) == (20, 50)


def test_of_two_alike_pieces_the_less_dented_is_taken():
    match = set_out(kinds=("archer", "archer"), stash=("coat", "coat"))
    do(match, Wear("Ann", "coat"), Wear("Bob", "coat"))
    do(alter(match, "Ann", armor=20), Stow("Ann", "body"), Stow("Bob", "body"))
    view = do(match, Wear("Ann", "coat"))
    assert (view.squad[0].armor, view.stash) == (50, (SpareGear("coat", 30),))


def test_changing_a_weapon_heals_and_mends_nothing():
    view = do(alter(set_out(stash=("sword",)), "Ann", life=7, armor=3), Wear("Ann", "sword"), Stow("Ann", "weapon"))
    assert (view.squad[0].life, view.squad[0].armor, view.stash) == (7, 3, (SpareGear("sword", 0),))


@pytest.mark.parametrize(
    ("boost", "changed"),
    [
        (Boost(life=25, damage=-11), {"max_life": 125, "damage": 44}),
        (Boost(attack=1, defense=2, speed=3), {"attack": 6, "defense": 32, "speed": 6}),
        (Boost(armor=1, initiative=-10, charges=5), {"max_armor": 41, "initiative": -1, "charges": 8}),
        (Boost(life=-100, damage=-100, speed=-9), {"max_life": 1, "damage": 1, "speed": 1}),
        (Boost(attack=-99, defense=-99, charges=-9), {"attack": 0, "defense": 0, "charges": 0}),
        (Boost(charges=7, initiative=-2000), {"charges": 9, "initiative": -1000}),
        (Boost(resist={"fire": 30, "cold": -10}), {"resist": {"fire": 50, "cold": -10}}),
        (Boost(resist={"fire": 90, "cold": -120}), {"resist": {"fire": 100, "cold": -100}}),
        (Boost(passives=("steadfast", "tireless")), {"passives": ("tireless", "steadfast")}),
    ],
)
def test_a_boost_adds_to_the_stats_within_their_limits(boost, changed):
    match = with_charm(boost)
    plain = asdict(member(match, "Ann").stats)
    assert asdict(do(match, Wear("Ann", "relic")).squad[0].stats) == plain | changed


def test_taking_off_gear_that_gave_life_never_kills():
    match = with_charm(Boost(life=50))
    do(match, Wear("Ann", "relic"))
    assert do(alter(match, "Ann", life=10), Stow("Ann", "charm")).squad[0].life == 1


def test_one_who_is_dismissed_leaves_its_gear_in_the_stash():
    match = set_out(stash=("sword", "coat"))
    do(match, Wear("Bob", "sword"), Wear("Bob", "coat"))
    bob = member(alter(match, "Bob", armor=45), "Bob")
    assert match.seat("blue").forecast(Dismiss("Bob")).members == (Difference(bob, None),)
    view = do(match, Dismiss("Bob"))
    assert ([it.name for it in view.squad], view.gold) == (["Ann"], 500)
    assert view.stash == (SpareGear("sword", 0), SpareGear("coat", 5))
    assert refusal(match, Dismiss("Ann")) == "last_fighter: the squad needs at least one fighter"
