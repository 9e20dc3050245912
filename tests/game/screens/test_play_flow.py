"""The play screen's logic, with a real host and no window."""

from components.campaign.actions import Engage
from components.duel.messages import Orders
from components.hex_battle.actions import Skip
from components.selection import Tap
from components.skirmish.choice import Pick
from components.skirmish.messages import Attack, EndTurn, Move, Moved
from game.match.match import Match
from tests.game.session.table import Table, repeat
from tests.systems.campaign.runs import do, run, travel
from tests.systems.hex_battle.positions import battle, blue, red
from tests.systems.skirmish.positions import match


def test_the_view_and_the_log_wait_for_the_animation():
    table = Table(Match.new("skirmish"))
    flow = table.flow
    flow.act(Move("b2", "b4"))
    flow.update()
    assert (flow.busy, flow.view.units[0].at, flow.past()) == (True, "b2", [])
    table.frame()
    assert (flow.busy, flow.view.units[0].at, flow.past()) == (False, "b4", [Moved("Blue_Aegis", "b2", "b4")])


def test_a_quick_tap_skips_the_animation():
    table = Table(Match.new("skirmish"))
    table.flow.act(Move("b2", "b4"))
    assert table.flow.tap(Tap("b4")).choice == Pick("b4")
    assert (table.screen.animating, table.flow.view.units[0].at) == (False, "b4")


def test_a_second_tap_on_fight_only_skips_the_start_of_the_battle():
    travel(match := run())
    flow = Table(match).flow
    flow.act(Engage())
    assert (flow.playing, flow.view.phase, flow.my_turn) == (True, "deploy", True)
    flow.act(Engage())
    assert (flow.playing, flow.view.phase) == (False, "battle")


def test_what_the_ai_did_under_a_dialog_is_shown_afterwards_one_action_at_a_time():
    table = Table(Match.new("skirmish"))
    flow = table.flow
    flow.act(EndTurn())
    repeat(table.host.update, until=lambda: table.match.to_act == ("blue",))
    assert (flow.my_turn, flow.busy, flow.tap(Tap("b2")), flow.seat.choice) == (False, True, None, Pick())
    table.come_to_rest()
    shown = table.screen.shown
    assert [[type(it).__name__ for it in events] for events, _, _ in shown] == [
        ["TurnBegan"],
        *[["Moved"]] * 3,
        ["TurnBegan"],
    ]
    assert [before for _, before, _ in shown[1:]] == [after for _, _, after in shown[:-1]]
    assert (flow.my_turn, flow.view) == (True, table.match.view("blue"))


def test_undo_takes_back_the_position_the_log_and_the_hint():
    table = Table(match("a1 h1", "h8"))
    flow, start = table.flow, table.flow.view
    assert not flow.can_undo
    flow.act(Move("a1", "a2"))
    flow.ask_for_hint()
    table.come_to_rest()
    assert table.screen.hints == [flow.hint] != [None]
    flow.undo()
    assert (flow.view, flow.past(), flow.hint, flow.can_undo, flow.busy) == (start, [], None, False, False)


def test_the_result_is_announced_once_and_only_after_the_last_blow():
    table = Table(match("d4", "d5:1"))
    table.flow.act(Attack("d4", "d5"))
    assert table.screen.results == []
    table.come_to_rest()
    table.flow.show_again(*table.screen.shown[0])
    table.come_to_rest()
    table.flow.resign()
    assert (table.screen.results, table.match.result.winner) == ([True], "blue")


def test_resigning_in_the_enemys_turn_ends_the_game_at_once():
    table = Table(Match.new("skirmish"))
    table.flow.act(EndTurn())
    table.flow.resign()
    table.come_to_rest()
    assert (table.flow.view.result.reason, table.screen.results, table.flow.view.round) == ("resigned", [False], 1)


def test_two_people_change_seats_once_the_turn_has_been_shown():
    table = Table(Match.new("skirmish", seats={"red": "human"}))
    flow = table.flow
    flow.act(EndTurn())
    assert (flow.hotseat, flow.seat.side, flow.my_turn) == (True, "blue", False)
    table.come_to_rest()
    assert (flow.seat.side, flow.view.side, flow.my_turn, table.screen.covers) == ("red", "red", True, 0)
    assert Table(table.match).flow.seat.side == "red"


def test_secret_turns_are_covered_and_never_shown_to_the_wrong_person():
    table = Table(Match.new("duel"), secret_turns=True)
    flow, seen = table.flow, []
    for _ in range(3):
        assert (flow.handing_over, flow.busy, flow.tap(Tap("e2"))) == (True, False, None)
        flow.take_seat()
        seen.append((flow.view.side, flow.view.turn))
        flow.act(Orders())
        table.frame()
    assert (seen, table.screen.covers, table.screen.shown) == ([("blue", 0), ("red", 0), ("blue", 1)], 3, [])


def test_against_an_ai_nothing_is_covered_and_its_commit_leaves_the_draft_alone():
    table = Table(Match.new("duel", seats={"red": "recruit"}), secret_turns=True)
    table.flow.tap(Tap("e2"))
    repeat(table.frame, until=lambda: table.match.to_act == ("blue",))
    assert (table.flow.my_turn, table.flow.busy, table.flow.seat.choice.selected) == (True, False, "e2")


def test_auto_plays_one_action_for_each_that_has_been_shown_and_stops_when_told():
    table = Table(battle(blue("a1"), red("k9")).fork(0, {"red": "recruit"}), allows_auto=lambda view: True)
    flow, steps = table.flow, table.match.history.steps
    flow.toggle_auto()
    repeat(flow.update, until=lambda: table.screen.animating)
    played = len(steps)
    repeat(flow.update, until=lambda: not flow.my_turn or flow.seat.hint())
    flow.update()
    assert (len(steps), steps[-1].side) == (played, "blue")
    flow.toggle_auto()
    table.come_to_rest()
    assert (flow.my_turn, sum(step.side == "blue" for step in steps)) == (True, 1)
    flow.act(Skip())


def test_auto_ends_with_a_campaigns_battle():
    game = run("battle", difficulty="easy")
    travel(game)
    do(game, Engage())
    table = Table(game, allows_auto=lambda view: view.battle is not None)
    table.flow.toggle_auto()
    table.come_to_rest()
    table.flow.toggle_auto()
    assert (table.flow.view.phase, table.flow.auto, table.flow.busy) == ("report", False, False)
