import pytest

from game.shell.gestures import Dragged, Dropped, Inspected, Pressed, Recogniser, Tapped, Wheeled

A, NEAR, SLOPPY, FAR = (100, 100), (108, 106), (120, 110), (400, 100)
FRAME = 1 / 60


def gestures(*steps, scale=1):
    """A number is a frame of that many seconds, a pair a move, and a triple a button."""
    recogniser, found = Recogniser(), []
    recogniser.scale = scale
    for step in steps:
        if isinstance(step, tuple):
            found += recogniser.move(step) if len(step) == 2 else recogniser.button(*step)
        else:
            found += recogniser.pass_frame(step)
    return [it for it in found if not isinstance(it, Pressed)]


def down(at):
    return "mouse1", True, at


def up(at):
    return "mouse1", False, at


def right_click(at):
    return ("mouse3", True, at), ("mouse3", False, at)


def frames(seconds):
    return [FRAME] * round(seconds / FRAME)


@pytest.mark.parametrize(
    "between",
    [
        pytest.param([], id="in one frame"),
        pytest.param(frames(0.45), id="a slow finger"),
        pytest.param([5, 5, 5], id="three stalled frames"),
        pytest.param([FRAME, NEAR, FRAME], id="a finger that rolls"),
    ],
)
def test_a_tap(between):
    assert gestures(down(A), *between, up(A), 5, FAR, *frames(1)) == [Tapped(A)]


def test_a_long_press_inspects_once_and_never_taps():
    assert gestures(down(A), *frames(0.65)) == [Inspected(A)]
    assert gestures(down(A), *frames(3), SLOPPY, up(SLOPPY)) == [Inspected(A)]


@pytest.mark.parametrize(
    "steps",
    [
        pytest.param([*right_click(A)], id="alone"),
        pytest.param([down(A), *frames(1), up(A), FRAME, *right_click(NEAR)], id="after a long press"),
        pytest.param([down(A), *frames(1), *right_click(A), up(A)], id="during one"),
        pytest.param([down(A), FRAME, *right_click(A), *frames(1), up(A)], id="before it is one"),
    ],
)
def test_a_right_click_inspects_once(steps):
    assert gestures(*steps) == [Inspected(A)]


def test_a_right_click_elsewhere_or_later_is_a_new_one():
    held = down(A), *frames(1), up(A)
    assert gestures(*held, *right_click(FAR)) == [Inspected(A), Inspected(FAR)]
    assert gestures(*held, *frames(1), *right_click(A)) == [Inspected(A), Inspected(A)]


def test_a_drag_is_no_long_press_and_has_no_speed_after_a_pause():
    assert gestures(down(A), FAR, *frames(2), up(FAR)) == [Dragged(FAR), Dropped(FAR, (0, 0), short=False)]


def test_a_whole_flick_may_come_in_one_frame():
    assert gestures(down(A), up(FAR)) == [Dragged(FAR), Dropped(FAR, (2000, 0), short=False)]


def test_a_drag_is_short_only_if_it_never_went_far():
    assert gestures(down(A), up(SLOPPY))[-1].short
    assert not gestures(down(A), FAR, up(A))[-1].short


def test_a_finger_may_stray_further_in_pixels_on_a_larger_screen():
    assert gestures(down(A), up(SLOPPY), scale=3) == [Tapped(SLOPPY)]


def test_a_finger_that_has_hesitated_can_still_drag():
    assert gestures(down(A), *frames(1), FAR) == [Inspected(A), Dragged(FAR)]


def test_each_notch_of_the_wheel_counts_once_and_a_stray_release_not_at_all():
    steps = ("wheel_up", True, A), ("wheel_up", False, A), ("wheel_down", True, FAR), up(A)
    assert gestures(*steps) == [Wheeled(A, -1), Wheeled(FAR, 1)]
