"""Widgets that have more to say when they are asked, and the lines in which a rule word is explained."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.hud import theme
from game.hud.layout import Column, Widget
from game.hud.phrase import Term, joined
from game.hud.plan import PlacedWord, Plan
from game.hud.prose import Prose
from game.hud.rect import Rect
from game.hud.swiping import Wrapper
from game.hud.widgets import Label


@dataclass
class Noted(Wrapper):
    """A long press or a right click on it shows these facts."""

    facts: Callable[[], Sequence[Widget | None]]

    def place(self, plan: Plan, rect: Rect) -> None:
        plan.notes.append((rect, self.facts))
        self.child.place(plan, rect)


@dataclass
class Linked(Wrapper):
    """All of it counts as this rule word, so that a finger need not find the letters."""

    term: Term

    def place(self, plan: Plan, rect: Rect) -> None:
        plan.words.append(PlacedWord(self.term.title, self.term, rect))
        self.child.place(plan, rect)


def explanation(term: Term, id: str = "", size: float = theme.SMALL) -> Widget:
    title = Label(term.title, size + 1, term.colour, id=id and f"{id}_title", face="bold")
    return Column([title, Prose(term.phrase or joined("", [term.meaning]), size, theme.CREAM, id=id)], gap=1)
