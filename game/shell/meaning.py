"""The meaning of a rule word, shown beside it until the next tap."""

import math
from dataclasses import dataclass

from game.hud import theme
from game.hud.layout import Column, Widget
from game.hud.phrase import Term
from game.hud.plan import PlacedWord, Plan
from game.hud.rect import Point, Rect
from game.hud.widgets import Label

_REACH = 13
"""How many points beside a word a finger still means it."""
_WIDTH, _POINT, _MARGIN = 310, 9, 8
_GROUND = theme.rgb("#1d1a17")


def word_at(plan: Plan, point: Point) -> PlacedWord | None:
    """The nearest rule word within a finger's reach. A button beside it keeps its own taps."""
    under = next((it.rect for it in reversed(plan.controls) if it.rect.holds(point)), None)

    def distance(word: PlacedWord) -> float:
        (x, y), rect = point, word.rect
        return math.hypot(max(rect.x - x, 0, x - rect.right), max(rect.y - y, 0, y - rect.bottom))

    near = [it for it in plan.words if distance(it) <= plan.px(_REACH) and (not under or under.holds(it.rect.centre))]
    return min(near, key=distance, default=None)


@dataclass
class Meaning(Widget):
    """Give it the whole window. It stands above `beside` if there is room, where the finger does not hide it."""

    term: Term
    beside: Rect

    def place(self, plan: Plan, rect: Rect) -> None:
        term, word, tip, room = self.term, self.beside, plan.px(_POINT), rect.inset(plan.px(_MARGIN))
        texts = [
            Label(term.title, theme.BODY + 1, term.colour, id="meaning_title", face="bold"),
            Label(term.meaning, theme.SMALL + 1, theme.CREAM, id="meaning"),
        ]
        bubble = Column(texts, gap=2, pad=(14, 10), fill=_GROUND, edge=term.colour)
        width = int(min(room.width, plan.px(_WIDTH), bubble.widths(plan)[1]))
        height = bubble.height_at(plan, width)
        above = word.y - tip - height >= room.y
        x = int(max(room.x, min(room.right - width, word.centre[0] - width / 2)))
        y = word.y - tip - height if above else min(room.bottom - height, word.bottom + tip)
        box = Rect(x, y, width, height)
        plan.overflows |= height > room.height
        for spread in 2, 5, 9:
            plan.canvas.rect(box.inset(-plan.px(spread)), theme.faded(theme.INK, 0.25))
        bubble.place(plan, box)
        middle = max(box.x + 2 * tip, min(box.right - 2 * tip, word.centre[0]))
        base, end = (box.bottom, box.bottom + tip) if above else (box.y, box.y - tip)
        plan.canvas.polygon([(middle - tip, base), (middle + tip, base), (middle, end)], term.colour)
