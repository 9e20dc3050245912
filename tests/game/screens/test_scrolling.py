"""Lists, pages, logs and the replay's timeline under a finger and the wheel."""

import pytest

from components.hex_battle.actions import Skip
from game.hud import icons, theme
from game.hud.widgets import Label
from game.screens.base.dialog import Dialog
from game.screens.base.listing import entry, page_of
from game.screens.base.pager import Pager
from tests.systems.duel.positions import duel, turn
from tests.systems.hex_battle.positions import battle, blue, play, red

PITCH = 66


class Numbers(Dialog):
    def __init__(self, finger, count):
        super().__init__(finger.shell)
        self.pager, self.count, self.opened = Pager(), count, []
        finger.shell.open_dialog(self)

    def title(self):
        return "Numbers"

    def body(self, room):
        return [page_of(self.pager, range(self.count), self._row, room, "")]

    def _row(self, place, number):
        return entry(f"open:{place}", str(number), "", lambda: self.opened.append(number), icons.play, theme.GOLD)


class Pages(Numbers):
    def body(self, room):
        return [Label(str(self.pager.slice(range(self.count), 1)[0]), height=300), self.pager.controls()]


def first(finger):
    return int(finger.controls["open:0"].text)


def test_rows_stay_under_the_finger_and_a_swipe_presses_none(finger):
    numbers, (x, y) = Numbers(finger, 500), finger.point_of("open:4")
    finger.hold((x, y), (x, y - 2 * PITCH - 10))
    assert {it.text: it.rect.centre[1] for it in finger.plan.sliding[1].controls}["4"] == y - 2 * PITCH - 10
    finger.rest(frames=5)
    finger.let_go((x, y - 2 * PITCH - 10))
    assert (first(finger), numbers.opened) == (2, [])
    finger.touch("open:1")
    assert numbers.opened == [3]


@pytest.mark.parametrize("count", [3, 500])
def test_a_swipe_along_a_row_does_not_press_it_but_a_sloppy_tap_does(finger, count):
    numbers, (x, y) = Numbers(finger, count), finger.point_of("open:1")
    finger.drag((x, y), (x + 100, y))
    finger.drag((x, y), (x + 20, y))
    assert numbers.opened == [1]


def test_a_flick_glides_on_and_a_touch_stops_it_without_pressing(finger):
    numbers = Numbers(finger, 500)
    low, high = finger.point_of("open:5"), finger.point_of("open:0")
    finger.drag(low, high)
    assert first(finger) == 18
    finger.hold(low, high)
    finger.button("mouse1", False, high)
    finger.frame()
    finger.touch(low)
    assert (23 < first(finger) < 30, numbers.opened) == (True, [])


def test_the_handle_is_tapped_or_dragged_through_500_rows(finger):
    Numbers(finger, 500)
    finger.touch("page_handle")
    assert first(finger) == 247
    finger.drag("page_handle", (640, 719))
    assert (first(finger), finger.labels["page"], finger.controls["page_next"].enabled) == (494, "84 / 84", False)
    finger.click("wheel_up", "back")
    assert first(finger) == 493


@pytest.mark.parametrize(("across", "page"), [(-150, 2), (150, 0), (-20, 1)])
def test_a_sideways_swipe_turns_a_page(finger, across, page):
    pages = Pages(finger, 3)
    pages.pager.page = 1
    finger.drag((640, 360), (640 + across, 360))
    assert pages.pager.page == page


def test_a_rules_page_follows_the_finger(finger):
    finger.lobby.open_rules("duel")
    finger.rest()
    x = next(it.rect.x for it in finger.plan.texts if it.id == "rules_title")
    finger.hold((640, 360), (540, 360))
    assert next(it.rect.x for it in finger.plan.sliding[1].texts if it.id == "rules_title") == x - 100
    finger.let_go((540, 360))
    assert finger.labels["rules_title"] == "The two triangles"


def test_the_replays_handle_follows_a_drag(finger):
    playback = finger.watch(turn(duel(), times=4))
    finger.hold("track:0", (1279, 690))
    assert playback.frame == playback.replay.last > 3
    finger.let_go("track:0")
    assert playback.frame == 0


def test_the_combat_log_scrolls_in_its_panel(finger):
    match = battle(blue("a1"), red("k9")).fork(0, {"blue": "human", "red": "human"})
    finger.play(play(match, *[Skip()] * 11))
    finger.rest()

    def latest():
        rect = finger.controls["log"].rect
        return [it.lines[0] for it in finger.plan.texts if rect.holds(it.rect.centre)][-1]

    assert latest() == "Round 6"
    finger.click("wheel_up", "log")
    assert latest() == "Round 5"
    x, y = finger.point_of("log")
    finger.drag((x, y), (x, y - 25))
    assert (latest(), finger.shell.dialogs) == ("Round 6", [])
