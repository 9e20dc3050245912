"""Classic's next steps, drawn on the board."""

from collections.abc import Sequence

from components.core import Cell
from components.skirmish.messages import Attack, Move, SkirmishView
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.layout import CENTRE, Column, Widget
from game.hud.rect import Point
from game.hud.widgets import Label
from game.locale import pgettext
from game.scene.flats import ground_canvas
from game.scene.marks import threat_strokes, toward
from game.scene.mesh import Place
from game.scene.stage import Stage
from systems.skirmish.board import DAMAGE

_NAME = "foresight"
_AT_THE_SHOULDER = 0.36, 0.5
"""Aside and up. Over the head, a tag would hide the hit points of the piece behind."""


def show_steps(stage: Stage, view: SkirmishView, steps: Sequence[Move | Attack]) -> None:
    if (board := stage.board) is None:
        return
    canvas, badges = ground_canvas(), dict[str, tuple[Widget, Place]]()
    for step in steps:
        (_blow if isinstance(step, Attack) else _arrow)(canvas, board.centres[step.at], board.centres[step.to])
    for cell, text in tags(view, steps).items():
        x, y, z = board.place(cell)
        badges[cell] = _tag(text), (x + _AT_THE_SHOULDER[0], y + _AT_THE_SHOULDER[1], z)
    stage.draw(_NAME, canvas, order=26)
    stage.show_badges(_NAME, badges)


def tags(view: SkirmishView, steps: Sequence[Move | Attack]) -> dict[Cell, str]:
    """An enemy wears its place in the order, since one may step where another stood, and a victim its fate."""
    worn = {step.at: str(number) for number, step in enumerate(steps, 1)}
    for unit in view.units:
        if loss := DAMAGE * sum(isinstance(step, Attack) and step.to == unit.at for step in steps):
            worn[unit.at] = f"−{loss}" if loss < unit.hp else pgettext("a piece, next turn", "falls")
    return worn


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
