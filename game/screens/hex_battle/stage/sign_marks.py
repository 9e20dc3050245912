"""The marks of missions, announced blows and reinforcements. Each has a dark casing, to show on any highlight."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import pairwise

from components.core import Cell, Side
from game.hud import theme
from game.hud.canvas import Canvas, polar
from game.hud.geometry import Numbers
from game.hud.rect import Point
from game.hud.theme import Colour, faded
from game.scene.board import Board
from game.scene.flats import draped, ground_canvas
from game.scene.marks import Mark, toward
from game.scene.mesh import Place
from game.screens.hex_battle.scenery.plot import strip
from game.screens.hex_battle.scenery.survey import beside, spot_of

Sides = tuple[bool, ...]
"""For each side of a hex, whether its area ends there."""

_CASING = faded(theme.INK, 0.8)
_STRIPE_GAP = 0.3
_CHEVRONS = [((tip - 0.17, -0.24), (tip, 0), (tip - 0.17, 0.24)) for tip in (0.38, -0.16)]


def outer_sides(area: Collection[Cell]) -> dict[Cell, Sides]:
    spots = {spot_of(cell): cell for cell in area}
    return {cell: tuple(it not in spots for it in beside(spot)) for spot, cell in spots.items()}


def cased(canvas: Canvas, lines: Sequence[Sequence[Point]], width: float, colour: Colour) -> None:
    for more, stroke in (0.06, _CASING), (0, colour):
        for line in lines:
            canvas.line(line, width + more, stroke)


@lru_cache(maxsize=256)
def threatened(sides: Sides, side: Side, colour: Colour) -> Mark:
    """Stripes, which run on from hex to hex, and lean one way for each side."""

    def draw(canvas: Canvas, board: Board, cell: Cell) -> None:
        outline, degrees = board.outline(cell), 45 if side == "red" else 135
        (x, z), way = board.centres[cell], polar(1, degrees)
        middle = round((x * way[0] + z * way[1]) / _STRIPE_GAP)
        for index in range(middle - 2, middle + 3):
            for half, paint in (0.055, faded(theme.INK, 0.2)), (0.03, faded(colour, 0.5)):
                if len(band := strip(outline, degrees, index * _STRIPE_GAP - half, index * _STRIPE_GAP + half)) > 2:
                    canvas.polygon(band, paint)
        cased(canvas, borders(outline, sides), 0.075, colour)

    return draw


@lru_cache(maxsize=32)
def arc(start: Place, end: Place, colour: Colour) -> Numbers:
    """The triangles of a dotted flight through the air, over whoever stands between."""
    canvas, length = ground_canvas(), math.dist(start[::2], end[::2])
    count = round(length * 4) + 2
    for index in range(1, count + 1):
        middle, radius = toward(start[::2], end[::2], index / count), 0.035 + 0.035 * index / count
        canvas.disc(middle, radius + 0.03, _CASING)
        canvas.disc(middle, radius, colour)

    def height_at(point: Point) -> float:
        share = round(math.dist(start[::2], point) / length * count) / count
        return (start[1] + 0.7) * (1 - share) + end[1] * share + (2 + 0.5 * length) * share * (1 - share)

    return draped(canvas, height_at).numbers


@lru_cache(maxsize=256)
def to_hold(sides: Sides, holder: Colour | None, optional: bool) -> Mark:
    def draw(canvas: Canvas, board: Board, cell: Cell) -> None:
        colour = _goal(canvas, board, cell, sides, optional)
        for corner in board.outline(cell, 0.06)[:: 2 if optional else 1]:
            stud = [corner, toward(corner, board.centres[cell], 0.3)]
            cased(canvas, [stud], 0.05 if optional else 0.08, holder or colour)

    return draw


@lru_cache(maxsize=256)
def way_out(sides: Sides, degrees: int, colour: Colour) -> Mark:
    """Chevrons that point off the field."""

    def draw(canvas: Canvas, board: Board, cell: Cell) -> None:
        _goal(canvas, board, cell, sides, optional=False)
        (x, z), (ahead_x, ahead_z) = board.centres[cell], polar(1, degrees)
        chevrons = [
            [(x + ahead_x * on - ahead_z * aside, z + ahead_z * on + ahead_x * aside) for on, aside in points]
            for points in _CHEVRONS
        ]
        cased(canvas, chevrons, 0.08, colour)

    return draw


@lru_cache(maxsize=4)
def arrival(colour: Colour) -> Mark:
    """Arrowheads that close in on the hex."""

    def draw(canvas: Canvas, board: Board, cell: Cell) -> None:
        x, z = board.centres[cell]
        canvas.glow((x, z), 0.55, faded(colour, 0.5))
        turns = (math.degrees(math.atan2(deep, across)) for across, deep in board.corners)
        heads = [[polar(0.5, turn - 13), polar(0.34, turn), polar(0.5, turn + 13)] for turn in turns]
        cased(canvas, [[(x + a, z + b) for a, b in head] for head in heads], 0.055, colour)

    return draw


def _goal(canvas: Canvas, board: Board, cell: Cell, sides: Sides, optional: bool) -> Colour:
    """A golden border round the mission's hexes, and a broken silver one round an optional goal's."""
    colour, lines = theme.SILVER if optional else theme.GOLD, borders(board.outline(cell), sides)
    if optional:
        lines = [[toward(a, b, 0.2), toward(a, b, 0.8)] for a, b in lines]
    else:
        canvas.polygon(board.outline(cell, 0.03), faded(colour, 0.22), faded(colour, 0.04))
    cased(canvas, lines, 0.045 if optional else 0.085, colour)
    return colour


def borders(outline: Sequence[Point], sides: Sides) -> list[list[Point]]:
    return [list(side) for side, outer in zip(pairwise([*outline, outline[0]]), sides, strict=True) if outer]
