"""A small chart of a duel's map: its ridges, its nodes and where both armies start."""

from functools import partial

from components.core import Cell, Side
from components.duel.messages import DuelScenario
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.layout import Widget
from game.hud.rect import Point, Rect
from game.hud.widgets import Drawing
from systems.duel.board import CELLS, SIZE
from systems.grids.cells import place_of

_GROUND = theme.rgb("#262b36"), theme.rgb("#2d333f")
_RIDGE = theme.rgb("#7a6638")


def map_chart(scenario: DuelScenario, side: Side, size: float) -> Widget:
    """With that side's end at the foot, as on its board."""
    return Drawing(partial(_paint, scenario, -1 if side == "red" else 1), width=size, height=size)


def _paint(scenario: DuelScenario, sign: int, canvas: Canvas, rect: Rect) -> None:
    step = min(rect.width, rect.height) // SIZE

    def centre(cell: Cell) -> Point:
        (file, rank), (x, y) = place_of(cell), rect.centre
        return x + sign * (file - SIZE // 2) * step, y - sign * (rank - SIZE // 2) * step

    for index, cell in enumerate(CELLS):
        x, y = centre(cell)
        canvas.rect(Rect(x - step / 2, y - step / 2, step, step), _GROUND[index % 2])
    for x, y in map(centre, scenario.ridges):
        half = step * 0.46
        canvas.polygon([(x - half, y + half * 0.8), (x, y - half * 0.8), (x + half, y + half * 0.8)], _RIDGE)
    for node in scenario.nodes:
        colour = theme.side_colours(node.owner).mark if node.owner else theme.SILVER
        corners = regular(centre(node.at), step * 0.52, 6)
        canvas.polygon(corners, theme.faded(colour, 0.55 if node.owner else 0.2))
        canvas.line(corners, max(1, step * 0.1), theme.blend(colour, theme.WHITE, 0.3), closed=True)
    for unit in scenario.units:
        colour = theme.side_colours(unit.side).ring
        if unit.kind == "command":
            canvas.polygon(regular(centre(unit.at), step * 0.48, 4), colour, theme.WHITE)
        else:
            canvas.disc(centre(unit.at), step * 0.27, colour)
