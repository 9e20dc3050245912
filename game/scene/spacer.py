"""Moves the plates on the board, each as little as it can, until none hides a head, a token or another plate."""

import math
from collections.abc import Iterable, Iterator

from game.hud.rect import Rect
from game.scene.board import Board
from game.scene.flats import Badge, pixels_per_cell_at
from game.scene.mesh import Place
from game.scene.pieces import Look, Piece
from game.scene.stacking import Crowd
from game.scene.viewpoint import Viewpoint

_HEAD = 0.13
_SWAY = 0.015
"""How far the sway moves one row of hexes against the next, in cells."""
_REACH = 0.55
"""In cells. Any further, and a plate would seem to be a neighbour's."""
_TOKEN_MIDDLE, _TOKEN = 0.2, 0.16


class Spacer:
    def __init__(self) -> None:
        self._arranged: object = None

    def spread(self, board: Board, pieces: Iterable[Piece], loose: Iterable[Badge], viewpoint: Viewpoint) -> None:
        """The pieces' own plates have the first choice. One that finds no room stays where it wants to be."""
        plates = [(it, it.at, it.plate) for it in loose if it.plate]
        looks: list[tuple[Look, Place]] = []
        own = []
        for piece in pieces:
            looks.append((piece.look, foot := board.place(piece.look.cell)))
            if piece.badge.plate:
                own.append((piece.badge, _sum(foot, piece.badge.at), piece.badge.plate))
        if not (plates := [*own, *plates]):
            return
        heads = [ball for look, foot in looks for ball in _kept_in_sight(look, foot)]
        if (arranged := (plates, heads, viewpoint.pitch, viewpoint.pixels_per_cell)) == self._arranged:
            return
        self._arranged, yaw = arranged, viewpoint.yaw
        viewpoint.turn(0)
        _spread(plates, heads, viewpoint)
        viewpoint.turn(yaw)


def _spread(plates: list[tuple[Badge, Place, Rect]], heads: list[tuple[Place, float]], viewpoint: Viewpoint) -> None:
    crowd, cell = Crowd(), viewpoint.pixels_per_cell
    for place, radius in heads:
        pixels = (radius + _SWAY) * pixels_per_cell_at(place, viewpoint)
        crowd.add(Rect(*viewpoint.pixel_of(place), 0, 0).inset(-pixels))
    for badge, place, box in plates:
        x, y = viewpoint.pixel_of(place)
        wanted = Rect(x + box.x, y + box.y, box.width, box.height)
        found = crowd.room_for(wanted, wanted.inset(-_REACH * cell)) or wanted
        crowd.add(found.inset(-_SWAY * cell))
        badge.stand(badge.at, pixels_per_cell_at(place, viewpoint), viewpoint, (found.x - wanted.x, found.y - wanted.y))


def _kept_in_sight(look: Look, foot: Place) -> Iterator[tuple[Place, float]]:
    """Balls, each by its middle and its radius."""
    if look.rig:
        (x, y, z), turn = look.rig.head, math.radians(look.facing)
        cos, sin = math.cos(turn), math.sin(turn)
        yield _sum(foot, (x * cos - z * sin, y, x * sin + z * cos)), _HEAD
    if look.token:
        yield _sum(foot, (0, look.mesh.height + _TOKEN_MIDDLE, 0.1)), _TOKEN


def _sum(a: Place, b: Place) -> Place:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]
