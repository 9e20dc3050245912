"""A player's side of a game, as it lasts on the disk through restarts of both ends."""

import json

import pytest

from game.cli import main
from game.match.scenarios import action_from
from game.net import tokens
from game.net.address import read_address
from game.net.client.friends import Friends
from game.net.client.remote_game import RemoteGame
from game.net.client.ticket import Ticket, TicketFile
from game.net.messages import Offer
from game.storage import saves
from systems.refusal import Refused
from tests.game.net.serving import until

MOVE = {"do": "move", "from": "b2", "to": "b4"}
OTHER_MOVE = {"do": "move", "from": "b2", "to": "b3"}


@pytest.fixture
def opened():
    """Opens a game from a new ticket, or from a file alone as a restarted window does."""
    games = []

    def open_game(ticket=None, file=None):
        file = TicketFile(file.path) if file else TicketFile()
        games.append(game := RemoteGame(ticket or file.read(), file))
        game.connect()
        return game

    yield open_game
    for game in games:
        game.close()


def hosted(server, opened):
    game = opened(Ticket(read_address(server.url), offer=Offer("skirmish"), is_host=True))
    until(lambda: game.seat, game)
    return game


def act(game, fields):
    game.seat.act(action_from(fields, game.mode))


def cells(game):
    return {unit.at for unit in game.seat.view.units} & {"b2", "b3", "b4"}


def test_a_move_made_while_the_host_is_away_is_kept_and_sent_after_a_restart(own_server, opened):
    game = hosted(own_server, opened)
    own_server.kill()
    game.close()
    away = opened(file=game.keeper.file)
    act(away, MOVE)
    with pytest.raises(Refused, match="not confirmed"):
        act(away, OTHER_MOVE)
    assert away.keeper.file.read().unconfirmed.action == MOVE
    away.close()
    own_server.start()
    back = opened(file=game.keeper.file)
    assert (cells(back), back.my_turn) == ({"b2"}, False)
    until(lambda: not back.contact.sending, back)
    assert (cells(back), back.refusal, back.keeper.file.read().unconfirmed) == ({"b4"}, None, None)


def test_a_move_that_another_copy_of_the_seat_overtook_is_reported_as_not_played(server, opened):
    one = hosted(server, opened)
    two = opened(Ticket(one.ticket.address, one.ticket.token))
    until(lambda: two.connected, two)
    act(one, MOVE)
    until(lambda: not one.contact.sending, one)
    act(two, OTHER_MOVE)
    until(lambda: not two.contact.sending, two)
    assert (one.refusal, two.refusal.code, cells(two)) == (None, "overtaken", {"b4"})
    two.seat.undo()
    until(lambda: cells(one) == {"b2"}, one, two)


def test_a_player_who_returns_after_the_others_undo_has_the_true_past(server, opened):
    host = hosted(server, opened)
    guest = opened(Ticket(host.ticket.address, secret=tokens.secret_of(host.ticket.token)))
    act(host, MOVE)
    until(lambda: guest.seat and cells(guest) == {"b4"} and not host.contact.sending, host, guest)
    guest.close()
    for command in host.seat.undo, lambda: act(host, OTHER_MOVE), host.seat.resign:
        command()
        until(lambda: not host.contact.sending, host)
    back = opened(file=guest.keeper.file)
    until(lambda: back.connected, back)
    assert (cells(back), back.seat.events()) == ({"b3"}, host.seat.events())
    assert saves.load(back.keeper.replay_path, every_step=True).result.winner == "red"


def test_a_sync_is_answered_though_it_was_asked_for_before_the_connection(server, opened):
    game = opened(Ticket(read_address(server.url), offer=Offer("duel")))
    number = game.sync()
    until(lambda: game.synced == number, game)


def test_the_guest_gets_the_words_of_the_hosts_own_scenario_and_reviews_only_the_own_side(server, bot, capsys):
    units = [{"name": side, "side": side, "kind": "soldier", "at": at} for side, at in (("blue", "a1"), ("red", "h8"))]
    host, friends = bot(), Friends("127.0.0.1", 0)
    scenario = {"title": "The Yard", "description": "Two <b>men</b>.", "units": units}
    game = friends.join(host.ask("host", server=server.url, mode="skirmish", scenario=scenario)["invite"])
    until(lambda: game.connected, game)
    host.own("resign")
    until(lambda: game.ticket.result, game)
    friends.close()
    kept = game.keeper.file.read()
    assert (kept.title, kept.description) == ("The Yard", "Two <b>men</b>.")
    assert main(["review", str(game.keeper.replay_path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["sides"] == ["red"]
