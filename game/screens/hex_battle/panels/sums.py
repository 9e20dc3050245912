"""The sum behind a forecast, as a bill: one factor a line, and then how the change of life adds up."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from components.hex_battle.events import Damage, Hit
from components.hex_battle.view import Forecast
from game.hud import theme
from game.hud.layout import END, START, Column, Row, Stack, Widget
from game.hud.phrase import Phrase, Term, joined, marked
from game.hud.prose import Prose
from game.hud.widgets import Drawing, Label
from game.locale import N_, _, pgettext
from game.screens.hex_battle.wording import words
from game.screens.hex_battle.wording.glossary import say, term
from game.screens.hex_battle.wording.modifiers import modifier_term
from systems.hex_battle.ledger import Cause, life_parts

_MOST_FORMULAS = 2
_SIZE = theme.SMALL - 1
CAUSES: Mapping[Cause, str] = {
    "blow": N_("blow"),
    "shot": N_("shot"),
    "retaliation": N_("retaliation"),
    "ability": N_("hit"),
    "burning": N_("fire"),
    "poisoned": N_("poison"),
    "life_cost": N_("its price"),
    "ground": N_("harmful ground"),
    "collision": N_("collision"),
    "cull": N_("finished off"),
    "passive": N_("healing"),
    "healing": N_("healing"),
    "life_steal": N_("life steal"),
    "regeneration": N_("healing"),
    "shield": N_("stopped by shield"),
    "armor": N_("stopped by armor"),
    "second_phase": N_("stopped by its second phase"),
    "overkill": N_("more than it has left"),
}
_RULE_WORDS: Mapping[Cause, str] = {
    "retaliation": "retaliation",
    "burning": "burning",
    "poisoned": "poisoned",
    "ground": "ground",
    "life_steal": "drain",
    "shield": "shielded",
    "armor": "armor",
}


class Entry(NamedTuple):
    what: Phrase
    figure: str
    ruled: bool = False
    """It is what the lines above it come to."""


def sums(outcome: Forecast, name: str) -> list[Entry]:
    """The lines under a unit's fate. The last comes to its change of life, unless a lone healing says it all."""
    hits = [event for event in outcome.events if isinstance(event, Hit) and event.target == name]
    parts = life_parts(outcome, name)
    if [cause for cause, _amount in parts] == ["healing"] and not hits:
        return []
    entries, rest = [], list(parts)
    for cause, damage in [(hit.cause, hit.damage) for hit in hits if hit.damage][:_MOST_FORMULAS]:
        entries += [*_factors(damage), _part(cause, -damage.total, ruled=True)]
        if damage.total:
            rest.remove((cause, -damage.total))
    entries += [_part(*it) for it in rest]
    if len(parts) > 1:
        entries.append(Entry(_word("life"), _signed(sum(amount for _cause, amount in parts)), ruled=True))
    return entries


def bill(entries: Sequence[Entry]) -> list[Widget]:
    rows: list[Widget] = []
    for what, figure, ruled in entries:
        number = Label(figure, _SIZE, theme.CREAM, face="bold", align=END, wrap=False)
        row = Row([Prose(what.capitalised(), _SIZE, grow=1), number], align=START)
        line = Drawing(lambda canvas, rect: canvas.rect(rect, theme.EDGE), height=1)
        rows.append(Column([Stack(height=2), line, row], gap=0) if ruled else row)
    return rows


def run_in(entries: Sequence[Entry]) -> list[Widget]:
    """The bill as one paragraph, for a forecast of many fates. The change of life stands above it already."""
    steps = entries[:-1] if len(entries) > 1 and entries[-1].what == _word("life") else entries
    told = joined("; ", [joined(" ", [it.what, it.figure]) for it in steps])
    return [Prose(told, _SIZE - 1)] if told else []


def _part(cause: Cause, amount: int, ruled: bool = False) -> Entry:
    text = _(CAUSES[cause])
    what = _word(_RULE_WORDS[cause], text) if cause in _RULE_WORDS else joined("", [text])
    return Entry(what, _signed(amount), ruled)


def _factors(damage: Damage) -> list[Entry]:
    """Every factor of the formula that is not neutral, and the skills in any case."""
    skills = say(
        _("[attack:attack] {own} v [defense:defense] {other}"),
        attack=_plain(term("attack")),
        defense=_plain(term("defense")),
        own=damage.attack,
        other=damage.defense,
    )
    kind = _word(damage.damage_type, _(words.DAMAGE_TYPES[damage.damage_type]))
    entries = [Entry(joined(" · ", [_word("damage"), kind]), str(damage.base)), _times(skills, 100 + 10 * damage.delta)]
    if damage.efficiency != 100:
        meaning = _("The share of its user's damage that an ability deals.")
        name = _("efficiency")
        entries.append(_times(marked(Term(name.capitalize(), meaning, theme.TEXT), name), damage.efficiency))
    if damage.resistance:
        entries.append(_times(_word("resistance", words.resistance(damage.resistance)), 100 - damage.resistance))
    if named := _modifiers(damage):
        entries.append(_times(named, 100 + damage.modifier))
    return entries


def _times(why: Phrase, percent: int) -> Entry:
    return Entry(why, "×" + f"{percent / 100:g}".replace(".", pgettext("decimal mark", ".")))


def _modifiers(damage: Damage) -> Phrase:
    """They make one factor: they are added up, and the sum has a floor."""
    shares = [(modifier_term(name), share) for name, share in damage.modifiers if share]
    named = joined(", ", [joined(" ", [marked(it, it.title.lower()), words.percent(share)]) for it, share in shares])
    if sum(share for _name, share in damage.modifiers) == damage.modifier:
        return named
    return say(_("{modifiers}, at worst {share}"), modifiers=named, share=words.percent(damage.modifier))


def _word(key: str, text: str = "") -> Phrase:
    return marked(_plain(term(key)), text)


def _plain(meant: Term) -> Term:
    """Only underlined, so that the result above the bill stays the brightest thing."""
    return Term(meant.title, meant.meaning, theme.TEXT)


def _signed(amount: int) -> str:
    return words.signed(amount) if amount else "0"
