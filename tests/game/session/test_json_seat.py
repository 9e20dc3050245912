"""Whole games, played by a screen's flow through a seat that passes nothing but JSON."""

import pytest

from components.duel.messages import Orders
from components.hex_battle import actions
from components.selection import Tap
from game.match.match import Match
from game.match.modes import MODE_NAMES
from systems.hex_battle.stances import STANCES
from systems.refusal import Refused
from tests.game.session.json_seat import JsonSeat, serve
from tests.game.session.table import Table

pytestmark = pytest.mark.sweep


def far_table(match):
    return Table(match, connect=lambda seat: JsonSeat(serve(seat)))


def taps_for(action, seat):
    """The taps by which a player makes this action, given one at a time."""
    if isinstance(action, Orders):
        for order in action.orders:
            yield from (Tap(order.at), Tap(control=f"stance:{order.stance}"), *([Tap(order.to)] if order.to else []))
        yield from (Tap(control=f"recruit:{action.recruit}"), Tap(control="commit"))
        return
    if isinstance(action, actions.Cast):
        yield Tap(control=f"slot:{action.slot}")
    elif isinstance(action, actions.Drink):
        yield Tap(control=f"item:{action.item}")
    elif action in STANCES:
        yield Tap(control=STANCES[action])
    if getattr(action, "to", None) and seat.choice.action is None:
        yield Tap(action.to)
    assert seat.forecast(seat.choice.action) is not None
    yield Tap(control="confirm")


@pytest.mark.parametrize("mode", ["duel", "hex"])
def test_a_whole_game_by_taps_shows_what_the_match_itself_would(mode):
    match = Match.new(mode, seats={"red": "recruit"}, seed=2)
    table, turns = far_table(match), 0
    flow, opening = table.flow, len(match.events("blue"))
    table.come_to_rest()
    while not flow.view.result:
        assert (flow.view, flow.seat.legal()) == (match.view("blue"), match.seat("blue").legal())
        action = match.ask("blue", "veteran").decide()
        if getattr(action, "via", None):
            action = actions.Move(action.via)
        for tap in taps_for(action, flow.seat):
            reading = flow.tap(tap)
            assert reading.refusal is None
            assert flow.seat.choice == match.seat("blue").choice
        assert reading.action is not None
        table.come_to_rest()
        turns += 1
    assert turns > 5
    assert (flow.view, flow.past()) == (match.view("blue"), match.events("blue"))
    assert [event for events, _, _ in table.screen.shown for event in events] == match.events("blue", opening)
    assert table.screen.results == [match.result.winner == "blue"]


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_hints_undo_refusals_and_resigning_cross_as_json_too(mode):
    match = Match.new(mode, seats={"red": "recruit"}, seed=3)
    table = far_table(match)
    flow, undone = table.flow, 0
    for _ in range(2 if mode == "duel" else 8):
        table.come_to_rest()
        before = flow.view
        flow.ask_for_hint()
        table.come_to_rest()
        assert flow.hint == match.ask("blue", "master").decide()
        flow.act(action := flow.hint)
        if flow.can_undo:
            flow.undo()
            undone += 1
            assert flow.view == before == match.view("blue")
            flow.act(action)
    assert bool(undone) == (mode != "duel")
    flow.resign()
    table.come_to_rest()
    assert (flow.view.result.reason, flow.seat.events(1)) == ("resigned", match.events("blue", 1))
    with pytest.raises(Refused) as refusal:
        flow.seat.act(action)
    assert refusal.value.code == "game_over"
