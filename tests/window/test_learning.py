"""Lessons, rules sheets, replays, saves, scenario files and settings, in every mode."""

import json

import pytest

from components.campaign.scenario import CampaignScenario
from game.match.match import Match
from game.match.modes import MODE_NAMES
from game.storage import saves
from tests.window.driver import QUICK

ENGLISH = QUICK | {"language": "en"}
HAPPENS = {
    "duel": [
        "kills Warden advancing",
        "breaks and kills Vanguard at h5",
        "braces and kills Lancer",
        "Blue claims",
        "will rot",
        "Scout starves",
        "Lancer arrives",
        "destroyed the red command",
    ],
    "hex": ["after retaliation\nlife −", "Deserter\narmor −30", "dies", "The leader fell", "VICTORY"],
    "campaign": ["VICTORY", "The Sutler's Wagon"],
}
"""What each lesson says will happen, as the game then reports it."""


@pytest.mark.parametrize(("mode", "size"), [("duel", (800, 600)), ("hex", (720, 1280)), ("campaign", (800, 600))])
def test_the_lesson_is_offered_finished_by_taps_and_replaces_nothing(launch, mode, size):
    game = launch(size=size, settings=ENGLISH | {"lessons_offered": []})
    game.tap("b2", "b4", "menu", f"new:{mode}", "lesson")
    shown = game.follow_lesson()
    assert [promise for promise in HAPPENS[mode] if promise not in shown] == []
    game.tap("rules")
    while game.controls["page_next"]["enabled"]:
        assert game.faults() == []
        game.tap("page_next")
    game.tap("back", "back")
    assert game.pieces["b4"] == "blue"
    assert [path.name.split("-")[0] for path in game.home.glob("games/*.json")] == ["skirmish"]


def test_the_onslaught_lesson_leads_back_to_its_set_up_and_on_to_a_game_by_its_rules(launch):
    game = launch(size=(800, 600), settings=ENGLISH)
    game.tap("menu", "new:duel", "rule_set:onslaught", "map:seven-barrows", "lesson")
    assert "overwhelm Warden at e5" in game.follow_lesson()
    assert game.faults() == []
    game.tap("rules")
    assert "4 of the 7 nodes for 6 turns" in " ".join(" ".join(game.labels.values()).split())
    while game.controls["page_next"]["enabled"]:
        assert game.faults() == []
        game.tap("page_next")
    game.tap("back", "start")
    shown = [game.labels[id] for id in ("playing", "against", "hold:blue")]
    assert shown == ["Fog Duel · Seven Barrows", "Opponent: Novice", "0 / 6"]
    game.tap("menu", "new:duel")
    assert game.labels["map_text"].startswith("Seven nodes")


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_a_replay_is_scrubbed_and_taken_over(launch, tmp_path, mode):
    scenario = CampaignScenario(road=("camp", "battle")) if mode == "campaign" else None
    match = Match.new(mode, scenario, {"blue": "veteran", "red": "recruit"}, seed=2)
    match.play_ais()
    saves.save(match, tmp_path / "game.json")
    game = launch("replay", tmp_path / "game.json", size=(1000, 640), settings=ENGLISH)
    start = game.controls["moment"]["text"], game.pieces
    game.tap("step_on", "step_on", "turn_on", "speed", "seat:all")
    assert (game.controls["moment"]["text"], game.pieces) != start
    game.tap(max((id for id in game.controls if id.startswith("track:")), key=lambda id: int(id[6:])))
    assert not game.controls["step_on"]["enabled"]
    assert game.faults() == []
    game.tap("step_back", "play")
    assert not game.controls["step_on"]["enabled"]
    game.tap("seat:blue", "moment", "turn:0")
    assert (game.controls["moment"]["text"], game.pieces) == start
    game.tap("turn_on", "take_over", "start")
    assert game.layout["screen"] != "ReplayScreen"
    assert [path.name.split("-")[0] for path in game.home.glob("games/*.json")] == ["practice"]


def test_a_game_is_saved_loaded_and_deleted_by_touch_and_a_finished_one_is_listed(launch):
    game = launch(size=(800, 600), settings=ENGLISH)
    game.tap("b2", "b4", "menu", "saves", "save", "back", "back", "d1", "d3", "menu", "saves", "open:0")
    assert {"b4", "d1"} <= set(game.pieces)
    game.tap("menu", "saves", "delete:0", "confirm")
    assert "list_empty" in game.labels
    game.tap("back", "resign", "confirm", "menu", "replays")
    assert game.labels["open:0:note"] == "Defeat"
    game.tap("open:0", "close")
    assert game.layout["screen"] == "Replays"


def test_a_players_file_shows_as_plain_text_and_plays_beside_a_bad_one(launch, home):
    (home / "scenarios").mkdir(parents=True)
    units = '[{name="a", side="Blue", kind="soldier", at="E4"}, {name="b", side="red", kind="soldier", at="e5", hp=1}]'
    text = f'mode = "skirmish"\r\ntitle = "<red>Žluťoučký {{0}}"\r\nwin_within = 1\r\nunits = {units}'
    (home / "scenarios" / "mine.toml").write_bytes(text.encode("utf-16"))
    (home / "scenarios" / "bad.toml").write_text("mode = skirmish")
    game = launch(size=(800, 600), settings=ENGLISH)
    game.tap("b2", "b4", "menu", "scenarios", "tab:problems", "open:0")
    assert "needs quotes" in game.labels["fault"]
    game.tap("back", "tab:puzzles")
    assert game.controls["open:0"]["text"] == "<red>Žluťoučký {0}"
    game.tap("open:0", "e4", "e5", "menu", "scenarios")
    assert game.labels["open:0:note"] == "Solved"
    game.tap("back", "continue:skirmish")
    assert game.pieces["b4"] == "blue"


def test_settings_apply_at_once_and_are_remembered(launch):
    game = launch(size=(1280, 720))
    game.tap("menu", "settings", "language:en")
    height = game.controls["back"]["rect"][3]
    game.tap("ui_scale:1.15", "colour_blind:True", "quality:full", "animation:fast", "volume_down")
    assert game.labels["dialog_title"] == "Settings"
    assert game.controls["back"]["rect"][3] > height
    assert game.faults() == []
    stored = json.loads((game.home / "settings.json").read_text())
    assert [stored[key] for key in ("ui_scale", "colour_blind", "quality", "animation", "volume")] == [
        1.15,
        True,
        "full",
        "fast",
        60,
    ]
    assert game.output == ""
