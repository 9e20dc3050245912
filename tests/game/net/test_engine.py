"""Bots at a real server."""

import random

import pytest

from game.cli import remote
from game.storage import saves
from tests.game.net.serving import any_action, play

MOVE = {"do": "move", "from": "b2", "to": "b4"}
END_TURN = {"do": "end_turn"}


@pytest.mark.parametrize(("mode", "stock"), [("skirmish", "classic"), ("duel", "classic"), ("duel", "three-fords")])
def test_each_side_is_told_what_it_would_be_in_a_local_game(server, pair, bot, mode, stock):
    players, local, dice = pair(server, mode, stock=stock), bot(), random.Random(1)
    local.ask("new", mode=mode, stock=stock, seats={"red": "human"})
    for _ in range(8):
        for it in players:
            assert it.own("legal") == local.ask("legal", side=it.side)
            if action := any_action(it.own("legal"), dice):
                it.own("act", action=action)
                local.ask("act", side=it.side, action=action)
            assert it.view == local.ask("view", side=it.side)["view"]
            assert it.events == local.ask("events", side=it.side)["events"]


def test_the_host_picks_the_side(server, pair):
    assert [it.side for it in pair(server, "duel")] == ["blue", "red"]
    assert [it.side for it in pair(server, "duel", side="red")] == ["red", "blue"]


@pytest.mark.parametrize("cmd", ["view", "legal", "events", "resign", "undo", "act", "forecast", "wait"])
def test_nothing_is_done_for_the_other_side(server, pair, cmd):
    host, guest = pair(server, "duel")
    more = {"act": {"action": {"do": "orders"}}, "forecast": {"action": {"do": "orders"}}, "wait": {"seconds": 0}}
    assert "you play blue" in host.refusal(cmd, side="red", **more.get(cmd, {}))
    assert guest.view["result"] is guest.view["committed"] is None


def test_wait_is_ready_on_the_sides_turn_and_at_the_end(server, pair):
    host, guest = pair(server, "skirmish")
    assert [it.own("wait", seconds=0.05)["ready"] for it in (host, guest)] == [True, False]
    host.own("act", action=END_TURN)
    assert [it.own("wait", seconds=0)["ready"] for it in (host, guest)] == [False, True]
    guest.own("resign")
    assert host.own("wait", seconds=0)["ready"]
    assert host.view["result"] == {"winner": "blue", "reason": "resigned"}


def test_undo_reaches_back_to_the_start_of_the_turn_and_the_other_side_sees_it(server, pair):
    host, guest = pair(server, "skirmish")
    before = guest.view, guest.events
    host.own("act", action=MOVE)
    assert guest.view != before[0]
    assert "nothing that it may take back" in guest.refusal("undo", side="red")
    host.own("undo")
    assert (guest.view, guest.events) == before
    host.own("act", action=END_TURN)
    assert "nothing that it may take back" in host.refusal("undo", side="blue")


def test_there_is_no_hint_and_the_replay_comes_at_the_end(server, pair, tmp_path):
    host, guest = pair(server, "duel")
    path = tmp_path / "duel.json"
    play([host, guest], 4)
    assert "no hints" in host.refusal("hint", side="blue")
    assert "once it is over" in guest.refusal("save", path=str(path))
    host.own("resign")
    guest.ask("save", path=str(path))
    match = saves.load(path, every_step=True)
    assert (match.result.winner, match.view("all").turn) == ("red", 2)
    assert len(match.events("blue")) == len(host.events)


def test_a_rematch_needs_both_and_swaps_the_sides(server, pair):
    host, guest = pair(server, "duel", stock="three-fords")
    start = guest.view
    assert "follows the end" in host.refusal("rematch", side="blue", seconds=0)
    host.own("resign")
    assert host.own("rematch", seconds=0) == {"ok": True, "ready": False}
    assert guest.own("rematch", seconds=5)["side"] == "blue"
    assert host.own("rematch", seconds=5)["side"] == "red"
    assert host.view == start


def test_squads_are_drafted_within_the_budget_and_then_placed(server, pair):
    host, guest = pair(server, "hex", budget=130)
    squad = host.own("legal")["actions"][0]["squad"]
    dearest = max(squad, key=lambda kind: host.view["draft"]["content"]["units"][kind]["cost"])
    assert "the budget is 130" in host.refusal("act", side="blue", action={"do": "draft", "squad": [dearest] * 6})
    assert "unit for hire" in host.refusal("act", side="blue", action={"do": "draft", "squad": ["dragon"]})
    assert "once both squads" in host.refusal("act", side="blue", action={"do": "ready"})
    host.own("act", action={"do": "draft", "squad": squad})
    assert (host.own("legal")["actions"], guest.view["draft"]["to_act"]) == ([], ["red"])
    guest.own("act", action={"do": "draft", "squad": squad[:1]})
    assert [unit["name"] for unit in guest.view["units"]] == ["red_1"]
    for it in host, guest:
        it.own("act", action={"do": "ready"})
    assert (len(guest.view["units"]), guest.view["rules"]["ties"]) == (len(squad) + 1, "alternate")


def test_a_draft_can_be_resigned(server, pair):
    host, guest = pair(server, "hex", budget=200)
    guest.own("resign")
    assert host.view["result"] == {"winner": "blue", "reason": "resigned"}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"mode": "campaign"}, "for one player"),
        ({"mode": "chess"}, "no mode 'chess'"),
        ({"mode": "skirmish", "stock": "the-gate"}, "a puzzle is for one player"),
        ({"mode": "duel", "stock": "three-ford"}, "three-fords"),
        ({"mode": "duel", "budget": 200}, "no squads are drafted"),
        ({"mode": "hex", "budget": 7}, "130, 200, 300"),
        ({"mode": "hex", "stock": "quick", "budget": 200}, "only one of"),
        ({"mode": "duel", "scenario": {"units": [{"side": "blue", "kind": "lanser", "at": "a1"}]}}, "units[0].kind"),
        ({"mode": "duel", "scenario": {"ridges": ["x" * 1000] * 70}}, "64 KiB"),
        ({"mode": "duel", "token": "short"}, "a token is"),
        ({"mode": "duel", "server": "http://127.0.0.1:1"}, "looks like ws://"),
    ],
)
def test_a_bad_offer_is_refused_with_its_cause_and_the_game_in_hand_stays(server, bot, fields, cause):
    it = bot()
    it.ask("new", mode="skirmish")
    assert cause in it.refusal("host", **{"server": server.url, **fields})
    assert it.ask("view", side="blue")["view"]["round"] == 1


def test_a_killed_server_has_every_acknowledged_move_and_the_engines_find_it_again(own_server, pair, bot):
    host, guest = pair(own_server, "hex")
    play([host, guest], 12)
    before = [(it.view, it.events) for it in (host, guest)]
    own_server.kill()
    own_server.start()
    assert [(it.view, it.events) for it in (host, guest)] == before
    back = bot()
    back.ask("rejoin", server=own_server.url, token=guest.token)
    assert (back.view, back.events) == before[1]
    play([host, back], 4)
    assert len(host.events) > len(before[0][1])


def test_an_unreachable_host_is_refused_with_what_to_check(own_server, bot, monkeypatch):
    invite = bot().ask("host", server=own_server.url, mode="duel")["invite"]
    own_server.kill()
    monkeypatch.setattr(remote, "PATIENCE", 1)
    error = bot().refusal("join", invite=invite)
    assert own_server.url in error
    assert all(check in error for check in ("is running", "network", "firewall"))


def test_an_invite_takes_one_guest_once(own_server, bot):
    invite = bot().ask("host", server=own_server.url, mode="duel")["invite"]
    token = bot().ask("join", invite=f" {invite.lower().replace(' ', '')} ")["token"]
    assert "one guest" in bot().refusal("join", invite=invite)
    own_server.kill()
    own_server.start()
    assert "one guest" in bot().refusal("join", invite=invite)
    assert bot().ask("join", invite=invite, token=token)["side"] == "red"
