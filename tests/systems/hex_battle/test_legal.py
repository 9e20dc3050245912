"""The legal actions, the words of each refusal, and undo."""

import pytest

from components.hex_battle.actions import Attack, Cast, Defend, Drink, Move, Skip, Wait
from components.hex_battle.content import Dash, Harm, Heal, Summon
from components.hex_battle.state import Status
from systems.refusal import Refused
from tests.systems.hex_battle.positions import (
    HIDDEN,
    ability,
    at_enemy,
    at_friend,
    battle,
    blue,
    both_seats,
    hurt,
    legal,
    play,
    red,
    refusal,
    side_of,
    unit,
)


def test_the_legal_actions_are_moves_attacks_abilities_potions_and_stances():
    tricks = ability(Heal(1)), at_enemy(Harm(100), range=2), ability(Heal(1), cost=9)
    units = blue("b1", *tricks, speed=1), red("a1"), red("d1"), red("k9"), blue("a2")
    assert legal(battle(*units, potions={"blue": ("tonic", "salve", "tonic"), "red": ("salve",)})) == [
        *(Move("c1"), Move("b2"), Attack("a1"), Cast(1), Cast(2, "a1"), Cast(2, "d1")),
        *(Drink("tonic"), Drink("salve"), Wait(), Defend(), Skip()),
    ]


def test_after_a_move_there_is_no_second_one_and_no_wait():
    assert legal(play(battle(blue("a1"), red("c1")), Move("b1"))) == [Attack("c1"), Defend(), Skip()]


@both_seats
def test_the_other_side_has_nothing_to_do(own, foe):
    seat = battle(own("a1"), foe("b1")).seat(side_of(foe))
    assert seat.legal() == []
    for ask in seat.act, seat.forecast:
        with pytest.raises(Refused) as refused:
            ask(Skip())
        assert (refused.value.code, refused.value.message) == ("not_your_turn", f"{side_of(foe)} is not to act")


def test_nothing_is_legal_after_the_end():
    match = play(battle(blue("a1"), red("b1", life=1)), Attack("b1"))
    assert match.seat("blue").legal() == match.seat("red").legal() == []


def using(trick, **stats):
    return {"abilities": (trick,), **stats}


@pytest.mark.parametrize(
    ("stats", "actions", "code", "cause"),
    [
        ({}, (Move("d4"), Move("e4")), "moved", "it has moved this turn"),
        ({}, (Move("e4"), Attack("f5", via="f4")), "moved", "it has moved this turn"),
        ({"statuses": [Status("rooted", 1)]}, (Move("d4"),), "rooted", "it is rooted"),
        ({}, (Move("d5"),), "not_empty", "that hex is not empty"),
        ({}, (Move("e5"),), "not_empty", "that hex is not empty"),
        ({}, (Move("e1"),), "too_far", "no free path within its speed leads there"),
        ({}, (Attack("f5"), Attack("f5")), "acted", "it has acted this turn"),
        ({}, (Attack("d5"),), "no_enemy", "no enemy stands there"),
        ({}, (Attack("e4"),), "no_enemy", "no enemy stands there"),
        (using(at_friend(Heal(1))), (Cast(1, "f5"),), "no_ally", "no friend stands there"),
        (
            {"statuses": [Status("taunted", 1, source="a1")]},
            (Attack("f5"),),
            "taunted",
            "it is taunted, and may single out only its taunter",
        ),
        ({}, (Attack("a1"),), "out_of_range", "the target is out of range"),
        ({}, (Attack("f5", via="d4"),), "out_of_range", "the target is out of range"),
        ({"style": "ranged"}, (Attack("a1"),), "engaged", "it cannot shoot with an enemy next to it"),
        (using(ability(Heal(1))), (Cast(2),), "no_ability", "it has no ability in that slot"),
        (using(ability(Heal(1), cost=4)), (Cast(1),), "no_charges", "it has too few charges"),
        (
            using(ability(Heal(1), life_cost=200)),
            (Cast(1),),
            "too_weak",
            "it has too little life to pay for the ability",
        ),
        (
            using(at_enemy(Harm(1), below=100)),
            (Cast(1, "f5"),),
            "too_healthy",
            "the target has too much life left for this ability",
        ),
        (using(at_enemy(Dash())), (Cast(1, "a1"),), "no_room", "there is no room"),
        (using(at_enemy(Harm(1))), (Cast(1),), "needs_target", "the ability needs a target in 'to'"),
        (using(ability(Heal(1))), (Cast(1, "f5"),), "needs_no_target", "the ability takes no target"),
        ({}, (Drink("tonic"),), "no_item", "the satchel holds no such potion"),
        ({}, (Wait(), Skip(), Skip(), Skip(), Wait()), "waited", "it has waited in this round"),
        ({}, (Move("d4"), Wait()), "too_late_to_wait", "it can wait only before it moves or acts"),
        ({}, (Attack("f5"), Wait()), "too_late_to_wait", "it can wait only before it moves or acts"),
    ],
)
def test_a_refusal_has_its_code_and_its_cause_and_changes_nothing(stats, actions, code, cause):
    potions = {"blue": ("salve",), "red": ("tonic",)}
    match = battle(blue("e5", **stats), blue("d5"), red("f5"), red("a1"), obstacles=("b1", "a2"), potions=potions)
    before = play(match, *actions[:-1]).view("all"), match.events("all")
    with pytest.raises(Refused) as refused:
        play(match, actions[-1])
    assert (refused.value.code, refused.value.message) == (code, f"e5 cannot do that: {cause}")
    assert (match.view("all"), match.events("all")) == before


@pytest.mark.parametrize("action", [Move("f1"), Move("a4"), Attack(""), Attack("c1", via="z9"), Cast(1, "f1")])
def test_a_cell_off_the_board_is_refused(action):
    assert refusal(battle(blue("a1", at_enemy(Harm(1))), red("c1"), size=(5, 3)), action) == "off_board"


@pytest.mark.parametrize("action", [Attack("C1", via=" B1"), Cast(1, "C1 ", via="B1")])
def test_a_cell_may_be_written_in_either_case(action):
    match = play(battle(blue("a1", at_enemy(Harm(100))), red("c1")), action)
    assert (unit(match, "a1").at, unit(match, "c1").life) == ("b1", 150)


@both_seats
@pytest.mark.parametrize("action", [Move("a2"), Attack("b1"), Cast(1, "b1"), Cast(2), Drink("salve")])
def test_what_neither_casts_a_die_nor_passes_the_turn_can_be_undone(own, foe, action):
    user = own("a1", at_enemy(Harm(400)), ability(Summon("bat")), **hurt(100))
    match = battle(user, foe("b1"), foe("k9"), potions={side_of(own): ("salve",)})
    before = match.view("all"), match.events("all")
    assert not play(match, action).can_undo(side_of(foe))
    match.undo(side_of(own))
    assert (match.view("all"), match.events("all")) == before


@pytest.mark.parametrize("actions", [(Wait(),), (Defend(),), (Skip(),), (Move("a2"), Attack("b1"))])
def test_nothing_is_undone_once_the_turn_has_passed_even_to_a_friend(actions):
    assert not play(battle(blue("a1"), blue("k9"), red("b1")), *actions).can_undo("blue")


@pytest.mark.parametrize(
    "target",
    [
        {"passives": ("block",)},
        {"passives": ("evasion",)},
        {"passives": ("block",), "statuses": [Status("evasive", 1, 15)]},
    ],
)
def test_nothing_is_undone_once_a_die_is_cast(target):
    assert not play(battle(blue("a1"), red("b1", **target)), Attack("b1")).can_undo("blue")


def test_nothing_is_undone_once_somebody_is_found():
    assert not play(battle(blue("a1"), red("c1", statuses=[HIDDEN])), Move("d1")).can_undo("blue")
