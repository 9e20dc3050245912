"""What the Fog Duel's screen says, and when."""

import re

import pytest

from components.duel.messages import Site
from components.duel.pieces import Ghost
from components.duel.rules import DuelRules
from game import locale
from game.hud.room import fitted
from game.screens.duel.log import log
from game.screens.duel.pieces import ghost_look
from game.screens.duel.warnings import warnings
from game.storage.shelves import Shelf
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.session.table import repeat
from tests.systems.duel.positions import duel, orders, report, turn
from tests.systems.duel.seats import arranged

TWO_PEOPLE = {"blue": "human", "red": "human"}


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")


def chosen_recruit(window):
    return next(it.id for it in window.plan.controls if it.id.startswith("recruit:") and it.style == "chosen")


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
def test_after_a_hand_over_the_panels_wait_for_the_turn_to_play(reader, size):
    window = reader(size)
    match = duel("Le4 Wc4 Wa2 Wb2", "Ve5").fork(0, TWO_PEOPLE)
    window.play(turn(match, "e4xe5"))
    window.tap("ready")
    figures = "status", "turn", "supply:blue", "log:0"
    assert [window.labels.get(id) for id in figures] == ["TURN IN PLAY", "turn 1 of 60", "0", None]
    window.end_animation()
    after = ["BLUE'S ORDERS", "turn 2 of 60", "2", "Blue Lancer breaks and kills Vanguard at e5"]
    assert [window.labels.get(id) for id in figures] == after


def test_a_turn_that_plays_after_watching_again_starts_from_the_present(reader):
    window = reader()
    window.play(turn(duel().fork(0, TWO_PEOPLE)))
    window.tap("ready")
    window.end_animation()
    window.shell.screen.flow.resign()
    assert (window.shell.screen.flow.playing, window.labels["turn"]) == (True, "turn 2 of 60")


def test_each_player_keeps_a_recruit_from_turn_to_turn_and_in_the_save(reader):
    window = reader()
    window.lobby.open_set_up("duel")
    window.tap("opponent:human", "start", "ready", "recruit:scout", "commit", "ready")
    assert chosen_recruit(window) == "recruit:vanguard"
    window.tap("recruit:warden", "commit", "ready")
    assert chosen_recruit(window) == "recruit:scout"
    saved = Shelf("duel").slots()[0].read([])
    assert [saved.seat(side).choice.recruit for side in ("blue", "red")] == ["scout", "warden"]


@pytest.mark.parametrize(
    ("blue", "nodes", "title"),
    [
        ("Wa2 Wb2 Wc2 Wd2 We2 Wf2", "c4 g4", "Next recruit, once a unit falls"),
        ("Wa2 Wb2 Wc2 Wd2 We2", "c4", "Next recruit, with more nodes"),
        ("Wa2 Wb2 Wc2 Wd2 We2", "c4 g4", "Next recruit, for 3 supply"),
    ],
)
def test_the_panel_says_what_the_recruit_waits_for(reader, blue, nodes, title):
    window = reader()
    window.play(arranged("blue", blue, nodes=(nodes, "")))
    window.tap("ready")
    assert title in [" ".join(it.lines) for it in window.plan.texts]


@pytest.mark.parametrize("viewer", ["blue", "red", "all"])
@pytest.mark.parametrize(
    ("blue", "red", "blue_orders", "red_orders", "lines"),
    [
        ("Le4", "Ve5", "e4xe5", "e5xe4", ["Blue Lancer breaks and kills Vanguard at e5"]),
        ("Ve4", "Le5", "e4xe5", "e5xe4", ["Red Lancer breaks and kills Vanguard at e4"]),
        ("Se4", "Le5", "e4xe5", "e5xe4", ["Red Lancer kills Scout at e4: a scout loses to any other kind"]),
        ("Vd4", "Vd5", "d4xd5", "", ["Red Vanguard braces and kills Vanguard at d4"]),
        ("Se4", "Se5", "e4xe5", "", ["Blue Scout kills Scout at e5"]),
        ("Le4", "Le5", "e4xe5", "e5xe4", ["Blue Lancer at e4 and Red Lancer at e5 kill each other"]),
        (
            "Le4 Ld5",
            "Ve5",
            "e4xe5 d5xe5",
            "",
            ["Blue Lancer breaks and kills Vanguard at e5", "Blue Lancer also hits Vanguard at e5"],
        ),
        (
            "Le4 Ld5",
            "Le5",
            "e4xe5 d5xe5",
            "e5xf6",
            ["Blue Lancer at d5 and Red Lancer at e5 kill each other", "Blue Lancer also hits Lancer at e5, and dies"],
        ),
        ("Wd4", "Ve6 Vg5", "d4xe5", "e6-e4 g5-e5", ["Blue Warden kills Vanguard advancing at e5"] * 2),
    ],
)
def test_the_log_tells_each_death_once(viewer, blue, red, blue_orders, red_orders, lines):
    told = log(report(turn(arranged("blue", blue, red), blue_orders, red_orders), viewer))
    assert [it for it in told if "misses" not in it] == lines


@pytest.mark.parametrize(("viewer", "misses"), [("blue", ["Blue Warden misses at a5"]), ("red", [])])
def test_a_miss_comes_last_and_only_its_own_side_hears_of_it(viewer, misses):
    match = turn(arranged("blue", "Wa4 Le4", "Ve5"), "a4xa5 e4xe5")
    assert list(log(report(match, viewer))) == ["Blue Lancer breaks and kills Vanguard at e5", *misses]


def test_a_czech_advancer_is_inflected(monkeypatch):
    monkeypatch.setattr(locale, "_language", "cs")
    lines = log(report(turn(duel("Ld4", "We6 Vg5"), "d4xe5", "e6-e4 g5-d5")))
    caught = {line for line in lines if "zabíjí" in line}
    assert caught <= {f"Modrý Kopiník zabíjí {it} na e5" for it in ("postupujícího Strážce", "postupující Předvoj")}
    assert len(caught) == 2


@pytest.mark.parametrize(
    ("blue", "node", "written", "text"),
    [
        ("Le3", "e5:1", "", "Your node on e5 keeps for 1 more turn. Send a unit to brace on it."),
        ("Le3", "e5:0", "", "Your node on e5 will rot: nobody is there to brace."),
        ("Le5", "e5:0", "e5xe6", "Your node on e5 will rot. Brace on it to keep it."),
    ],
)
def test_a_warning_of_rot_advises_only_what_can_be_done(blue, node, written, text):
    assert warnings(arranged("blue", blue, nodes=(node, "")).view("blue"), orders(written).orders) == [text]


@pytest.mark.parametrize(
    ("owned", "hold", "rules", "text"),
    [
        (2, 0, {}, None),
        (3, 0, {}, "Red wins in 4 turns unless it loses a node."),
        (3, 3, {}, "Red wins this turn unless it loses a node."),
        (3, 4, {"hold_to_win": 6}, "Red wins in 2 turns unless it loses a node."),
        (4, 1, {}, "Red wins in 3 turns unless it loses 2 nodes."),
        (3, 1, {"turn_limit": 2}, "Time runs out in 2 turns, and Red has more nodes."),
        (2, 0, {"turn_limit": 1}, "Time runs out this turn, and Red has more nodes."),
        (2, 0, {"turn_limit": 5}, None),
        (0, 0, {"turn_limit": 1}, None),
    ],
)
def test_a_defeat_that_draws_near_is_the_first_warning_and_comes_true(owned, hold, rules, text):
    sites = tuple(Site(f"{file}7", "red" if index < owned else None) for index, file in enumerate("abcde"))
    match = duel("Sa2", nodes=sites, hold={"red": hold}, rules=DuelRules(**rules))
    *first, _of_the_scout = warnings(match.view("blue"), orders("a2xa3").orders)
    assert first == ([text] if text else [])
    assert not any("Blue" in it or "Red" in it for it in warnings(match.view("red"), ()))
    if text:
        turns = int(found[1]) if (found := re.search(r"in (\d)", text)) else 1
        assert turn(match, times=turns - 1).view("all").result is None
        assert (turn(match).view("all").result.winner, warnings(match.view("blue"), ())) == ("red", [])


@pytest.mark.parametrize(
    ("blue", "red", "written", "text"),
    [
        ("Le4", "We5", "e4-e5", "Lancer from e4 may bounce off an enemy before e5. To attack, choose Strike."),
        ("Se4", "Se5", "e4-e5", "Scout from e4 may bounce off an enemy before e5. To attack, choose Strike."),
        ("Se4", "We5", "e4-e5", "Scout from e4 may bounce off an enemy before e5."),
        ("We3", "We5", "e3-e5", "Warden from e3 may bounce off an enemy before e5."),
        ("Ce4", "Ce5", "e4-e5", "Command from e4 may bounce off an enemy before e5."),
        (
            "Le4 Wc5",
            "We5",
            "c5-e5 e4-e5",
            "Two of your units are bound for e5. At least one will halt. To attack, choose Strike.",
        ),
    ],
)
def test_an_advance_into_an_enemy_suggests_a_strike_where_one_could_kill(blue, red, written, text):
    found = warnings(arranged("blue", blue, red).view("blue"), orders(written).orders)
    assert [it for it in found if "e5" in it] == [text]


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (DuelRules(), None),
        (DuelRules(overwhelm=True, retreat=True), "Onslaught: overwhelm, retreat"),
        (DuelRules(overwhelm=True), "Extra rule: overwhelm"),
        (DuelRules(retreat=True), "Extra rule: retreat"),
    ],
)
def test_the_status_names_the_extra_rules_in_force(reader, rules, text):
    window = reader()
    window.play(duel(rules=rules))
    window.tap("ready")
    assert window.labels.get("extra_rules") == text


@pytest.mark.parametrize("size", [WIDE, UPRIGHT])
@pytest.mark.parametrize("taps", ["e4 stance:strike", "d4 e4"])
def test_the_longest_czech_words_do_not_shrink_the_screen(reader, size, taps):
    window = reader(size, "cs")
    window.play(turn(arranged("blue", "Le4 Vd4 Sa2 Wb2 Wc2", "We5 Wf5", nodes=("c4:1 g4:1 c6:2", ""))))
    window.tap("ready")
    window.end_animation()
    for target in taps.split():
        window.tap(target) if ":" in target else window.shell.screen.tap(target)
    assert {"follow", "verdict:e5:brace"} & {*window.controls, *window.labels}
    assert (window.plan.scale, window.faults()) == (1, [])


def test_warnings_that_do_not_fit_can_be_opened(reader):
    window = reader(UPRIGHT)
    window.play(arranged("blue", "Sa2 Wb2 Wc2 Wd2 We2", nodes=("c4:0 g4:0 e5:0", "")))
    window.tap("ready")
    assert window.numbered("warning")[0] == "Scout on a2 will starve: upkeep is above income."
    assert window.faults() == []
    window.tap("warnings")
    assert window.labels["dialog_text"].count("will rot") == 3


@pytest.mark.parametrize(("size", "language"), [(WIDE, "en"), (WIDE, "cs"), (UPRIGHT, "cs"), ((800, 600), "cs")])
def test_the_lesson_needs_no_brace_button_and_hides_no_warning(reader, size, language):
    window, warned = reader(size, language), []
    window.lobby.teach("duel")

    def frame():
        window.lobby.update()
        window.end_animation()

    while (screen := window.shell.screen).lesson.pointer != "lesson_next" or "lesson_skip" in window.controls:
        target = screen.pointer
        assert target != "stance:brace"
        assert "warnings" not in window.controls
        assert window.faults() == []
        warned += window.numbered("warning")
        assert screen.admit(target)
        window.tap(target) if target in window.controls else screen.tap(target)
        repeat(frame, until=lambda: window.shell.screen.pointer)
    assert [re.search(r"[a-i]\d", text)[0] for text in warned] == ["b1", "c4"], "only of hunger and rot, in their step"


@pytest.mark.parametrize(("seen", "stamp"), [(0, "S·start"), (3, "S·t3")])
def test_a_ghost_from_before_the_first_turn_is_stamped_with_no_turn(seen, stamp):
    badge = ghost_look(Ghost("red-seen-1", "red", "scout", "g7", seen)).badge
    assert [it.lines for it in fitted(lambda room: badge, WIDE, 1).texts] == [(stamp,)]
