"""A status that is given twice, or to a unit that waits; and the end of a taunt."""

from typing import get_args

import pytest

from components.hex_battle.actions import Attack, Cast, Skip, Wait
from components.hex_battle.content import Cleanse, Harm, Heal, Inflict, StatusName, Stealth, Taunt
from components.hex_battle.events import Died, Hit, StatusEnded, StatusGained, TurnLost
from components.hex_battle.state import Dose, Status
from game.content.hex_battle import stock_catalogue
from game.storage import saves
from systems.hex_battle.statuses import status_of
from tests.systems.hex_battle.positions import (
    ability,
    at_enemy,
    at_friend,
    battle,
    blue,
    legal,
    play,
    red,
    refusal,
    skip_to,
    statuses,
    told,
    unit,
)

BY_TURNS = {"stunned", "exhausted"}
"""Their bearer is never active."""
STANCES = {"defending", "poised"}
"""Skipping, as these tests do, or a new turn changes them."""


def dosed(*doses, **stats):
    """a1 gives c1 these, one after the other."""
    return play(battle(blue("a1", at_enemy(*doses)), red("c1", **stats)), Cast(1, "c1"))


def in_force(match, name, turns):
    """The amount of c1's status in each of its next turns."""
    found = (status_of(unit(skip_to(match, "c1"), "c1"), name) for _ in range(turns))
    return [it and it.amount for it in found]


@pytest.mark.parametrize("order", [1, -1], ids=("strong first", "weak first"))
@pytest.mark.parametrize("name", sorted({*get_args(StatusName)} - BY_TURNS - STANCES - {"taunted"}))
def test_the_stronger_dose_holds_for_its_own_time_and_then_the_weaker_for_the_rest_of_its(name, order):
    match = dosed(*(Inflict(name, 1, 9), Inflict(name, 3, 2))[::order])
    assert in_force(match, name, 4) == [9, 2, 2, None]


@pytest.mark.parametrize(
    ("doses", "amounts"),
    [
        ([(1, 9), (2, 5), (3, 2)], [9, 5, 2, None]),
        ([(3, 2), (1, 9), (3, 5)], [9, 5, 5, None]),
        ([(2, 5), (1, 5)], [5, 5, None, None]),
        ([(2, 9), (2, 5)], [9, 9, None, None]),
    ],
)
def test_doses_neither_add_up_nor_prolong_each_other(doses, amounts):
    assert in_force(dosed(*(Inflict("weakened", *it) for it in doses)), "weakened", 4) == amounts


def test_venom_does_not_prolong_a_venom_blade():
    biter = blue("d1", passives=("venom", "no_retaliation"))
    match = battle(blue("b1", "venom_blade"), biter, red("c1", life=900), content=stock_catalogue())
    play(match, Cast(1, "c1"))
    for _ in range(6):
        play(skip_to(match, "d1"), Attack("c1"), Skip())
    bites = [(it.life_lost, it.unit) for it in match.events("all") if isinstance(it, Hit) and it.cause == "poisoned"]
    assert bites == [(14, "b1")] * 3 + [(6, "d1")] * 3


def test_the_weaker_dose_is_saved_and_is_announced_as_it_comes_into_force(tmp_path):
    match = skip_to(dosed(Inflict("exposed", 1, 9), Inflict("exposed", 3, 2)), "c1")
    saves.save(match, tmp_path / "battle.json")
    match = saves.load(tmp_path / "battle.json")
    assert unit(match, "c1").statuses == (Status("exposed", 0, 9, "a1", (Dose(2, 2, "a1"),)),)
    assert told(match, Skip(), only=StatusGained | StatusEnded)[1] == StatusGained("c1", Status("exposed", 2, 2, "a1"))


def test_a_cleanse_ends_every_dose():
    assert not statuses(dosed(Inflict("poisoned", 1, 9), Inflict("poisoned", 3, 2), Cleanse()), "c1")


@pytest.mark.parametrize(("efficiency", "amounts"), [(20, [30, 15, None]), (50, [15, None, None]), (80, [None] * 3)])
def test_two_shields_take_the_same_damage(efficiency, amounts):
    match = dosed(Inflict("shielded", 1, 40), Inflict("shielded", 2, 25), Harm(efficiency))
    assert (in_force(match, "shielded", 3), unit(match, "c1").life) == (amounts, 200)


@pytest.mark.parametrize("name", sorted(BY_TURNS))
@pytest.mark.parametrize("turns", [1, 2])
def test_a_waiting_unit_loses_as_many_turns_as_it_says(name, turns):
    match = play(battle(red("c1"), blue("a1", at_enemy(Inflict(name, turns)))), Wait(), Cast(1, "c1"))
    assert len(told(match, *[Skip()] * 6, only=TurnLost)) == turns


def test_a_friend_hidden_while_it_waits_shows_itself_after_that_turn():
    match = play(battle(blue("c1"), blue("a1", at_friend(Stealth(1))), red("k9")), Wait(), Cast(1, "c1"), Skip())
    assert [unit(play(match, Skip()), "c1").hidden for _ in range(2)] == [True, False]


def test_the_latest_taunt_binds_and_then_one_that_outlasts_it():
    match = battle(blue("d5", at_enemy(Taunt(2))), blue("f5", at_enemy(Taunt(1))), red("e5"))
    play(match, Cast(1, "e5"), Skip(), Cast(1, "e5"))
    targets = [[it.to for it in legal(skip_to(match, "e5"), Attack)] for _ in range(3)]
    assert targets == [["f5"], ["d5"], ["d5", "f5"]]


def twice_taunted(first, second):
    """f5 taunts e5 after d5 does, and g5 can kill it."""
    taunters = blue("d5", at_enemy(Taunt(first))), blue("f5", at_enemy(Taunt(second)), life=5)
    match = battle(*taunters, red("g5"), red("e5"), blue("e6"))
    return play(match, Cast(1, "e5"), Skip(), Cast(1, "e5"), Skip())


@pytest.mark.parametrize("second", [1, 3])
def test_an_earlier_taunt_binds_for_its_own_time_once_the_later_taunter_falls(second):
    match = play(twice_taunted(1, second), Attack("f5"))
    assert [[it.to for it in legal(skip_to(match, "e5"), Attack)] for _ in range(2)] == [["d5"], ["d5", "e6"]]


def test_an_earlier_taunt_that_has_run_out_does_not_return_and_its_end_is_not_told():
    match = skip_to(twice_taunted(1, 3), "e5")
    assert [it.status.name for it in told(match, Skip(), only=StatusGained)] == ["poised"]
    assert StatusEnded("e5", "taunted") in told(skip_to(match, "g5"), Attack("f5"))


def test_the_taunted_may_not_single_out_a_friend_either():
    healer = red("e5", at_friend(Heal(5)), ability(Heal(5), radius=1))
    match = play(battle(blue("d5", at_enemy(Taunt())), healer, red("f5")), Cast(1, "e5"), Skip())
    assert legal(match, Cast) == [Cast(2)]
    assert [refusal(match, Cast(1, cell)) for cell in ("f5", "e5")] == ["taunted", "taunted"]


def test_a_taunt_ends_when_its_taunter_falls():
    match = play(battle(blue("d5", at_enemy(Taunt(3)), life=5), red("e5"), blue("k9")), Cast(1, "e5"), Skip())
    assert told(match, Attack("d5"))[1:] == [Died("d5", "d5", "e5"), StatusEnded("e5", "taunted")]


def test_a_taunt_ends_when_its_taunter_hides():
    match = play(battle(blue("d5", at_enemy(Taunt(3)), ability(Stealth())), red("e5")), Cast(1, "e5"))
    assert told(skip_to(match, "d5"), Cast(2), viewer="red")[-1] == StatusEnded("e5", "taunted")
