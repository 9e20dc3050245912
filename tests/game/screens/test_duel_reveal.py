"""How a resolved turn of the duel is shown: its blows, its traces, and that neither gives away what the fog hides."""

from typing import get_args

import pytest
from msgspec.structs import replace

from components.duel.pieces import Reason
from components.duel.rules import DuelRules
from game.match.match import Match
from game.scene import floating
from game.screens.duel.clashes import clashes, deaths
from game.screens.duel.log import log
from game.screens.duel.reveal import overlay
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.screens.watching import filmed, played_out, watched
from tests.systems.duel.positions import duel, report, turn

TWO_PEOPLE = {"blue": "human", "red": "human"}
BLOWS = {
    "broken": ("Le4", "Ve5", "e4xe5", "e5xe4", "Lancer Strike Vanguard Strike", "BROKEN: Lancer breaks Vanguard."),
    "repelled": (
        "Ve4", "Le5", "e4xe5", "", "Vanguard Strike Lancer Brace",
        "REPELLED: The brace holds: Vanguard does not break Lancer.",
    ),
    "caught": (
        "Vg2", "Lh4", "g2-g5", "h4xg4", "Lancer Strike out of the fog Vanguard Advance",
        "CAUGHT: A strike kills whoever advances.",
    ),
    "traded": (
        "Le8", "Le9", "e8xe9", "e9xe8", "Lancer Strike Lancer Strike",
        "BOTH DIE: Both strike, and neither breaks the other.",
    ),
    "scout_met": ("Wa4", "Sa5", "a4xa5", "", "Warden Strike Scout Brace", "A SCOUT FALLS: Any strike kills a scout."),
    "scout_struck": (
        "Vi2", "Sh4", "i2-i5", "h4xi4", "Scout Strike Vanguard Advance",
        "A SCOUT FALLS: A scout dies if it strikes any other kind.",
    ),
    "overwhelmed": (
        "Le4 Ld4", "We5", "e4xe5 d4xe5", "", "Lancer ×2 Strike Warden Brace",
        "OVERWHELMED: No brace holds against a joint blow.",
    ),
    "escaped": (
        "Ve4", "We5", "e4xe5", "e5-e7", "Vanguard Strike Warden Advance",
        "ESCAPED: It left the cell, and ended out of reach.",
    ),
}  # fmt: skip


def fought(blue, red, blue_orders, red_orders):
    scenario = replace(duel(blue, red).scenario, rules=DuelRules(overwhelm=True, retreat=True))
    return turn(Match.new("duel", scenario, TWO_PEOPLE), blue_orders, red_orders)


@pytest.fixture(autouse=True)
def no_floating_words(monkeypatch):
    monkeypatch.setattr(floating, "float_text", lambda *_: None)


@pytest.fixture
def cards(monkeypatch):
    """Each card as it has been held over the board: its texts, and its pixels."""
    held, hold = [], overlay._Overlay.hold

    def note(card, opacity=1):
        hold(card, opacity)
        held.append(([" ".join(it.lines) for it in card._badge.plan.texts], card._place(), card._badge.plan))

    monkeypatch.setattr(overlay._Overlay, "hold", note)
    return held


@pytest.mark.parametrize("reason", get_args(Reason))
def test_a_card_names_both_kinds_and_stances_and_then_says_why(on_stage, cards, reason):
    *position, fighters, verdict = BLOWS[reason]
    match = fought(*position)
    [clash] = clashes(report(match, "blue").exchanges)
    watched(on_stage(WIDE), match)
    (*before, waiting), (*after, title, why) = cards[0][0], cards[-1][0]
    assert (clash.reason, " ".join(before), waiting) == (reason, fighters, f"A BLOW AT {clash.at.upper()}")
    assert (after, f"{title}: {why}") == (before, verdict)


@pytest.mark.parametrize("size", [WIDE, UPRIGHT, (800, 600)], ids=str)
@pytest.mark.parametrize("reason", BLOWS)
def test_a_czech_card_fits_over_the_board_and_covers_no_fighter(on_stage, cards, reason, size):
    window, match = on_stage(size, "cs"), fought(*BLOWS[reason][:4])
    watched(window, match)
    [clash], stage, (_, card, plan) = clashes(report(match, "blue").exchanges), window.stage, cards[-1]
    cells = [clash.at, *(it.at for it in clash.fighters if it.at)]
    assert not any(card.holds(stage.viewpoint.pixel_of(stage.board.place(it))) for it in cells)
    assert all(stage.view.box.inset(-1).holds(card.at(it, it)) for it in (0, 1))
    assert (plan.overflows, min(it.pixels for it in plan.texts) >= 12) == (False, True)


@pytest.mark.parametrize("calm", [False, True])
def test_nothing_drawn_for_a_side_betrays_where_an_unseen_striker_stood(on_stage, cards, calm):
    def film(striker, side):
        window = on_stage(WIDE)
        window.stage.calm = calm
        match = fought("Vg2", f"L{striker}", "g2-g5", f"{striker}xg4")
        if side == "red":
            match.act("blue", match.mode.rules.action_type())
        cards.clear()
        return filmed(window, match), [it[:2] for it in cards]

    assert film("h4", "blue") == film("f5", "blue") == film("h5", "blue")
    assert film("h4", "red")[0] != film("f5", "red")[0]


def test_the_trace_of_a_blow_out_of_the_fog_is_the_same_on_every_side(on_stage):
    window = on_stage(WIDE)
    drawn = watched(window, fought("Vg2", "Lh4", "g2-g4", "h4xg4"))
    x, z = window.stage.board.centres["g4"]
    numbers, red = drawn["traces"].numbers, []
    for at in range(0, len(numbers), 7):
        if numbers[at + 3] > 0.9 and numbers[at + 4] < 0.4:
            red.append((round(numbers[at] - x, 2) + 0, round(numbers[at + 1] - z, 2) + 0))
    assert len(red) > 8
    assert set(red) == {(-deep + 0, across) for across, deep in red}


def test_a_joint_blow_is_one_line_and_one_death():
    told = report(fought("Le4 Wd4 Vf4", "We5", "e4xe5 d4xe5 f4xe5", ""), "red")
    assert list(log(told)) == ["Blue Lancer, Vanguard and Warden overwhelm Warden at e5", "Red Vanguard arrives on e9"]
    assert deaths(told) == [("red", "warden", "e5")]


@pytest.mark.parametrize(
    ("blue", "strikes", "lines"),
    [
        ("Ve4", "e4xe5", ["Red Warden escapes the Vanguard's strike at e5"]),
        ("Ve4 Ld4", "e4xe5 d4xe5", ["Red Warden escapes a joint blow at e5"]),
        ("Ve4 Ld6", "e4xe5 d6xe5", ["Blue Lancer kills Warden advancing at e5", "Blue Vanguard misses at e5"]),
    ],
)
def test_the_log_tells_of_an_escape_only_if_the_unit_lived(blue, strikes, lines):
    told = log(report(fought(blue, "We5", strikes, "e5-e7"), "blue"))
    assert [it for it in told if "arrives" not in it] == lines


def test_a_unit_that_escapes_is_not_taken_back_to_the_struck_cell(on_stage):
    window = on_stage(WIDE)
    film = filmed(window, fought("We5", "Ve6", "e5-e3", "e6xe5"))
    places = [frame.pieces["blue-2"] for frame in film if "blue-2" in frame.pieces]
    assert set(places[places.index(window.stage.board.place("e3")) :]) == {window.stage.board.place("e3")}


def test_a_unit_that_dies_is_seen_to_land_its_blow_first(on_stage, cards):
    watched(on_stage(WIDE), fought("Le4 Sd6", "Ve5", "e4xe5", "e5xd6"))
    verdicts = [texts[-2] for texts, *_ in cards if not texts[-1].startswith("A BLOW")]
    assert list(dict.fromkeys(verdicts)) == ["A SCOUT FALLS", "BROKEN"]


def test_an_advancer_falls_on_the_cell_where_it_was_hit(on_stage):
    window = on_stage(WIDE)
    film = filmed(window, fought("Vg2", "Lh4", "g2-g5", "h4xg4"))
    places = [frame.pieces["blue-2"] for frame in film if "blue-2" in frame.pieces]
    assert window.stage.board.place("g5") in places
    assert places[-1] == window.stage.board.place("g4")


def skulls(window):
    return sorted(it.plan.texts[0].lines[0] for it in window.stage._badges.get("fallen", {}).values())


def test_each_side_has_its_own_traces_after_a_hand_over(on_stage):
    window, match = on_stage(WIDE), fought("Le4 Wa2", "Ve5", "e4xe5 a2-a3", "")
    drawn = watched(window, match)

    def tracked(cell):
        numbers = drawn["traces"].numbers
        return any(window.stage.board.cell_at(it) == cell for it in zip(numbers[::7], numbers[1::7], strict=True))

    assert (skulls(window), tracked("a2"), tracked("e5")) == (["V"], True, True)
    window.tap("commit", "ready")
    window.stage.timeline.finish()
    window.shell.screen.update(0)
    window.draw()
    assert (window.shell.screen.seat.side, skulls(window), tracked("a2"), tracked("e5")) == ("red", ["V"], False, True)


def test_traces_come_back_with_a_resumed_game_and_go_at_commit(on_stage):
    window = on_stage(WIDE)
    window.play(fought("Le4", "Ve5", "e4xe5", "").fork(2, {"red": "recruit"}))
    window.draw()
    window.shell.screen.tap("e4")
    window.shell.screen.tap("e6")
    window.draw()
    assert skulls(window) == ["V"]
    tip = [it.text for it in window.shell.screen.about_cell("e5") if it.id.startswith("tip_trace")]
    assert tip == ["Last turn: Blue Lancer breaks and kills Vanguard at e5"]
    window.tap("commit")
    window.draw()
    assert (window.labels["status"], skulls(window)) == ("ORDERS SEALED", [])


def test_a_node_in_the_fog_is_drawn_fainter_than_one_in_sight(on_stage):
    window = on_stage(WIDE)
    numbers, board = watched(window, fought("Wc5", "", "", ""))["nodes"].numbers, window.stage.board

    def brightest(cell):
        corners = (numbers[at : at + 7] for at in range(0, len(numbers), 7))
        return max(it[3] * it[6] for it in corners if board.cell_at((it[0], it[1])) == cell)

    assert brightest("g6") < 0.65 * brightest("c6")


@pytest.mark.parametrize("viewer", ["blue", "all"])
def test_every_turn_of_a_melee_plays_through_and_leaves_nothing_behind(on_stage, viewer):
    window, melee = on_stage(WIDE), duel("Vc4 Ld4 We4 Sf4 Vg4 Lb5", "Vc5 Ld5 We5 Sf5 Vg5 Ld3").scenario
    scenario = replace(melee, rules=DuelRules(overwhelm=True, turn_limit=6, fed_free=5))
    match = Match.new("duel", scenario, {"blue": "random", "red": "random"}, seed=2)
    match.play_ais()
    playback = window.watch(match)
    playback.watch_as(viewer)
    window.draw()
    assert sum(len(getattr(it, "exchanges", ())) for it in match.events(viewer)) >= 2
    while not playback.at_end:
        playback.step_on()
        list(played_out(window, 0.3))
        known = playback.view.units + playback.view.ghosts
        assert {it.id for it in playback.view.units} <= set(window.stage.pieces) <= {it.id for it in known}


def test_winding_a_replay_takes_the_card_away_in_mid_blow(on_stage, cards, monkeypatch):
    window, removed, remove = on_stage(WIDE), [], overlay._Overlay.remove
    monkeypatch.setattr(overlay._Overlay, "remove", lambda card: removed.append(remove(card)))
    playback = window.watch(fought("Vg2", "Lh4", "g2-g5", "h4xg4"))
    window.draw()
    playback.step_on()
    next(None for _ in played_out(window) if len(cards) > 2)
    playback.step_back()
    window.draw()
    assert (len(removed), {it.look.cell for it in window.stage.pieces.values()}) == (1, {"a1", "g2"})


@pytest.mark.parametrize(("calm", "moves"), [(False, True), (True, False)])
def test_with_reduced_motion_the_figures_on_a_card_keep_still(on_stage, cards, calm, moves):
    window = on_stage(WIDE)
    window.stage.calm = calm
    watched(window, fought("Le4", "Ve5", "e4xe5", ""))
    assert (len({plan.images[0].rect for *_, plan in cards}) > 1) == moves
