import pytest

from components.hex_battle.actions import Attack, Defend, Move, Skip, Wait
from systems.refusal import Refused
from tests.systems.hex_battle.positions import battle, blue, play, red, statuses, unit


def sequence(match):
    return " ".join(match.view("all").sequence)


def test_initiative_then_speed_then_blue_then_the_listing():
    tied = {"initiative": 5}
    units = (
        red("a9", **tied),
        blue("c1", **tied),
        blue("b1", **tied),
        red("b9", speed=4, **tied),
        red("c9", initiative=6),
    )
    assert sequence(battle(*units)) == "c9 b9 c1 b1 a9"


def test_those_who_wait_come_last_in_reverse_and_only_for_that_round():
    match = play(battle(blue("a1"), blue("b1"), red("a9")), Wait(), Wait())
    assert sequence(match) == "a9 b1 a1"
    with pytest.raises(Refused, match="has waited"):
        play(match, Skip(), Wait())
    assert sequence(play(match, Skip(), Skip())) == "a1 b1 a9"


@pytest.mark.parametrize("actions", [(Move("a2"), Attack("b1")), (Attack("b1"), Move("a2"))])
def test_a_move_and_an_action_in_either_order_end_the_turn(actions):
    match = play(battle(blue("a1"), red("b1")), actions[0])
    assert sequence(match) == "a1 b1"
    assert sequence(play(match, actions[1])) == "b1"


def test_defending_lasts_until_the_next_turn_starts_and_poise_until_it_ends():
    match = play(battle(blue("a1"), red("b1")), Defend(), Attack("a1"))
    assert unit(match, "a1").life == 165
    play(match, Skip())
    assert (statuses(match, "a1"), statuses(match, "b1")) == (set(), {"poised"})
    play(match, Skip(), Attack("a1"))
    assert unit(match, "a1").life == 105
    assert statuses(play(match, Defend()), "b1") == {"defending"}


def test_round_fifty_ends_in_a_draw():
    match = play(battle(blue("a1"), red("k9")), *[Skip()] * 99)
    assert match.result is None
    assert (play(match, Skip()).result.winner, match.result.reason) == (None, "limit")


def test_a_move_can_be_undone_until_the_turn_passes():
    match = play(battle(blue("a1"), red("k9")), Move("c1"))
    match.undo("blue")
    assert unit(match, "a1").at == "a1"
    assert not play(match, Move("c1"), Skip()).can_undo("blue")
