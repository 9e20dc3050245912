"""An enemy's reach, the reasons for orders, and forecasts under other rules than the classic ones."""

import pytest
from msgspec.structs import replace

from components.duel.choice import Caution, Draft, Why
from components.duel.rules import DuelRules, Ranges
from systems.duel.advice import cautions, previews
from systems.duel.enemies import reach_of
from systems.duel.motives import known_prey, motives
from tests.systems.duel.positions import cells, orders, tapped, turn

OVERWHELM, RETREAT = DuelRules(overwhelm=True), DuelRules(retreat=True)


def under(rules, match):
    return replace(match.view("blue"), rules=rules)


def test_a_tapped_enemy_shows_where_it_could_advance_and_strike(start):
    seat = start("We3", "Ve5").seat("blue")
    tapped(seat, "e5")
    assert seat.marks() == {
        "e5": "inspected",
        **dict.fromkeys(cells("e7 e8 e3 e2 c5 b5 g5 h5"), "reach"),
        **dict.fromkeys(cells("d4 f4 d6 f6"), "blow"),
        **dict.fromkeys(cells("e4 e6 d5 f5"), "reach_and_blow"),
    }


def test_a_ghost_is_inspected_where_it_was_last_seen_and_by_the_rules_in_play(start):
    match = turn(start("Wg3 La2 Sa3 Vb1", "Wg5"), "g3-g1", "g5-g7")
    view = under(DuelRules(moves=Ranges(warden=1)), match)
    [ghost] = view.ghosts
    reach = reach_of(view, ghost.at)
    assert (reach.enemy, len(reach.advances), set(reach.advances)) == (ghost, 8, set(reach.strikes))
    assert ([it.at for it in reach.distant_prey], [it.at for it in reach.hunters]) == (["a2", "a3"], ["b1"])


def test_only_what_an_enemy_could_strike_now_is_its_prey(start):
    reach = reach_of(start("We4 Ld4 We3 Sa2", "Ve5").view("blue"), "e5")
    assert ([it.at for it in reach.prey], [it.at for it in reach.distant_prey]) == (["e4"], ["e3", "a2"])


def test_a_ghost_that_has_left_its_cell_reaches_nothing_from_it(start):
    seat = turn(start("Le4", "We5"), "", "e5-e7").seat("blue")
    tapped(seat, "e5")
    assert (seat.marks(), reach_of(seat.view, "e5").prey) == ({"e5": "inspected"}, ())


def test_a_command_strikes_nobody_and_nobody_breaks_it(start):
    reach = reach_of(start("We3 Sa2", "Ce5").view("blue"), "e5")
    assert (reach.strikes, reach.prey, reach.hunters) == ((), (), ())


@pytest.mark.parametrize(
    ("rules", "blue", "written", "reason"),
    [
        (OVERWHELM, "Ld4 Lf4", "d4xe5 f4xe5", "overwhelmed"),
        (OVERWHELM, "Ld4 Lf4", "d4xe5", "repelled"),
        (OVERWHELM, "Ld4 Sf4", "f4xe5 d4xe5", "repelled"),
        (DuelRules(), "Ld4 Lf4", "d4xe5 f4xe5", "repelled"),
    ],
)
def test_the_forecast_of_a_strike_counts_the_friends_that_strike_with_it(start, rules, blue, written, reason):
    [first, *_] = previews(under(rules, start(blue, "We5")), Draft(orders=orders(written).orders))
    assert (first.verdicts["brace"].reason, first.escapes) == (reason, ())


@pytest.mark.parametrize(("blue", "written", "escapes"), [("Le4", "", "d6 e6 f6"), ("Le4 Lg6", "g6xf6", "d6 e6")])
def test_the_forecast_names_the_cells_of_a_retreat(start, blue, written, escapes):
    [strike] = previews(under(RETREAT, start(blue, "Ce5")), Draft(orders=orders(f"{written} e4xe5").orders))
    assert set(strike.escapes) == cells(escapes)


@pytest.mark.parametrize(
    ("rules", "blue", "red", "written", "code"),
    [
        pytest.param(OVERWHELM, "Ce4", "Ld5 Wf5", "", "command_surrounded", id="two fighters"),
        pytest.param(OVERWHELM, "Ce4", "Ld5 Sf5", "", None, id="a scout does not count"),
        pytest.param(DuelRules(), "Ce4", "Ld5 Wf5", "", None, id="a classic brace is safe"),
        pytest.param(RETREAT, "Ce4", "Le5", "e4-e3", None, id="a retreat"),
        pytest.param(RETREAT, "Ce4", "Le5", "e4-d4", "command_exposed", id="a step aside"),
        pytest.param(RETREAT, "Ce4 We3", "Le5", "e4-e3", "command_exposed", id="a retreat into a friend"),
        pytest.param(RETREAT, "Ce4", "Le5 Sd2", "e4-e3", "command_exposed", id="one that a scout could halt"),
        pytest.param(DuelRules(moves=Ranges(command=2)), "Cd4 We3", "Lf5", "d4-d6", None, id="a long way, clear"),
        pytest.param(DuelRules(moves=Ranges(command=4)), "Cc4 We3", "Le5", "c4-g4", "command_exposed", id="or past"),
    ],
)
def test_the_command_is_warned_by_the_rules_in_play(start, rules, blue, red, written, code):
    found = [it for it in cautions(under(rules, start(blue, red)), orders(written).orders) if it.kind == "command"]
    expected = [Caution(code, blue[1:3], "command", written[3:] or None)] if code else []
    assert [it for it in found if it.code != "bounces"] == expected


@pytest.mark.parametrize(
    ("rules", "blue", "red", "written", "why"),
    [
        (None, "Le5", "", "", "claims"),
        (None, "Lc4", "", "", "renews"),
        (None, "Lh2", "", "", None),
        (None, "Lh2", "Vh3", "", "withstands vanguard h3"),
        (None, "Lh2", "Wh3", "", None),
        (None, "Lh2", "Vh3", "h2xh3", "breaks vanguard h3"),
        (None, "Lh2", "Sh3", "h2xh3", "kills_scout scout h3"),
        (None, "Lh2", "Wh3", "h2xh3", "catches warden h3"),
        (None, "Lh2 Lg2", "Wh3", "h2xh3 g2xh3", "catches warden h3"),
        (OVERWHELM, "Lh2 Lg2", "Wh3", "h2xh3 g2xh3", "overwhelms warden h3"),
        (None, "Le4", "", "e4xe5", "guards_node - e5"),
        (None, "Wh1", "Vh3", "h1xh2", "bars vanguard h2"),
        (None, "Wh1", "Vh3", "h1xg2", "guards - g2"),
        (None, "Lh2", "Wh3", "h2-h1", "leaves_breaker warden h3"),
        (RETREAT, "Lh2", "Wh3", "h2-h1", "retreats warden h3"),
        (OVERWHELM, "Lh2", "Lg3 Lh3", "h2-h1", "slips_out"),
        (None, "Le3", "", "e3-e5", "goes_to_claim - e5"),
        (None, "Lc2", "", "c2-c4", "goes_to_renew - c4"),
        (None, "Le3 We4", "", "e3-e5", "is_halted"),
        (None, "Le3 Wg3", "", "e3-f3 g3-f3", "is_halted"),
        (None, "La2 Wa4", "", "a2-a4", "nears_node - c6"),
        (None, "Wh1", "Lh3", "h1-h2", "closes_on_prey lancer h3"),
        (OVERWHELM, "Lh1 Lg3", "Wh3", "h1-h2", "joins warden h3"),
        (None, "Lh1 Wh2", "", "h1-i1 h2-h1", "makes_room warden"),
        (None, "Le2", "", "e2-e4", "covers_node - e5"),
        (None, "Lc1", "", "c1-c2", "nears_node - c4"),
        (None, "Sc1", "", "c1-c3", "looks - c3"),
    ],
)
def test_the_reason_for_an_order(start, rules, blue, red, written, why):
    view = under(rules or DuelRules(), start(blue, red, nodes=("c4", "")))
    found = [it for it in motives(view, orders(written).orders) if it.at == blue[1:3]]
    words = [None if it == "-" else it for it in (why or "").split()]
    assert found == ([Why(blue[1:3], view.units[1].kind, *words)] if why else [])


def test_the_weightiest_reasons_come_first_and_a_recruit_s_prey_is_counted(start):
    view = start("Lc1 We5 Lh2", "Vh3 Ve6 Vb9").view("blue")
    assert [it.motive for it in motives(view, orders("c1-c2 h2xh3").orders)] == ["breaks", "claims", "nears_node"]
    assert [known_prey(view, it) for it in ("lancer", "warden", "scout")] == [2, 0, 0]
