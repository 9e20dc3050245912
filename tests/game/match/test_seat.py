from components.hex_battle.actions import Cast, Skip
from components.hex_battle.actions import Move as HexMove
from components.hex_battle.content import Ability, Catalogue, Stealth, Temperament
from components.hex_battle.scenario import Fighter, HexScenario
from components.selection import Tap
from components.skirmish.choice import Pick
from components.skirmish.messages import EndTurn, Move, Moved
from game.match.match import Match
from game.match.seat import Update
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


def test_a_seat_that_follows_gets_each_change_with_the_view_after_it():
    game = match("a1 h1", "h8")
    red = game.seat("red")
    game.act("blue", Move("a1", "a2"))
    assert red.next_update() is None
    assert red.follow() == Update(0, (Moved("a1", "a1", "a2"),), red.view, red.status)
    game.act("blue", Move("h1", "h2"))
    game.undo("blue")
    game.act("blue", EndTurn())
    updates = list(iter(red.next_update, None))
    assert [(it.since, len(it.events), it.view.units[1].at, it.status.to_act) for it in updates] == [
        (1, 1, "h2", ("blue",)),
        (1, 0, "h1", ("blue",)),
        (1, 1, "h1", ("red",)),
    ]


def test_what_a_hidden_unit_does_queues_nothing_for_its_enemy():
    vanish = Ability(id="vanish", title="Vanish", cost=1, effects=(Stealth(),))
    content = Catalogue(abilities={"vanish": vanish}, temperaments={"steady": Temperament(title="Steady")})
    stats = {"life": 9, "damage": 1, "attack": 1, "defense": 1, "speed": 3, "style": "melee"}
    units = (
        Fighter("thief", "red", "h8", initiative=9, abilities=("vanish",), **stats),
        Fighter("guard", "blue", "a1", initiative=1, **stats),
    )
    game = Match.new("hex", HexScenario(units=units), content=content)
    for side, action in ("red", Cast(1)), ("red", Skip()), ("blue", Skip()):
        game.act(side, action)
    blue, red = game.seat("blue"), game.seat("red")
    blue.follow(), red.follow()
    red.act(HexMove("h7"))
    assert (blue.next_update(), red.next_update().view.units[0].at) == (None, "h7")
