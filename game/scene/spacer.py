"""Moves the plates on the board, each as little as it can, until none hides a head, a token or another plate."""

from collections.abc import Collection, Iterable

from game.hud.rect import Rect
from game.scene.board import Board
from game.scene.flats import Badge, pixels_per_cell_at
from game.scene.mesh import Place
from game.scene.pieces import Piece
from game.scene.stacking import Crowd
from game.scene.viewpoint import Viewpoint

_HEAD = 0.13
_SWAY = 0.015
"""How far the sway moves one row of hexes against the next, in cells."""
_REACHES = 0.45, 0.45, 0.45, 0.45, 0.55, 0.55, 0.55, 0.65, 0.65, 0.75, 0.75, 0.85
"""How far a plate may move in each try, in cells. A far one might seem to be a neighbour's."""
_TRIES_WITH_TOKENS, _HOPELESS = 3, 8
_TOKEN = 0.16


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
        feet = {it: board.place(it.look.cell) for it in pieces}
        heads = [(_sum(feet[it], head), _HEAD) for it, head in self._heads.items() if head]
        tokens = [(_sum(feet[it], (0, it.look.mesh.height + 0.2, 0.1)), _TOKEN) for it in pieces if it.look.token]
        if (arranged := (plates, heads, tokens, viewpoint.pitch, viewpoint.pixels_per_cell)) == self._arranged:
            return
        self._arranged, yaw = arranged, viewpoint.yaw
        viewpoint.turn(0)
        wanted = [Rect(x + box.x, y + box.y, *box[2:]) for _, at, box in plates for x, y in [viewpoint.pixel_of(at)]]
        boxes = ([_box_round(*ball, viewpoint) for ball in balls] for balls in (heads, tokens))
        found = _room_for_all(wanted, *boxes, cell=viewpoint.pixels_per_cell)
        for (badge, at, _), old, new in zip(plates, wanted, found, strict=True):
            badge.stand(badge.at, pixels_per_cell_at(at, viewpoint), viewpoint, (new.x - old.x, new.y - old.y))
        viewpoint.turn(yaw)


def _room_for_all(wanted: list[Rect], heads: list[Rect], tokens: list[Rect], cell: float) -> list[Rect]:
    """Those that find no room choose first in the next try. The later tries reach further, and mind no token."""
    order, best, fewest = list(range(len(wanted))), wanted, len(wanted) + 1
    for attempt, reach in enumerate(_REACHES):
        crowd, found, stuck = Crowd([*heads, *tokens] if attempt < _TRIES_WITH_TOKENS else heads), list(wanted), []
        for index in order:
            if box := crowd.room_for(wanted[index], wanted[index].inset(-reach * cell)):
                found[index] = box
            else:
                stuck.append(index)
            crowd.add(found[index].inset(-_SWAY * cell))
        if len(stuck) < fewest:
            best, fewest = found, len(stuck)
        if not 0 < len(stuck) <= _HOPELESS:
            break
        order = [*stuck, *(it for it in order if it not in stuck)]
    return best


def _box_round(middle: Place, radius: float, viewpoint: Viewpoint) -> Rect:
    return Rect(*viewpoint.pixel_of(middle), 0, 0).inset(-(radius + _SWAY) * pixels_per_cell_at(middle, viewpoint))


def _sum(a: Place, b: Place) -> Place:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]
