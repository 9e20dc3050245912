"""Classic's next steps, drawn on the board."""

from collections.abc import Sequence

from components.skirmish.messages import Attack, Move
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.layout import CENTRE, Column, Widget
from game.hud.rect import Point
from game.hud.widgets import Label
from game.scene.flats import ground_canvas
from game.scene.marks import threat_strokes, toward
from game.scene.mesh import Place
from game.scene.stage import Stage

_NAME = "foresight"
_OVER_THE_HEAD = 0.95


def show_steps(stage: Stage, steps: Sequence[Move | Attack]) -> None:
    """Each piece that will act wears its place in the order, since one may step where another has left."""
    if (board := stage.board) is None:
        return
    canvas, badges = ground_canvas(), dict[str, tuple[Widget, Place]]()
    for number, step in enumerate(steps, 1):
        (_blow if isinstance(step, Attack) else _arrow)(canvas, board.centres[step.at], board.centres[step.to])
        x, y, z = board.place(step.at)
        text = f"{number} · −1" if isinstance(step, Attack) else str(number)
        badges[step.at] = _tag(text), (x, y + _OVER_THE_HEAD, z)
    stage.draw(_NAME, canvas, order=26)
    stage.show_badges(_NAME, badges)


def _arrow(canvas: Canvas, start: Point, end: Point) -> None:
    for more, colour in threat_strokes():
        canvas.arrow([toward(start, end, 0.3), toward(start, end, 1.15 + more)], 0.11 + more * 0.7, colour)


def _blow(canvas: Canvas, start: Point, end: Point) -> None:
    """A burst between the two, and a ring round the victim."""
    middle = toward(start, end, 0.5)
    for more, colour in threat_strokes():
        canvas.ring(end, 0.43, 0.06 + more, colour)
        for tip in regular(middle, 0.3 + more / 2, 8):
            canvas.line([middle, tip], 0.05 + more, colour)


def _tag(text: str) -> Widget:
    label = Label(text, 14, theme.CREAM, face="bold", align=CENTRE, wrap=False)
    return Column([label], pad=(6, 0), fill=theme.faded(theme.INK, 0.85), edge=theme.threat_colour())
