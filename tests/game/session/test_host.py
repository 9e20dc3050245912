import threading

import pytest

from components.selection import Tap
from components.skirmish.choice import Pick
from components.skirmish.messages import EndTurn, Move
from game.match.match import Match
from game.session.host import Host
from game.storage.shelves import Shelf
from game.storage.stored_game import StoredGame
from systems.opponent import Opponent
from systems.refusal import Refused
from tests.game.session.table import repeat


def hosted(match, saves=None):
    host = Host(StoredGame.begin(match, Shelf("skirmish")), (saves if saves is not None else []).append)
    return host, host.seats()[0]


def on_disk():
    return Shelf("skirmish").slots()[0].read([])


def against(decide):
    return Match.new("skirmish", seats={"red": "bot"}, bots={"bot": Opponent(decide)})


def test_the_ai_plays_its_whole_turn_and_is_saved_with_no_screen_looking():
    host, seat = hosted(Match.new("skirmish"))
    seat.act(EndTurn())
    repeat(host.update, until=lambda: seat.status.to_act == ("blue",))
    assert on_disk().view("blue") == seat.view
    assert (seat.view.round, [unit.at for unit in seat.view.units[3:]]) == (2, ["b7", "f8", "f7"])


def test_every_action_selection_undo_and_resignation_is_saved():
    saves = []
    _, seat = hosted(Match.new("skirmish"), saves)
    seat.tap(Tap("b2"))
    assert on_disk().seat("blue").choice == Pick("b2")
    seat.tap(Tap("b4"))
    assert (on_disk().view("blue").units[0].at, on_disk().seat("blue").choice, seat.choice) == ("b4", Pick(), Pick())
    seat.undo()
    assert on_disk().view("blue").units[0].at == "b2"
    seat.tap(Tap("h5"))
    seat.resign()
    assert (on_disk().result.winner, saves) == ("red", [None] * 4)


def test_a_resumed_seat_has_its_selection():
    _, seat = hosted(Match.new("skirmish"))
    seat.tap(Tap("b2"))
    assert hosted(on_disk())[1].choice == Pick("b2")


def test_a_disk_that_refuses_is_reported_and_play_goes_on(home):
    home.mkdir()
    (home / "games").write_text("a file where the folder should be")
    saves = []
    _, seat = hosted(Match.new("skirmish"), saves)
    seat.act(Move("b2", "b4"))
    assert ([isinstance(it, OSError) for it in saves], seat.view.units[0].at) == ([True], "b4")


def test_only_people_get_seats():
    def sides(**seats):
        return [seat.side for seat in hosted(Match.new("skirmish", seats=seats))[0].seats()]

    assert sides() == sides(blue="random") == ["blue"]
    assert (sides(red="human"), sides(blue="random", red="human")) == (["blue", "red"], ["red"])


def test_an_ai_thinks_on_another_thread_and_a_resignation_cancels_it():
    started, free, asked = threading.Event(), threading.Event(), []

    def decide(view, events, seed, budget):
        asked.append((threading.current_thread(), budget))
        started.set()
        free.wait(60)
        return EndTurn()

    host, seat = hosted(against(decide))
    seat.act(EndTurn())
    assert started.wait(60)
    host.update()
    seat.resign()
    free.set()
    [(thread, budget)] = asked
    thread.join(60)
    host.update()
    assert (thread is threading.current_thread(), budget.cancelled, seat.view.round) == (False, True, 1)


def test_an_ais_error_is_raised_by_update():
    host, seat = hosted(against(lambda *arguments: [].pop()))
    seat.act(EndTurn())
    with pytest.raises(IndexError):
        repeat(host.update, until=lambda: False)


def test_a_hint_is_for_the_present_position_and_only_for_the_side_to_act():
    match = Match.new("hex", seats={"red": "human"})
    host = Host(StoredGame(match))
    seats = {seat.side: seat for seat in host.seats()}
    for _ in range(6):
        seat = seats[match.to_act[0]]
        repeat(host.update, until=seat.hint)
        assert seat.hint() == match.seat(seat.side).hint() == match.ask(seat.side, "master").decide()
        seat.act(seat.hint())
    with pytest.raises(Refused, match="is not to act"):
        seats["red" if match.to_act == ("blue",) else "blue"].hint()
