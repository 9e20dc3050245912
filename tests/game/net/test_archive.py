"""A game's life on the server: it is archived, brought back, and followed by a rematch."""

import gc
import os
import time
import weakref

import pytest

from game.cli import main
from game.net import tokens
from game.net.messages import Offer, Rematch, Resign, Undo, Whole
from game.net.server import archived, place, tables, telling
from systems.refusal import Refused
from tests.game.net.sitting import seated

ORDERS = {"do": "orders"}


def age(path, days):
    then = time.time() - days * 86400
    os.utime(path, (then, then))


@pytest.fixture
def players(hall, monkeypatch):
    monkeypatch.setattr(tables, "SECONDS_IN_MEMORY", 0)
    return seated(hall.sit, Offer("duel", stock="three-fords")).values()


def test_an_abandoned_game_is_archived_whole_and_goes_on_when_a_player_returns(hall, players):
    (blue, red), (path,) = players, hall.journals()
    blue.act(ORDERS)
    written = path.read_bytes()
    for days, leaver, shelf in (31, blue, "games"), (29, red, "games"), (31, red, "archive"):
        age(path, days)
        leaver.leave()
        hall.run(hall.tables.sweep())
        assert [it.read_bytes() for it in hall.journals(shelf)] == [written]
    assert not hall.journals()
    hall.restart()
    back = hall.sit(red.token)
    back.act(ORDERS)
    assert (back.latest.view.turn, hall.journals(), hall.journals("archive")) == (1, [path], [])


def test_a_finished_game_is_archived_as_its_last_player_leaves_and_can_still_be_fetched(hall, players):
    blue, red = players
    blue.ask(Resign)
    blue.leave()
    assert (len(hall.journals()), len(hall.journals("archive"))) == (1, 0)
    red.leave()
    hall.restart()
    back = hall.sit(red.token)
    assert (type(back.messages[0]), back.latest.status.result.winner) == (Whole, "red")
    assert (len(hall.journals()), len(hall.journals("archive"))) == (0, 1)


def test_a_finished_game_leaves_room_for_its_rematch(hall):
    hall.restart(games=1)
    blue, red = seated(hall.sit, Offer("duel")).values()
    assert [blue.ask(Resign), blue.ask(Rematch), red.ask(Rematch)] == [None] * 3
    with pytest.raises(Refused, match="holds 1 games"):
        seated(hall.sit, Offer("duel"))


@pytest.mark.parametrize("was_opened", [False, True])
def test_a_rematch_outlasts_a_kill_and_is_opened_once(hall, players, was_opened):
    (blue, red), (path,) = players, hall.journals()
    start = red.latest.view
    blue.ask(Resign)
    blue.ask(Rematch)
    if was_opened:  # the kill comes between the new game's file and the old one's last line
        before = path.read_bytes()
        red.ask(Rematch)
        path.write_bytes(before)
    hall.restart()
    back = hall.sit(red.token)
    assert back.messages[-1].company.rematch == ("blue",)
    assert back.answer_to(Rematch(1)) is None
    hall.restart()
    host, guest = (hall.sit(tokens.rematch_token(it.token)) for it in (blue, red))
    assert (host.side, guest.side, host.latest.view, len(hall.journals())) == ("red", "blue", start, 2)


def test_a_second_server_on_one_folder_is_refused(own_server, monkeypatch):
    monkeypatch.setattr(place, "_SECONDS_FOR_THE_LAST_SERVER_TO_END", 0.1)
    folder = own_server.home / "server"
    with pytest.raises(Refused, match="give this one its own HEXFALL_HOME"):
        place.claim(folder)
    own_server.kill()
    place.claim(folder).close()


def test_check_names_the_fault_of_a_journal_and_changes_none(hall, players, capsys):
    (path,) = hall.journals()
    path.write_bytes(torn := path.read_bytes() + b"0123")
    assert (main(["check", str(path)]), capsys.readouterr().out, path.read_bytes()) == (0, f"{path}: ok\n", torn)
    path.write_bytes(torn.replace(b"lancer", b"warden"))
    assert main(["check", str(path)]) == 1
    assert "damaged: the checksum of line 2 does not match" in capsys.readouterr().err


def test_a_game_can_be_watched_once_it_is_over_or_archived(hall, players, capsys):
    (blue, red), (path,) = players, hall.journals()
    for it in blue, red:
        it.act(ORDERS)
        it.leave()
    assert main(["replay", str(path)]) == 1
    assert "once it is over or archived" in capsys.readouterr().err
    age(path, 31)
    hall.run(hall.tables.sweep())
    assert archived.to_watch(*hall.journals("archive")).view("red") == red.latest.view
    hall.sit(red.token).ask(Resign)
    assert archived.to_watch(path).result.winner == "blue"
    assert (main(["review", str(path), "--json"]), "moments" in capsys.readouterr().out) == (0, True)


@pytest.mark.parametrize("mode", ["skirmish", "duel", "hex"])
def test_a_game_that_is_put_away_is_freed_at_once(hall, monkeypatch, mode):
    """The server makes a full collection only rarely."""
    histories, follow = [], telling.follow
    monkeypatch.setattr(telling, "follow", lambda match: (follow(match), histories.append(weakref.ref(match.history))))
    gc.disable()
    try:
        blue, red = seated(hall.sit, Offer(mode)).values()
        assert (blue.ask(Undo), blue.ask(Resign)) == ("cannot_undo", None)
        blue.leave()
        assert histories[0]()
        red.leave()
        assert histories[0]() is None
    finally:
        gc.enable()
