"""Moves the plates on the board, each as little as it can, until none hides a head or another plate."""

from collections.abc import Collection, Iterable, Sequence

from game.hud.rect import Rect
from game.scene.board import Board
from game.scene.flats import Badge, pixels_per_cell_at
from game.scene.mesh import Place
from game.scene.pieces import Piece
from game.scene.stacking import Crowd
from game.scene.viewpoint import Viewpoint

HEAD = 0.13
"""Its radius, in cells."""
_SWAY = 0.04, 0.034
"""How far the sway moves neighbours against each other, across and down, in cells."""
_REACHES = 0.3, 0.3, 0.4, 0.4, 0.5, 0.5, 0.5, 0.6, 0.6, 0.7, 0.7, 0.8, 0.8, 0.9, 0.9
"""How far a plate may move in each try, in cells. A far one would seem to be a neighbour's."""
_HOPELESS = 8
_OFF_ITS_BASE = 0.25
_MOST_SINKING = 0.3
"""Any lower, it would lie on the body of the piece in front."""

_Plate = tuple[Badge, Place, Rect]
"""Where it is pinned, and its pixels around that."""
_Ball = tuple[Place, float]


class Spacer:
    def __init__(self) -> None:
        self._arranged: object = None
        self._heads: dict[Piece, Place | None] = {}

    def spread(self, board: Board, pieces: Collection[Piece], loose: Iterable[Badge], viewpoint: Viewpoint) -> None:
        feet = {it: board.place(it.look.cell) for it in pieces}
        own = [(it.badge, _sum(feet[it], it.badge.at), it.badge.plate) for it in pieces if it.badge.plate]
        others = [(it, it.at, it.plate) for it in loose if it.plate]
        if not (own or others):
            return
        # A head in mid-blow counts where it was at rest, or the plates would dodge about.
        self._heads = {it: self._heads[it] if it.mover and it in self._heads else it.head for it in pieces}
        heads = [(_sum(feet[it], head), HEAD) for it, head in self._heads.items() if head]
        if (arranged := (own, others, heads, viewpoint.pitch, viewpoint.pixels_per_cell)) != self._arranged:
            self._arranged, yaw = arranged, viewpoint.yaw
            viewpoint.turn(0)
            _spread(own, others, heads, viewpoint)
            for piece, head in self._heads.items():
                if head and piece.badge.plate:
                    _tie(piece, _sum(feet[piece], (head[0] / 2, head[1] / 2, head[2] / 2)), feet[piece], viewpoint)
            viewpoint.turn(yaw)


def _tie(piece: Piece, waist: Place, feet: Place, viewpoint: Viewpoint) -> None:
    """A plate that had to leave its base has a line to its figure."""
    (x, y), (to_x, to_y) = viewpoint.pixel_of(_sum(feet, piece.badge.at)), viewpoint.pixel_of(waist)
    (across, down), cell = piece.badge.shift, viewpoint.pixels_per_cell
    astray = abs(across) > _OFF_ITS_BASE * cell or down > _OFF_ITS_BASE * cell
    point = round(to_x - x - across), round(to_y - y - down)
    piece.badge.tie_to(point if astray else None)


def _spread(own: list[_Plate], loose: list[_Plate], heads: list[_Ball], viewpoint: Viewpoint) -> None:
    """The pieces' own plates choose first, and always show. A loose one that finds no room is left out."""
    cell = viewpoint.pixels_per_cell
    taken = [box for ball in heads for box in _boxes_round(*ball, viewpoint)]
    for plates in own, loose:
        wanted = [Rect(x + box.x, y + box.y, *box[2:]) for _, at, box in plates for x, y in [viewpoint.pixel_of(at)]]
        for (badge, at, _), old, new in zip(plates, wanted, _room_for_all(wanted, taken, cell), strict=True):
            shift = (new.x - old.x, new.y - old.y) if new else (0, 0)
            badge.stand(badge.at, pixels_per_cell_at(at, viewpoint), viewpoint, shift)
            if new or plates is own:
                badge.root.show()
            else:
                badge.root.hide()
            taken.append(_with_leeway(new or old, cell))


def _room_for_all(wanted: list[Rect], taken: list[Rect], cell: float) -> Sequence[Rect | None]:
    """Those that find no room choose first in the next try. The later tries reach further."""
    order, tries = list(range(len(wanted))), list[list[Rect | None]]()
    for reach in _REACHES:
        crowd = Crowd(taken)
        tries.append(found := list[Rect | None]([None] * len(wanted)))
        for index in order:
            within = wanted[index].inset(-reach * cell)
            within = within._replace(height=within.height - max(0, reach - _MOST_SINKING) * cell)
            if box := crowd.room_for(wanted[index], within):
                found[index] = box
                crowd.add(_with_leeway(box, cell))
        if not 0 < found.count(None) <= _HOPELESS:
            break
        order.sort(key=[it is not None for it in found].__getitem__)
    return min(tries, key=lambda it: it.count(None))


def _boxes_round(middle: Place, radius: float, viewpoint: Viewpoint) -> list[Rect]:
    """Together they cover the ball, and leave the corners of its square free."""
    dot, cell = Rect(*viewpoint.pixel_of(middle), 0, 0), pixels_per_cell_at(middle, viewpoint)
    shares = (1, 0.5), (0.87, 0.87), (0.5, 1)
    return [_with_leeway(dot.inset(-radius * cell * across, -radius * cell * down), cell) for across, down in shares]


def _with_leeway(box: Rect, cell: float) -> Rect:
    return box.inset(-_SWAY[0] * cell, -_SWAY[1] * cell)


def _sum(a: Place, b: Place) -> Place:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]
