"""A short run of `benchmarks.chaos`, and its audit."""

import asyncio
import sys

import pytest

from benchmarks.chaos.audit import UNDONE, fault_in
from benchmarks.chaos.run import Run


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGKILL")
def test_every_game_finishes_with_the_acknowledged_moves_through_a_bad_line_and_kills(tmp_path):
    run = Run(tmp_path, kills=5, seed=1, longest=8, silence=0.3)
    asyncio.run(run.go(seconds=300))
    assert run.faults == []
    assert set(run.games) == {"skirmish", "duel", "hex", "drafted hex"}
    assert (run.kills.total(), run.kills["server"]) == (5, 2)
    assert run.commands["acknowledged"] > 30


@pytest.mark.parametrize(
    ("sent", "played", "fault"),
    [
        ([("a", True), ("b", None), ("c", False), ("d", None)], "ad", None),
        ([("a", True), ("b", True), (UNDONE, True), ("c", True), (UNDONE, None)], "ac", None),
        ([("a", True), ("b", True)], "a", "lost"),
        ([("a", True), ("b", True)], "ba", "lost"),
        ([("a", True), (UNDONE, True)], "a", "lost"),
        ([("a", True), ("b", True), (UNDONE, True)], "", "undone"),
        ([("a", True)], "aa", "twice"),
        ([("a", None)], "aa", "twice"),
        ([("a", False)], "a", "refused"),
        ([], "a", "never sent"),
    ],
)
def test_the_audit_allows_only_what_the_answers_allow(sent, played, fault):
    found = fault_in(sent, list(played))
    assert fault in found if fault else found is None
