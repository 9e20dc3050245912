import gc

import esper
import pytest

from components.skirmish.messages import Attack, EndTurn, Move
from game.match.match import Match
from systems.opponent import Opponent
from systems.refusal import Refused
from tests.systems.skirmish.positions import match, units


def events_of_random_play(seed):
    game = Match.new("skirmish", seats={"blue": "random", "red": "random"}, seed=seed, record=False)
    game.play_ais()
    return game.events("all")


def test_a_seed_fixes_the_game():
    assert events_of_random_play(1) == events_of_random_play(1) != events_of_random_play(2)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"mode": "chess"}, "unknown_mode"),
        ({"mode": "skirmish", "seats": {"red": "nobody"}}, "unknown_player"),
        ({"mode": "skirmish", "seed": 2**63}, "bad_seed"),
    ],
)
def test_a_bad_start_is_refused(arguments, code):
    with pytest.raises(Refused) as refusal:
        Match.new(**arguments)
    assert refusal.value.code == code


def test_an_ai_gets_its_own_view_events_and_budget_and_plays_until_a_person_must():
    asked = []

    def decide(view, events, seed, budget):
        asked.append((view.side, events, budget.positions))
        return EndTurn()

    game = Match.new("skirmish", seats={"red": "idler"}, bots={"idler": Opponent(decide, positions=7)})
    assert game.request() is None
    game.act("blue", EndTurn())
    events = game.events("red")
    game.play_ais()
    assert (asked, game.to_act) == ([("red", events, 7)], ("blue",))


def test_undo_takes_back_a_turn_action_by_action_and_raises_the_dead():
    game = match("d4 a1", "d5:1 h8")
    start = game.view("blue")
    game.act("blue", Attack("d4", "d5"))
    game.act("blue", Move("a1", "a2"))
    game.undo("blue")
    assert units(game) == {"d4": ("d4", 2), "a1": ("a1", 2), "h8": ("h8", 2)}
    game.undo("blue")
    assert (game.view("blue"), game.events("blue"), game.can_undo("blue")) == (start, [], False)


@pytest.mark.parametrize(
    ("action", "side"),
    [(Move("d4", "d3"), "red"), (EndTurn(), "blue"), (Attack("d4", "d5"), "blue")],
    ids=["the other side's action", "an ended turn", "an ended game"],
)
def test_undo_is_refused_for(action, side):
    game = match("d4", "d5:1")
    game.act("blue", action)
    with pytest.raises(Refused, match="nothing that it may take back"):
        game.undo(side)


def test_a_fork_plays_on_from_the_past_and_leaves_the_original_alone():
    game = match("a1 h1", "h8")
    game.act("blue", Move("a1", "a2"))
    game.resign("blue")
    fork = game.fork(1, {"red": "classic"})
    fork.act("blue", EndTurn())
    fork.play_ais()
    assert (fork.result, fork.humans, units(fork)["a1"], units(fork)["h8"]) == (None, ("blue",), ("a2", 2), ("h7", 2))
    assert (game.result.winner, len(game.history.steps), units(game)["h8"]) == ("red", 3, ("h8", 2))


def test_bulk_play_records_nothing():
    game = Match.new("skirmish", record=False)
    game.act("blue", Move("b2", "b4"))
    assert (game.history.steps, game.can_undo("blue")) == ([], False)


def test_the_worlds_of_old_matches_and_their_seats_are_freed():
    def worlds_after(games):
        for _ in range(games):
            Match.new("skirmish").seat("blue")
        gc.collect()
        Match.new("skirmish")
        return len(esper.list_worlds())

    assert worlds_after(1) >= worlds_after(30)
