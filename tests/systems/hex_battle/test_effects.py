"""What each effect of an ability or a potion does."""

import pytest
from msgspec.structs import replace

from components.hex_battle.actions import Attack, Cast, Drink, Skip
from components.hex_battle.content import Cleanse, Dash, Harm, Heal, Inflict, Item, Mend, Push, Recharge, Summon, Taunt
from components.hex_battle.events import Healed, ItemUsed, Mended, Recharged, StatusEnded, StatusGained, Summoned
from components.hex_battle.state import Status
from tests.systems.hex_battle.positions import (
    CONTENT,
    ability,
    at_enemy,
    at_friend,
    battle,
    blue,
    both_seats,
    hurt,
    lives,
    play,
    red,
    refusal,
    side_of,
    skip_to,
    told,
    unit,
)


def on_a_friend(*effects, **stats):
    match = battle(blue("a1", at_friend(*effects)), blue("b1", **stats), red("k9"))
    return told(match, Cast(1, "b1"), viewer="red")[1:], unit(match, "b1")


@pytest.mark.parametrize(("life", "gain", "after"), [(100, 40, 140), (160, 40, 200), (199, 1, 200), (200, 0, 200)])
def test_healing_stops_at_full_life(life, gain, after):
    events, friend = on_a_friend(Heal(40), **hurt(life))
    assert (events, friend.life) == ([Healed("b1", gain, after, "ability")] if gain else [], after)


@pytest.mark.parametrize(("armor", "gain", "after"), [(10, 40, 50), (59, 1, 60), (60, 0, 60)])
def test_mending_stops_at_full_armor(armor, gain, after):
    events, friend = on_a_friend(Mend(40), armor=armor, max_armor=60)
    assert (events, friend.armor) == ([Mended("b1", gain, after)] if gain else [], after)


@pytest.mark.parametrize(("amount", "gain", "after"), [(2, 2, 4), (4, 3, 5)])
def test_charging_stops_at_full_charges(amount, gain, after):
    match = battle(blue("a1", ability(Recharge(amount), Recharge(9), Recharge(9), cost=3), charges=5), red("k9"))
    rest = [Recharged("a1", 1, 5)] if after < 5 else []
    assert told(match, Cast(1))[1:] == [Recharged("a1", gain, after), *rest]
    assert unit(match, "a1").charges == 5


@pytest.mark.parametrize(
    ("drain", "target", "gained"),
    [(100, {}, 50), (100, {"armor": 20}, 30), (50, {"life": 21}, 10), (1, {}, 0), (0, {}, 0)],
)
def test_a_drain_gains_its_share_of_the_life_taken(drain, target, gained):
    match = battle(blue("a1", at_enemy(Harm(100, drain=drain)), **hurt(100)), red("c1", **target))
    assert told(match, Cast(1, "c1"), only=Healed) == [Healed("a1", gained, 100 + gained, "life_steal")] * bool(gained)


def test_a_drain_gains_from_each_unit_caught():
    match = battle(blue("e5", ability(Harm(100, drain=50), radius=1), **hurt(100)), red("d5"), red("f5"))
    assert lives(play(match, Cast(1))) == {"e5": 150, "d5": 150, "f5": 150}


def test_a_status_comes_with_its_turns_its_amount_and_who_gave_it():
    events, friend = on_a_friend(Inflict("inspired", 2, 3))
    assert events == [StatusGained("b1", Status("inspired", 2, 3, "a1"))]
    assert (friend.statuses, friend.hidden) == ((Status("inspired", 2, 3, "a1"),), False)


@both_seats
def test_a_taunt_binds_enemies_only(own, foe):
    match = battle(own("e5", ability(Taunt(2), radius=1)), own("d5"), foe("f5"))
    assert told(match, Cast(1))[1:] == [StatusGained("f5", Status("taunted", 2, 0, "e5"))]


def test_a_cleanse_ends_the_harmful_statuses_and_no_others():
    harmful = ["burning", "poisoned", "chilled", "stunned", "rooted", "taunted", "weakened", "exposed"]
    others = [
        "regenerating",
        "hasted",
        "exhausted",
        "shielded",
        "evasive",
        "inspired",
        "fortified",
        "defending",
        "poised",
    ]
    events, friend = on_a_friend(Cleanse(), statuses=[Status(name, 2, 1) for name in others + harmful])
    assert events == [StatusEnded("b1", name) for name in harmful]
    assert [status.name for status in friend.statuses] == others


def test_a_cleanse_says_nothing_of_what_was_not_there():
    assert on_a_friend(Cleanse())[0] == []


@pytest.mark.parametrize(
    ("effects", "life"), [((Inflict("exposed", 1, 4), Harm(100)), 130), ((Harm(100), Inflict("exposed", 1, 4)), 150)]
)
def test_effects_happen_in_the_order_listed(effects, life):
    assert unit(play(battle(blue("a1", at_enemy(*effects)), red("b1")), Cast(1, "b1")), "b1").life == life


def test_an_effect_on_self_acts_once_on_the_user_and_not_on_those_caught():
    user = blue("e5", ability(Harm(100), Heal(10, on="self"), radius=1), **hurt(100))
    assert lives(play(battle(user, red("d5"), red("f5")), Cast(1))) == {"e5": 110, "d5": 150, "f5": 150}


def test_later_effects_pass_over_the_dead():
    match = battle(blue("e5", ability(Harm(100), Inflict("rooted"), radius=1)), red("d5", life=9), red("f5"))
    assert [event.unit for event in told(match, Cast(1), only=StatusGained)] == ["f5"]


def summoner(builder, at, *kinds):
    return builder(at, *(ability(Summon(it), target="hex", range=2) for it in kinds))


@both_seats
def test_a_summoned_unit_joins_its_summoner_and_first_acts_in_the_next_round(own, foe):
    match = battle(summoner(own, "a1", "hound"), foe("k9"))
    events, hound = told(match, Cast(1, "c1"), viewer=side_of(foe)), unit(match, "hound#1")
    assert events[1:] == [Summoned("hound#1", "a1", hound)]
    assert (hound.side, hound.at, hound.life, hound.profile.kind, hound.done) == (side_of(own), "c1", 60, "hound", True)
    assert match.view("all").sequence == ("a1", "k9")
    assert play(match, Skip(), Skip()).view("all").sequence == ("a1", "k9", "hound#1")


def test_the_summoned_are_numbered_by_kind_and_listed_last_in_the_order_they_came():
    match = battle(summoner(blue, "a1", "hound", "bat"), summoner(red, "k9", "hound", "bat"))
    play(match, Cast(1, "b1"), Skip(), Cast(2, "j9"), Skip(), Cast(1, "c1"))
    assert [(it.name, it.number, it.roster) for it in match.view("all").units] == [
        *(("a1", 0, 0), ("k9", 0, 1), ("hound#1", 1, 101), ("bat#1", 1, 102), ("hound#2", 2, 103))
    ]


def test_the_name_of_a_dead_summon_is_not_used_again():
    match = battle(summoner(blue, "a1", "bat"), red("c1"))
    play(match, Cast(1, "b1"), Skip(), Attack("b1"), Skip(), Cast(1, "b1"))
    assert list(lives(match)) == ["a1", "c1", "bat#2"]


@pytest.mark.parametrize(("obstacles", "cells"), [(("b1",), ["a1", "k9", "a2"]), (("b1", "a2"), ["a1", "k9"])])
def test_a_summons_on_a_taken_hex_comes_beside_it_if_there_is_room(obstacles, cells):
    match = battle(blue("a1", ability(Summon("bat"))), red("k9"), obstacles=obstacles)
    assert [it.at for it in play(match, Cast(1)).view("all").units] == cells


def test_a_summons_beside_a_target_comes_on_the_summoners_side_of_it():
    assert unit(play(battle(blue("a1", at_enemy(Summon("bat"))), red("e1")), Cast(1, "e1")), "bat#1").at == "d1"


@pytest.mark.parametrize(("crowd", "slot", "code"), [(99, 1, None), (100, 1, "no_room"), (100, 2, None)])
def test_nothing_is_summoned_onto_a_field_of_a_hundred(crowd, slot, code):
    cells = [f"{file}{rank}" for rank in range(3, 13) for file in "abcdefghij"]
    user = blue("a1", ability(Summon("bat")), ability(Heal(1)))
    assert refusal(battle(user, *map(red, cells[: crowd - 1]), size=(10, 12)), Cast(slot)) == code


@both_seats
def test_a_potion_acts_on_whoever_drinks_it_and_leaves_that_sides_satchel(own, foe):
    potions = {"blue": ("salve", "salve"), "red": ("salve", "salve")}
    match = battle(own("a1", **hurt(100)), own("b1", **hurt(100)), foe("k9"), potions=potions)
    events = told(match, Drink("salve"), viewer=side_of(foe))
    assert events == [ItemUsed("a1", "salve", "Salve"), Healed("a1", 70, 170, "ability")]
    assert [match.view(side_of(it)).potions[0].count for it in (own, foe)] == [1, 2]
    assert lives(play(match, Skip(), Drink("salve"))) == {"a1": 170, "b1": 170, "k9": 200}
    assert refusal(skip_to(match, "a1"), Drink("salve")) == "no_item"


def test_a_potion_has_all_its_effects_and_costs_no_charge():
    brew = Item(id="brew", title="Brew", effects=(Cleanse(), Inflict("shielded", 3, 60)))
    drinker, content = blue("a1", charges=2, statuses=[Status("rooted", 2)]), replace(CONTENT, items={"brew": brew})
    match = play(battle(drinker, red("k9"), potions={"blue": ("brew",)}, content=content), Drink("brew"))
    assert (unit(match, "a1").statuses, unit(match, "a1").charges) == ((Status("shielded", 3, 60, "a1"),), 2)


def test_a_user_strikes_with_what_an_earlier_effect_gave_it():
    match = battle(blue("a1", at_enemy(Inflict("inspired", 1, 4, on="self"), Harm(100))), red("b1"))
    assert unit(play(match, Cast(1, "b1")), "b1").life == 130


def test_a_user_who_dies_in_the_act_still_pushes_and_summons_but_neither_leaps_nor_taunts():
    last_act = at_enemy(Harm(100, on="self"), Dash(), Taunt(), Push(), Summon("bat"))
    match = play(battle(blue("a1", last_act, life=5), red("c1"), red("k9")), Cast(1, "c1"))
    assert [(it.name, it.at, it.statuses) for it in match.view("all").units] == [
        *(("c1", "d1", ()), ("k9", "k9", ()), ("bat#1", "c1", ()))
    ]
