"""Whatever the game writes, it reads again: after an editor, past the limits, and whatever becomes of the rules."""

import json

import esper
import pytest
from msgspec.structs import replace

from benchmarks.fuzz_readers import sealed
from components.campaign.scenario import CampaignScenario
from components.core import EVERYONE, Health
from components.skirmish.messages import EndTurn, Move
from game.match.match import Match
from game.match.modes import MODE_NAMES, mode_named
from game.match.replay import Replay
from game.storage import saves
from tests.game.storage.games import fresh, moved
from tests.systems.campaign.small import cast, in_battle


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def played(mode, actions, scenario=None):
    match = Match.new(mode, scenario, {"blue": "random", "red": "random"}, seed=3)
    for _ in range(actions):
        request = match.request()
        match.act(request.side, request.decide())
    return match


@pytest.mark.parametrize(("mode", "actions"), [*((mode, 9) for mode in MODE_NAMES), ("campaign", 2)])
def test_loading_runs_no_rule(mode, actions, path, monkeypatch):
    match = played(mode, actions)
    saves.save(match, path)
    with monkeypatch.context() as patch:
        patch.setattr(esper, "process", None)
        for rules in map(mode_named, MODE_NAMES):
            for name in "populate", "submit", "view", "legal", "marks":
                patch.setattr(type(rules.rules), name, None)
        loaded = saves.load(path)
    assert loaded.view("all") == match.view("all")


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_a_save_whose_keys_an_editor_has_sorted_comes_back_byte_for_byte(mode, path):
    data = saves.encode(played(mode, 9, CampaignScenario(title="Žluťoučký kůň") if mode == "campaign" else None))
    path.write_text(json.dumps(json.loads(data), sort_keys=True, indent=1))
    assert saves.encode(saves.load(path)) == data


@pytest.mark.parametrize(("old", "new"), [('"b3"', '"b4"'), ('"seed": 0', '"sown": 0'), ('"seed": 0', '"seed": {}')])
def test_a_change_among_sorted_keys_is_still_damage(path, old, new):
    path.write_text(json.dumps(json.loads(saves.encode(moved(fresh()))), sort_keys=True).replace(old, new))
    with pytest.raises(saves.Damaged, match="checksum"):
        saves.load(path)


def test_saving_all_along_and_after_an_undo_gives_what_saving_once_does():
    match = fresh()
    for actions in [Move("b2", "b3")], [Move("d1", "d2")]:
        saves.encode(match)
        match.act("blue", *actions)
    saves.encode(match)
    match.undo("blue")
    match.act("blue", EndTurn())
    assert saves.encode(match) == saves.encode(match.fork(2))
    match = moved(fresh())
    saves.encode(match)
    match.undo("blue")
    assert saves.encode(match) == saves.encode(fresh())


def test_a_summon_adds_one_unit_to_the_save_wherever_its_name_sorts():
    match = cast(in_battle(), "Bob", "call", "a3")
    [before, after] = (it["game"]["Battle"]["world"]["units"] for it in match.history.snapshots[-2:])
    [newcomer] = after.keys() - before.keys()
    assert newcomer < max(before)
    whole = [place[3:] for place, _ in match.history.steps[-1].put if place[1] == "Battle" and len(place) <= 5]
    assert whole == [("units", newcomer)]


@pytest.mark.parametrize(("limit", "value"), [("MOST_STEPS", 12), ("MOST_BYTES", 25_000)])
def test_a_game_past_the_limits_is_saved_without_its_oldest_steps(path, monkeypatch, limit, value):
    match = played("hex", 40) if limit == "MOST_STEPS" else played("skirmish", 90)
    assert len(saves.encode(match)) > 25_000
    monkeypatch.setattr(saves, limit, value)
    saves.save(match, path)
    loaded = saves.load(path, every_step=True)
    kept = len(loaded.history.steps)
    assert kept == 12 if limit == "MOST_STEPS" else 20_000 < path.stat().st_size <= value
    assert loaded.history.snapshots == [match.history.snapshots[0], *match.history.snapshots[1 - kept :]]
    assert [loaded.view(it) for it in EVERYONE] == [match.view(it) for it in EVERYONE]
    assert (Replay(loaded, "blue").steps[:2], loaded.history.steps[1].undoable) == ([0, 1], False)


def test_a_position_that_alone_is_past_the_limit_is_refused_and_the_old_file_stands(path, monkeypatch):
    match = fresh()
    saves.save(match, path)
    old = path.read_bytes()
    monkeypatch.setattr(saves, "MOST_BYTES", 1024)
    with pytest.raises(saves.Unsaveable, match="larger than the limit of 1 KiB"):
        saves.save(moved(match), path)
    assert path.read_bytes() == old


@pytest.mark.parametrize(("life", "cause"), [("many", "Expected `int`"), (0, "a dead unit")])
def test_a_position_that_would_not_load_is_not_written_over_one_that_does(path, life, cause):
    match = fresh()
    saves.save(match, path)
    moved(match)
    esper.get_component(Health)[0][1].current = life
    match.resign("red")
    with pytest.raises(saves.Unsaveable, match=cause):
        saves.save(match, path)
    assert len(saves.load(path).history.steps) == 1


def test_nor_is_an_event_or_a_scenario_that_would_not_load():
    match = moved(fresh())
    step = match.history.steps[-1]
    [(event, seen_by)] = step.told
    match.history.steps[-1] = replace(step, told=((replace(event, unit=7), seen_by),))
    with pytest.raises(saves.Unsaveable, match=r"Expected `str`.*unit"):
        saves.encode(match)
    match = fresh()
    match.scenario = replace(match.scenario, title=None)
    with pytest.raises(saves.Unsaveable, match="title"):
        saves.encode(match)


def test_a_garbled_note_of_the_order_costs_a_sound_save_nothing(path):
    path.write_text(json.dumps(json.loads(saves.encode(fresh(4))) | {"key_order": 7}))
    assert saves.load(path).seed == 4


def test_an_oversize_save_of_the_first_release_opens_and_shrinks(path, monkeypatch):
    match = played("skirmish", 20)
    data = saves.encode(match)
    game = json.loads(data)["game"]
    for step, snapshot in zip(game["steps"], match.history.snapshots, strict=True):
        step["put"].append([["units"], snapshot["units"]])
        step["drop"] = []
    monkeypatch.setattr(saves, "MOST_BYTES", len(data) + 100)
    path.write_bytes(sealed(game))
    with pytest.raises(saves.Unreadable, match="larger than the limit"):
        saves.load(path)
    path.write_bytes(sealed(game).replace(b'"version":2', b'"version":1'))
    assert saves.encode(saves.load(path)) == data
