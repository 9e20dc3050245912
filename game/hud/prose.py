"""A label whose rule words stand out, and can be tapped for their meaning."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.hud import fonts, theme
from game.hud.layout import START
from game.hud.line_ends import numbers_tied, numbers_untied
from game.hud.phrase import Phrase, Term
from game.hud.plan import PlacedWord, Plan
from game.hud.rect import Rect
from game.hud.theme import Colour
from game.hud.widgets import Label

_UNDERLINE = 1.08
"""In ems below the top of the line."""


class Prose(Label):
    def __init__(
        self,
        phrase: Phrase,
        size: float = theme.SMALL,
        colour: Colour = theme.TEXT,
        *,
        id: str = "",
        align: float = START,
        wrap: bool = True,
        grow: float = 0,
    ) -> None:
        super().__init__(str(phrase), size, colour, id=id, align=align, wrap=wrap, grow=grow)
        self.phrase, self._tied = phrase, numbers_tied(self._tied)

    def _lines(self, plan: Plan, width: int) -> tuple[str, ...]:
        return tuple(map(numbers_untied, super()._lines(plan, width)))

    def place(self, plan: Plan, rect: Rect) -> None:
        super().place(plan, rect)
        placed, tints = plan.texts[-1], []
        face, pixels, box = placed.face, placed.pixels, placed.rect
        pitch = round(pixels * fonts.LINE_HEIGHT)
        for row, start, end, term in self._words_in(placed.lines):
            line = placed.lines[row]
            x = round(box.x + (box.width - fonts.width_of(line, face, pixels)) * placed.align)
            x += fonts.width_of(line[:start], face, pixels)
            word = Rect(x, box.y + row * pitch, fonts.width_of(line[start:end], face, pixels), pitch)
            underline = Rect(x, word.y + round(pixels * _UNDERLINE), word.width - 1, plan.hairline)
            plan.canvas.rect(underline, theme.faded(term.colour, 0.45))
            plan.words.append(PlacedWord(line[start:end], term, word))
            tints.append((row, start, end, term.colour))
        plan.texts[-1] = replace(placed, tints=tuple(tints))

    def _words_in(self, lines: tuple[str, ...]) -> Iterator[tuple[int, int, int, Term]]:
        """Each rule word's line, and its first and last letter there. One that is wrapped comes twice."""
        spans, at = [], 0
        for text, term in self.phrase.parts:
            spans += [(at, at + len(text), term)] if term else []
            at += len(text)
        whole, at = self.text.replace("\u00a0", " "), 0
        for row, line in enumerate(lines):
            at = whole.find(line.replace("\u00a0", " "), at)
            for start, end, term in spans:
                if start < at + len(line) and end > at:
                    yield row, max(0, start - at), min(len(line), end - at), term
            at += len(line)
