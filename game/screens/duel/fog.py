"""The fog on the duel's board, and how it lifts when the game is over."""

import random
from collections.abc import Collection, Mapping
from functools import cache, lru_cache, partial

from components.core import Cell
from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.rect import Rect
from game.hud.theme import faded
from game.scene import marks
from game.scene.board import Board
from game.scene.pieces import Look
from game.scene.stage import Stage
from game.scene.timeline import Animation

_MIST, _MIST_HEIGHT = theme.rgb("#3a4a70"), 0.24
_LIFTING_SECONDS = 1.6
_FRONT, _STEPS = 3.0, 8
"""The fog thins over so many ranks, and in so many steps, which can be cached."""


def draw_fog(stage: Stage, board: Board, visible: Collection[Cell]) -> None:
    _draw(stage, board, {cell: 1 for cell in board.centres if cell not in visible})


def lift_fog(stage: Stage, board: Board, visible: Collection[Cell], looks: Mapping[str, Look]) -> Animation:
    """It rolls back from the player's edge, and bares these pieces. With reduced motion it fades evenly."""
    stage.show_pieces(looks)
    rows = {cell: z for cell, (_, z) in board.centres.items() if cell not in visible}
    near, far = min(rows.values(), default=0), max(rows.values(), default=0)
    for share in stage.timeline.during(_LIFTING_SECONDS):
        front = near + (far - near + _FRONT) * share
        left = {cell: 1 - share if stage.calm else min(1, (z - front) / _FRONT + 1) for cell, z in rows.items()}
        thickness = {cell: round(max(0, it) * _STEPS) / _STEPS for cell, it in left.items()}
        _draw(stage, board, {cell: it for cell, it in thickness.items() if it})
        for piece in stage.pieces.values():
            piece.fade(1 - thickness.get(piece.look.cell, 0))
        yield


def _draw(stage: Stage, board: Board, thickness: Mapping[Cell, float]) -> None:
    stage.mark_cells("shade", {cell: _shade_of(it) for cell, it in thickness.items()}, order=6)
    stage.draw("mist", _mist(board, tuple(thickness.items())), order=7, height=_MIST_HEIGHT)


@cache
def _shade_of(thickness: float) -> marks.Mark:
    return partial(_shade, thickness)


def _shade(thickness: float, canvas: Canvas, board: Board, cell: Cell) -> None:
    x, z = board.centres[cell]
    canvas.rect(Rect(x - 0.5, z - 0.5, 1, 1), theme.rgb("#05070e", 0.86 * thickness))


@lru_cache(maxsize=4)
def _mist(board: Board, thickness: tuple[tuple[Cell, float], ...]) -> Canvas:
    canvas = Canvas(feather=0.3)
    for cell, thick in thickness:
        chance, (x, z) = random.Random(cell), board.centres[cell]
        centre = x + chance.uniform(-0.18, 0.18), z - 0.1 + chance.uniform(-0.18, 0.18)
        canvas.glow(centre, chance.uniform(0.72, 0.92), faded(_MIST, chance.uniform(0.25, 0.6) * thick))
    return canvas
