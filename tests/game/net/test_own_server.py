"""The server that the window starts by default, on every interface, and so only on a mocked machine."""

from unittest.mock import MagicMock

import pytest

from game.net.address import DEFAULT_PORT, LOOPBACK, Address
from game.net.client import own_server, remote_game
from game.net.client.friends import Friends
from game.net.client.own_server import OwnServer
from game.net.client.ticket import ticket_files
from game.net.messages import Offer
from systems.refusal import Refused
from tests.game.net.mocked_machine import ANY_PORT, machine

__all__ = ["machine"]


@pytest.fixture
def friends(machine, monkeypatch):
    monkeypatch.setattr(remote_game, "Link", link := MagicMock())
    link.return_value.take.return_value = None
    monkeypatch.setattr(own_server, "_SECONDS_BETWEEN_STARTS", -1)
    return Friends()


def fail(machine, home, last_words):
    (home / "logs/server.log").write_text(f"hexfall: {last_words}\n")
    machine.popen.return_value.poll.return_value = machine.popen.return_value.returncode = 1


def test_it_listens_on_every_interface_and_is_called_on_the_loopback_one(machine):
    assert OwnServer().start() == Address(LOOPBACK, DEFAULT_PORT)
    assert machine.popen.call_args.args[0][-5:] == ["--host", "0.0.0.0", "--port", str(DEFAULT_PORT), "--while-input"]


def test_it_takes_its_last_port_or_else_any_if_the_usual_one_is_taken(machine):
    machine.taken.add(DEFAULT_PORT)
    assert [OwnServer().start(last).port for last in (None, 4000)] == [ANY_PORT, 4000]


def test_a_home_networks_address_comes_first_and_a_virtual_one_last(machine):
    machine.addresses += [("docker0", "172.17.0.1"), ("a", "10.0.0.5"), ("b", "169.254.1.1"), ("c", "192.168.1.5")]
    assert [it.host for it in OwnServer().addresses()] == ["192.168.1.5", "10.0.0.5", "172.17.0.1"]


def test_its_games_follow_it_when_another_program_has_taken_its_port(machine, friends, home):
    game = friends.host(Offer("duel"))
    machine.taken.add(DEFAULT_PORT)
    fail(machine, home, "cannot listen on ws://0.0.0.0:47615: in use")
    friends.poll()
    assert game.ticket.address.port == friends.invites(game)[0].address.port == ANY_PORT


def test_why_it_does_not_start_is_news_once(machine, friends, home):
    game = friends.host(Offer("duel"))
    for news in [game], []:
        fail(machine, home, "another server keeps its games there")
        assert friends.poll() == news
    assert friends.server.trouble.message == "another server keeps its games there"


def test_a_game_that_never_began_leaves_no_ticket_and_no_server(friends):
    friends.forget(friends.host(Offer("duel")))
    assert (ticket_files(), friends.server.is_on) == ([], False)
    with pytest.raises(Refused, match="64 KiB"):
        friends.host(Offer("duel", scenario={"description": "x" * 70_000}))
    assert (ticket_files(), friends.server.is_on) == ([], False)
    friends.host(Offer("duel"))
    friends.close()
    assert ticket_files() == []


def test_a_window_on_the_loopback_address_calls_no_other_machine(friends):
    with pytest.raises(Refused, match="calls no other machine"):
        Friends(LOOPBACK).host(Offer("duel"), Address("192.168.1.5"))
    assert remote_game.Link.call_count == 0
