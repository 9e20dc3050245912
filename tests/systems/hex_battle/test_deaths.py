"""The passives that a death sets off. What each gives is in the table of stock passives."""

import pytest
from msgspec.structs import replace

from components.hex_battle.actions import Attack, Cast, Skip, Wait
from components.hex_battle.content import Harm, Passive
from components.hex_battle.events import StatusGained
from systems.hex_battle.ai import OPPONENTS
from systems.opponent import Budget
from tests.systems.hex_battle.positions import (
    CONTENT,
    HIDDEN,
    ability,
    battle,
    blue,
    kind,
    play,
    red,
    skip_to,
    statuses,
    told,
    unit,
)

AMOUNTS = {"avenger": 4, "last_rites": 15, "dying_curse": 3}
BOOK = replace(
    CONTENT,
    units={"hound": kind("hound", faction="summoned"), "monk": kind("monk"), "squire": kind("squire")},
    passives={trait: Passive(id=trait, title=trait, trait=trait, amount=amount) for trait, amount in AMOUNTS.items()},
)
MOURNS, CURSES = {"passives": ("avenger", "last_rites")}, {"passives": ("dying_curse",), "life": 5}


def test_an_avenger_strikes_back_harder():
    match = battle(blue("a1"), red("b1", life=5), red("a2", **MOURNS), content=BOOK)
    assert unit(play(match, Attack("b1"), Skip(), Attack("a1")), "a1").life == 200 - 70


@pytest.mark.parametrize("opening", [(), (Wait(), Skip(), Skip())], ids=("at once", "after waiting"))
def test_a_curse_lasts_the_killers_next_two_turns(opening):
    match = play(battle(blue("a1"), red("b1", **CURSES), red("k9"), content=BOOK), *opening, Attack("b1"))
    assert ["weakened" in statuses(skip_to(match, "a1"), "a1") for _ in range(3)] == [True, True, False]


def test_nobody_mourns_an_enemy_or_a_summoned_friend():
    match = battle(blue("a1", **MOURNS), red("b1", kind="hound", life=5), red("k9", **MOURNS), content=BOOK)
    assert told(match, Attack("b1"), only=StatusGained) == []


@pytest.mark.parametrize(("fallen", "gained"), [("monk", set()), ("squire", {"inspired", "regenerating"})])
def test_only_a_friend_of_another_kind_is_mourned(fallen, gained):
    match = battle(blue("a1"), red("b1", kind=fallen, life=5), red("k9", kind="monk", **MOURNS), content=BOOK)
    assert set(statuses(play(match, Attack("b1")), "k9")) == gained


def test_two_who_give_last_rites_heal_no_more_than_one():
    mourners = (red(at, life=100, max_life=200, **MOURNS) for at in ("j9", "k9"))
    match = battle(blue("a1"), red("b1", life=5), *mourners, content=BOOK)
    assert unit(play(match, Attack("b1"), *[Skip()] * 9), "k9").life == 130


def test_the_enemy_is_not_told_of_a_hidden_avenger():
    match = battle(blue("a1"), red("b1", life=5), red("k9", statuses=[HIDDEN], **MOURNS), content=BOOK)
    assert told(match, Attack("b1"), viewer="blue", only=StatusGained) == []
    assert "inspired" in statuses(match, "k9")


def test_a_curse_falls_on_one_who_kills_by_retaliation():
    match = battle(blue("a1", **CURSES), blue("k9"), red("b1"), content=BOOK)
    assert set(statuses(play(match, Attack("b1")), "b1")) == {"weakened", "exposed"}


def test_an_opponent_does_not_spare_a_foe_for_fear_of_what_its_death_sets_off():
    mourners = (red(at, **MOURNS, life=100, max_life=200, damage=90) for at in ("e1", "d2", "d3", "e3"))
    match = battle(blue("a1"), red("b1", **CURSES | {"life": 1, "damage": 5}), *mourners, content=BOOK)
    action = OPPONENTS["expert"].decide(match.view("blue"), (), 0, Budget(0))
    assert (type(action), action.to) == (Attack, "b1")


def test_a_curse_spares_a_friend():
    match = battle(blue("a1", ability(Harm(100), radius=1)), blue("b1", **CURSES), red("k9"), content=BOOK)
    assert told(match, Cast(1), only=StatusGained) == []
