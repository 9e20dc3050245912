"""Two people at one Hex Battle, of whom one may have a unit in hiding."""

import pytest

from components.hex_battle.actions import Attack, Cast, Defend, Move
from components.hex_battle.content import Stealth
from components.hex_battle.events import Moved
from components.selection import Tap
from game import locale
from game.session.handle import GameHandle
from game.storage.stored_game import StoredGame
from tests.game.screens.windowless import Windowless
from tests.game.session.table import Table
from tests.systems.hex_battle.positions import ability, battle, blue, play, red

TWO = {"blue": "human", "red": "human"}


def game(**seats):
    return battle(blue("a1", ability(Stealth(9))), blue("a5"), red("e1")).fork(0, TWO | seats)


def table_of(match):
    return Table(match, has_secrets=lambda view: any(unit.hidden for unit in view.units))


def act(table, *actions):
    for action in actions:
        assert table.flow.my_turn
        table.flow.act(action)
        table.come_to_rest()
        table.frame()
    return table.flow.handing_over, table.flow.seat.side


def test_while_nothing_is_hidden_nothing_is_covered():
    table = table_of(game())
    assert (act(table, Defend(), Defend(), Defend()), table.screen.covers) == ((False, "blue"), 0)


def test_against_an_ai_nothing_is_covered():
    table = table_of(game(red="recruit"))
    act(table, Cast(1), Move("b1"), Defend())
    assert (table.flow.my_turn, table.screen.covers) == (True, 0)


def test_the_other_person_is_sent_away_before_a_unit_that_hid_can_move_even_by_a_quick_tap():
    table = table_of(game())
    flow = table.flow
    flow.act(Cast(1))
    assert (flow.tap(Tap("b1")), flow.handing_over, flow.stays, flow.seat.side) == (None, True, True, "blue")


def test_each_change_of_seats_is_covered_until_the_unit_is_out_of_hiding():
    table = table_of(game())
    flow = table.flow
    act(table, Cast(1))
    flow.take_seat()
    assert act(table, Move("d1"), Move("b5"), Defend()) == (True, "red")
    assert (flow.stays, flow.busy, flow.tap(Tap("f1"))) == (False, False, None)

    table.screen.shown.clear()
    table.frame()
    assert table.screen.shown == []
    flow.take_seat()
    table.come_to_rest()
    walks = [it.unit for events, _, _ in table.screen.shown for it in events if isinstance(it, Moved)]
    assert (walks, flow.view, flow.past()) == (["a5"], table.match.view("red"), table.match.events("red"))
    assert act(table, Defend()) == (True, "blue")
    assert {view.side for _, *views in table.screen.shown for view in views} == {"red"}

    flow.take_seat()
    table.come_to_rest()
    assert (act(table, Attack("e1"), Defend(), Defend()), table.screen.covers) == ((False, "red"), 3)


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
@pytest.mark.parametrize(("more", "title"), [((), "Blue is next"), ((Defend(),), "Red is next")])
def test_a_resumed_game_with_a_hidden_unit_opens_covered(monkeypatch, size, more, title):
    monkeypatch.setattr(locale, "_language", "en")
    window = Windowless(monkeypatch, size, "en")
    window.lobby.start(GameHandle(StoredGame(play(game(), Cast(1), Move("d1"), *more))))
    window.shell.screen.update_stage()
    assert ([it.id for it in window.plan.controls], window.plan.texts[0].lines[0]) == (["ready", "menu"], title)
    assert (window.faults(), window.shell.stage.show_pieces.called) == ([], False)
    window.tap("ready")
    assert "log" in [it.id for it in window.plan.controls]
    window.lobby.leave_game()
