"""Text in which some words have a meaning that can be asked for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from game.hud import theme
from game.hud.theme import Colour


@dataclass(frozen=True)
class Term:
    title: str
    meaning: str
    colour: Colour = theme.GOLD
    phrase: "Phrase | None" = None
    """The meaning again, if it has rule words of its own."""
    card: Callable[[], Any] | None = field(default=None, compare=False)
    """Makes the widget that is shown in place of the title and the meaning."""


class Phrase(Struct, frozen=True):
    parts: tuple[tuple[str, Term | None], ...] = ()

    def __str__(self) -> str:
        return "".join(text for text, _ in self.parts)

    def __bool__(self) -> bool:
        return any(text for text, _ in self.parts)

    @property
    def terms(self) -> list[Term]:
        return [term for _, term in self.parts if term]

    def capitalised(self) -> "Phrase":
        parts = [part for part in self.parts if part[0]]
        return Phrase((*((text[0].upper() + text[1:], term) for text, term in parts[:1]), *parts[1:]))


def marked(term: Term, text: str = "") -> Phrase:
    """The term's title, or this form of it."""
    return Phrase(((text or term.title, term),))


def described(title: str, phrase: Phrase) -> Term:
    return Term(title, str(phrase), phrase=phrase)


def joined(separator: str, phrases: Iterable[Phrase | str]) -> Phrase:
    """Empty ones are left out."""
    parts: list[tuple[str, Term | None]] = []
    for phrase in filter(None, phrases):
        parts += [(separator, None)] if parts and separator else []
        parts += phrase.parts if isinstance(phrase, Phrase) else [(phrase, None)]
    return Phrase(tuple(parts))
