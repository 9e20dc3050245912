"""Every text that a player can see has a Czech translation that fits it."""

import ast
import string
import tomllib
from collections import defaultdict

import polib
import pytest

from game import locale
from game.assets import PACKAGE_FOLDER

SHOWN_KEYS = {"title", "description", "text"}
ENTRIES = [entry for path in sorted(locale.FOLDER.glob("cs/*.po")) for entry in polib.pofile(str(path))]


def marked_in(path):
    """Each `(context, message)`, and the plural if there is one. Unlike the usual tools, it sees into f-strings."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        name = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
        if name in ("_", "N_", "ngettext", "pgettext") and isinstance(node.args[0], ast.Constant):
            texts = [argument.value for argument in node.args[:2]]
            yield texts if name == "pgettext" else [None, *texts]


def shown_in(table):
    for key, value in table.items() if isinstance(table, dict) else enumerate(table):
        if key in SHOWN_KEYS and isinstance(value, str):
            yield value
        elif isinstance(value, dict | list):
            yield from shown_in(value)


@pytest.fixture(scope="module")
def messages():
    """Each `(context, message)` of the code and the stock content, with a file that uses it."""
    found = {}
    for path in PACKAGE_FOLDER.rglob("*.py"):
        found.update({(context, message): path.name for context, message, *_ in marked_in(path)})
    for path in PACKAGE_FOLDER.rglob("*.toml"):
        found.update({(None, text): path.name for text in shown_in(tomllib.loads(path.read_text("utf-8")))})
    return found


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def test_every_message_is_translated(messages):
    translated = {(entry.msgctxt, entry.msgid) for entry in ENTRIES if entry.translated()}
    assert [(file, key[1]) for key, file in messages.items() if key not in translated] == []


def test_no_translation_is_left_over(messages):
    assert [entry.msgid for entry in ENTRIES if (entry.msgctxt, entry.msgid) not in messages] == []


def test_translations_keep_their_placeholders_and_have_three_plural_forms():
    for entry in ENTRIES:
        forms = list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]
        assert len(forms) == (3 if entry.msgid_plural else 1), entry.msgid
        for form in forms:
            assert placeholders(form) == placeholders(entry.msgid_plural or entry.msgid), entry.msgid


def test_catalogues_agree_on_a_message_that_they_share():
    translations = defaultdict(set)
    for entry in ENTRIES:
        translations[entry.msgctxt, entry.msgid].add((entry.msgstr, *entry.msgstr_plural.values()))
    assert {key: forms for key, forms in translations.items() if len(forms) > 1} == {}


def test_the_game_reads_the_catalogues_as_a_full_parser_does(monkeypatch):
    monkeypatch.setattr(locale, "_language", "cs")
    for entry in ENTRIES:
        if entry.msgid_plural:
            forms = [locale.ngettext(entry.msgid, entry.msgid_plural, count) for count in (1, 3, 5)]
            assert forms == list(entry.msgstr_plural.values())
        else:
            assert (
                locale.pgettext(entry.msgctxt, entry.msgid) if entry.msgctxt else locale._(entry.msgid)
            ) == entry.msgstr
