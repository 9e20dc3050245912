"""What the review makes of a Skirmish turn."""

import pytest

from components.review import Stroke, Turn
from components.skirmish.messages import Attack, EndTurn, Move
from game.match.match import Match
from game.screens.skirmish.commentary import COMMENTARY
from systems.opponent import Budget
from systems.skirmish.review.imagining import after
from systems.skirmish.review.judge import SkirmishJudge
from systems.skirmish.review.reasons import reason_for
from tests.systems.skirmish.positions import match

JUDGE = SkirmishJudge()


def actions(text):
    return tuple((Attack if word[2] == "x" else Move)(word[:2], word[3:]) for word in text.split())


def verdict(blue, red, played):
    return JUDGE.weigh(Turn(match(blue, red).view("blue"), (), actions(played)), Budget(JUDGE.glance))


def test_a_win_thrown_away_costs_everything_and_the_win_nothing():
    missed = verdict("d4:1", "d5:1", "")
    assert (round(missed.played, 2), round(missed.best, 2), missed.better) == (0, 1, actions("d4xd5"))
    assert verdict("d4:1", "d5:1", "d4xd5").loss == 0


def test_stepping_between_two_enemies_is_costly_and_waiting_is_not():
    assert verdict("d3 e3", "c5 e5", "d3-d5").loss > 0.3
    assert verdict("d3 e3", "c5 e5", "").loss < 0.05


def test_the_chances_are_blues_whoever_is_to_act():
    game = match("d4:1", "d5:1")
    assert JUDGE.chance(game.view("red"), ()) > 0.99
    game.act("blue", EndTurn())
    assert JUDGE.chance(game.view("all"), ()) < 0.01
    assert JUDGE.chance(Match.new("skirmish").view("all"), ()) == 0.5


@pytest.mark.parametrize("seed", range(3))
def test_an_imagined_turn_ends_as_the_real_one(seed):
    game = Match.new("skirmish", seats={"blue": "recruit", "red": "rush"}, seed=seed)
    while request := game.request():
        game.act(request.side, action := request.decide())
        if action != EndTurn():
            assert after(request.view, [action]).units == game.view("all").units


@pytest.mark.parametrize(
    ("blue", "red", "played", "better", "code", "unit"),
    [
        ("d4", "d5:1 e4", "d4xe4", "d4xd5", "spared", "d5"),
        ("d4:1 a1", "d5", "d4xd5", "d4-d2", "doomed", "d4"),
        ("d4", "d5", "d4-d2", "d4xd5", "blows_unstruck", "d5"),
        ("d3:3", "c5 e5", "d3-d5", "", "outnumbered", "d3"),
        ("d3", "d6", "d3-d5", "", "first_blow", "d3"),
        ("d4", "d5", "", "d4-d2", "stayed", "d4"),
        ("d4:3", "d5:3 e4", "d4xd5", "d4xe4", "wrong_target", "e4"),
        ("d4 f4", "d5:3", "d4xd5", "d4xd5 f4-e5", "kept_out", "f4"),
        ("d3", "d6:1", "", "d3-d5", "chance_to_close", "d3"),
        ("d2 a1", "c6 e6", "d2-d4", "", "stranded", "d2"),
        ("d4 d1", "d6", "", "d1-d3", "too_far", "d1"),
        ("d2 d1", "c6 e6", "d2-d4 d1-d3", "", "open_to_a_gang", "d2"),
        ("a1", "h8", "a1-a2", "a1-b1", "worse_ground", ""),
    ],
)
def test_the_reason_is_the_plainest_difference(blue, red, played, better, code, unit):
    view = match(blue, red).view("blue")
    reason = reason_for(view, actions(played), actions(better))
    assert (reason.code, reason.unit) == (code, unit)
    assert "{" not in COMMENTARY.why(view, reason)


def test_the_board_shows_the_turn_and_the_blows_that_it_invites():
    view, played = match("d3:3 a1", "c5 e5").view("blue"), actions("d3-d5")
    assert JUDGE.strokes(view, played) == (Stroke("move", ("d3", "d5")), Stroke("stay", ("a1",)))
    assert set(reason_for(view, played, ()).dangers) == {
        Stroke("strike", ("c5", "d5")),
        Stroke("strike", ("e5", "d5")),
        Stroke("stay", ("d5",)),
    }
