"""The replay's timeline: a rail with a notch for each turn and its milestones. It winds to a tap and follows a drag."""

from collections.abc import Callable, Sequence
from functools import partial

from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.layout import Row, Stack, Widget
from game.hud.rect import Point, Rect
from game.hud.scrolling import Slide
from game.hud.surfaces import Surface
from game.hud.swiping import Draggable
from game.hud.widgets import Button, Drawing
from game.screens.base.mirror import Milestone
from game.screens.replay.playback import Playback

_FINGER, _END = 48, 2
"""The rail's last pixels all mean its end: in a long game one pixel is several frames."""


Painter = Callable[[Canvas, Rect], None]


def track(playback: Playback, width: float, paint: Painter | None = None, height: float = 0) -> Widget:
    """It lies under as many unseen buttons as fit in `width`, so that the keyboard can reach it too.

    `paint` draws something else in the place of the rail.
    """
    first, last, count = playback.first, playback.last, max(2, int(width // _FINGER))
    frames = [first + round((last - first) * index / (count - 1)) for index in range(count)]
    buttons = [
        Button(f"track:{index}", "", partial(playback.jump, frame), style="bare", small=True, grow=1)
        for index, frame in enumerate(frames)
    ]

    def rail_in(rect: Rect) -> Rect:
        return rect.inset(rect.width / count / 2, 0)

    def surface(rect: Rect) -> Surface:
        rail = rail_in(rect)

        def follow(point: Point) -> None:
            share = (point[0] - rail.x - _END) / (rail.width - 2 * _END)
            playback.jump(first + round(share * (last - first)))

        return Surface(rect, lambda start: Slide(follow), playback.wind, follow)

    painter = paint or partial(_paint_rail, playback)
    drawing = Drawing(lambda canvas, rect: painter(canvas, rail_in(rect)), height=height)
    return Draggable(Stack([drawing, Row(buttons, gap=0)], grow=1), surface)


def _paint_rail(playback: Playback, canvas: Canvas, rail: Rect) -> None:
    unit = rail.height / 12
    (start, y), (now, _) = rail.at(0, 0.5), rail.at(playback.share_of(playback.frame), 0.5)
    canvas.line([(start, y), (rail.right, y)], unit, theme.QUIET_EDGE)
    canvas.line([(start, y), (now, y)], unit, theme.BRASS)
    for frame in *playback.turns, playback.last:
        x, _ = rail.at(playback.share_of(frame), 0)
        colour = theme.GOLD if frame <= playback.frame else theme.DISABLED
        canvas.line([(x, y - 1.7 * unit), (x, y + 1.7 * unit)], unit * 0.4, colour)
    for frame, milestones in playback.milestones.items():
        _paint_milestones(canvas, rail.at(playback.share_of(frame), 0.5), unit, milestones)
    canvas.polygon(regular((now, y), 3.6 * unit, 4), theme.INK)
    canvas.polygon(regular((now, y), 2.9 * unit, 4), theme.GOLD, theme.CREAM)


def _paint_milestones(canvas: Canvas, notch: Point, unit: float, milestones: Sequence[Milestone]) -> None:
    """Those on one side of the rail overlap, like a hand of cards."""
    for loss, down in (True, -4.2 * unit), (False, 4.2 * unit):
        row = [it for it in milestones if it.loss == loss]
        for index, it in enumerate(row):
            box = Rect(notch[0] + (index - (len(row) - 1) / 2) * 2.2 * unit, notch[1] + down, 0, 0).inset(-1.8 * unit)
            it.icon(canvas, box.inset(-0.3 * unit), theme.INK)
            it.icon(canvas, box, theme.side_colours(it.side).ring)
