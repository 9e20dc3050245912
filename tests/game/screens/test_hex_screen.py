"""The Hex Battle's log, hints and threats, without a window."""

import tomllib

import msgspec
import pytest

from components.hex_battle.actions import Attack, Cast, Move, Skip
from components.hex_battle.content import Dash, Harm, Push
from components.hex_battle.scenario import HexScenario
from components.hex_battle.state import Dose, Status
from game import locale
from game.assets import PACKAGE_FOLDER
from game.match.match import Match
from game.scene.stacking import Floater, make_room
from game.screens.hex_battle import narration, words
from game.screens.hex_battle.board import hex_board
from game.screens.hex_battle.threat_marks import MARKS, ThreatSurvey
from game.session.handle import GameHandle
from game.storage.stored_game import StoredGame
from systems.hex_battle.threats import ThreatMap
from tests.game.screens.windowless import Windowless
from tests.systems.hex_battle.positions import ability, at_enemy, battle, blue, play, red

TWO = {"blue": "human", "red": "human"}


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")
    window = Windowless(monkeypatch, (1280, 720), "en")
    yield window
    window.lobby.leave_game()


def resume(window, match):
    window.lobby.start(GameHandle(StoredGame(match)))
    return window.shell.screen


def whole_log(window):
    window.tap("log")
    return [" ".join(it.lines) for it in window.plan.texts if ":" in it.lines[0]]


def test_the_log_tells_of_moves_without_naming_hexes(window):
    charge = at_enemy(Dash(), Push(1))
    match = battle(blue("a1", charge, title="Ram"), red("h1", title="Ox")).fork(0, TWO)
    resume(window, play(match, Move("c1"), Cast(1, "h1")))
    assert whole_log(window) == ["Ram: walks 2 hexes", "Ram: Trick", "Ram: leaps 4 hexes", "Ox: is moved 1 hex"]


def test_after_a_resume_the_log_still_tells_of_the_dead(window):
    match = battle(red("c1", life=50, title="Ox"), blue("a1", title="Ram"), red("k9")).fork(0, TWO)
    resume(window, play(match, Move("b1"), Skip(), Attack("b1")))
    assert whole_log(window) == ["Ox: walks 1 hex", "Ox: poised", "Ram → Ox: life −50", "Ox: falls"]


@pytest.mark.parametrize(
    ("action", "hint"),
    [
        (Move("b1"), "walk to the marked hex"),
        (Attack("d1", via="c1"), "walk to the marked hex, then Attack → Ox"),
        (Cast(1, "c1"), "Trick at the marked hex"),
        (Cast(1, "e1", via="c1"), "Trick at one marked hex, after a walk to the other"),
        (Skip(), "Skip"),
    ],
)
def test_a_hint_names_no_hex(window, action, hint):
    match = battle(blue("a1", ability(Harm(100), target="area", range=2)), red("d1", title="Ox"))
    assert narration.hint(match.view("blue"), action) == hint


def lane():
    units = blue("k1", life=50), blue("j1", life=900), red("c1"), red("h1", style="ranged", speed=1, damage=10)
    return battle(*units, size=(11, 1)).fork(0, TWO)


def test_threats_are_graded_for_the_active_unit_and_for_each_friend_on_its_own_hex(window):
    screen = resume(window, lane())
    window.shell.stage.board = hex_board(screen.view.terrain)
    screen.toggle_threats()
    screen.update_stage()
    while screen.busy:
        screen.update(0)
    screen.update_stage()
    (name, marks), survey = window.shell.stage.mark_cells.call_args.args, screen.survey
    assert (name, marks["b1"], marks["j1"], marks["k1"]) == ("dangers", MARKS["deadly"], MARKS["light"], MARKS["light"])
    assert set(window.shell.stage.show_badges.call_args.args[1]) == {"k1", "j1"}
    screen.update_stage()
    assert screen.survey is survey


def test_a_hex_that_is_not_yet_graded_does_not_look_safe():
    view = battle(blue("a1"), red("k9")).view("blue")
    survey = ThreatSurvey(view, view.units[0])
    survey.work(0)
    assert (survey.dangers, len(survey.marks()), survey.done) == ({"a1": None}, 97, False)


def test_no_hex_of_the_drowned_chapel_is_safe_and_the_bloodsucker_can_pounce_on_the_back_rank():
    table = tomllib.loads((PACKAGE_FOLDER / "content/stock/hex/3-the-drowned-chapel.toml").read_text("utf-8"))
    view = Match.new("hex", msgspec.convert({key: table[key] for key in ("units", "obstacles")}, HexScenario)).view(
        "blue"
    )
    known, witch = ThreatMap(view, "blue"), "blue_hedge_witch"
    assert all(known.danger(cell, witch) for cell in known.cells(witch))
    assert [it.action for it in known.at("g1", witch) if it.enemy == "red_bloodsucker"] == [Cast(2, "g1")]


def test_a_new_floating_text_lifts_the_older_ones_that_it_would_print_over():
    oldest, old, aside, new = (Floater(x, y, 1, 0.5) for x, y in ((0, 0.5), (0.75, 0.25), (2, 0), (0, 0)))
    make_room([oldest, old, aside, new])
    assert [it.y for it in (oldest, old, aside, new)] == [1, 0.5, 0, 0]


def test_a_status_tells_of_the_weaker_dose_that_outlasts_it(window):
    status = Status("poisoned", 1, 14, weaker=(Dose(3, 6, None),))
    assert words.status_meaning(status).endswith(" After that, only 6 (2 turns).")
