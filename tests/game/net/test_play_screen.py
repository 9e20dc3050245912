"""The play screens with a game that is on a server."""

import random

import pytest

from components.skirmish.choice import Pick
from game.net.client.remote_seat import RemoteSeat
from game.net.messages import Act
from game.screens.base.friend_strip import _HERE, _KEPT, _LINES
from game.screens.base.friend_watch import Standing
from tests.game.net.seated import reader, seated
from tests.game.net.serving import play, until
from tests.game.screens.reading import UPRIGHT, WIDE

__all__ = ["reader", "seated"]
END_TURN, NO_ORDERS = {"do": "end_turn"}, {"do": "orders", "orders": []}
NO_MISSION = {
    "mode": "hex",
    "units": [
        {"name": "a", "kind": "poacher", "side": "blue", "at": "a1"},
        {"name": "b", "kind": "thresher", "side": "red", "at": "a9"},
    ],
}
KEPT = "Reconnecting…", "Your move is kept and will be sent."


def tap(it, *cells):
    for cell in cells:
        it.screen.tap(cell)


def own_cells(view, side="blue"):
    return [unit.at for unit in view.units if unit.side == side]


def write_an_order(it):
    tap(it, own_cells(it.screen.view)[0])
    tap(it, next(cell for cell, mark in it.screen.seat.marks().items() if mark == "move"))
    return it.screen.seat.choice


def enabled(it):
    return {id for id, control in it.window.controls.items() if control.enabled}


def test_a_quick_player_loses_no_tap_and_sees_no_control_blink(seated):
    it = seated("skirmish")
    before, second = enabled(it), own_cells(it.screen.view)[1]
    tap(it, "b2", "b4")
    assert (it.game.contact.sending, it.screen.busy, enabled(it)) == (True, True, before)
    tap(it, second)
    assert (it.screen.seat.choice, own_cells(it.screen.view)[0]) == (Pick(second), "b4")


def test_end_turn_tapped_twice_ends_one_turn_and_the_screen_rests_while_the_friend_thinks(seated):
    it = seated("skirmish")
    it.window.tap("end_turn", "end_turn")
    it.rest()
    assert (it.game.ticket.sent, it.window.labels["status"], it.cues) == (1, "ENEMY TURN", [])
    assert it.strip == ("Your friend is thinking", None)


def test_a_second_tap_in_a_battle_only_skips_as_it_does_on_one_machine(seated):
    it = seated("hex")
    it.window.tap("defend", "defend", "defend")
    assert (it.game.ticket.sent, it.game.contact.sending, it.screen.flow.playing) == (1, False, False)
    assert it.screen.seat.choice.action is None


def test_ready_tapped_twice_is_sent_once(seated):
    it = seated("hex", "red", budget=130)
    assert it.strip[0] == "Your friend is placing"
    it.friend.own("act", action={"do": "ready"})
    it.rest()
    fight = it.window.controls["fight"].on_tap
    fight(), fight()
    it.rest()
    assert (it.game.ticket.sent, it.screen.view.round, it.screen.view.to_act, it.window.notices) == (2, 1, "red", [])


def test_undo_twice_in_a_hurry_and_the_friend_s_undo(seated):
    it = seated("skirmish")
    start = it.screen.view
    tap(it, "b2", "b4", second := own_cells(start)[1], second[0] + "3")
    it.window.tap("undo", "undo")
    it.rest()
    assert (it.game.ticket.sent, it.screen.view, it.screen.flow.past()) == (4, start, [])
    it.window.tap("end_turn")
    it.rest()
    before = it.screen.view
    it.friend.own("act", action=it.friend.own("legal")["actions"][0])
    it.rest()
    assert it.screen.view != before
    it.friend.own("undo")
    it.rest()
    assert (it.screen.view, it.cues) == (before, [])


def test_a_move_made_offline_is_kept_and_nothing_else_counts_until_it_is_played(seated):
    it = seated("skirmish")
    it.go_offline()
    tap(it, "b2", "b4")
    it.frame(0.5)
    assert (it.strip, it.screen.busy) == (("Your friend is here", None), True)
    it.window.tap("end_turn")
    tap(it, own_cells(it.screen.view)[1])
    it.frame(1.1)
    assert (it.strip, it.screen.busy, it.screen.seat.choice) == (KEPT, False, Pick())
    assert enabled(it) == {"menu", "language", "connection"}
    it.window.tap("menu", "resign")
    assert "has not reached the server" in it.window.labels["dialog_text"]
    it.shell.close_dialog()
    it.go_online()
    it.rest()
    assert (it.game.ticket.sent, own_cells(it.screen.view)[0], it.strip[0]) == (1, "b4", "Your friend is here")


def marked(it, monkeypatch):
    """The cells in a hint's brackets, and the arrows of a hint."""
    stage, cells, arrows = it.shell.stage, {}, {}
    with monkeypatch.context() as patch:
        patch.setattr(stage, "mark_cells", lambda name, marks, order: cells.update({name: set(marks)}))
        patch.setattr(stage, "draw", lambda name, canvas, *_, **__: arrows.update({name: canvas.numbers}))
        it.frame()
    return cells["hint"], {name for name in ("hint_walk", "hint_blow") if arrows.get(name)}


@pytest.mark.parametrize(
    ("mode", "taps", "marks"),
    [("skirmish", ("b2", "b4"), ({"b2", "b4"}, set())), ("hex", ("d4", "d4"), ({"d4"}, {"hint_walk"}))],
)
def test_a_kept_move_is_marked_and_told_until_it_is_played(seated, monkeypatch, mode, taps, marks):
    it = seated(mode, **({"stock": "the-burnt-village"} if mode == "hex" else {}))

    def shown():
        return it.window.labels["status"], marked(it, monkeypatch)

    it.go_offline()
    tap(it, *taps)
    assert shown() == ("YOUR TURN", (set(), set()))  # a quick answer would make them blink
    it.frame(1.1)
    assert shown() == ("NOT SENT YET", marks)
    it.restart()
    assert shown() == ("NOT SENT YET", marks)
    it.go_online()
    it.rest()
    assert (shown(), taps[1] in own_cells(it.screen.view)) == (("YOUR TURN", (set(), set())), True)


@pytest.mark.parametrize("action", [{"do": "move", "to": "z99"}, {"do": "ability", "slot": 9}, {"do": "ready"}])
def test_a_kept_move_that_the_rules_would_refuse_is_not_drawn(seated, monkeypatch, action):
    it = seated("hex")
    it.go_offline()
    it.game.send(lambda number: Act(number, len(it.screen.seat.events()), action))
    assert (marked(it, monkeypatch), it.window.labels["status"]) == ((set(), set()), "NOT SENT YET")


def test_a_kept_placing_is_marked_and_asks_for_no_tap(seated, monkeypatch):
    it = seated("hex", budget=130)
    [own], starts = own_cells(it.screen.view), it.screen.view.starts
    it.go_offline()
    tap(it, own, goal := next(cell for cell in starts if cell != own))
    it.frame(1.1)
    assert (it.window.labels["help"], marked(it, monkeypatch)[0]) == ("Your move waits to be sent.", {goal})


@pytest.mark.parametrize(
    ("mode", "offer"),
    [("skirmish", {}), ("duel", {}), ("hex", {"scenario": NO_MISSION}), ("hex", {"stock": "the-burnt-village"})],
)
@pytest.mark.parametrize(("size", "language"), [(WIDE, "en"), (WIDE, "cs"), (UPRIGHT, "cs")])
def test_the_status_of_something_kept_fits_and_moves_nothing(seated, mode, offer, size, language):
    it = seated(mode, size=size, language=language, **offer)
    before = it.window.plan
    it.go_offline()
    it.screen.flow.resign()
    it.frame(1.1)
    after = it.window.plan
    assert it.window.labels["status"] == {"en": "NOT SENT YET", "cs": "NEODESLÁNO"}[language]
    assert (after.scale, after.areas["board"], it.window.faults()) == (before.scale, before.areas["board"], [])


@pytest.mark.parametrize("friend_first", [False, True])
def test_orders_committed_offline_wait_for_the_server_and_not_for_the_friend(seated, friend_first):
    it, for_the_server = seated("duel"), "The turn cannot be played until your orders reach the server."
    for_the_friend = "The turn is played once your opponent has committed too."
    if friend_first:
        it.friend.own("act", action=NO_ORDERS)
        it.rest()
    it.go_offline()
    it.window.tap("commit")
    assert it.window.labels["help"] == (for_the_server if friend_first else for_the_friend)
    it.frame(1.1)
    assert (it.window.labels["help"], it.window.faults()) == (for_the_server, [])
    it.go_online()
    it.rest()
    assert it.window.labels["help"].startswith("Tap a unit" if friend_first else for_the_friend)


def test_resigning_right_after_a_move_lifts_the_duel_s_fog_and_leads_to_the_replay(seated):
    it = seated("duel")
    it.window.tap("commit")
    it.screen.flow.resign()
    it.rest()
    assert (it.window.labels["result_title"], it.cues, it.window.faults()) == ("DEFEAT", ["defeat"], [])
    assert {piece.look.side for piece in it.shell.stage.pieces.values()} == {"blue", "red"}
    assert {"rematch", "review", "play_again"} & enabled(it) == {"rematch", "review"}
    it.window.tap("rematch")
    assert ({"rematch", "play_again"} & enabled(it), it.window.faults()) == (set(), [])
    it.window.tap("watch_replay")
    assert type(it.screen).__name__ == "ReplayScreen"


def test_the_friend_s_resignation_ends_the_game_and_opens_the_review(seated):
    it = seated("skirmish")
    it.window.tap("end_turn")
    it.rest()
    it.friend.own("resign")
    it.rest()
    assert (it.window.labels["result_title"], it.cues, it.window.faults()) == ("VICTORY", ["victory"], [])
    it.window.tap("review")
    assert type(it.screen).__name__ == "ReviewScreen"
    it.screen.close()


def test_a_game_that_ends_during_the_placing_asks_for_no_more_of_it(seated):
    it = seated("hex", budget=130)
    assert "fight" in it.window.controls
    it.friend.own("resign")
    it.rest()
    assert (it.window.labels["result_title"], {"fight", "help"} & {*it.window.controls, *it.window.labels}) == (
        "VICTORY",
        set(),
    )


def test_a_move_that_the_end_overtakes_is_told(seated):
    it = seated("skirmish")
    it.go_offline()
    tap(it, "b2", "b4")
    it.friend.own("resign")
    it.go_online()
    it.rest()
    assert it.window.notices == ["The game had ended, so that move was not played."]


def test_the_friend_is_not_said_to_be_here_before_the_server_has_answered(seated):
    it = seated("duel")
    it.go_offline()
    it.restart()
    assert it.strip == ("Connecting…", None)
    it.go_online()
    it.rest()
    assert it.strip == ("Your friend is thinking", None)


def test_refused_orders_are_told_and_come_back_as_the_draft(seated, monkeypatch):
    it = seated("duel")
    draft = write_an_order(it)
    with monkeypatch.context() as patch:
        patch.setattr(RemoteSeat, "_send_action", lambda *_: it.game.send(lambda number: Act(number, 9, NO_ORDERS)))
        it.window.tap("commit")
    it.rest()
    assert (it.window.notices, it.cues) == (["The game had moved on, so that move was not played."], ["refuse"])
    assert (it.screen.seat.choice, it.window.labels["status"]) == (draft, "YOUR ORDERS")


def test_a_draft_outlasts_a_reconnect_and_a_restart_and_orders_committed_offline_show_as_sealed(seated):
    it = seated("duel")
    draft = write_an_order(it)
    it.go_offline()
    it.friend.own("act", action=NO_ORDERS)
    it.go_online()
    it.rest()
    assert (it.screen.seat.choice, it.strip[0], it.cues) == (draft, "Your friend has committed", [])
    it.restart()
    assert it.screen.seat.choice == draft
    it.window.tap("commit")
    for _ in range(2):
        assert (it.window.labels["status"], it.screen.view.committed.orders) == ("ORDERS SEALED", draft.orders)
        it.restart()
    it.game.connect()
    it.rest()
    assert (it.screen.view.turn, it.screen.view.committed, it.cues) == (1, None, ["your_turn"])
    assert draft.orders[0].to in own_cells(it.screen.view)


def test_a_pick_is_dropped_once_the_seat_has_been_played_from_elsewhere(seated, server, bot):
    it, twin = seated("skirmish"), bot()
    tap(it, "b2")
    twin.ask("rejoin", server=server.url, token=it.game.ticket.token)
    twin.own("act", action={"do": "move", "from": "b2", "to": "b4"})
    it.rest()
    assert (it.screen.seat.choice, own_cells(it.screen.view)[0]) == (Pick(), "b4")


def test_missed_moves_are_played_back_and_the_cue_waits_for_them_or_for_a_tap(seated):
    it = seated("skirmish", "red")
    it.go_offline()
    play([it.friend], 2)
    it.friend.own("act", action=END_TURN)
    it.go_online()
    it.hear()
    while not it.screen.flow.playing:
        it.frame()
    assert (it.screen.busy, it.window.labels["status"], it.cues) == (True, "ENEMY TURN", [])
    tap(it, "a1")
    it.frame()
    assert (it.screen.busy, it.window.labels["status"], it.cues) == (False, "YOUR TURN", ["your_turn"])
    tap(it, first := own_cells(it.screen.view, "red")[0], first[0] + "5")
    it.rest()
    assert (it.game.ticket.sent, it.cues) == (1, ["your_turn"])


@pytest.mark.parametrize("animating", [False, True])
def test_the_cue_sounds_once_under_a_dialog(seated, animating):
    it = seated("skirmish")
    it.window.tap("end_turn")
    it.hear() if animating else it.rest()
    it.window.tap("connection")
    it.friend.own("act", action=END_TURN)
    it.hear()
    it.shell.stage.timeline.finish()
    assert it.cues == ["your_turn"]
    it.shell.close_dialog()
    it.rest()
    assert it.cues == ["your_turn"]


@pytest.mark.parametrize(("seconds", "told", "cues"), [(1, "is thinking", []), (2, "is away", ["arrival"])])
def test_the_friend_s_going_and_coming_is_told_unless_it_is_a_hiccup(seated, server, seconds, told, cues):
    it = seated("duel")
    token = it.friend.token
    it.friend.leave()
    until(lambda: it.game.contact.other == "away", it.game)
    it.frame(), it.frame(seconds)
    assert it.strip[0] == f"Your friend {told}"
    it.friend.ask("rejoin", server=server.url, token=token)
    it.rest()
    assert (it.strip[0], it.cues) == ("Your friend is thinking", cues)


@pytest.mark.parametrize(
    ("mode", "offer"),
    [("skirmish", {}), ("duel", {}), ("hex", {"stock": "the-hollow-throne"}), ("hex", {"budget": 130})],
)
def test_no_hint_is_offered_and_the_strip_fits_whatever_it_says(seated, mode, offer):
    it = seated(mode, **offer)
    it.screen.key("h", True)
    it.frame()
    for way in "menu", "back":
        assert not {"hint", "auto", "new_battle"} & set(it.window.controls)
        it.window.tap(way)
    standings = [
        *(Standing(other, doing) for other in ("here", "away", "invited") for doing in _HERE),
        *(Standing("here", None, line, kept) for line, kept in zip(_LINES, _KEPT, strict=True)),
        Standing("here", line="connecting"),
        Standing("away", left=True),
    ]
    for it.shell.size, language in (WIDE, "en"), (WIDE, "cs"), (UPRIGHT, "cs"):
        it.shell.change_settings(language=language)
        boards = set()
        for it.screen.friend.standing in standings:
            plan = it.window.plan
            [title] = next(text.lines for text in plan.texts if text.id == "friend_state")
            assert "…" not in title or it.screen.friend.standing.line
            boards.add((plan.scale, plan.areas["board"]))
        assert (len(boards), it.window.faults()) == (1, [])


@pytest.mark.parametrize("mode", ["skirmish", "duel", "hex"])
def test_no_input_raises_while_the_connection_comes_and_goes(seated, mode):
    it, dice = seated(mode), random.Random(1)
    for _ in range(4):
        for change in it.go_offline, it.go_online:
            change()
            for _ in range(12):
                it.screen.tap(dice.choice([*it.screen.seat.marks(), *own_cells(it.screen.view)]))
                it.screen.key(dice.choice("htade"), True)
                if dice.random() < 0.4:
                    wanted = enabled(it) & {"undo", "end_turn", "commit", "confirm", "defend", "clear"}
                    it.window.tap(*dice.sample(sorted(wanted), min(1, len(wanted))))
                    it.frame(0.2)
        it.rest()
        play([it.friend], 12)
        it.rest()
    assert (it.game.ticket.sent > 1, it.game.refusal, it.screen.view) == (True, None, it.game.seat.view)
