"""The replay's timeline: a rail with a notch for each turn, which winds to a tap and follows a drag."""

from functools import partial

from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.layout import Row, Stack, Widget
from game.hud.rect import Point, Rect
from game.hud.scrolling import Slide
from game.hud.surfaces import Surface
from game.hud.swiping import Draggable
from game.hud.widgets import Button, Drawing
from game.screens.replay.playback import Playback

_FINGER, _END = 48, 2
"""The rail's last pixels all mean its end: in a long game one pixel is several frames."""


def track(playback: Playback, width: float) -> Widget:
    """It lies under as many unseen buttons as fit in `width`, so that the keyboard can reach it too."""
    last, count = playback.replay.last, max(2, int(width // _FINGER))
    frames = [round(last * index / (count - 1)) for index in range(count)]
    buttons = [
        Button(f"track:{index}", "", partial(playback.jump, frame), style="bare", small=True, grow=1)
        for index, frame in enumerate(frames)
    ]

    def paint(canvas: Canvas, rect: Rect) -> None:
        rail, unit = rect.inset(rect.width / count / 2, 0), rect.height / 12
        (start, y), (now, _) = rail.at(0, 0.5), rail.at(playback.frame / max(1, last), 0.5)
        canvas.line([(start, y), (rail.right, y)], unit, theme.QUIET_EDGE)
        canvas.line([(start, y), (now, y)], unit, theme.BRASS)
        for frame in *playback.turns, last:
            x, _ = rail.at(frame / max(1, last), 0)
            colour = theme.GOLD if frame <= playback.frame else theme.DISABLED
            canvas.line([(x, y - 1.7 * unit), (x, y + 1.7 * unit)], unit * 0.4, colour)
        canvas.polygon(regular((now, y), 3.6 * unit, 4), theme.INK)
        canvas.polygon(regular((now, y), 2.9 * unit, 4), theme.GOLD, theme.CREAM)

    def surface(rect: Rect) -> Surface:
        rail = rect.inset(rect.width / count / 2, 0)

        def follow(point: Point) -> None:
            share = (point[0] - rail.x - _END) / (rail.width - 2 * _END)
            playback.jump(round(share * last))

        return Surface(rect, lambda start: Slide(follow), playback.wind, follow)

    return Draggable(Stack([Drawing(paint), Row(buttons, gap=0)], grow=1), surface)
