"""Keeps short words that a language never leaves at the end of a line with the word that follows."""

import re
from functools import cache

from game.locale import pgettext


def tied(text: str) -> str:
    """The text with a no-break space after each such word, and before a percent sign."""
    text = text.replace(" %", "\u00a0%")
    return _after_a_short_word(_short_words(), " ").sub("\\1\u00a0", text)


def untied(line: str) -> str:
    """A line of tied text as it was written, for whoever reads the layout file."""
    line = line.replace("\u00a0%", " %")
    return _after_a_short_word(_short_words(), "\u00a0").sub("\\1 ", line)


def _short_words() -> str:
    return pgettext("words that never end a line", "× =")


@cache
def _after_a_short_word(words: str, space: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\s(„])({'|'.join(map(re.escape, words.split()))}){space}", re.IGNORECASE)
