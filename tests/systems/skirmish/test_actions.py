"""What a piece may do in its turn, what is refused, and what can be taken back."""

import pytest

from components.core import Outcome
from components.messages import Ended
from components.selection import Reading, Tap
from components.skirmish.choice import Pick
from components.skirmish.messages import Attack, Died, EndTurn, Hit, Move, Moved, TurnBegan
from systems.refusal import Refused
from systems.skirmish.threats import threats
from tests.systems.skirmish.positions import match, units


@pytest.fixture(params=["blue", "red"])
def side(request):
    return request.param


def turn_of(side, own, enemies):
    if side == "blue":
        return match(own, enemies)
    game = match(enemies, own)
    game.act("blue", EndTurn())
    return game


def goals(game, side, kind):
    return sorted(action.to for action in game.seat(side).legal() if isinstance(action, kind))


@pytest.mark.parametrize(
    ("own", "enemies", "reach"),
    [
        ("d4", "h8", "b4 c3 c4 c5 d2 d3 d5 d6 e3 e4 e5 f4"),
        ("h8", "a1", "f8 g7 g8 h6 h7"),
        ("a1", "a2 b1", "a3 b2 c1"),
    ],
)
def test_a_piece_moves_to_any_empty_tile_within_two_steps_and_others_do_not_block_it(side, own, enemies, reach):
    assert goals(turn_of(side, own, enemies), side, Move) == reach.split()


def test_a_piece_attacks_an_enemy_on_the_next_tile_and_never_diagonally(side):
    assert goals(turn_of(side, "d4", "c4 d3 d5 e4 e5 c3 d6"), side, Attack) == ["c4", "d3", "d5", "e4"]


def test_the_legal_actions_are_each_pieces_attacks_and_moves_and_then_the_end_of_the_turn(side):
    game = turn_of(side, "a1 b1", "a2 c1 b2 d1 c2")
    assert game.seat(side).legal() == [
        Attack("a1", "a2"),
        Move("a1", "a3"),
        Attack("b1", "c1"),
        Attack("b1", "b2"),
        Move("b1", "b3"),
        EndTurn(),
    ]


def test_only_the_side_to_act_has_legal_actions_and_nobody_after_the_end(side):
    game = turn_of(side, "a1", "h8")
    assert [it for it in ("blue", "red") if game.seat(it).legal()] == [side]
    game.resign(side)
    assert (game.seat(side).legal(), game.view(side).to_act) == ([], None)


def test_an_attack_takes_1_hit_point_and_the_last_one_kills(side):
    game = turn_of(side, "d4 c5 e5", "d5:3 h8")
    before = len(game.events("all"))
    for attacker in "d4", "c5", "e5":
        game.act(side, Attack(attacker, "d5"))
    told = [Hit("d4", "d5", "d5", 2), Hit("c5", "d5", "d5", 1), Hit("e5", "d5", "d5", 0), Died("d5", "d5")]
    assert [game.events(viewer, before) for viewer in ("blue", "red", "all")] == [told] * 3
    assert (units(game), game.result) == ({name: (name, 2) for name in ("d4", "c5", "e5", "h8")}, None)


def test_events_name_pieces_and_not_their_tiles():
    game = match("d2", "d6:1 h8")
    for side, action in [
        ("blue", Move("d2", "d4")),
        ("blue", EndTurn()),
        ("red", Move("d6", "d5")),
        ("red", EndTurn()),
        ("blue", Attack("D4", " d5")),
    ]:
        game.act(side, action)
    assert game.events("all") == [
        Moved("d2", "d2", "d4"),
        TurnBegan("red", 1),
        Moved("d6", "d6", "d5"),
        TurnBegan("blue", 2),
        Hit("d2", "d6", "d5", 0),
        Died("d6", "d5"),
    ]


def test_destroying_every_enemy_piece_wins_at_once(side):
    game = turn_of(side, "d4", "d5:1")
    game.act(side, Attack("d4", "d5"))
    assert game.result == game.view("red").result == Outcome(side, "elimination")
    assert game.events("blue")[-2:] == [Died("d5", "d5"), Ended(side, "elimination")]


@pytest.mark.parametrize("first", [Move("d4", "c5"), Attack("d4", "d5")])
def test_a_piece_does_one_thing_and_is_grey_until_the_turn_ends(side, first):
    game = turn_of(side, "d4 a1", "d5")
    game.act(side, first)
    assert [unit.name for unit in game.view(side).units if unit.acted] == ["d4"]
    assert {action.at for action in game.seat(side).legal()[:-1]} == {"a1"}
    with pytest.raises(Refused) as refusal:
        game.act(side, Attack(units(game)["d4"][0], "d5"))
    assert (refusal.value.code, str(refusal.value)) == ("acted", "d4 has acted this turn")
    game.act(side, Move("a1", "a2"))
    game.act(side, EndTurn())
    assert not any(unit.acted for unit in game.view(side).units)


@pytest.mark.parametrize(
    ("action", "code", "message"),
    [
        (Move("d4", "d7"), "too_far", "d7 is not an empty cell within 2 of d4"),
        (Move("d4", "e5"), "too_far", "e5 is not an empty cell within 2 of d4"),
        (Attack("d4", "e5"), "not_adjacent", "e5 holds no enemy next to d4"),
        (Attack("d4", "c4"), "not_adjacent", "c4 holds no enemy next to d4"),
        (Move("a1", "a2"), "no_unit", "{} has no unit on a1"),
        (Move("e5", "e6"), "no_unit", "{} has no unit on e5"),
        (Move("i1", "h1"), "off_board", "'i1' is not a cell of this board (a1 to h8)"),
        (Move("d4", "d9"), "off_board", "'d9' is not a cell of this board (a1 to h8)"),
    ],
)
def test_a_refusal_says_why(side, action, code, message):
    with pytest.raises(Refused) as refusal:
        turn_of(side, "d4 c4", "e5").act(side, action)
    assert (refusal.value.code, str(refusal.value)) == (code, message.format(side))


def test_until_the_turn_ends_undo_takes_back_anything(side):
    game = turn_of(side, "d4 c5", "d5:1 h8")
    before = game.view("all"), game.events("all")
    game.act(side, Attack("d4", "d5"))
    game.act(side, Move("c5", "d5"))
    game.undo(side)
    game.undo(side)
    assert (game.view("all"), game.events("all"), game.can_undo(side)) == (*before, False)


def test_the_end_of_a_turn_is_not_taken_back(side):
    game = turn_of(side, "d4", "h8")
    game.act(side, Move("d4", "d5"))
    game.act(side, EndTurn())
    assert (game.can_undo("blue"), game.can_undo("red")) == (False, False)


def test_there_are_no_forecasts():
    with pytest.raises(Refused) as refusal:
        match("d4", "d5").seat("blue").forecast(Attack("d4", "d5"))
    assert (refusal.value.code, str(refusal.value)) == ("no_forecast", "this mode has no forecasts")


def test_two_taps_play_an_action_and_the_lights_go_out(side):
    game = turn_of(side, "d4", "d5")
    seat = game.seat(side)
    seat.tap(Tap("d4"))
    assert seat.tap(Tap(control="anything")) == Reading(Pick("d4"))
    seat.tap(Tap("d5"))
    assert (units(game)["d5"], seat.marks()) == (("d5", 1), {})


def test_a_tap_out_of_turn_keeps_what_is_picked():
    game = match("d4", "d5")
    assert game.mode.rules.interpret(game.view("red"), Pick("d5"), Tap("d6")) == Reading(Pick("d5"))
    assert game.mode.rules.marks(game.view("red"), Pick("d5")) == {"d5": "selected"}


def test_threats_count_the_enemies_next_to_each_tile_that_no_enemy_holds(side):
    view = turn_of(side, "b1 h8", "a1 a2 b3").view(side)
    assert threats(view, side) == {"b1": 1, "b2": 2, "a3": 2, "c3": 1, "b4": 1}
