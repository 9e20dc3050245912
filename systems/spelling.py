"""Words for a name that is not known, with the one that was probably meant."""

from collections.abc import Iterable

MOST_SHOWN_LETTERS = 60
MOST_LISTED_NAMES = 12


def quoted(text: str) -> str:
    return repr(text if len(text) <= MOST_SHOWN_LETTERS else text[:MOST_SHOWN_LETTERS] + "...")


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """Such as `unknown kind 'solider'; did you mean 'soldier'?`"""
    import difflib

    names = list(known)
    if likely := difflib.get_close_matches(word[:MOST_SHOWN_LETTERS].strip().lower(), names, n=1):
        advice = f"; did you mean {likely[0]!r}?"
    elif names:
        advice = f"; try {', '.join(names[:MOST_LISTED_NAMES])}{', ...' * (len(names) > MOST_LISTED_NAMES)}"
    else:
        advice = ""
    return f"unknown {what} {quoted(word)}{advice}"
