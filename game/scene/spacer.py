"""Moves the plates on the board, each as little as it can, until none hides a head, a token or another plate."""

from collections.abc import Collection, Iterable, Iterator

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
        self._heads: dict[Piece, Place | None] = {}

    def spread(self, board: Board, pieces: Collection[Piece], loose: Iterable[Badge], viewpoint: Viewpoint) -> None:
        """The pieces' own plates have the first choice. One that finds no room stays where it wants to be."""
        own = [
            (it.badge, _sum(board.place(it.look.cell), it.badge.at), it.badge.plate) for it in pieces if it.badge.plate
        ]
        if not (plates := [*own, *((it, it.at, it.plate) for it in loose if it.plate)]):
            return
        # A head in mid-blow counts where it was at rest, or the plates would dodge about.
        self._heads = {it: self._heads[it] if it.mover and it in self._heads else it.head for it in pieces}
        heads = [ball for it in pieces for ball in _kept_in_sight(it.look, board.place(it.look.cell), self._heads[it])]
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


def _kept_in_sight(look: Look, foot: Place, head: Place | None) -> Iterator[tuple[Place, float]]:
    """Balls, each by its middle and its radius."""
    if head:
        yield _sum(foot, head), _HEAD
    if look.token:
        yield _sum(foot, (0, look.mesh.height + _TOKEN_MIDDLE, 0.1)), _TOKEN


def _sum(a: Place, b: Place) -> Place:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]
