from components.selection import Tap
from components.skirmish.choice import Pick
from components.skirmish.messages import EndTurn, Moved
from tests.systems.skirmish.positions import match


def test_two_taps_play_a_move():
    seat = match("a1", "h8").seat("blue")
    seat.tap(Tap("a1"))
    seat.tap(Tap("a3"))
    assert (seat.events(), seat.events(since=1), seat.marks()) == ([Moved("a1", "a1", "a3")], [], {})


def test_a_selection_stays_with_its_seat_and_out_of_the_history():
    game = match("a1", "h8")
    game.seat("blue").tap(Tap("a1"))
    assert (game.seat("blue").choice, game.seat("red").choice, len(game.history.steps)) == (Pick("a1"), Pick(), 1)


def test_acting_and_undoing_both_drop_the_selection():
    seat = match("a1", "h8").seat("blue")
    for cell in "a1", "a3", "a3":
        seat.tap(Tap(cell))
    seat.undo()
    assert (seat.choice, seat.view.units[0].at) == (Pick(), "a1")
    seat.tap(Tap("a1"))
    seat.act(EndTurn())
    assert seat.choice == Pick()


def test_only_the_side_to_act_has_legal_actions():
    game = match("a1", "h8")
    assert (len(game.seat("blue").legal()), game.seat("red").legal()) == (6, [])
