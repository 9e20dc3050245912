"""The Hex Battle's log and hints, without a window."""

import pytest
from msgspec.structs import replace

from components.hex_battle.actions import Attack, Cast, Move, Skip
from components.hex_battle.content import Dash, Harm, Push, Stealth
from components.hex_battle.state import Dose, Status
from game import locale
from game.hud import theme
from game.hud.layout import Anchor
from game.hud.room import fitted
from game.hud.widgets import panel
from game.scene.marks import threat_strokes
from game.screens.hex_battle.panels.cards import unit_card
from game.screens.hex_battle.panels.side_panels import SIDEBAR
from game.screens.hex_battle.wording import narration, words
from game.session.handle import GameHandle
from game.storage.stored_game import StoredGame
from tests.game.screens.reading import WIDE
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
    return [" ".join(it.lines) for it in of_units(window)]


def of_units(window):
    return [it for it in window.plan.texts if it.lines[0].startswith(("Ram", "Ox", "→"))]


def test_the_log_tells_of_moves_without_naming_hexes(window):
    charge = at_enemy(Dash(), Push(1))
    match = battle(blue("a1", charge, title="Ram"), red("h1", title="Ox")).fork(0, TWO)
    resume(window, play(match, Move("c1"), Cast(1, "h1")))
    assert whole_log(window) == ["Ram walks 2 hexes", "Ram uses Trick: leaps 4 hexes", "→ Ox: is moved 1 hex"]


def test_after_a_resume_the_log_still_tells_of_the_dead(window):
    match = battle(red("c1", life=50, title="Ox"), blue("a1", title="Ram"), red("k9")).fork(0, TWO)
    resume(window, play(match, Move("b1"), Skip(), Attack("b1")))
    assert whole_log(window) == ["Ox walks 1 hex", "Ox skips its action", "Ram → Ox: life −50", "Ox falls"]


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


def test_a_status_tells_of_the_weaker_dose_that_outlasts_it(window):
    status = Status("poisoned", 1, 14, weaker=(Dose(3, 6, None),))
    assert words.status_meaning(status).endswith(" After that, only 6 (2 turns).")


def test_the_log_colours_each_side_and_names_it_where_both_have_such_a_unit(window):
    units = blue("a1", title="Ram"), red("h1", title="Ram"), red("k9", title="Ox")
    resume(window, play(battle(*units).fork(0, TWO), Move("b1"), Skip(), Skip(), Skip()))
    assert whole_log(window) == [
        "Ram (Blue) walks 1 hex",
        *(f"{it} skips its action" for it in ("Ram (Blue)", "Ram (Red)", "Ox")),
    ]
    colours = [it.colour for it in of_units(window)]
    assert colours == [theme.side_colours(side).text for side in ("blue", "blue", "red", "red")]


@pytest.mark.parametrize("hides", [True, False])
def test_the_forecast_of_a_walk_says_when_it_will_be_final(reader, hides):
    match = battle(red("k9", ability(Stealth(3), target="self")), blue("a1")).fork(0, {"red": "recruit"})
    play(match, *[Cast(1)] * hides, Skip())
    window = reader()
    window.play(match)
    window.shell.screen.tap("b1")
    assert ("final" in window.labels) == hides
    window.tap("confirm")
    assert match.can_undo("blue") != hides


def test_a_threat_is_light_on_dark_to_an_eye_that_lacks_red(monkeypatch):
    monkeypatch.setattr(theme, "_palette", theme._COLOUR_BLIND)
    rim, stroke = (0.9 * green**2.2 + 0.1 * blue**2.2 for _, (_, green, blue, _) in threat_strokes())
    assert (stroke + 0.05) / (rim + 0.05) > 7


def test_a_long_czech_rank_is_not_cut_on_the_card(reader):
    window = reader(WIDE, "cs")
    first = battle(blue("a1", style="hybrid"), red("k9")).view("blue").units[0]
    harrier = replace(first, profile=replace(first.profile, role="skirmisher", tier=2))
    card = Anchor(panel(unit_card(window.shell, harrier), width=SIDEBAR))
    assert "Harcovník II · zblízka i na dálku" in [
        " ".join(it.lines) for it in fitted(lambda room: card, WIDE, 1).texts
    ]
