"""A short run of the fuzzer; `python -m benchmarks.fuzz_readers` is the long one."""

import pytest

from benchmarks.fuzz_readers import READERS, fuzz
from game.match.modes import MODE_NAMES

pytestmark = pytest.mark.sweep
INPUTS = 40


@pytest.mark.parametrize("mode", MODE_NAMES)
@pytest.mark.parametrize("reader", READERS)
def test_damaged_input_is_taken_or_refused_with_its_cause(reader, mode, tmp_path):
    tally = fuzz(reader, mode, range(INPUTS), tmp_path)
    assert not tally.faults
    assert tally.refused > 0
