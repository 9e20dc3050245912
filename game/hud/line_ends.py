"""Keeps short words that a language never leaves at the end of a line with the word that follows."""

import re
from functools import cache, lru_cache

from game.locale import pgettext

_BEFORE_ITS_WORD = re.compile(r"(\d%?) (?=[^\W\d]{2})")
_AFTER_ITS_WORD = re.compile(r"(?<=[^\W\d]) (?=[+−-]\d+(?!\d|%?\u00a0[^\W\d]))")
_BESIDE_A_NUMBER = re.compile(r"(?<=[\d%])\u00a0|\u00a0(?=[+−-]\d)")


def tied(text: str) -> str:
    """The text with a no-break space after each such word, and before a percent sign."""
    return _respaced(text, _short_words(), " ", "\u00a0")


def untied(line: str) -> str:
    """A line of tied text as it was written, for whoever reads the layout file."""
    return _respaced(line, _short_words(), "\u00a0", " ")


@lru_cache(maxsize=2048)
def numbers_tied(text: str) -> str:
    """A number stays with the word that follows it, or one with a sign and no such word with the word before."""
    return _AFTER_ITS_WORD.sub("\u00a0", _BEFORE_ITS_WORD.sub("\\1\u00a0", text))


@lru_cache(maxsize=2048)
def numbers_untied(line: str) -> str:
    return _BESIDE_A_NUMBER.sub(" ", line)


@lru_cache(maxsize=2048)
def _respaced(text: str, words: str, old: str, new: str) -> str:
    return _after_a_short_word(words, old).sub(f"\\1{new}", text.replace(f"{old}%", f"{new}%"))


def _short_words() -> str:
    return pgettext("words that never end a line", "× =")


@cache
def _after_a_short_word(words: str, space: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\s(„])({'|'.join(map(re.escape, words.split()))}){space}", re.IGNORECASE)
