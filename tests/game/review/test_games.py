"""Real games, read and reviewed."""

import json
import time

import pytest

from components.skirmish.messages import Attack, EndTurn, Move
from game import locale
from game.cli import main
from game.match.library import stock_puzzles
from game.match.match import Match
from game.match.modes import mode_named
from game.match.replay import Replay
from game.review.background import BackgroundReview
from game.review.subjects import subject_of
from game.review.transcript import Played, battles, turns
from game.storage import saves
from tests.game.review.games import review_of, thrown_away
from tests.game.screens.walkovers import walkover
from tests.systems.campaign.runs import fight, travel
from tests.systems.skirmish.positions import match

AGAINST_CLASSIC = {"blue": "human", "red": "classic"}


def test_the_fatal_step_is_the_moment_and_the_winner_made_no_mistake():
    findings = review_of(thrown_away(), "blue").finish()
    [moment] = findings.moments
    assert (moment.round, moment.step, moment.reason.code) == (3, 5, "doomed")
    assert moment.played == (Move("d3", "d5"), EndTurn())
    assert [round(chance, 1) for _, chance in findings.chances] == [0.5] * 5 + [0, 0]
    assert review_of(thrown_away(), "red").finish().moments == ()


def test_a_saved_game_gets_the_same_review_and_so_does_one_on_a_thread(tmp_path):
    saves.save(thrown_away(), tmp_path / "game.json")
    background = BackgroundReview(review_of(saves.load(tmp_path / "game.json"), "blue"))
    while not background.findings.done:
        background.update()
        time.sleep(0.001)
    assert background.findings == review_of(thrown_away(), "blue").finish()


def test_a_turn_broken_off_by_resigning_is_not_judged():
    game = match("d4 a1", "d5:1")
    game.act("blue", Move("a1", "a2"))
    game.resign("blue")
    assert review_of(game, "blue").finish().turns == 0


def test_the_last_whole_turn_before_resigning_is_judged():
    game = Match.new("duel")
    for side in "blue", "red":
        game.act(side, game.ask(side, "recruit").decide())
    game.resign("blue")
    assert len(list(turns(Replay(game, "blue"), subject_of("duel"), range(4)))) == 1


@pytest.mark.parametrize("mode", ["skirmish", "duel", "hex"])
def test_every_action_is_in_one_turn_with_what_its_side_then_saw(mode):
    game = Match.new(mode, seats={"blue": "recruit", "red": "veteran"}, seed=3)
    asked = []
    while request := game.request():
        game.act(request.side, action := request.decide())
        asked += [(request.view, request.events, action)] * (request.side == "red")
    for played in turns(Replay(game, "red"), subject_of(mode), range(len(game.history.steps))):
        count = len(played.turn.actions)
        assert (played.turn.view, played.turn.events) == asked[0][:2]
        assert list(played.turn.actions) == [action for *_, action in asked[:count]]
        assert "red" in game.fork(played.step).to_act
        del asked[:count]
    assert asked == []


def test_an_unfinished_game_is_reviewed_from_its_players_view_alone():
    game = Match.new("duel", seats={"red": "recruit"})
    for _ in range(3):
        game.play_ais()
        game.act("blue", game.ask("blue", "recruit").decide())
    read = list(review_of(game, "blue").transcript())
    assert {(it.turn if isinstance(it, Played) else it).view.side for it in read} == {"blue"}


def test_a_campaign_is_read_one_battle_at_a_time():
    game = walkover("battle")
    travel(game)
    subject = subject_of("campaign")
    assert battles(Replay(game, "blue"), subject) == []
    fight(game)
    [steps] = battles(Replay(game, "blue"), subject)
    *read, last = review_of(game, "blue").transcript()
    assert (steps.stop, last.view.result.winner) == (len(game.history.steps), "blue")
    assert {it.step in steps for it in read} == {True}
    assert next(it for it in read if isinstance(it, Played)).turn.view.round == 1


def test_a_puzzles_review_is_the_turn_that_lost_it():
    game = match("d4 e5", "d5:1 e6:1", AGAINST_CLASSIC, win_within=1)
    for action in Attack("e5", "d5"), EndTurn():
        game.act("blue", action)
    findings = review_of(game, "red").finish()
    [moment] = findings.moments
    assert (moment.side, moment.verdict.loss, moment.reason.code) == ("blue", 1, "spared")
    assert set(moment.verdict.better) == {Attack("d4", "d5"), Attack("e5", "e6")}
    assert [chance for _, chance in findings.chances] == [1, 1, 0, 0]


@pytest.mark.parametrize("mode", ["skirmish", "duel", "hex"])
def test_a_lost_puzzles_better_turn_leads_to_its_win(mode):
    puzzle = next(it for it in stock_puzzles() if it.mode == mode)
    game = Match.new(mode, puzzle.scenario, {"red": mode_named(mode).usual_opponent})
    while not game.result:
        game.act("blue", game.ask("blue", "random").decide())
        game.play_ais()
    [moment] = review_of(game, "blue").finish().moments
    again = game.fork(moment.step)
    for action in moment.verdict.better:
        again.act("blue", action)
    again.play_ais()
    while not again.result:
        again.act("blue", again.seat("blue").hint())
        again.play_ais()
    assert (again.result.winner, review_of(again, "blue").finish().moments) == ("blue", ())


@pytest.fixture
def command(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")  # so that it is put back

    def run(game, *flags):
        if game:
            saves.save(game, tmp_path / "game.json")
        status = main(["review", str(tmp_path / "game.json"), *flags])
        return status, *capsys.readouterr()

    return run


def test_the_command_gives_its_moments_as_json(command):
    status, out, _ = command(thrown_away(), "--json")
    [moment] = json.loads(out)["moments"]
    assert (status, moment["turn"], moment["side"], round(moment["loss"], 1)) == (0, 3, "blue", 0.5)
    assert moment["played"] == [{"do": "move", "from": "d3", "to": "d5"}, {"do": "end_turn"}]
    assert moment["better"][-1] == {"do": "end_turn"}
    assert json.loads(command(thrown_away(), "--json", "--side", "red")[1])["moments"] == []


def test_the_command_speaks_both_languages(command):
    assert "This left the soldier where the enemy's next blows kill him." in command(thrown_away())[1]
    assert "kde ho příští rány nepřítele zabijí" in command(thrown_away(), "--lang", "cs")[1]
    assert "No real mistake" in command(thrown_away(), "--side", "red")[1]


def test_the_command_names_why_it_refuses(command):
    assert command(None)[0] == 1
    assert command(match("a1", "h8")) == (1, "", "hexfall: the game in game.json is not over yet\n")
    assert command(thrown_away(), "--battle", "2")[2] == "hexfall: there is no battle 2: the game has 1\n"
