"""Hosting, joining, coming back and leaving, from the menus against a real server."""

import socket
import subprocess
from unittest.mock import MagicMock

import pytest

from game.match.library import player_folder
from game.net.client import remote_game
from game.net.client.ticket import ticket_files
from game.net.messages import Company, Leave, Rematch
from game.storage.archive import replays_folder
from tests.game.net.conftest import bot, server
from tests.game.net.serving import until
from tests.game.net.sitting import OnSocket
from tests.game.screens.at_home import launch

__all__ = ["bot", "launch", "server"]

ARENA = """mode = "skirmish"
title = "Two alone"
units = [
    { name = "A", side = "blue", kind = "soldier", at = "a1" },
    { name = "B", side = "red", kind = "soldier", at = "h8" },
]
"""


@pytest.fixture
def meet(server, bot):
    """The player hosts a Skirmish, and an engine joins it."""

    def meet(player, *choices, server=server):
        friend = bot()
        friend.ask("join", invite=player.host(server, "host:skirmish", *choices))
        player.wait_for("SkirmishScreen")
        return friend

    return meet


def see_the_end(player):
    until(lambda: "result_title" in player.labels, player)


def test_the_host_gets_the_map_and_the_side_that_the_modes_own_set_up_chose(launch, server, bot):
    player, friend = launch(), bot()
    player.lobby.open_menu()
    player.tap("friends", "host", "host:duel", "rule_set:onslaught")
    assert not [id for id in player.controls if id.startswith("opponent:")]
    last_map, title = [it for it in player.controls.items() if it[0].startswith("map:")][-1]
    player.shell.close_dialog()
    invite = player.host(server, "host:duel", "rule_set:onslaught", last_map, "side:red")
    assert [type(it).__name__ for it in player.shell.dialogs] == ["Menu", "PlayAFriend", "InviteSheet"]
    friend.ask("join", invite=invite)
    player.wait_for("DuelScreen")
    assert (player.shell.screen.seat.side, friend.side) == ("red", "blue")
    assert player.lobby.billing(None).what == f"Fog Duel · {title}"


def test_the_guest_needs_no_file_of_the_hosts_own_scenario(launch, server, bot):
    player_folder().mkdir(parents=True)
    (player_folder() / "arena.toml").write_text(ARENA)
    friend = bot()
    friend.ask("join", invite=launch().host(server, "open:3"))
    assert sorted(unit["at"] for unit in friend.view["units"]) == ["a1", "h8"]


def test_a_quick_battle_waits_for_the_friends_squad_over_a_restart(launch, server, bot):
    player, friend = launch(), bot()
    friend.ask("join", invite=player.host(server, "host:hex", "battle:quick", "budget:130"))
    player.wait_for("SecretPicker")
    assert player.labels["budget"] == "130"
    player.tap("pick:thresher", "start")
    until(lambda: not player.lobby.friends.games()[0].contact.sending, player)

    player = launch()
    assert player.open_list() == ["Friend's turn"]
    player.tap("open:0")
    until(lambda: player.labels["state"] == "Waiting for your friend's squad…", player)
    friend.own("act", action={"do": "draft", "squad": ["poacher"]})
    player.wait_for("HexScreen")
    assert [unit.profile.kind for unit in player.game.seat.view.units if unit.side == "blue"] == ["thresher"]


def test_a_squad_picked_offline_is_said_to_be_kept(launch, server, bot):
    player = launch()
    bot().ask("join", invite=player.host(server, "host:hex", "battle:quick", "budget:130"))
    player.wait_for("SecretPicker")
    [game] = player.lobby.friends.games()
    game.close()
    player.tap("pick:thresher", "start")
    assert player.labels["kept"] == "Your squad is kept, and is sent as soon as the server answers."
    game.connect()
    until(lambda: not game.contact.sending, player)
    assert "kept" not in player.labels


def test_the_squad_picker_tells_how_far_the_friend_is(launch, server, bot):
    player, friend = launch(), bot()
    invite = player.host(server, "host:hex", "battle:quick", "budget:130")
    player.tap("onward")
    player.wait_for("SecretPicker")
    assert player.labels["presence"] == "Your friend has not joined yet."
    friend.ask("join", invite=invite)
    until(lambda: player.labels["presence"] == "Your friend is picking.", player)
    friend.own("act", action={"do": "draft", "squad": ["poacher"]})
    until(lambda: player.labels["presence"] == "Your friend has picked.", player)
    friend.own("resign")
    until(lambda: player.labels["presence"] == "Your friend has left.", player)


def test_nothing_listens_or_connects_until_a_game_is_opened_and_then_it_shows_at_once(launch, meet, monkeypatch):
    player = launch()
    meet(player)
    player.lobby.close()
    reaching = MagicMock()
    for module, name in (socket, "socket"), (subprocess, "Popen"), (remote_game, "Link"):
        monkeypatch.setattr(module, name, getattr(reaching, name))
    player = launch()
    assert player.game is None
    assert player.open_list() == ["Your turn"]
    player.tap("back")
    assert player.labels["friends:details"] == "Your turn: 1"
    for id in "friends", "host", "host:hex", "back", "back", "join", "back":
        player.tap(id)
        player.poll()
    assert reaching.mock_calls == []
    player.tap("open:0")
    assert (player.top, player.game.connected, reaching.Link.call_count) == ("SkirmishScreen", False, 1)


def test_a_turn_that_comes_under_another_screen_is_offered_with_a_sound(launch, meet):
    player = launch()
    friend = meet(player, "side:red")
    player.lobby.resume("skirmish")
    friend.own("act", action={"do": "end_turn"})
    until(lambda: player.notices, player)
    assert player.notices == ["Skirmish: your friend waits for your move."]
    player.shell.sound.play.assert_called_with("your_turn")
    player.tap("go_to_game")
    assert player.game.my_turn


def test_under_the_menu_the_sound_is_left_to_the_play_screen(launch, meet):
    player = launch()
    friend = meet(player, "side:red")
    player.poll()
    player.lobby.open_menu()
    player.shell.sound.reset_mock()
    friend.own("act", action={"do": "end_turn"})
    until(lambda: player.notices, player)
    player.shell.screen.update_stage()
    assert [it.args for it in player.shell.sound.play.call_args_list].count(("your_turn",)) == 1


def test_a_game_that_ended_meanwhile_is_listed_until_its_end_is_seen(launch, meet):
    friend = meet(launch(), "side:red")
    player = launch()
    friend.own("resign")
    assert player.open_list() == ["Friend's turn"]
    player.tap("look")
    until(lambda: player.notes == ["Over"], player)

    player = launch()
    assert player.open_list() == ["Over"]
    player.tap("open:0")
    see_the_end(player)
    player.tap("watch_replay")
    assert (player.shell.screen.playback.replay.viewer, player.labels["against"]) == ("red", "Opponent: a friend")
    assert (player.open_list(), ticket_files()) == ([], [])

    player = launch()
    player.lobby.open_menu()
    player.tap("replays")
    assert player.labels["open:0:note"] == "Victory"
    player.lobby.record.read_on()
    assert player.lobby.record.games("skirmish") == player.lobby.record.apart("skirmish") == []
    player.tap("open:0", "take_over", "start")
    practice = player.lobby.game
    assert (practice.humans, practice.is_with_a_friend) == (("red",), False)


def test_whoever_asks_for_a_rematch_may_quit_and_finds_it_with_the_sides_swapped(launch, meet):
    player = launch()
    friend = meet(player)
    friend.own("resign")
    see_the_end(player)
    player.tap("rematch")
    assert player.lobby.sequel().start is None
    until(lambda: not player.game.contact.sending, player)

    player = launch()
    assert player.open_list() == ["Rematch asked for"]
    friend.try_to("rematch", side=friend.side, seconds=0)
    player.tap("open:0")
    until(lambda: player.game.ticket.side == "red", player)
    assert len(ticket_files()) == 1
    assert launch().open_list() == ["Friend's turn"]


def test_a_friends_wish_for_a_rematch_reaches_the_player_in_the_replay(launch, meet):
    player = launch()
    friend = meet(player)
    friend.own("resign")
    see_the_end(player)
    player.tap("watch_replay")
    friend.try_to("rematch", side=friend.side, seconds=0)
    until(lambda: player.notices, player)
    assert player.notices == ["Skirmish: your friend asks for a rematch."]
    assert len(ticket_files()) == 1
    player.tap("go_to_game")
    assert player.controls["rematch"] == "Accept the rematch"


def test_leaving_asks_first_and_then_resigns(launch, meet):
    player = launch()
    friend = meet(player)
    player.open_list()
    player.tap("delete:0", "back")
    assert len(ticket_files()) == 1
    player.tap("delete:0", "confirm")
    player.wait_for("GamesInProgress")
    assert (ticket_files(), player.notes, player.game) == ([], [], None)
    until(lambda: friend.view["result"])
    assert friend.view["result"]["winner"] == "red"


def test_a_friend_who_asks_for_a_rematch_learns_that_the_player_has_left(launch, meet):
    for leave in ["delete:0", "confirm"], []:
        player = launch()
        friend = meet(player)
        if leave:
            player.open_list()
            player.tap(*leave)
            player.wait_for("GamesInProgress")
        else:
            friend.own("resign")
            see_the_end(player)
            player.lobby.close()
        assert ticket_files() == []
        assert "has left" in friend.refusal("rematch", side=friend.side, seconds=5)


def test_a_wish_for_a_rematch_says_that_the_friend_is_away_and_lapses_when_they_leave(launch, meet, server):
    player = launch()
    friend = meet(player)
    token = friend.token
    friend.own("resign")
    friend.leave()
    see_the_end(player)
    player.tap("rematch")
    until(lambda: player.labels["result_record"].startswith("Your friend is away."), player)
    back = OnSocket(server.url, token)
    assert back.ask(Leave) is None
    back.leave()
    until(lambda: player.labels["result_record"] == "Your friend has left.", player)
    assert "rematch" not in player.controls
    until(lambda: player.labels["friend_state"] == "Your friend has left", player)
    assert launch().open_list() == []


@pytest.mark.parametrize("asker", ["player", "friend"])
def test_a_rematch_can_be_turned_down_or_withdrawn(launch, meet, server, asker):
    player = launch()
    friend = meet(player)
    token = friend.token
    friend.own("resign")
    friend.leave()
    see_the_end(player)
    assert "decline" not in player.controls
    back = OnSocket(server.url, token)
    if asker == "player":
        player.tap("rematch")
    else:
        back.ask(Rematch)
    until(lambda: "decline" in player.controls, player)
    player.tap("decline", "confirm")
    until(lambda: ticket_files() == [], player)
    back.catch_up()
    company = [it for it in back.messages if isinstance(it, Company)][-1]
    assert (company.left, company.rematch) == (True, ())
    back.leave()


def test_a_friend_who_leaves_during_the_draft_leaves_no_board_and_no_replay(launch, server, bot):
    player, friend = launch(), bot()
    friend.ask("join", invite=player.host(server, "host:hex", "battle:quick", "budget:130"))
    player.wait_for("SecretPicker")
    player.tap("pick:thresher", "back", "pick")
    assert "drop:0" in player.controls
    friend.own("resign")
    until(lambda: player.lobby.friends.games()[0].ticket.result, player)
    player.tap("start")
    until(lambda: player.labels.get("state") == "Your friend left before the battle began.", player)
    player.tap("back")
    assert (player.game, ticket_files(), list(replays_folder().glob("*"))) == (None, [], [])


def test_a_host_who_bins_a_game_keeps_it_for_the_friend_who_is_away(launch, meet):
    player = launch()
    friend = meet(player, server=None)
    friend.leave()
    until(lambda: player.game.contact.other == "away", player)

    player = launch()
    player.open_list()
    assert player.labels["open:0:details"] == "With a friend, as Blue · tap to host it again"
    player.tap("delete:0", "confirm")
    player.wait_for("GamesInProgress")
    assert (player.notes, len(ticket_files())) == (["Your friend has yet to see the end"], 1)
    player.tap("delete:0")
    assert "will never learn of it" in player.labels["dialog_text"]
    player.tap("confirm")
    assert ticket_files() == []


def test_a_game_that_the_host_has_binned_does_not_come_back_for_a_rematch(launch, meet):
    player = launch()
    friend = meet(player, server=None)
    url, token = player.game.ticket.address.url, friend.token
    friend.leave()
    until(lambda: player.game.contact.other == "away", player)
    player.open_list()
    player.tap("delete:0", "confirm")
    player.wait_for("GamesInProgress")
    friend.ask("rejoin", server=url, token=token)
    assert "has left" in friend.refusal("rematch", side=friend.side, seconds=5)
    until(lambda: player.notes == [], player)


def test_quitting_asks_first_only_while_a_friend_plays_on_this_computer(launch, meet):
    player = launch()
    friend = meet(player, server=None)
    player.lobby.open_menu()
    player.tap("quit")
    assert (player.top, player.shell.running) == ("Question", True)
    player.tap("back")
    friend.leave()
    until(lambda: player.game.contact.other == "away", player)
    player.tap("quit")
    assert not player.shell.running


def test_calling_off_ends_the_invite_and_a_guest_who_is_refused_keeps_no_ticket(launch, server):
    player = launch()
    invite = player.host(server, "host:skirmish")
    player.tap("call_off", "confirm")
    player.wait_for("PlayAFriend")
    assert (ticket_files(), list(replays_folder().glob("*"))) == ([], [])
    player.join(invite)
    until(lambda: "trouble" in player.labels, player)
    assert player.labels["trouble"].startswith("This invite has been used, or the game was called off.")
    assert ticket_files() == []
    player.tap("back")
    assert player.labels["typed"] == f"{invite}_"


def test_the_own_server_comes_back_for_a_friend_who_missed_the_end(launch, meet):
    player = launch()
    friend = meet(player, server=None)
    url, token = player.game.ticket.address.url, friend.token
    friend.leave()
    until(lambda: player.game.contact.other == "away", player)
    player.shell.screen.flow.resign()
    see_the_end(player)

    player = launch()
    player.open_list()
    player.tap("open:0")
    until(lambda: player.game.connected, player)
    player.lobby.resume("skirmish")
    assert player.open_list() == ["Your friend has yet to see the end"]
    friend.ask("rejoin", server=url, token=token)
    assert friend.view["result"]["winner"] == "red"
    until(lambda: player.notes == [], player)
