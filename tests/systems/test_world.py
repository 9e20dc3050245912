import gc

import esper
import pytest

from components.core import Outcome
from components.skirmish.messages import Attack, EndTurn, Move
from systems.refusal import Refused
from systems.skirmish.rules import Skirmish
from systems.world import World
from tests.systems.skirmish.positions import units, world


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
