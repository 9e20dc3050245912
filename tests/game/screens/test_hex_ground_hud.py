"""What the HUD says of ground and of announced blows: on a tapped hex, on a card and in the forecast."""

import pytest
from msgspec.structs import replace

from components.hex_battle.actions import Attack, Cast, Defend, Move, Skip
from components.hex_battle.content import Harm, Leave, Push, Tile
from components.hex_battle.missions import Mission
from game import locale
from game.screens.hex_battle.panels.forecast_panel import forecast_lines
from game.screens.hex_battle.panels.hex_notes import explanation, ground_under, lasting_notes, tile_text
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.screens.test_hex_forecast_lines import EVEN, texts
from tests.systems.hex_battle.positions import ability, at_enemy, battle, blue, drawn, play, red

TWO = {"blue": "human", "red": "human"}
METEOR = ability(Harm(100), target="area", range=9, announced=True, title="Meteor")
BLAZE = ability(Leave("fire", 1), target="area", range=9, title="Blaze")


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")


def lane(*units, mission=None, bonus=None, **tiles):
    return battle(*units, size=(11, 1), terrain=drawn((11, 1), **tiles), advanced=True, mission=mission, bonus=bonus)


def said(match, action):
    seat = match.seat(match.to_act[0])
    return texts(forecast_lines(seat.view, action, seat.forecast(action)))[1:]


def notes(match, cell):
    return [note[:2] for note in explanation(match.view("blue"), cell)]


def test_a_description_gets_the_tile_s_numbers_and_keeps_other_braces():
    text = "{cost} {cover} {height} {harm} {0} {id}"
    tile = Tile(title="Bog", description=text, letter="b", look="rough", cost=2, cover=3, height=4, harm=5)
    assert tile_text(tile) == "2 3 4 5 {0} {id}"


def test_a_road_is_named_on_a_tap_but_not_in_a_forecast_or_on_a_card():
    view, road = lane(blue("a1"), red("k1"), cover="c1").view("blue"), Tile(title="Road", letter="=", look="road")
    view = replace(view, terrain=replace(view.terrain, rows=("==c........",), legend=(*view.terrain.legend, road)))
    assert [note.title for note in explanation(view, "b1")] == ["Road"]
    assert (lasting_notes(view, "b1"), ground_under(view, "a1"), ground_under(view, "c1")) == ([], "", "Cover")


def test_a_patch_says_how_long_it_lies():
    match = play(lane(blue("a1", BLAZE), red("k1"), high="e1"), Cast(1, "e1"))
    assert notes(match, "e1") == [("Fire", "It lies 1 more round after this."), ("High", "")]
    assert notes(play(match, Skip(), Skip()), "e1")[0] == ("Fire", "It goes as this round ends.")


def test_a_hex_tells_of_a_blow_a_mission_and_a_reinforcement():
    units = red("k1", METEOR), blue("h1"), red("j1", arrives=2), red("i1", arrives=3)
    match = play(lane(*units, mission=Mission("hold", cells=("h1",), count=3)), Cast(1, "h1"))
    blow, mark = notes(match, "h1")
    assert blow == ("Announced: Meteor", "It lands as k1 starts its next turn.\nh1: life −50")
    assert mark[1].endswith("Blue would score now.")
    assert ([title for title, _ in notes(match, "j1")], notes(match, "i1")) == (["Reinforcements"], [])


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
def test_a_hex_out_of_reach_explains_itself_and_says_why(reader, size):
    window = reader(size)
    window.play(lane(blue("a1"), red("k1"), rough="c1", cover="d1"))
    window.shell.screen.tap("d1")
    assert (window.labels["hex:0"], window.labels["hex_refusal"]) == (
        "Cover",
        "Too far: rough ground takes more steps.",
    )
    assert (window.notices, window.faults()) == ([], [])
    window.shell.screen.tap("h1")
    assert window.labels["hex:0"] == "Open ground"
    window.shell.screen.tap("c1")
    assert (window.labels["forecast"], window.labels["hex:0"], "hex" in window.plan.areas) == ("Move", "Rough", False)


def test_a_plain_hex_of_a_classic_battle_is_refused_as_before(reader):
    window = reader()
    window.play(battle(blue("a1"), red("k9")))
    window.shell.screen.tap("h1")
    assert (len(window.notices), "hex" in window.plan.areas) == (1, False)


def test_hexes_and_units_explain_themselves_in_the_enemy_s_turn(reader):
    window = reader()
    match = lane(red("k1"), blue("a1"), mission=Mission("protect", unit="a1"), high="a1", water="e1")
    window.play(match.fork(0, {"red": "recruit"}))
    screen = window.shell.screen
    screen.tap("e1")
    assert (screen.flow.my_turn, window.labels["hex:0"]) == (False, "Water")
    screen.tap("a1")
    card = [window.labels[f"card_{id}"] for id in ("name", "part", "ground")]
    assert card == ["a1", "The ward (its side loses if it falls)", "Stands on: High"]


@pytest.mark.parametrize(
    ("tiles", "factor"),
    [
        ({"cover": "f1"}, ["Long range −10%, target in cover −40%: ×0.5", "Hit: −25"]),
        ({"high": "a1"}, ["Long range −10%, downhill +20%: ×1.1", "Hit: −55"]),
        ({"high": "f1"}, ["Long range −10%, uphill −20%: ×0.7", "Hit: −35"]),
    ],
)
def test_the_ground_and_the_range_are_among_an_ability_s_factors(tiles, factor):
    assert said(lane(blue("a1", at_enemy(Harm(100))), red("f1"), **tiles), Cast(1, "f1"))[3:] == factor


def test_a_collision_names_both_whom_it_hurts():
    lines = said(lane(blue("a1", at_enemy(Push(2))), red("b1"), blue("d1")), Cast(1, "b1"))
    assert lines[::2] == ["b1: life −20, is moved 1 hex, collision", "d1 (friend!): life −20, collision"]


def test_a_walk_tells_of_the_ground_on_its_way_and_at_its_end():
    assert said(lane(blue("a1"), red("d1"), fire="b1", poison="c1"), Move("c1")) == [
        "a1: life −35",
        "Harmful ground: −20",
        "Harmful ground: −15",
        "Life: −35",
        "Poison",
        "The walk ends here, next to an enemy.",
        "The ground there hurts it as its next turn starts: life −15.",
    ]


def test_rough_ground_makes_a_short_walk_a_full_run():
    assert said(lane(blue("a1"), red("k1"), rough="b1"), Move("c1"))[0].startswith("After a full run")


def test_an_announced_ability_says_when_it_lands_and_what_it_would_do():
    assert said(lane(blue("a1", METEOR), red("c1")), Cast(1, "c1")) == [
        "Announced: it lands as this unit's next turn starts. If nobody moves:",
        "c1: life −50",
        *EVEN,
        "Hit: −50",
    ]


def test_ground_that_is_left_is_not_nothing():
    assert said(lane(blue("a1", BLAZE), red("k1")), Cast(1, "c1")) == [
        "Leaves Fire: 1 hex, for this round and 1 round more."
    ]


@pytest.mark.parametrize(("action", "harm"), [(Skip(), "life −50, dies"), (Defend(), "life −45"), (Move("g1"), None)])
def test_a_unit_that_stays_under_an_announced_blow_is_warned(action, harm):
    match = play(lane(red("k1", METEOR), blue("h1", life=50)), Cast(1, "h1"), Skip())
    assert said(match, action)[1:] == [f"It stays where the announced Meteor will land: {harm}."] * bool(harm)


@pytest.mark.parametrize(
    ("mission", "action", "line"),
    [
        (Mission("slay", unit="c1"), Attack("c1"), "This wins the battle."),
        (Mission("protect", unit="b1"), Move("a1"), "This loses the battle."),
        (Mission("break_out", "blue", cells=("a1",)), Move("a1"), "This loses the battle."),
    ],
)
def test_an_action_that_decides_the_battle_says_so_first(mission, action, line):
    assert said(lane(blue("b1", life=20), red("c1", life=50), red("k1"), mission=mission, fire="a1"), action)[0] == line


def test_the_last_turn_of_the_last_round_says_how_the_battle_ends():
    match = lane(blue("a1"), red("k1"), mission=Mission("hold_out", rounds=1))
    assert "This wins the battle." not in said(match, Skip())
    assert said(play(match, Skip()), Skip())[0] == "This loses the battle."


def test_an_escape_and_the_fate_of_the_optional_goal_are_told():
    missions = {"mission": Mission("break_out", cells=("a1",), count=2), "bonus": Mission("slay", unit="c1")}
    match = lane(blue("b1"), red("c1", life=50), red("k1"), blue("h1"), **missions)
    assert said(match, Move("a1"))[-1] == "b1 gets out, and leaves the field."
    assert said(match, Attack("c1"))[-1] == "The optional goal is met."


def test_end_turn_takes_the_place_of_wait_and_one_tap(reader):
    window = reader()
    window.play(match := battle(blue("a1"), red("f1")).fork(0, TWO))
    assert "end_turn" not in window.controls
    window.play(play(match, Move("b1")))
    assert (window.labels["closing"], {"wait", "defend", "skip"} - set(window.controls)) == ("Defend", {"wait"})
    window.tap("end_turn")
    assert match.view("all").active == "f1"


def test_a_unit_that_strikes_from_under_an_announced_blow_is_told_that_it_can_still_walk():
    match = play(lane(red("i1", METEOR), blue("h1")), Cast(1, "h1"), Skip())
    assert said(match, Attack("i1"))[-1] == "It stands under an announced blow, but can still walk afterwards."
