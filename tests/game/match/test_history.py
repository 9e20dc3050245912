import json

from hypothesis import given
from hypothesis import strategies as st

from game.match.history import History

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
