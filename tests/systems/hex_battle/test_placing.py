"""Placing the squads before round 1."""

import pytest
from msgspec.structs import replace

from components.hex_battle.actions import Move, Skip
from components.hex_battle.content import Tile
from components.hex_battle.events import RoundBegan, TurnBegan
from components.hex_battle.missions import Mission
from components.hex_battle.placing import Place, Placed, PlacingBegan, Ready
from components.selection import Tap
from game.storage import saves
from systems.hex_battle.rules import HexBattle
from systems.refusal import BadScenario, Refused
from tests.systems.hex_battle.positions import CONTENT, battle, blue, legal, play, red, refusal, told

BLUE, RED = ("a1", "b1", "c1", "b2"), ("a9", "b9")
TILES = {
    "fire": Tile(id="fire", title="Fire", letter="f", look="fire", harm=20),
    "cover": Tile(id="cover", title="Cover", letter="c", look="cover", cover=40),
}


def opening(**options):
    return battle(red("a9"), blue("a1"), blue("b1"), blue("e5"), **{"placing": {"red": RED, "blue": BLUE}} | options)


def places(match):
    return {unit.name: unit.at for unit in match.view("all").units}


def test_nobody_acts_until_blue_and_then_red_are_ready():
    match = opening()
    view = match.view("red")
    assert (view.round, view.active, view.sequence, view.to_act, view.starts) == (0, None, (), "blue", BLUE)
    assert match.events("red") == [PlacingBegan("blue", BLUE)]
    assert not match.seat("red").legal()
    assert not match.seat("red").marks()
    assert told(match, Ready()) == [PlacingBegan("red", RED)]
    assert legal(match) == [Place("a9", "b9"), Ready()]
    assert told(match, Ready()) == [RoundBegan(1), TurnBegan("a9", "red")]
    assert match.view("blue").starts == ()


def test_a_unit_goes_to_a_free_hex_or_swaps_and_keeps_its_move():
    match = opening(placing={"blue": BLUE})
    assert told(match, Place("a1", "B2")) == [Placed("a1", "a1", "b2", None)]
    assert told(match, Place("b1", "b2")) == [Placed("b1", "b1", "b2", "a1")]
    assert places(play(match, Ready(), Skip())) == {"a9": "a9", "a1": "b1", "b1": "b2", "e5": "e5"}
    assert Move("c1") in legal(match)


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (Place("a1", "d1"), "not_a_start"),
        (Place("a1", "b9"), "not_a_start"),
        (Place("a1", "z99"), "off_board"),
        (Place("a1", "a1"), "already_there"),
        (Place("a9", "c1"), "no_unit"),
        (Place("e5", "c1"), "posted"),
        (Move("c1"), "still_placing"),
    ],
)
def test_what_is_refused_while_placing(action, code):
    match = opening()
    with pytest.raises(Refused) as forecast:
        match.seat("blue").forecast(action)
    assert action not in legal(match)
    assert refusal(match, action) == forecast.value.code == code


@pytest.mark.parametrize("action", [Ready(), Place("a9", "b9")])
def test_nobody_is_placed_once_the_battle_is_on(action):
    assert refusal(play(opening(), Ready(), Ready()), action) == "not_placing"


def test_a_placement_can_be_undone_until_the_side_is_ready():
    match = play(opening(), Place("a1", "b1"))
    match.undo("blue")
    assert places(match) == places(opening())
    assert not play(match, Place("a1", "b1"), Ready()).can_undo("blue")


def test_a_save_resumes_in_mid_placing_and_a_new_game_places_again(tmp_path):
    match = play(opening(), Place("a1", "c1"), Ready(), Place("a9", "b9"))
    saves.save(match, tmp_path / "game.json")
    loaded = saves.load(tmp_path / "game.json", every_step=True)
    assert (loaded.view("red"), loaded.events("red")) == (match.view("red"), match.events("red"))
    assert play(loaded, Ready()).view("red").round == 1
    assert loaded.again(1).view("blue") == opening().view("blue")


def test_resigning_ends_the_placing():
    match = opening()
    match.resign("blue")
    assert (match.view("blue").starts, match.view("blue").to_act, match.seat("blue").legal()) == ((), None, [])


def test_one_tap_picks_a_unit_and_the_next_places_it():
    seat = opening().seat("blue")
    assert seat.tap(Tap("c1")).refusal == "no_unit"
    seat.tap(Tap("a1"))
    assert seat.marks() == {"a1": "selected", "b1": "move", "c1": "move", "b2": "move"}
    assert seat.tap(Tap("d4")).refusal == "not_a_start"
    assert [seat.tap(Tap(cell)).action for cell in ("e5", "a1", "b1")] == [None, None, Place("a1", "b1")]


@pytest.mark.parametrize("level", HexBattle.opponents)
def test_every_opponent_leaves_the_fire_and_puts_its_archer_in_cover(level):
    units = blue("a1"), blue("b2", style="ranged"), red("b5")
    ground = {"size": (3, 5), "terrain": ("...", "...", "...", "...", "f.c"), "content": replace(CONTENT, tiles=TILES)}
    match = battle(*units, placing={"blue": BLUE}, **ground)
    for _ in range(3):
        play(match, match.ask("blue", level).decide())
    assert (match.view("blue").round, places(match)) == (1, {"a1": "b1", "b2": "c1", "b5": "b5"})


def test_a_hint_sends_the_archer_behind_the_fighter():
    match = battle(blue("b1"), blue("b2", style="ranged"), red("b5"), placing={"blue": ("b1", "b2")})
    assert places(play(match, match.seat("blue").hint())) == {"b1": "b2", "b2": "b1", "b5": "b5"}
    assert match.seat("blue").hint() == Ready()


@pytest.mark.parametrize(
    ("options", "place", "cause"),
    [
        ({"placing": {"blue": ("a1", "a0")}}, ("blue", 1), "off the board"),
        ({"placing": {"blue": ("a1", "a1", "A9")}}, ("blue", 2), "the enemy 'a9' stands there"),
        ({"placing": {"blue": BLUE, "red": ("a9", "c1")}}, ("red", 1), "one of blue's too"),
        ({"placing": {"red": ("b9",)}}, ("red",), "no unit of red stands on its starting hexes"),
        ({"obstacles": ("c1",)}, ("blue", 2), "nobody can stand there"),
        ({"mission": Mission("break_out", cells=("b2",))}, ("blue", 3), "the way out"),
    ],
)
def test_faulty_starting_hexes_are_refused_with_their_place(options, place, cause):
    with pytest.raises(BadScenario, match=cause) as fault:
        opening(**options)
    assert fault.value.place == ("placing", *place)
