"""Files that a release wrote. They are never regenerated: every later version must open them, whole."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from game.match.replay import Replay
from game.storage import saves
from game.storage.settings import SettingsFile

FOLDERS = [Path(__file__).parents[1] / "fixtures" / f"format-{number}" for number in range(1, saves.VERSION + 1)]
each_format = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)


def holds(whole, part):
    """A later version may add keys, but must lose or change none."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@each_format
@pytest.mark.parametrize("name", ["skirmish", "duel", "hex", "campaign", "replay"])
def test_a_save_opens_whole_and_plays_on(folder, name):
    path = folder / f"{name}.json"
    match, stored = saves.load(path, every_step=True), json.loads(path.read_bytes())["game"]
    assert holds(json.loads(saves.encode(match))["game"], stored)
    assert holds(
        json.loads(msgspec.json.encode(match.view("blue"))), json.loads((folder / f"{name}.view.json").read_bytes())
    )
    assert (match.result is not None) == (name == "replay")
    if match.result:
        replay = Replay(match, "all")
        assert replay.view(replay.last).result == match.result
    else:
        match.act("blue", match.ask("blue", "veteran").decide())
        match.play_ais()


@each_format
def test_the_settings_open_whole(folder, home):
    home.mkdir()
    stored = json.loads(Path(shutil.copy(folder / "settings.json", home)).read_bytes())
    assert holds({"version": 1, **json.loads(msgspec.json.encode(SettingsFile().settings))}, stored)
