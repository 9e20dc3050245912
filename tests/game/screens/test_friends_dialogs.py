"""The keypads, the invite and the words for what goes wrong. No server runs here."""

import re
import socket
from unittest.mock import MagicMock

import pytest

from components.core import Outcome
from game import VERSION, locale
from game.assets import PACKAGE_FOLDER
from game.net.address import LOOPBACK, Address, completed
from game.net.client import remote_game
from game.net.client.ticket import Ticket, TicketFile, ticket_files
from game.net.invite import Invite, read_invite
from game.net.messages import Company, Undo
from game.scene import clipboard
from game.screens.friends.connection import Connection
from game.screens.friends.troubles import OF_A_MOVE, WORDS, in_words
from game.storage.settings import SettingsFile
from systems.refusal import Refused
from tests.game.net.mocked_machine import machine
from tests.game.net.serving import until
from tests.game.screens.at_home import launch

__all__ = ["launch", "machine"]

INVITE = Invite(Address(LOOPBACK, 9), 123456789).text


@pytest.fixture
def link(monkeypatch):
    """It connects to nothing, and hears nothing."""
    monkeypatch.setattr(remote_game, "Link", made := MagicMock())
    made.return_value.take.return_value = None
    return made


def open_keypad(player, *taps):
    player.lobby.open_menu()
    player.tap("friends", *taps)


def invited(**fields):
    TicketFile().write(Ticket(Address(LOOPBACK, 9), secret=7, is_host=True, side="blue", mode="duel", **fields))


def test_keys_of_any_layout_and_our_own_write_one_grouped_invite(launch):
    player = launch()
    open_keypad(player, "join", "key:7", "key:Z", "key:Z", "erase")
    player.type("+ěšé ol-ub\bc")
    assert player.labels["typed"] == "7Z123 001C_"


def test_a_slip_is_told_before_anything_is_sent(launch, link):
    player = launch()
    player.join(INVITE[:-1] + ("2" if INVITE.endswith("1") else "1"))
    assert player.labels["trouble"] == "The invite has a typing slip. Check it sign by sign."
    assert (link.call_count, ticket_files()) == (0, [])


@pytest.mark.parametrize(
    ("held", "typed", "trouble"),
    [
        (f" {INVITE.lower()}\n", INVITE, None),
        (None, "7", "The clipboard cannot be read here. Use the keys."),
        ("", "7", "The clipboard is empty."),
        ("See you at six!", "7", "The clipboard holds something else. Copy just what belongs here."),
    ],
)
def test_paste_takes_an_invite_and_otherwise_says_why_not(launch, monkeypatch, held, typed, trouble):
    monkeypatch.setattr(clipboard, "paste", lambda: held)
    player = launch()
    open_keypad(player, "join", "key:7", "paste")
    assert (player.labels["typed"], player.labels.get("trouble")) == (f"{typed}_", trouble)


def test_an_unreachable_host_gets_what_to_check_and_giving_up_leaves_no_ticket(launch):
    player = launch()
    with socket.socket() as closed:
        closed.bind((LOOPBACK, 0))
        port = closed.getsockname()[1]
        player.join(Invite(Address(LOOPBACK, port), 1).text)
        until(lambda: "trouble" in player.labels, player)
        assert f"its firewall lets port {port} through" in player.labels["trouble"]
        player.tap("try_again", "back")
    assert (player.top, ticket_files()) == ("JoinAGame", [])


def test_a_servers_address_is_checked_and_remembered(launch):
    player = launch()
    open_keypad(player, "host", "on:server", "key:w", "accept")
    assert player.labels["trouble"].startswith("A server's address looks like")
    player.tap("clear", "key:wss://")
    player.type("127.0.0.1:9")
    player.tap("key:ws://", "accept")
    stored = SettingsFile().settings
    assert (player.top, stored.server_url, stored.hosts_on_server) == ("HostAGame", "ws://127.0.0.1:9", True)


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("127.0.0.1", "ws://127.0.0.1:47615"),
        ("[::1]", "ws://[::1]:47615"),
        ("localhost:9", "ws://localhost:9"),
        ("example.org/hexfall", "wss://example.org/hexfall"),
        ("wss://127.0.0.1", "wss://127.0.0.1"),
        ("127.0.0.1:x", "127.0.0.1:x"),
    ],
)
def test_a_bare_address_is_completed(typed, url):
    assert completed(typed) == url


@pytest.mark.parametrize(
    ("fields", "notice", "tile"),
    [
        ({"own_server": True}, "Your friend cannot connect until you open the game that you host.", "Under way: 1"),
        ({}, "Your games with friends are waiting.", "Under way: 1"),
        ({"unconfirmed": Undo(1)}, "A move for your friend is not sent yet.", "Not sent: 1"),
    ],
)
def test_the_start_reminds_of_games_with_friends_and_sends_nothing(launch, link, fields, notice, tile):
    player = launch()
    player.lobby.remind_of_friends()
    assert player.notices == []
    invited(**fields)
    player = launch()
    player.lobby.remind_of_friends()
    assert player.notices == [notice]
    player.tap("show_friends")
    assert (player.notes, link.mock_calls) == (["Invite paused" if "own_server" in fields else "Invite open"], [])
    player.lobby.open_menu()
    assert player.labels["friends:details"] == tile


@pytest.mark.parametrize(("others", "tile"), [(0, "Over: 1"), (1, "Under way: 1")])
def test_the_menu_does_not_count_a_finished_game_as_under_way(launch, link, others, tile):
    invited(result=Outcome("red", "resigned"))
    for _ in range(others):
        invited()
    player = launch()
    player.lobby.open_menu()
    assert player.labels["friends:details"] == tile


def test_the_invite_warns_of_no_network_and_then_offers_each_address(launch, link, machine, monkeypatch):
    monkeypatch.setattr(clipboard, "copy", copy := MagicMock())
    invited(own_server=True)
    player = launch()
    player.lobby.hosts_on = None, None
    player.open_list()
    player.tap("open:0")
    assert player.labels["no_network"].startswith("This computer is on no network")
    machine.addresses += [("eth0", "10.0.0.5"), ("wlan0", "192.168.1.5")]
    until(lambda: "no_network" not in player.labels, player)
    player.tap("copy", "another_address", "copy")
    assert [read_invite(*it.args).address.host for it in copy.call_args_list] == ["192.168.1.5", "10.0.0.5"]


def test_a_game_whose_server_is_gone_can_be_left_all_the_same(launch, link):
    invited(company=Company("away"))
    player = launch()
    player.open_list()
    player.tap("delete:0", "confirm", "leave_anyway")
    assert (player.top, ticket_files()) == ("GamesInProgress", [])


def test_a_ticket_that_the_disk_refuses_is_told(launch, link, monkeypatch):
    monkeypatch.setattr(TicketFile, "write", MagicMock(side_effect=OSError(28, "No space left on device")))
    player = launch()
    player.join(INVITE)
    assert "No space left" in player.labels["disk_trouble"]


def test_every_refusal_that_a_player_can_meet_has_words_of_its_own(monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")
    sources = "".join(path.read_text("utf-8") for path in (PACKAGE_FOLDER / "net").rglob("*.py"))
    elsewhere = {*OF_A_MOVE, "no_hints", "cannot_listen", "folder_in_use", "unfinished"}  # in play, or in a terminal
    assert set(re.findall(r'Refused\(\s*"(\w+)"', sources)) - elsewhere - set(WORDS) == set()
    assert in_words(Refused("update_client", "")).endswith(f"than your {VERSION}. Update your game.")
    assert in_words(Refused("update_server", "")).startswith("The host's game or server is older")
    assert in_words(Refused("new", "{url}\n\x01up")) == "The server says: {url} \\x01up"


@pytest.mark.parametrize("language", ["en", "cs"])
@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
def test_every_dialog_fits(launch, link, size, language):
    for _ in range(8):
        invited()
    player = launch(size, language)
    player.lobby.open_menu()
    hosting = "host", "on:server", "back", "host:hex", "battle:quick", "back", "host:duel", "back", "back"
    for id in "games", "back", "friends", "join", "back", *hosting, "open:0", "call_off", "confirm":
        player.tap(id)
        assert player.faults() == [], id
    game = player.lobby.friends.games()[0]
    game.trouble = Refused("unreachable", "")
    player.shell.open_dialog(Connection(player.lobby, game))
    assert player.faults() == []
    player.tap("show_invite")
    assert player.faults() == []
