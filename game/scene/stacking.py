"""Finds room on the screen for things that must not print over each other."""

import heapq
from collections.abc import Iterable, Iterator

from game.hud.rect import Rect

_SQUARE = 64
"""In pixels. Boxes are filed by the squares that they touch, so that a hundred units cost no more each than twelve."""
_MOST_TRIES = 400


class Crowd:
    """The boxes that are taken."""

    def __init__(self, boxes: Iterable[Rect] = ()) -> None:
        self._filed: dict[tuple[int, int], list[Rect]] = {}
        for box in boxes:
            self.add(box)

    def add(self, box: Rect) -> None:
        for square in _squares(box):
            self._filed.setdefault(square, []).append(box)

    def room_for(self, box: Rect, within: Rect) -> Rect | None:
        """The free place inside `within` that is nearest to the box, if there is one."""
        rightmost, lowest = within.right - box.width, within.bottom - box.height
        x, y = max(within.x, min(box.x, rightmost)), max(within.y, min(box.y, lowest))
        ways, tried = [(0.0, x, y)], {(x, y)}
        while ways and len(tried) < _MOST_TRIES:
            _, x, y = heapq.heappop(ways)
            moved = Rect(x, y, box.width, box.height)
            near = (it for square in _squares(moved) for it in self._filed.get(square, ()))
            other = next((it for it in near if overlap(moved, it)), None)
            if other is None:
                return moved
            for to in (x, other.y - box.height), (x, other.bottom), (other.x - box.width, y), (other.right, y):
                inside = (
                    within.x <= to[0] <= within.right - box.width and within.y <= to[1] <= within.bottom - box.height
                )
                if inside and to not in tried:
                    tried.add(to)
                    heapq.heappush(ways, ((to[0] - box.x) ** 2 + (to[1] - box.y) ** 2, *to))
        return None


def overlap(a: Rect, b: Rect) -> bool:
    """Boxes that only touch do not."""
    across = a.x + 1e-6 < b.x + b.width and b.x + 1e-6 < a.x + a.width
    return across and a.y + 1e-6 < b.y + b.height and b.y + 1e-6 < a.y + a.height


def _squares(box: Rect) -> Iterator[tuple[int, int]]:
    for column in range(int(box.x // _SQUARE), int(box.right // _SQUARE) + 1):
        for row in range(int(box.y // _SQUARE), int(box.bottom // _SQUARE) + 1):
            yield column, row
