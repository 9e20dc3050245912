"""Each side's chances over a game, drawn as the replay's track: blue fills it from the foot, and red from the top."""

from itertools import pairwise

from components.core import OTHER
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.rect import Rect
from game.screens.replay.playback import Playback
from game.screens.replay.review_marks import sign_of
from game.screens.replay.reviewing import Reviewing

HEIGHT = 76


def paint(reviewing: Reviewing, playback: Playback, canvas: Canvas, rail: Rect) -> None:
    """The side that is being reviewed is at the foot, so that up is good for it."""
    unit, own = rail.height / HEIGHT, reviewing.side
    plot, replay = rail.inset(0, 3 * unit), playback.replay
    below, above = (theme.side_colours(side).mark for side in (own, OTHER[own]))
    line = [
        plot.at(playback.share_of(replay.frame_at(step)), 1 - blue if own == "blue" else blue)
        for step, blue in reviewing.findings.chances
    ]
    canvas.rect(plot, theme.WELL)
    for (x, y), (to_x, to_y) in pairwise(line):
        _fill(canvas, x, y, to_x, to_y, plot.bottom, theme.blend(theme.INK, below, 0.6))
        _fill(canvas, x, y, to_x, to_y, plot.y, theme.blend(theme.INK, above, 0.42))
    canvas.dashes([plot.at(0, 0.5), plot.at(1, 0.5)], unit, theme.faded(theme.CREAM, 0.4), 5 * unit)
    for start, end in pairwise(line):
        canvas.line([start, end], 2 * unit, theme.CREAM)
    now, _ = plot.at(playback.share_of(playback.frame), 0)
    canvas.line([(now, rail.y), (now, rail.bottom)], 2.4 * unit, theme.GOLD)
    canvas.polygon(regular((now, rail.bottom - 2 * unit), 6 * unit, 4), theme.GOLD, theme.CREAM)
    for number, moment in reversed(list(enumerate(reviewing.moments, 1))):
        x, _ = plot.at(playback.share_of(reviewing.frame_of(moment)), 0)
        sign_of(number, moment)(canvas, Rect(x, plot.y + 8 * unit, 0, 0).inset(-8 * unit))


def _fill(canvas: Canvas, x: float, y: float, to_x: float, to_y: float, edge: float, colour: theme.Colour) -> None:
    if to_x > x and max(abs(y - edge), abs(to_y - edge)) >= 1:
        # Corners that fall together have no direction for their soft edge.
        y, to_y = (it if abs(it - edge) >= 0.5 else edge + (0.5 if y + to_y > 2 * edge else -0.5) for it in (y, to_y))
        x -= 1  # or the soft edges of two strips would show as a seam
        canvas.polygon([(x, y), (to_x, to_y), (to_x, edge), (x, edge)], colour)
