"""Looking back on a duel: its whole log, its end without the fog, and its replay."""

import pytest

from components.duel.pieces import Order
from game.screens.duel import mirror, signs
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.screens.watching import drawings_of, played_out
from tests.game.session.json_seat import JsonSeat, serve
from tests.systems.duel.positions import duel, orders, turn

AGAINST_THE_COMPUTER = {"blue": "human", "red": "recruit"}


def alone(match):
    return match.fork(len(match.history.steps) - 1, AGAINST_THE_COMPUTER)


def long_game():
    return alone(turn(turn(duel("Le4", "Ve5"), "e4xe5"), times=58))


@pytest.mark.parametrize(("size", "language"), [(WIDE, "en"), (UPRIGHT, "cs"), ((800, 600), "cs")])
def test_the_whole_log_opens_at_its_end_and_pages_back_to_the_first_turn(reader, size, language):
    window, turns = reader(size, language), []
    window.play(long_game())
    window.tap("log")
    assert window.numbered("log_turn")[-1].endswith(" 59")
    while True:
        assert (window.faults(), [it for it in window.numbered("log") if "…" in it]) == ([], [])
        turns += [int(it.split()[-1]) for it in window.numbered("log_turn") if it]
        if not window.controls["page_previous"].enabled:
            break
        window.tap("page_previous")
    assert set(turns) == set(range(1, 60))
    assert window.numbered("log")[0].endswith(" e5")


def test_the_log_panel_scrolls_into_earlier_turns(finger):
    finger.play(alone(turn(turn(duel("Le4", "Ve5"), "e4xe5"))))
    finger.rest()
    assert finger.labels["log_turn"] == "Turn 2"
    finger.click("wheel_up", "watch_again")
    assert (finger.labels["log_turn"], finger.labels["log:0"]) == (
        "Turn 1",
        "Blue Lancer breaks and kills Vanguard at e5",
    )


def test_a_seat_unveils_nothing_until_the_game_is_over():
    match = duel("Le4", "Wa8")
    seat = JsonSeat(serve(match.seat("blue")))
    assert seat.unveiled() is None
    seat.resign()
    assert {it.at for it in seat.unveiled().view.units} == {"a1", "e4", "a8", "i9"}


def red_cells(window):
    return {it.look.cell for it in window.stage.pieces.values() if it.look.side == "red"}


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
def test_the_fog_lifts_at_the_end_and_the_result_can_be_put_aside(on_stage, size):
    window = on_stage(size, "cs")
    drawn = drawings_of(window)
    window.play(alone(duel("Le4", "Wa8")))
    window.draw()
    assert (red_cells(window), window.labels["upkeep:red"]) == (set(), "?")
    window.shell.screen.flow.resign()
    fog = [len(drawn["shade"].numbers) for _ in played_out(window)]
    assert (fog == sorted(fog, reverse=True), len(set(fog)) > 4, fog[-1]) == (True, True, 0)
    assert (red_cells(window), window.labels["upkeep:red"]) == ({"a8", "i9"}, "0")
    window.tap("show_field")
    assert ("result_title" in window.labels, window.faults()) == (False, [])
    window.tap("show_result")
    assert window.labels["result_title"] == "PORÁŽKA"


def test_the_board_does_not_turn_round_as_the_fog_lifts_for_red(on_stage):
    window = on_stage(WIDE)
    window.play(duel("Le4", "Wa8").fork(0, {"blue": "recruit", "red": "human"}))
    window.draw()
    board = window.stage.board
    window.shell.screen.flow.resign()
    list(played_out(window))
    assert (window.stage.board is board, len(window.stage.pieces)) == (True, 4)


BLUE = [Order("a1", "brace"), Order("e4", "strike", "e5"), Order("c2", "advance", "c5")]
RED = [Order("i9", "brace"), Order("e5", "brace"), Order("c6", "advance", "c4")]


@pytest.mark.parametrize(
    ("viewer", "drawn"), [("blue", {"blue": BLUE}), ("red", {"red": RED}), ("all", {"blue": BLUE, "red": RED})]
)
def test_a_paused_replay_draws_the_orders_of_the_sides_that_are_watched(reader, monkeypatch, viewer, drawn):
    window, shown = reader(), []
    monkeypatch.setattr(mirror, "draw_written", lambda stage, board, written: shown.append(written))
    match = turn(duel("Le4 Vc2", "Ve5 Wc6"), "e4xe5 c2-c5", "c6-c4")
    match.resign("red")
    playback = window.watch(match)
    playback.watch_as(viewer)
    playback.show()
    playback.toggle()
    playback.show()
    assert shown == [drawn]


def test_a_replay_does_not_draw_orders_that_are_still_sealed(reader, monkeypatch):
    window, shown = reader(), []
    monkeypatch.setattr(mirror, "draw_written", lambda stage, board, written: shown.append(written))
    match = duel("Le4").fork(0, {"blue": "human", "red": "human"})
    match.act("blue", orders("e4-e5"))
    window.watch(match).show()
    assert shown == []


def test_the_track_marks_deaths_and_claims(reader):
    window = reader()
    playback = window.watch(turn(turn(turn(duel("Le4", "Ve5"), "e4xe5"), "e4-e5")))
    assert playback.milestones == {1: [(signs.skull, "red", True)], 3: [(signs.node, "blue", False)]}
    marked = len(window.plan.below.numbers)
    playback.milestones = {}
    assert len(window.plan.below.numbers) < marked
