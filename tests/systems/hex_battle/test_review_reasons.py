"""A review says what was wrong with a turn, and draws it."""

import pytest
from msgspec.structs import replace

from components.hex_battle.actions import Attack, Cast, Defend, Drink, Move, Skip, Wait
from components.review import Reason, Stroke
from systems.hex_battle.review.reasons import reason_for
from systems.hex_battle.review.strokes import strokes_of
from tests.systems.hex_battle.faults import CASES, FAR, LEAP, METEOR, STAY, hit, walk
from tests.systems.hex_battle.positions import battle, blue, red


def reason(code):
    return reason_for(CASES[code].view(), CASES[code].played, CASES[code].better)


@pytest.mark.parametrize("code", CASES)
def test_it_names_the_fault_with_its_units_and_figures(code):
    assert replace(reason(code), dangers=()) == CASES[code].reason


def test_the_dangers_are_the_enemys_walk_and_blow():
    assert reason("attack_kills").dangers == (Stroke("move", ("k5", "j5", "i5")), Stroke("strike", ("i5", "h5")))
    assert reason("under_blow").dangers == (Stroke("strike", ("k9", "e5")),)
    assert reason("retaliation").dangers == (Stroke("strike", ("f5", "e5")),)
    assert [it.cells[-1] for it in reason("gang").dangers if it.kind == "strike"] == ["h5", "h5"]


def test_a_friend_is_left_to_die_only_if_the_enemy_moves_before_it():
    friend, killer, rest = blue("g5", life=30), red("h5", life=20), [red("d5", life=20, damage=1), FAR]

    def why(*order):
        return reason_for(
            battle(blue("e5", style="ranged"), *order, *rest).view("blue"), hit("d5"), (Attack("h5", "f4"),)
        )

    assert replace(why(killer, friend), dangers=()) == Reason("attack_kills", "g5", "h5", 30)
    assert why(friend, killer).code == "wrong_kill"


def test_a_unit_that_may_die_either_way_is_still_blamed_for_walking_up_to_more_enemies():
    view = battle(blue("e5", life=30), red("c5"), red("k5"), red("k6"), red("k4")).view("blue")
    assert reason_for(view, walk("h5"), STAY).code == "attack_kills"


def test_a_wait_is_not_blamed_for_a_blow_or_a_fire_that_the_unit_can_still_step_out_of():
    assert reason_for(CASES["on_bad_ground"].view(), (Wait(),), walk("d5")).code == "too_late"
    assert reason_for(CASES["under_blow"].view(), (Wait(),), walk("d5")).code == "too_late"


@pytest.mark.parametrize(
    ("line", "marks"),
    [
        (walk("g5"), [("move", "e5 f5 g5")]),
        ((Attack("h5", "g5"),), [("move", "e5 f5 g5"), ("strike", "g5 h5")]),
        ((Cast(1, "h5"), Move("f5")), [("move", "e5 g5"), ("strike", "g5 h5"), ("move", "g5 f5")]),
        ((Cast(2, "a1"), Skip()), [("strike", "e5 a1")]),
        ((Move("d5"), Drink("salve")), [("move", "e5 d5"), ("stay", "d5")]),
        *(((it,), [("stay", "e5")]) for it in (Wait(), Defend(), Skip())),
        ((Attack("a1"), *STAY), [("stay", "e5")]),
    ],
)
def test_a_turn_is_drawn_as_it_goes(line, marks):
    view = battle(blue("e5", LEAP, METEOR), red("h5"), advanced=True, potions={"blue": ("salve",)}).view("blue")
    assert strokes_of(view, line) == tuple(Stroke(kind, tuple(cells.split())) for kind, cells in marks)


def test_a_walk_is_drawn_round_what_is_in_the_way():
    (stroke,) = strokes_of(battle(blue("e5"), FAR, obstacles=("f5",)).view("blue"), walk("g5"))
    assert len(stroke.cells) == 4
    assert "f5" not in stroke.cells
