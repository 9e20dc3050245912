"""A short run of the fuzzer; `python -m benchmarks.fuzz_readers` is the long one."""

import json

import pytest

from benchmarks.fuzz_readers import READERS, fuzz, sealed
from game.match.match import Match
from game.match.modes import MODE_NAMES
from game.storage import saves

INPUTS = 40


@pytest.mark.parametrize("mode", MODE_NAMES)
@pytest.mark.parametrize("reader", READERS)
def test_damaged_input_is_taken_or_refused_with_its_cause(reader, mode, tmp_path):
    tally = fuzz(reader, mode, range(INPUTS), tmp_path)
    assert not tally.faults
    assert tally.refused > 0


@pytest.mark.parametrize(
    ("part", "key", "value", "cause"),
    [("Health", "current", 0, "a dead unit"), ("Position", "cell", "a5", "not where they are seen")],
)
def test_a_forged_duel_whose_units_contradict_its_fog_is_refused(tmp_path, part, key, value, cause):
    game = json.loads(saves.encode(Match.new("duel")))["game"]
    units = next(fields for path, fields in game["steps"][0]["put"] if path == ["units"])
    units["blue-6"][part][key] = value
    (tmp_path / "forged.json").write_bytes(sealed(game))
    with pytest.raises(saves.Damaged, match=cause):
        saves.load(tmp_path / "forged.json")
