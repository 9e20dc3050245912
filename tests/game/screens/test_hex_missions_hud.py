"""What the HUD says of missions: the line, the briefing, the result and the rules sheet."""

import pytest

from components.hex_battle.actions import Attack, Move, Skip
from components.hex_battle.missions import Mission
from game import locale
from game.hud import icons
from game.hud.room import fitted
from game.screens.hex_battle.learning.rules_pages import rules, rules_in
from game.screens.hex_battle.wording import mission_words
from game.screens.hex_battle.wording.endings import in_brief, result_text
from game.screens.menus.game_rows import game_row
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.systems.hex_battle.positions import battle, blue, drawn, play, red

TWO = {"blue": "human", "red": "human"}
ROUND = Skip(), Skip(), Skip(), Skip()


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")


def fought_for(mission, *more, **options):
    """Either of the first two kills the other with a blow."""
    units = blue("a1", title="Ram", life=50), red("b1", title="Ox", life=50), blue("a9"), red("k9")
    return battle(*units, *more, mission=mission, **options)


@pytest.mark.parametrize(
    ("mission", "blues", "reds"),
    [
        (Mission("destroy"), "Destroy every enemy", "Destroy every enemy"),
        (Mission("destroy", rounds=2), "Destroy every enemy · last round", "Hold out · last round"),
        (Mission("slay", unit="b1"), "Slay Ox", "Protect Ox"),
        (Mission("protect", "red", "b1", rounds=4), "Slay Ox · 3 rounds left", "Protect Ox · 3 rounds left"),
        (Mission("hold_out", rounds=3), "Hold out · 2 rounds left", "Destroy every enemy · 2 rounds left"),
        (Mission("break_out", cells=("e5",), count=2), "Break out · 0 of 2 out", "Stop the breakout · 0 of 2 out"),
        (
            Mission("hold", "red", cells=("a1",), count=3),
            *(f"Hold the hexes · {it}, first to 3" for it in ("1:0", "0:1")),
        ),
    ],
)
def test_the_line_is_worded_for_each_side(mission, blues, reds):
    match = play(fought_for(mission), *ROUND)
    lines = [mission_words.mission_line(match.view(side)) for side in ("blue", "red", "all")]
    assert lines == [blues, reds, f"Blue: {blues}" if mission.side == "blue" else f"Red: {reds}"]


@pytest.mark.parametrize(
    ("mission", "side", "text"),
    [
        (
            Mission("slay", unit="b1", rounds=4),
            "blue",
            "You win as soon as Ox falls. If the battle outlasts round 4, you lose.",
        ),
        (
            Mission("slay", unit="b1", rounds=4),
            "red",
            "You lose as soon as Ox falls. If the battle outlasts round 4, you win.",
        ),
        (
            Mission("protect", unit="a1", rounds=4),
            "blue",
            "You lose as soon as Ram falls. If the battle outlasts round 4, you win.",
        ),
        (Mission("hold_out", rounds=4), "red", "If the battle outlasts round 4, you lose."),
    ],
)
def test_the_full_text_says_who_wins_when(mission, side, text):
    view = fought_for(mission).view(side)
    assert mission_words.in_full(view, view.objectives[0]) == f"{text} A side with nobody left loses."


@pytest.mark.parametrize(
    ("mission", "actions", "ending"),
    [
        (Mission("slay", unit="b1"), [Attack("b1")], "The leader fell"),
        (Mission("slay", unit="b1", rounds=1), ROUND, "The leader survived"),
        (Mission("protect", "red", "b1"), [Attack("b1")], "The ward fell"),
        (Mission("protect", "red", "b1", rounds=1), ROUND, "The ward survived"),
        (Mission("hold_out", "red", rounds=1), ROUND, "Red held out"),
        (Mission("destroy", rounds=1), ROUND, "Red held out"),
        (Mission("break_out", cells=("a2",)), [Move("a2")], "Blue broke out"),
        (Mission("break_out", "red", cells=("a2",), count=2), [Attack("b1")], "The breakout failed"),
        (Mission("hold", cells=("b1",)), ROUND, "Red held the hexes"),
        (Mission("hold", cells=("e5",), rounds=1), ROUND, "Time to hold the hexes ran out"),
    ],
)
def test_the_result_names_what_decided_it(mission, actions, ending):
    assert result_text(play(fought_for(mission), *actions).view("red")) == f"{ending} in round 1."


@pytest.mark.parametrize("mission", [Mission("hold", cells=("e5",)), Mission("destroy")])
def test_a_side_that_is_wiped_out_is_not_said_to_have_lost_by_the_mission(mission):
    match = play(battle(blue("a1"), red("b1", life=50), mission=mission), Attack("b1"))
    assert in_brief(match.view("blue")) == ["Red was wiped out"]


def test_a_classic_battle_ends_and_looks_as_it_did(reader):
    window = reader()
    window.play(match := battle(blue("a1"), red("b1", life=50)))
    assert ("mission" in window.controls, "briefing" in window.plan.areas) == (False, False)
    view = play(match, Attack("b1")).view("blue")
    assert (result_text(view), in_brief(view)) == ("The field was decided in round 1.", [])


@pytest.mark.parametrize(
    ("bonus", "brief", "line"),
    [
        (Mission("protect", unit="a1"), "Optional goal met", "Protect Ram · met"),
        (Mission("slay", unit="k9"), "Optional goal not met", "Slay k9 · failed"),
    ],
)
def test_the_optional_goal_is_told_in_the_result_the_list_and_the_replay(reader, bonus, brief, line):
    window = reader()
    window.play(match := play(fought_for(Mission("slay", unit="b1"), bonus=bonus), Attack("b1")))
    assert window.labels["result_text"] == f"The leader fell in round 1. {brief} ({line.split(' · ')[0]})"
    row = game_row(window.lobby, "row", window.lobby.game, [], print, icons.play)
    assert fitted(lambda room: row, WIDE, 1).texts[2].lines == (f"The leader fell · {brief}",)
    playback = window.watch(match)
    playback.jump(playback.replay.last)
    assert window.labels["mission_line"] == "Slay Ox"
    assert (window.labels["ending"], window.labels["optional_line"]) == (f"The leader fell · {brief}", line)


@pytest.mark.parametrize(("size", "language"), [(WIDE, "en"), (UPRIGHT, "cs")])
def test_a_battle_starts_with_a_briefing_that_covers_nothing_and_goes_at_the_first_tap(reader, size, language):
    window, mission = reader(size, language), Mission("hold", cells=("e5",), count=3, rounds=12)
    about = {"title": "A {ford}", "description": "Cross it."}
    window.play(fought_for(mission, red("k1", arrives=2), bonus=Mission("protect", unit="a1"), **about))
    briefing, board = window.plan.areas["briefing"], window.plan.areas["board"]
    assert briefing.right <= board.x or briefing.y >= board.bottom
    assert (window.labels["briefing_title"], window.labels["briefing_text"]) == ("A {ford}", "Cross it.")
    assert (window.faults(), window.plan.scale) == ([], 1)
    window.shell.screen.tap("a2")
    assert ("briefing" in window.plan.areas, "confirm" in window.controls) == (False, True)
    window.tap("mission")
    assert (window.labels["dialog_title"], len(window.numbered("wave")), window.faults()) == ("A {ford}", 1, [])


def test_reinforcements_are_told_of_and_join_the_sequence_once_announced(reader):
    window = reader()
    match = fought_for(None, red("k1", arrives=3, initiative=99)).fork(0, TWO)
    window.play(match)
    assert (window.labels["reinforcements"], "card:k1" in window.controls) == ("More foes in round 3", False)
    window.play(play(match, *ROUND))
    window.tap("card:k1")
    assert (window.labels["reinforcements"], window.labels["card_arrives"]) == (
        "More foes next round",
        "Comes in round 3",
    )


@pytest.mark.parametrize(
    ("options", "pages"),
    [
        ({}, []),
        ({"terrain": drawn(rough="e5")}, ["Ground"]),
        ({"advanced": True}, ["Advanced rules"]),
        ({"mission": Mission("hold_out", rounds=3)}, ["Missions"]),
    ],
)
def test_the_rules_sheet_of_a_battle_has_only_the_pages_that_hold_in_it(options, pages):
    shown = rules_in(battle(blue("a1"), red("k9"), **options).view("blue"))
    assert [page.title for page in shown[3:]] == pages
    assert shown[0].parts[0].startswith("Destroy every enemy.") == ("mission" not in options)
    assert {page.title for page in shown} < {page.title for page in rules()}


def test_the_menu_opens_the_rules_of_the_battle_on_screen(reader):
    window = reader()
    window.play(battle(blue("a1"), red("k9")))
    window.tap("menu", "rules")
    assert window.labels["page"] == "1 / 5"
