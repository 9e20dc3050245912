import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.match.history import History, Step

KEYS = st.sampled_from("abc")
TREES = st.dictionaries(KEYS, st.recursive(st.integers(0, 2), lambda trees: st.dictionaries(KEYS, trees), max_leaves=6))


def recorded(*snapshots):
    history = History()
    for snapshot in snapshots:
        history.record(snapshot, None, None, False, [])
    return history


def test_a_step_holds_only_what_changed():
    history = recorded(
        {"units": {"a": {"hp": 2}, "b": {"hp": 2}, "c": {}}}, {"units": {"a": {"hp": 1}, "b": {"hp": 2}}}
    )
    assert history.steps[1].put == ((("units", "a", "hp"), 1),)
    assert history.steps[1].drop == (("units", "c"),)


@given(st.lists(TREES, max_size=5))
def test_the_steps_alone_rebuild_every_snapshot(snapshots):
    rebuilt = History()
    for step in recorded(*snapshots).steps:
        rebuilt.append(step)
    assert rebuilt.snapshots == snapshots


def test_a_table_keeps_the_order_of_its_keys():
    after = {"game": {"new": 1, "old": 1}}
    assert json.dumps(recorded({"game": {"old": 1}}, after).snapshots[-1]) == json.dumps(after)


def test_a_shortened_copy_goes_its_own_way():
    history = recorded({"round": 1}, {"round": 2})
    copy = history.until(0)
    copy.record({"round": 9}, None, None, False, [])
    assert (history.snapshots, copy.snapshots) == ([{"round": 1}, {"round": 2}], [{"round": 1}, {"round": 9}])


def test_a_step_keeps_who_did_what_and_who_was_told():
    history = History()
    history.record({"round": 1}, "red", "an action", True, [("an event", ("red", "all"))])
    assert history.steps == [Step("red", "an action", True, (("an event", ("red", "all")),), ((("round",), 1),), ())]
    with pytest.raises(AttributeError):
        history.steps[0].undoable = False


@pytest.mark.parametrize(
    ("before", "after", "put", "drop"),
    [
        ({"a": 1}, {"a": 1}, [], []),
        ({"a": 1}, {"a": 1, "b": None}, [("t b", None)], []),
        ({"a": 1, "b": 1, "c": 1}, {"a": 1, "c": 2, "d": 3}, [("t c", 2), ("t d", 3)], ["t b"]),
        ({"a": 1, "b": 1}, {"b": 2, "a": 1}, [("t", {"b": 2, "a": 1})], []),
        ({"a": [1, 2]}, {"a": [1, 3]}, [("t a", [1, 3])], []),
        ({"a": {"b": 1}}, {"a": None}, [("t a", None)], []),
        ({"a": None}, {"a": {"b": 1}}, [("t a", {"b": 1})], []),
    ],
)
def test_a_table_is_patched_key_by_key_and_anything_else_is_put_whole(before, after, put, drop):
    history = recorded({"t": before}, {"t": after})
    step = history.steps[1]
    assert [(" ".join(path), value) for path, value in step.put] == put
    assert [" ".join(path) for path in step.drop] == drop
    assert history.snapshots == [{"t": before}, {"t": after}]


def test_snapshots_share_what_has_not_changed():
    first, second = recorded({"road": {"stops": 40}, "gold": 1}, {"road": {"stops": 40}, "gold": 2}).snapshots
    assert first["road"] is second["road"]


def test_a_shortened_copy_ends_with_the_given_step():
    history = recorded({"round": 1}, {"round": 2}, {"round": 3})
    copy = history.until(1)
    assert (copy.steps, copy.snapshots) == (history.steps[:2], [{"round": 1}, {"round": 2}])
