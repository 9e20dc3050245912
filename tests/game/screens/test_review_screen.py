"""The review as a player meets it."""

import time

import pytest

from components.skirmish.messages import EndTurn
from game.match.match import Match
from game.review.subjects import subject_of
from game.screens.replay import review_screen
from game.storage.shelves import PRACTICE
from systems.judge import Pass
from tests.game.review.games import thrown_away
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.screens.walkovers import after_a_victory, walkover
from tests.systems.campaign.runs import fight, travel


@pytest.fixture(autouse=True)
def drawn(monkeypatch):
    """What is put on the board. The judges take only a glance, to be quick."""
    moments = []
    monkeypatch.setattr(review_screen, "draw_moment", lambda stage, *what: moments.append(what))
    for judge in {type(subject_of(mode).judge) for mode in ("skirmish", "duel", "hex")}:
        monkeypatch.setattr(judge, "passes", (Pass(3, judge.glance),))
    return moments


def to_the_end(window):
    while "progress" in window.labels:
        time.sleep(0.02)
        window.shell.screen.update(0.02)
    return window


def reviewed(window, match):
    window.play(match)
    window.tap("review")
    return to_the_end(window)


def test_one_tap_from_the_result_leads_to_the_costliest_moment(reader, drawn):
    window = reviewed(reader(), thrown_away())
    assert [window.labels[id] for id in ("cost", "why", "played_text")] == [
        "Round 3 · Chance to win: 0% instead of 50%",
        "This left the soldier where the enemy's next blows kill him.",
        "send the soldier in",
    ]
    assert (window.controls["moment:1"].text, window.controls["moment"].text) == ("−50", "Round 3")
    window.tap("better")
    window.shell.screen.update_stage()
    assert (drawn[-1][0].round, drawn[-1][1]) == (3, "better")
    window.tap("track:0")
    window.shell.screen.update_stage()
    assert (drawn[-1][0], window.labels["chances"]) == (None, "Chances: Blue 50%, Red 50%")


def test_a_player_who_has_moved_on_is_not_pulled_back(reader):
    window = reader()
    window.play(thrown_away())
    window.tap("review", "turn_on")
    assert to_the_end(window).controls["moment"].text == "Round 2"


def test_the_other_side_is_told_that_it_made_no_mistake(reader):
    window = reviewed(reader(), thrown_away())
    window.tap("seat:red")
    assert to_the_end(window).labels["verdict"].startswith("No real mistake")
    assert "moment:1" not in window.controls
    window.tap("seat:blue")
    window.shell.screen.update(0)
    assert ("progress" in window.labels, "why" in window.labels) == (False, True)


def test_trying_again_plays_on_from_the_moment_in_a_practice_copy(reader):
    game = thrown_away()
    window = reviewed(reader(), game)
    window.tap("try_again")
    copy = window.lobby.game
    assert (copy.slot.shelf.name, copy.view.round, copy.view.units[0].at, copy.result) == (PRACTICE, 3, "d3", None)
    window.shell.screen.flow.act(EndTurn())
    assert game.result.winner == "red"
    window.tap("new_battle")
    assert (window.lobby.game.is_practice, window.lobby.game.view.round) == (False, 1)


def test_back_leads_from_a_review_to_the_replay_that_it_was_opened_from(reader):
    window = reader()
    window.watch(thrown_away())
    window.tap("review", "close")
    assert (window.labels["title"], "take_over" in window.controls) == ("Replay", True)


def test_a_campaigns_report_leads_to_that_battle_and_the_track_keeps_to_it(reader):
    match = after_a_victory("battle")
    match.act("blue", match.seat("blue").legal()[0])
    travel(match)
    fight(match)
    window = reviewed(reader(), match)
    assert (window.labels["battle"], window.controls["battle_on"].enabled) == ("Battle 2 of 2", False)
    window.tap("track:0")
    assert (window.controls["moment"].text, window.controls["step_back"].enabled) == ("Battle 2 · Round 1", False)
    window.tap("battle_back", "track:0")
    assert window.controls["moment"].text == "Battle 1 · Round 1"


def test_a_campaign_without_a_battle_says_so(reader):
    window = reader()
    window.watch(walkover("battle"))
    window.tap("review")
    assert window.notices == ["No battle has been fought out yet, so there is nothing to review."]


@pytest.mark.parametrize(("size", "language"), [(WIDE, "cs"), (UPRIGHT, "cs"), ((800, 600), "en")])
@pytest.mark.parametrize("mode", ["skirmish", "duel", "hex"])
def test_every_moment_fits(reader, mode, size, language):
    match = Match.new(mode, seats={"blue": "random", "red": "veteran"}, seed=1)
    match.play_ais()
    window = reader(size, language)
    window.watch(match)
    window.tap("review")
    assert window.faults() == []
    tabs = [id for id in to_the_end(window).controls if id.startswith("moment:")]
    assert tabs
    for id in tabs:
        window.tap(id)
        assert ("why" in window.labels, window.faults()) == (True, [])


@pytest.mark.parametrize("mode", ["duel", "hex"])
@pytest.mark.parametrize("way", ["review", "watch_replay"])
def test_upright_a_notice_hides_neither_the_overview_nor_the_board_nor_a_control(reader, mode, way):
    window, match = reader(UPRIGHT, "cs"), Match.new(mode)
    match.resign("blue")
    window.play(match)
    window.tap(way)
    window.shell.notices.offer("Hexová bitva · Vypálená ves: soupeř tě žádá o odvetu.", "open", "Otevřít", print)
    plan, [card] = to_the_end(window).plan, window._plan_of_notices.solid
    assert card.bottom <= plan.areas["overview"].y == plan.areas["board"].y
    assert card.right <= window.controls["close"].rect.x
