"""A short run of the fuzzer; `python -m benchmarks.fuzz_readers` is the long one."""

import pytest

from benchmarks.fuzz_readers import fuzz, readers_of
from game.match.modes import MODE_NAMES

pytestmark = pytest.mark.sweep
INPUTS = 40


@pytest.mark.parametrize(("reader", "mode"), [(reader, mode) for mode in MODE_NAMES for reader in readers_of(mode)])
def test_damaged_input_is_taken_or_refused_with_its_cause(reader, mode, tmp_path):
    tally = fuzz(reader, mode, range(INPUTS), tmp_path)
    assert not tally.faults
    assert tally.refused > 0
