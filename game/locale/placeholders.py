"""Whether a translation can be filled in wherever its English can."""

import re
from string import Formatter

_BRACES = re.compile(r"\{[^{}]*\}|[{}]")


def misfit(translation: str, *sources: str) -> str | None:
    """Why it cannot, if so. With two sources it is a plural form, which may spell its number out."""
    if not ("{" in translation or "}" in translation or "{" in sources[-1]):
        return None
    if _BRACES.findall(translation) == _BRACES.findall(sources[-1]) and "{{" not in translation:
        return None
    try:
        known = [found for source in sources for found in _fields(source)]
    except ValueError:  # The English is never filled in.
        return None
    try:
        used = _fields(translation)
    except ValueError:
        return "a brace in it is not paired"
    names = [name for name, _, _ in known]
    for name, layout, conversion in used:
        if name not in names or ((layout or conversion) and (name, layout, conversion) not in known):
            written = name + (f"!{conversion}" if conversion else "") + (f":{layout}" if layout else "")
            return f"it has {{{written}}}, which the English has not"
    given = [name for name, _, _ in used]
    if given.count("") > [name for name, _, _ in _fields(sources[-1])].count(""):
        return "it has more {} than the English"
    if len(sources) == 1 and (lacking := [name for name in names if name not in given]):
        return f"it lacks {{{lacking[0]}}}"
    return None


def _fields(text: str) -> list[tuple[str, str | None, str | None]]:
    return [(name, layout, conversion) for _, name, layout, conversion in Formatter().parse(text) if name is not None]
