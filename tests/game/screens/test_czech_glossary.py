"""One Czech word for one thing, and no wording that reads as a translation."""

import re

import polib
import pytest

from game import locale

FILES = sorted((locale.FOLDER / "cs").glob("*.po"))

TERMS = {
    r"\bdamage\b": "poškoz",
    r"\bupkeep\b": "žold",
    r"\bbrac(e|ing)\b": "kr[yý]",
    r"\bnodes?\b": "uz(e)?l",
    r"\bsupply\b": "zásob",
    r"\bcharges\b|\b(a|Costs ) charge\b": "energi",
    r"\bstash\b": "truhl",
    r"\bbreaks\b": "přem[áo]|převah",
}
"""A message with the English word has the Czech one."""

BANNED = {
    r"\bpostup na\b": "postupuj na",
    r"\b(ne)?láme\b|\bzlomen\b": "přemáhá, přemožen",
    r"\bzasti(hne|žen)\b": "zabíjí, sražen",
    r"výhod\w+ druhu": "převaha typu",
    r"prohrál hru": "prohraješ",
    r"padne tvůj$": "padne tvá jednotka",
    r"\bnásledovat\b": "poslat sem",
    r"náboj": "energie",
    r"\bhod$": "hody",
    r"vydržování": "žold",
    r"odpočet výhry": "držení uzlů",
    r"trojúhelník": "co na co platí",
    r"(větší|menší|působí|utrpí) zranění": "poškození",
}
"""What must not come back, and what to write instead."""


def translations(path):
    for entry in polib.pofile(str(path)):
        yield from ((entry.msgid, text) for text in entry.msgstr_plural.values() or [entry.msgstr])


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_catalogue_keeps_to_the_glossary(path):
    faults = []
    for english, czech in translations(path):
        faults += [(czech, better) for banned, better in BANNED.items() if re.search(banned, czech, re.IGNORECASE)]
        faults += [
            (czech, term)
            for word, term in TERMS.items()
            if re.search(word, re.sub(r"\{\w+\}", "", english), re.IGNORECASE)
            and not re.search(term, czech, re.IGNORECASE)
        ]
    assert faults == []
