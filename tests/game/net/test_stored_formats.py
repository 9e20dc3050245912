"""Journals and tickets as the first release with friends wrote them. The fixtures are never regenerated."""

import random
import shutil

import msgspec
import pytest

from game.match.scenarios import action_from
from game.net.address import read_address
from game.net.client.remote_game import RemoteGame
from game.net.client.ticket import TicketFile
from game.net.invite import Invite
from game.net.messages import Draft, Rematch
from game.net.server import archived
from game.storage import saves
from game.storage.save_errors import Damaged, TooNew
from tests.game.net.serving import ROOT, Server, any_action, until

FIXTURES = ROOT / "tests" / "fixtures"


@pytest.fixture(scope="module")
def old_server(tmp_path_factory):
    home = tmp_path_factory.mktemp("old")
    shutil.copytree(FIXTURES / "journal-1", home / "server")
    with Server(home) as running:
        yield running


@pytest.fixture
def stored(old_server, home):
    """Reads a ticket, without connecting."""
    shutil.copytree(FIXTURES / "ticket-1", home / "friends")
    games = []

    def read(name):
        file = TicketFile(home / "friends" / f"{name}.ticket")
        games.append(game := RemoteGame(file.read(), file))
        game.ticket.address = read_address(old_server.url)
        return game

    yield read
    for game in games:
        game.close()


def settle(*games):
    for game in *games, *games:
        game.connect()
        number = game.sync()
        until(lambda it=game, number=number: it.synced >= number and not it.contact.sending, game)
        assert game.refusal is None


def play_on(games, actions):
    dice = random.Random(0)
    for _ in range(actions):
        game = next(it for it in games if it.my_turn)
        legal = msgspec.json.decode(msgspec.json.encode({game.mode.rules.legal_key: game.seat.legal()}))
        game.seat.act(action_from(any_action(legal, dice), game.mode))
        settle(*games)


@pytest.mark.parametrize(("name", "events", "sent"), [("duel", 4, [4, 3]), ("hex", 18, [4, 7])])
def test_both_ends_have_the_same_game_and_it_plays_on_to_a_sound_replay(stored, name, events, sent):
    games = host, guest = stored(f"{name}-host"), stored(f"{name}-guest")
    seen = [it.seat.so_far for it in games]
    assert [(len(it.seat.events()), it.my_turn) for it in games] == [(events, False), (events, True)]
    settle(*games)
    assert [(it.seat.so_far, it.ticket.sent) for it in games] == list(zip(seen, sent, strict=True))
    play_on(games, 4)
    host.seat.resign()
    settle(*games)
    replay = saves.load(guest.keeper.replay_path, every_step=True)
    assert replay.events(guest.ticket.side)[:events] == list(seen[1].events)


def test_a_kept_move_is_played(stored):
    games = host, guest = stored("skirmish-host"), stored("skirmish-guest")
    assert (host.ticket.own_server, host.ticket.is_host, host.contact.sending) == (True, True, True)
    assert "g1" not in [unit.at for unit in guest.seat.view.units]
    settle(*games)
    assert "g1" in [unit.at for unit in guest.seat.view.units]
    play_on(games, 4)


def test_a_draft_goes_on_with_the_squad_that_was_picked(stored):
    games = host, guest = stored("draft-host"), stored("draft-guest")
    assert (host.my_turn, guest.my_turn) == (False, True)
    guest.send(lambda number: Draft(number, ("thresher",)))
    settle(*games)
    play_on(games, 3)
    assert [unit.profile.kind for unit in guest.seat.view.units] == ["shieldbearer", "poacher", "thresher"]


def test_a_finished_game_gives_its_replay_and_the_rematch_that_was_asked_for(stored):
    host = stored("finished-host")
    assert (host.ticket.result.winner, host.ticket.company.rematch) == ("red", ("red",))
    host.send(Rematch)
    settle(host)
    assert host.ticket.company.rematch == ("blue", "red")
    assert saves.load(host.keeper.replay_path, every_step=True).view("all").turn == 2


def test_an_open_invite_takes_its_guest(stored, bot):
    ticket = stored("invited-host").ticket
    assert bot().ask("join", invite=Invite(ticket.address, ticket.secret).text)["side"] == "red"


def test_every_step_of_every_journal_opens():
    matches = [archived.match_in(path) for path in FIXTURES.glob("journal-1/*/*.journal")]
    assert sorted(it.mode.name if it else "draft" for it in matches) == ["draft", *["duel"] * 3, "hex", "skirmish"]


@pytest.mark.parametrize(("old", "new", "error"), [(b'"version":1', b'"version":2', TooNew), (b"}}", b"", Damaged)])
def test_a_newer_or_damaged_ticket_is_refused_and_left_as_it_is(tmp_path, old, new, error):
    path = tmp_path / "game.ticket"
    path.write_bytes(data := (FIXTURES / "ticket-1" / "duel-host.ticket").read_bytes().replace(old, new))
    with pytest.raises(error):
        TicketFile(path).read()
    assert path.read_bytes() == data
