"""Changing gear or tier mends nothing, and moves no dent. Ann has 40 armor of her own."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Engage, Heal, Proceed, Promote, Repair, Rest, Sell, Stow, Wear
from components.campaign.content import Boost, Gear
from components.campaign.squad import SpareGear
from game.storage import saves
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import CATALOGUE, LORE, alter, at, cast, go_on, member, set_out, table, win

OFF = Stow("Ann", "body")


def plated(*road, armor, **options):
    """Ann has this much left, and puts on new plates of 20."""
    match = alter(at(*road, stash=("plates",), **options), "Ann", armor=armor)
    do(match, Wear("Ann", "plates"))
    return match


def stripped(match):
    """Ann's own armor, and the dents of her plates."""
    view = do(match, OFF)
    return view.squad[0].armor, view.stash[-1].dents


@pytest.mark.parametrize("armor", [0, 25, 40])
def test_putting_armor_on_and_taking_it_off_mends_nothing(tmp_path, armor):
    saves.save(plated(armor=armor), tmp_path / "run.json")
    match = saves.load(tmp_path / "run.json")
    assert (member(match, "Ann").armor, stripped(match)) == (armor + 20, (armor, 0))


def stung(match):
    """Ann takes a shot of 30 in a battle that she wins."""
    do(match, Engage())
    win(cast(match, "rat_1", "sting", "Ann"))
    do(match, Proceed())
    return match


def test_a_shot_dents_the_gear_first():
    assert stripped(stung(plated("battle", armor=25))) == (15, 20)


@pytest.mark.parametrize(("gold", "left"), [(2, (5, 0)), (500, (40, 0))])
def test_a_repair_takes_out_dents_that_were_there_before_the_gear(gold, left):
    match = plated(armor=0, gold=gold)
    do(match, Repair("Ann"))
    assert stripped(match) == left


@pytest.mark.parametrize("mending", [Repair("Ann"), Rest("mend")])
def test_dents_once_mended_are_forgotten(mending):
    match = plated("camp", "battle", armor=0)
    do(match, mending)
    assert stripped(stung(go_on(match))) == (30, 20)


def test_a_blacksmith_takes_out_old_dents_too():
    match = stung(plated("battle", "battle", armor=25, kinds=("guard", "blacksmith")))
    assert (member(match, "Ann").armor, member(match, "Ann").dents) == (60, {})


def test_each_of_two_armored_pieces_keeps_its_own_dents():
    gear = LORE.gear | table(Gear, buckler={"slot": "weapon", "price": 1, "boost": Boost(armor=30)})
    match = set_out(stash=("plates", "buckler"), gear=gear)
    do(match, Wear("Ann", "plates"))
    view = do(alter(match, "Ann", armor=45), Wear("Ann", "buckler"), Stow("Ann", "weapon"), OFF)
    assert (view.squad[0].armor, view.stash) == (40, (SpareGear("buckler", 0), SpareGear("plates", 15)))


@pytest.mark.parametrize(("armor", "left"), [(60, (30, 0)), (10, (0, 0))])
def test_a_promotion_keeps_a_fighters_own_dents_off_its_gear(armor, left):
    units = CATALOGUE.units | {"captain": replace(CATALOGUE.units["captain"], armor=armor)}
    match = alter(plated(armor=10, catalogue=replace(CATALOGUE, units=units)), "Ann", level=3)
    do(match, Promote("Ann"))
    assert stripped(match) == left


def test_gear_that_a_promotion_stows_takes_its_dents_along():
    units = CATALOGUE.units | {"captain": replace(CATALOGUE.units["captain"], armor=0)}
    match = alter(plated(armor=40, catalogue=replace(CATALOGUE, units=units)), "Ann", level=3, armor=45)
    view = do(match, Promote("Ann"))
    assert (view.squad[0].gear, view.squad[0].armor, view.stash) == ({}, 0, (SpareGear("plates", 15),))


def test_of_two_alike_pieces_the_more_dented_is_sold():
    match = at("shop", stash=("plates", "plates"))
    do(match, Wear("Ann", "plates"))
    assert do(alter(match, "Ann", armor=45), OFF, Sell("plates")).stash == (SpareGear("plates", 0),)


@pytest.mark.parametrize(("share", "first", "then"), [(50, (1,), (2, 1)), (-50, (), (1, 2))])
def test_gear_that_changes_life_heals_nobody_by_going_on_and_off(share, first, then):
    gear = table(Gear, relic={"slot": "charm", "price": 1, "boost": Boost(life=share)})
    match, deeds = set_out(stash=("relic",), gear=gear), {1: Wear("Ann", "relic"), 2: Stow("Ann", "charm")}
    do(match, *map(deeds.get, first))
    alter(match, "Ann", life=10)
    assert [do(match, deeds[it]).squad[0].life for it in then] == [1, 10]


def stowed_with_deep_wounds():
    """Ann had 10 of 200 life, and has taken off the charm that doubled it."""
    gear = table(Gear, relic={"slot": "charm", "price": 1, "boost": Boost(life=100)})
    match = set_out(stash=("relic",), gear=gear)
    do(match, Wear("Ann", "relic"))
    do(alter(match, "Ann", life=10), Stow("Ann", "charm"))
    return match


def test_healing_without_the_gear_that_gave_life_heals_only_what_is_paid_for():
    match = stowed_with_deep_wounds()
    deeds = Heal("Ann"), Wear("Ann", "relic"), Stow("Ann", "charm"), Wear("Ann", "relic")
    assert [do(match, deed).squad[0].life for deed in deeds] == [100, 10 + 99, 9, 10 + 99]


def test_wounds_that_did_not_fit_take_nothing_from_a_promotion():
    match = stowed_with_deep_wounds()
    ann = do(alter(match, "Ann", level=3), Heal("Ann"), Promote("Ann")).squad[0]
    assert ann.life == ann.stats.max_life > 100
    ann = do(match, Wear("Ann", "relic")).squad[0]
    assert ann.stats.max_life - ann.life == 190 - 99
