"""What each rule word means, and sentences with such words marked in them."""

import re
from collections.abc import Mapping
from typing import Any

from components.hex_battle.content import StatusName
from components.hex_battle.state import Status
from game.hud import theme
from game.hud.phrase import Phrase, Term, joined, marked
from game.locale import _
from game.screens.hex_battle import emblems
from game.screens.hex_battle.wording import meanings, words
from systems.hex_battle import damage
from systems.hex_battle.combat import RANGES
from systems.hex_battle.statuses import WOUNDED_BELOW

MARK = re.compile(r"\[(\w+):([^\]]*)\]|\{(\w+)\}")
"""`[rooted:roots]` is the rule word `rooted` in the form that its sentence needs; `{name}` is a value."""

_TITLES: Mapping[Any, str] = {
    **words.STATS,
    **words.DAMAGE_TYPES,
    **words.STYLES,
    **words.ROLES,
    **{name: title for name, (title, _text) in words.STATUSES.items()},
}
_ENTRIES: Mapping[str, tuple[str, str]] = {
    **{key: (_TITLES[key], meaning) for key, meaning in meanings.OF_NAMES.items()},
    **meanings.OF_RULES,
}
_NUMBERS = {
    "hybrid": RANGES["hybrid"],
    "full": damage.FULL_RANGE,
    "most": damage.MOST_DELTA * 10,
    "stamina": -damage.STAMINA,
    "wounded": WOUNDED_BELOW,
}
_COLOURS: Mapping[Any, theme.Colour] = {
    **{name: emblems.status_colour(name) for name in words.STATUSES},
    **{kind: colour for kind, colour in emblems.DAMAGE_COLOURS.items() if kind != "physical"},
}


def term(key: str) -> Term:
    title, meaning = _ENTRIES[key]
    name = _(title)
    return Term(name[:1].upper() + name[1:], _(meaning).format_map(_NUMBERS), _COLOURS.get(key, theme.GOLD))


def word(key: str) -> Phrase:
    """A rule word as it stands alone."""
    return marked(term(key), _(_ENTRIES[key][0]))


def status_term(status: Status) -> Term:
    """A status that a unit is under, with its numbers."""
    name: StatusName = status.name
    general = term(name)
    numbers = words.status_meaning(status) if status.amount else ""
    return Term(words.status_title(status), f"{numbers} {general.meaning}".strip(), general.colour)


def say(template: str, **values: Phrase | Term | str | int) -> Phrase:
    """Fill in a translated template of our own. The values are never searched, so a player's text stays text."""
    parts: list[Phrase | str] = []
    at = 0
    for found in MARK.finditer(template):
        key, form, name = found.groups()
        value = values.get(key or name)
        if name:
            filled = value if isinstance(value, Phrase) else str(value)
        else:
            meant = value if isinstance(value, Term) else term(key) if key in _ENTRIES else None
            filled = marked(meant, form) if meant else form
        parts += template[at : found.start()], filled
        at = found.end()
    return joined("", [*parts, template[at:]])
