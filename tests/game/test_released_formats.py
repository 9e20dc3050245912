"""Files that a release wrote. They are never regenerated: every later version must open them, whole."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from game.match.replay import Replay
from game.storage import saves
from game.storage.settings import SettingsFile

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"
FORMAT_2 = FORMAT_1.with_name("format-2")
"""Only the duel's saves differ from format 1."""


def holds(whole, part):
    """A later version may add keys, but must lose or change none."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("name", ["skirmish", "duel", "hex", "campaign", "replay"])
def test_a_save_opens_whole_and_plays_on(name):
    path = FORMAT_1 / f"{name}.json"
    match, stored = saves.load(path, every_step=True), json.loads(path.read_bytes())["game"]
    assert holds(json.loads(saves.encode(match))["game"], stored)
    assert holds(
        json.loads(msgspec.json.encode(match.view("blue"))), json.loads((FORMAT_1 / f"{name}.view.json").read_bytes())
    )
    assert (match.result is not None) == (name == "replay")
    if match.result:
        replay = Replay(match, "all")
        assert replay.view(replay.last).result == match.result
    else:
        match.act("blue", match.ask("blue", "veteran").decide())
        match.play_ais()


def test_a_duel_of_format_2_opens_whole():
    match, stored = (
        saves.load(FORMAT_2 / "duel.json", every_step=True),
        json.loads((FORMAT_2 / "duel.json").read_bytes()),
    )
    assert holds(json.loads(saves.encode(match))["game"], stored["game"])
    assert holds(
        json.loads(msgspec.json.encode(match.view("blue"))), json.loads((FORMAT_2 / "duel.view.json").read_bytes())
    )


def test_the_settings_open_whole(home):
    home.mkdir()
    stored = json.loads(Path(shutil.copy(FORMAT_1 / "settings.json", home)).read_bytes())
    assert holds({"version": 1, **json.loads(msgspec.json.encode(SettingsFile().settings))}, stored)
