import json

import pytest
from msgspec.structs import replace

from components.skirmish.messages import Attack, Recruit, SkirmishScenario
from game.match.library import load_library, player_folder
from game.match.puzzles import puzzle_key, solved_among
from game.storage.settings import SettingsFile
from tests.game.screens.windowless import Windowless

UNITS = (Recruit("a", "blue", "soldier", "a1"), Recruit("b", "red", "soldier", "a2", 1))
PUZZLE = SkirmishScenario(mode="skirmish", units=UNITS, win_within=1)


def install(name, foe_at, title=""):
    player_folder().mkdir(parents=True, exist_ok=True)
    (player_folder() / f"{name}.toml").write_text(
        f'mode = "skirmish"\ntitle = "{title}"\nwin_within = 1\nunits = [\n'
        '{ name = "a", side = "blue", kind = "soldier", at = "a1" },\n'
        f'{{ name = "b", side = "red", kind = "soldier", at = "{foe_at}", hp = 1 }}]'
    )


def solved():
    entries = solved_among(load_library().scenarios, SettingsFile().settings.puzzles_solved)
    return [one.path.stem for one in entries]


@pytest.mark.parametrize("title", ["", "Mine", "The Gate"])
def test_solving_one_puzzle_marks_no_other_of_its_title(monkeypatch, title):
    install("first", "a2", title)
    install("second", "b1", title)
    window = Windowless(monkeypatch, (1280, 720), "en")
    window.lobby.open_last()
    window.tap("menu", "scenarios", "open:0")
    window.lobby._host.seats()[0].act(Attack("a1", "a2"))
    window.lobby.update()
    window.lobby.leave_game()
    assert solved() == ["first"]
    window.tap("menu", "scenarios")
    notes = {it.id: it.lines[0] for it in window.plan.texts}
    assert [notes["open:0:note"], notes["open:1:note"]] == ["Solved", "1 round"]


def test_a_puzzle_is_its_position_and_its_rounds_whatever_it_is_called():
    class Later(SkirmishScenario, frozen=True, kw_only=True):
        walls: tuple[str, ...] = ()
        potions: dict[str, int] = {}

    renamed = replace(PUZZLE, title="New", description="Win.", units=(replace(UNITS[0], name="z"), UNITS[1]))
    later = Later(mode="skirmish", units=UNITS, win_within=1)
    assert {puzzle_key(it) for it in (PUZZLE, renamed, later)} == {"#1c49a2c3"}, "players' settings hold this key"
    changed = replace(PUZZLE, win_within=2), replace(PUZZLE, units=(UNITS[0], replace(UNITS[1], hp=2)))
    assert len({puzzle_key(it) for it in (PUZZLE, *changed)}) == 3


def test_the_titles_that_the_first_release_kept_still_mark_what_they_can_only_mean(home):
    for name, at, title in ("a", "a2", "Mine"), ("b", "b1", "The Gate"), ("c", "b2", ""):
        install(name, at, title)
    (home / "settings.json").write_text(json.dumps({"puzzles_solved": ["The Gate", "Mine", ""]}))
    assert solved() == ["4-the-gate", "a"]
