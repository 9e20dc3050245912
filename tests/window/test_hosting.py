import random

from game.net.address import Address
from game.net.invite import read_invite
from tests.game.net.serving import Bot, until
from tests.window.monkey import soak_with_friends


def test_a_window_hosts_an_engine_joins_and_a_move_goes_each_way(launch):
    game, friend = launch(size=(800, 600)), Bot()
    game.tap_each_when_shown("menu", "friends", "host", "host:skirmish", "start", "copy")
    invite = game.controls["invite"]["text"]
    address = read_invite(invite).address
    assert address == Address("127.0.0.1", address.port)
    assert game.faults() == []

    game.tap("back", "join")
    game.key("l", "2", "BackSpace", "z")
    assert game.labels["typed"] == "1Z_"
    game.tap("paste")
    assert game.labels["typed"] == f"{invite}_"
    game.tap("back", "open:0")

    friend.ask("join", invite=invite)
    game.wait(lambda layout: layout["screen"] == "SkirmishScreen")
    game.tap("b2", "b3", "end_turn")
    until(lambda: friend.own("legal")["actions"])
    assert "b3" in [unit["at"] for unit in friend.view["units"]]
    move = next(it for it in friend.own("legal")["actions"] if it["do"] == "move")
    friend.own("act", action=move)
    game.wait(lambda layout: game.pieces.get(move["to"]) == "red")
    friend.leave()


def test_a_monkey_meets_no_error_in_hosting_and_joining(display, home):
    screens = soak_with_friends(display, home, 6, random.Random(1), every=4)
    assert {"JoinAGame", "PlayAFriend", "WayIn"} <= set(screens)
