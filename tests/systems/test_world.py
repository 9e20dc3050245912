import gc

import esper
import pytest

from components.core import Outcome
from components.messages import Ended
from components.skirmish.messages import Attack, EndTurn, Move
from systems.refusal import Refused
from systems.skirmish.rules import Skirmish
from systems.world import World
from tests.systems.skirmish.positions import PEOPLE, scenario, units, world


def test_a_snapshot_is_plain_data_keyed_by_unit_ids():
    assert world("a1:1", "h8").snapshot()["units"]["a1"] == {
        "Position": {"cell": "a1"},
        "Health": {"current": 1, "maximum": 2},
        "Team": {"side": "blue"},
        "Enlisted": {"kind": "soldier", "roster": 0},
    }


def test_a_world_restored_from_its_components_plays_on_identically():
    original, copy = world("d4 c5", "d5 h8"), World(Skirmish())
    original.act("blue", Attack("d4", "d5"))
    copy.restore(original.snapshot())
    for action in Attack("c5", "d5"), EndTurn():
        assert copy.act("blue", action) == original.act("blue", action)
    assert copy.snapshot() == original.snapshot()


def test_two_worlds_played_in_turns_do_not_mix():
    first, second = world("a1", "h8"), world("a1", "h8")
    first.act("blue", Move("a1", "a2"))
    second.act("blue", Move("a1", "b1"))
    assert (units(first)["a1"], units(second)["a1"]) == (("a2", 2), ("b1", 2))


def test_a_refused_action_leaves_every_component_as_it_was():
    game = world("a1", "h8")
    before = game.snapshot()
    for side, action in ("red", EndTurn()), ("blue", Move("a1", "h7")):
        with pytest.raises(Refused):
            game.act(side, action)
    assert game.snapshot() == before


def test_nothing_is_played_after_the_end():
    game = world("a1", "h8")
    game.resign("red")
    assert (game.outcome, game.to_act()) == (Outcome("blue", "resigned"), ())
    with pytest.raises(Refused, match="ended"):
        game.resign("blue")


def test_esper_gets_its_world_back():
    game = world("a1", "h8")
    name = esper.current_world
    del game
    gc.collect()
    World(Skirmish())
    assert name not in esper.list_worlds()


def test_a_seed_fixes_the_dice_and_the_ais_chance_apart():
    game = World(Skirmish())
    game.start(scenario("a1", "h8"), None, PEOPLE, seed=5)
    saved = game.snapshot()["game"]
    assert (saved["Dice"], saved["Seats"]["seed"]) == ({"seed": 8123850007721853293, "rolls": 0}, 6032208654615510708)


def test_acting_out_of_turn_or_after_the_end_is_refused_with_its_cause():
    game = world("a1", "h8")
    with pytest.raises(Refused) as out_of_turn:
        game.act("red", EndTurn())
    game.resign("blue")
    with pytest.raises(Refused) as too_late:
        game.act("blue", EndTurn())
    assert (out_of_turn.value.code, str(out_of_turn.value)) == ("not_your_turn", "red is not to act")
    assert (too_late.value.code, str(too_late.value)) == ("game_over", "the game has ended")


@pytest.mark.parametrize(("side", "winner"), [("blue", "red"), ("red", "blue")])
def test_either_side_may_resign_at_any_time_and_then_no_ai_thinks(side, winner):
    game = world("a1", "h8", {"blue": "random", "red": "random"})
    assert game.seats.thinking == ("blue",)
    assert game.resign(side) == [(Ended(winner, "resigned"), ("blue", "red", "all"))]
    assert game.seats.thinking == ()


def test_an_ai_that_is_given_the_seat_to_act_thinks_at_once():
    game = world("a1", "h8")
    game.reseat({"blue": "random", "red": "human"})
    assert (game.seats.players, game.seats.thinking) == ({"blue": "random", "red": "human"}, ("blue",))


def test_a_restored_world_keeps_nothing_of_the_game_that_was_in_it():
    saved, game = world("a1", "h8").snapshot(), world("b2 c3", "g7")
    game.resign("blue")
    game.restore(saved)
    assert (game.snapshot(), game.outcome) == (saved, None)


@pytest.mark.parametrize(
    "look",
    [lambda it: it.outcome, lambda it: it.seats, World.to_act, World.snapshot, lambda it: it.view("all")],
    ids=["outcome", "seats", "to_act", "snapshot", "view"],
)
def test_every_way_in_finds_its_own_world(look):
    game = world("a1", "h8")
    alone = look(game)
    other = world("b2", "g7", {"blue": "random", "red": "random"})
    other.resign("blue")
    assert look(game) == alone


def test_rules_that_save_only_plain_data_decode_nothing():
    with pytest.raises(NotImplementedError, match="complex"):
        Skirmish().decode(complex, [1, 2])
