"""Who acts when, the three stances, and the end of the battle."""

import pytest

from components.core import Outcome
from components.hex_battle.actions import Attack, Cast, Defend, Drink, Move, Skip, Wait
from components.hex_battle.content import Harm, Heal
from components.hex_battle.events import Died, RoundBegan, StatusEnded, StatusGained, TurnBegan, Waited
from components.hex_battle.state import Status
from components.messages import Ended
from tests.systems.hex_battle.positions import (
    ability,
    battle,
    blue,
    both_seats,
    play,
    red,
    side_of,
    statuses,
    told,
    unit,
)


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


def test_a_change_of_speed_reorders_the_next_round_but_not_this_one():
    match = battle(blue("a1", initiative=5), red("a9", initiative=5, statuses=[Status("hasted", 5, 1)]))
    assert sequence(match) == "a1 a9"
    assert sequence(play(match, Skip(), Skip())) == "a9 a1"


@both_seats
def test_units_act_one_at_a_time_and_each_round_and_turn_is_announced_to_all(own, foe):
    match, first, second = battle(own("a1"), foe("k9")), side_of(own), side_of(foe)
    assert match.to_act == (first,)
    assert play(match, Skip()).to_act == (second,)
    play(match, Skip())
    for viewer in "blue", "red", "all":
        assert [event for event in match.events(viewer) if not isinstance(event, StatusGained)] == [
            *(RoundBegan(1), TurnBegan("a1", first), TurnBegan("k9", second)),
            *(RoundBegan(2), TurnBegan("a1", first)),
        ]


@pytest.mark.parametrize(
    "actions",
    [
        (Move("a2"), Attack("b1")),
        (Attack("b1"), Move("a2")),
        (Move("a2"), Cast(1)),
        (Cast(1), Move("a2")),
        (Move("a2"), Drink("salve")),
        (Drink("salve"), Move("a2")),
    ],
)
def test_a_move_and_an_action_in_either_order_end_the_turn(actions):
    match = play(battle(blue("a1", ability(Heal(1))), red("b1"), potions={"blue": ("salve",)}), actions[0])
    assert sequence(match) == "a1 b1"
    assert sequence(play(match, actions[1])) == "b1"


@pytest.mark.parametrize("before", [(), (Move("a2"),), (Attack("b1"),)])
@pytest.mark.parametrize("stance", [Defend(), Skip()])
def test_defend_and_skip_end_the_turn_at_any_point(before, stance):
    assert sequence(play(battle(blue("a1"), red("b1")), *before, stance)) == "b1"


def test_those_who_wait_come_last_in_reverse_and_only_for_that_round():
    match = battle(blue("a1"), blue("b1"), red("a9"))
    assert told(match, Wait(), viewer="red") == [Waited("a1"), TurnBegan("b1", "blue")]
    assert sequence(play(match, Wait())) == "a9 b1 a1"
    assert sequence(play(match, Skip())) == "b1 a1"
    assert sequence(play(match, Skip(), Skip())) == "a1 b1 a9"
    assert sequence(play(match, Wait())) == "b1 a9 a1"


def test_a_unit_that_has_waited_gets_its_whole_turn():
    match = play(battle(blue("a1"), red("b1")), Wait(), Skip(), Move("a2"))
    assert (match.view("all").round, sequence(match)) == (1, "a1")
    assert (play(match, Attack("b1")).view("all").round, sequence(match)) == (2, "a1 b1")


def test_the_last_unit_of_a_round_may_wait_and_is_active_again_at_once():
    match = play(battle(blue("a1"), red("b1")), Skip())
    assert told(match, Wait()) == [Waited("b1"), TurnBegan("b1", "red")]


def test_a_new_round_gives_everything_back():
    def progress(it):
        return it.begun, it.moved, it.steps, it.acted, it.waited, it.retaliated, it.done

    match = battle(blue("k9"), blue("a1"), red("c1"))
    play(match, Wait(), Wait(), Attack("a1", via="b1"), Attack("b1", via="a2"))
    assert progress(unit(match, "a1")) == (True, True, 1, True, True, True, True)
    assert progress(unit(play(match, Skip()), "a1")) == (False, False, 0, False, False, False, False)


def test_defend_gives_three_defense_until_the_next_turn_starts():
    match = battle(blue("a1"), red("b1"))
    assert told(match, Defend(), only=StatusGained) == [StatusGained("a1", Status("defending", 1, 3))]
    assert unit(play(match, Attack("a1")), "a1").life == 165
    assert told(match, Skip())[-2:] == [TurnBegan("a1", "blue"), StatusEnded("a1", "defending")]
    assert statuses(match, "a1") == set()


def test_skip_gives_two_attack_until_the_next_turn_ends():
    match = battle(blue("a1"), red("b1", damage=1))
    assert told(match, Skip(), only=StatusGained) == [StatusGained("a1", Status("poised", 1, 2))]
    assert unit(play(match, Skip(), Attack("b1")), "b1").life == 140
    assert statuses(match, "a1") == {"poised"}
    assert told(match, Move("a2"))[1:] == [StatusEnded("a1", "poised"), TurnBegan("b1", "red")]


def test_skipping_again_renews_the_poise_and_does_not_double_it():
    match = play(battle(blue("a1"), red("b1")), *[Skip()] * 4, Attack("b1"))
    assert unit(match, "b1").life == 140


def test_poise_outlasts_a_wait():
    match = play(battle(blue("a1"), red("b1")), Skip(), Skip(), Wait(), Skip(), Attack("b1"))
    assert unit(match, "b1").life == 140


def test_the_dead_leave_the_sequence():
    assert sequence(play(battle(blue("a1"), red("b1", life=50), red("k9")), Attack("b1"))) == "a1 k9"


def test_the_turn_passes_when_the_active_unit_dies():
    match = play(battle(blue("a1", life=50), red("b1"), blue("k9")), Attack("b1"))
    assert (sequence(match), match.to_act) == ("b1 k9", ("red",))


@both_seats
@pytest.mark.parametrize("blow", [Attack("b1"), Attack("b1", via="a2")])
def test_whoever_destroys_every_enemy_wins_at_once(own, foe, blow):
    match = battle(own("a1"), foe("b1", life=50), own("k9"))
    assert told(match, blow)[-2:] == [Died("b1", "b1", "a1"), Ended(side_of(own), "elimination")]
    assert (match.result, match.to_act) == (Outcome(side_of(own), "elimination"), ())


def test_if_the_last_of_both_sides_fall_together_nobody_wins():
    match = battle(blue("a1", ability(Harm(400), target="area", radius=1)), red("b1"))
    assert play(match, Cast(1, "b1")).result == Outcome(None, "elimination")


def test_if_both_sides_stand_after_round_fifty_it_is_a_draw():
    match = play(battle(blue("a1"), red("k9")), *[Skip()] * 99)
    assert (match.result, match.view("all").round) == (None, 50)
    assert told(match, Skip())[-1] == Ended(None, "limit")
    assert (match.result, match.view("all").round) == (Outcome(None, "limit"), 50)
