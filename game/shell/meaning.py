"""The meaning of a rule word, shown beside it until the next tap."""

import math
from dataclasses import dataclass

from game.hud import theme
from game.hud.explaining import explanation
from game.hud.layout import Widget
from game.hud.phrase import Term
from game.hud.plan import PlacedWord, Plan
from game.hud.rect import Point, Rect
from game.hud.widgets import rule
from game.shell.tip import Tip

_REACH = 13
"""How many points beside a word a finger still means it."""
_MOST_FURTHER = 2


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
    further: tuple[Term, ...] = ()
    """The words that were tapped inside it, which are explained at its foot."""

    def with_word(self, term: Term) -> "Meaning":
        """Of those explained before, only the one that led to this word stays."""
        leading = [it for it in self.further if it.phrase and term in it.phrase.terms]
        return Meaning(self.term, self.beside, (*leading, term)[-_MOST_FURTHER:])

    def place(self, plan: Plan, rect: Rect) -> None:
        parts = [self.term.card() if self.term.card else explanation(self.term, "meaning", theme.SMALL + 1)]
        for index, term in enumerate(self.further):
            parts += rule(), explanation(term, f"further{index or ''}")
        Tip(parts, self.beside, self.term.colour).place(plan, rect)
