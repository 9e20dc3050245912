"""The trails are those that Panda3D reports under X11. Each starts with where the pointer was a frame ago."""

import pytest

from game.scene.window import stops_of

A, B, C = (10, 10), (50, 50), (70, 70)


@pytest.mark.parametrize(
    ("trail", "places"),
    [
        pytest.param([None, A, A, A, B, B, B], [A, A, B, B], id="two taps"),
        pytest.param([C, A, A, A, B, C], [A, A], id="a click and then a move"),
        pytest.param([A, A, B, B], [A, B], id="a drag"),
        pytest.param([A, A, B], [A], id="a release and then a move"),
        pytest.param([A, A, A, A, B, B, B], [A, A, B, B], id="a move to the same place first"),
        pytest.param([C, A, A, A, B, B, B, B, B, B], [A, A, B, B, B, B], id="a tap and a double tap"),
        pytest.param([A, None, None, A, A, A, B], [A, A], id="leaving the window and coming back"),
        pytest.param([A, B, C], [None, None], id="a system whose clicks leave no trace"),
        pytest.param([A, A, A], [], id="no click"),
    ],
)
def test_each_press_and_release_keeps_its_own_place(trail, places):
    assert stops_of(trail, len(places)) == places
