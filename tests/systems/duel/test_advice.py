"""The panel warns of the mistakes that you could know about, and shows what strikes would do."""

import pytest

from components.duel.choice import Caution, Forecast, StrikePreview
from components.duel.pieces import Verdict
from systems.duel.advice import cautions, known_enemies, previews, threats
from systems.refusal import Refused
from tests.systems.duel.positions import duel, orders, tapped, turn

FOUR = "Wa2 Wb2 Sc2 Wd2"
"""With the command and one unit more, an army that needs a node."""


def warned(match, written=""):
    return set(match.seat("blue").forecast(orders(written)).cautions)


def case(name, blue, red, written, *expected):
    return pytest.param(blue, red, written, {Caution(*it.split()) for it in expected}, id=name)


@pytest.mark.parametrize(
    ("blue", "red", "written", "expected"),
    [
        case("sound orders", "Le3 Wd5 Sh2", "Le4", "a1-a2 e3-e5 d5xe4 h2-h3"),
        case("a friend in the way", "Le3 We4", "", "e3-e5", "bounces e3 lancer e5"),
        case("a friend on the goal", "Le3 We5", "", "e3-e5 e5", "bounces e3 lancer e5"),
        case("a friend who moves on", "Le3 We4", "", "e3-e4 e4-e5"),
        case("friends who trade cells", "Le3 We4", "", "e3-e4 e4-e3", "bounces e3 lancer e4", "bounces e4 warden e3"),
        case("one goal for two", "Le3 Wd4", "", "e3-e5 d4-e5", "same_cell e3 lancer e5", "same_cell d4 warden e5"),
        case("a strike at a friend's goal", "Le3 Wd4", "", "e3-e5 d4xe5"),
        case("an enemy warden in the way", "Le3", "We4", "e3-e5", "may_bounce e3 lancer e5"),
        case("an enemy on the goal", "We3", "Le5", "e3-e5", "may_bounce e3 warden e5"),
        case("an enemy on the goal, unseen", "Le3", "Le5", "e3-e5"),
        case("a scout that strikes", "Se3", "", "e3xe4", "scout_strikes e3 scout e4"),
        case("a command that leaves an enemy's reach", "Ce4", "Le5", "e4-e3", "command_exposed e4 command e3"),
        case("a command that enters it", "Ce3", "Le5", "e3-d4", "command_exposed e3 command d4"),
        case("a command that keeps out of it", "Ce3", "Le5", "e3-d3"),
        case("a command that braces in it", "Ce4", "Le5", "e4"),
        case("a command beside a friend", "Ce4 Le5", "", "e4-e3"),
        case("a command that nears an unseen enemy", "Cd2", "Ld4", "d2-c3"),
    ],
)
def test_warnings_about_orders(start, blue, red, written, expected):
    assert warned(start(blue, red), written) == expected


def test_the_command_is_warned_of_a_ghost_only_while_its_cell_is_unseen(start):
    lost_sight_of = turn(start("Cf1 Lg3", "Wf4"), "g3-i3 f1-f2")
    assert warned(lost_sight_of, "f2-e3") == {Caution("command_exposed", "f2", "command", "e3")}
    seen_to_be_gone = turn(start("Ce3", "Le5"), "", "e5-e7")
    assert warned(seen_to_be_gone, "e3-e4") == set()


@pytest.mark.parametrize(
    ("blue", "red", "written", "rots"),
    [
        pytest.param("", "", "", True, id="left alone"),
        pytest.param("Le4", "", "e4-e5", True, id="reached too late"),
        pytest.param("Le5", "", "e5xe6", True, id="struck from"),
        pytest.param("Le5", "", "", False, id="braced on"),
        pytest.param("Le5", "", "e5", False, id="braced on by order"),
        pytest.param("Le4", "Le5", "", True, id="under an enemy"),
    ],
)
def test_a_warning_of_your_own_node_that_will_rot(start, blue, red, written, rots):
    match = start(blue, red, nodes=("e5:0 c4", "g6:0"))
    assert warned(match, written) == ({Caution("node_rots", "e5")} if rots else set())


@pytest.mark.parametrize(
    ("blue", "nodes", "written", "starves"),
    [
        pytest.param(FOUR, ("", ""), "", False, id="five units"),
        pytest.param(f"{FOUR} Le4", ("", "c6 g6"), "", True, id="six and no node"),
        pytest.param(f"{FOUR} Le4", ("c4", ""), "", False, id="six and a node"),
        pytest.param(f"{FOUR} Le4", ("c4:0", ""), "", True, id="that rots"),
        pytest.param(f"{FOUR} Le5", ("", ""), "", False, id="one about to be claimed"),
        pytest.param(f"{FOUR} Le5", ("", ""), "e5-e6", True, id="or walked away from"),
    ],
)
def test_a_warning_of_the_unit_that_will_starve(start, blue, nodes, written, starves):
    hunger = {it for it in warned(start(blue, nodes=nodes), written) if it.code == "unit_starves"}
    assert hunger == ({Caution("unit_starves", "c2", "scout")} if starves else set())


def test_a_forecast_is_whole_reads_either_case_and_plays_nothing():
    match = duel("Se4", "Ce5")
    lost = Verdict(True, False, "scout_struck")
    assert match.seat("blue").forecast(orders("E4xE5")) == Forecast(
        [Caution("scout_strikes", "e4", "scout", "e5")],
        [StrikePreview("e4", "e5", "scout", "command", {"advance": lost, "brace": lost})],
    )
    assert match.to_act == ("blue", "red")


@pytest.mark.parametrize("viewer", ["blue", "all"])
def test_there_is_no_advice_for_whoever_has_nothing_to_order(viewer):
    match = duel("Se4")
    match.act("blue", orders(""))
    assert cautions(match.view(viewer), orders("e4xe5").orders) == []
    with pytest.raises(Refused) as refusal:
        match.mode.rules.forecast(match.view(viewer), orders(""))
    assert (refusal.value.code, str(refusal.value)) == ("not_your_turn", f"{viewer} is not to act")


@pytest.mark.parametrize("written", ["e4-e5", "e4xd5", "e4xd4", "e4"], ids=["advance", "empty", "friend", "brace"])
def test_only_a_strike_at_a_known_enemy_has_a_preview(start, written):
    assert start("Le4 Wd4", "Ve5").seat("blue").forecast(orders(written)).strikes == []


@pytest.mark.parametrize(
    ("taps", "shown"),
    [
        ("e4 stance:strike", ["e4 e5 lancer vanguard", "e4 f5 lancer scout"]),
        ("e4 stance:strike e5 g4 stance:strike f5", ["g4 f5 warden scout", "e4 e5 lancer vanguard"]),
        ("g4 stance:strike f5 e4 stance:strike e5 a1", ["e4 e5 lancer vanguard", "g4 f5 warden scout"]),
        ("e4 stance:strike e5 g4 stance:strike", ["g4 f5 warden scout"]),
        ("e4", []),
    ],
)
def test_previews_are_of_each_enemy_in_reach_while_aiming_and_else_of_each_strike_the_latest_first(taps, shown):
    seat = duel("Le4 Wg4", "Ve5 Sf5 Wg6").seat("blue")
    tapped(seat, taps)
    assert [f"{it.at} {it.to} {it.striker} {it.target}" for it in previews(seat.view, seat.choice)] == shown


def test_threats_are_the_cells_around_each_enemy_in_sight_that_can_strike(start):
    lit = threats(start("We3", "Le5 Cg3 Le8").view("blue"))
    assert lit == dict.fromkeys(["d4", "d5", "d6", "e4", "e6", "f4", "f5", "f6"], "threat")


def test_a_cell_that_only_a_ghost_could_strike_is_marked_apart(start):
    lit = threats(turn(start("Le8", "Ld9 Le9"), "e8-f8").view("blue"))
    assert lit == {
        **dict.fromkeys(["d8", "d9", "e8", "f8", "f9"], "threat"),
        **dict.fromkeys(["c8", "c9", "e9"], "ghost_threat"),
    }


def test_known_enemies_are_those_in_sight_and_then_the_ghosts_on_unseen_cells_freshest_first(start):
    match = turn(turn(start("Ve5", "Ld6 Wd4 Sf2"), "e5-e4"), "e4-e2")
    assert [it.kind for it in known_enemies(match.view("blue"))] == ["scout", "warden", "lancer"]
