"""Every text that a player can see has a translation that fits it, in every language that ships."""

import ast
import re
import shutil
import string
import tomllib
from collections import defaultdict

import msgspec
import polib
import pytest

from game import locale
from game.assets import PACKAGE_FOLDER
from game.cli.arguments import build_parser
from game.storage import saves
from game.storage.settings import SettingsFile
from tests.game.screens.windowless import Windowless

SHOWN_KEYS = {"title", "description", "text", "opening", "entrance", "line", "aftermath"}


@pytest.fixture(scope="module", params=[it for it in locale.languages() if it != locale.SOURCE_LANGUAGE])
def language(request):
    return request.param


@pytest.fixture(scope="module")
def files(language):
    return [polib.pofile(str(path)) for path in sorted((locale.FOLDER / language).glob("*.po"))]


@pytest.fixture(scope="module")
def entries(files):
    return [entry for file in files for entry in file]


def marked_in(path):
    """Each `(context, message)`, and the plural if there is one. Unlike the usual tools, it sees into f-strings."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        name = getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""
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


def test_every_message_is_translated(messages, entries):
    translated = {(entry.msgctxt, entry.msgid) for entry in entries if entry.translated()}
    assert [(file, key[1]) for key, file in messages.items() if key not in translated] == []


def test_no_translation_is_left_over(messages, entries):
    assert [entry.msgid for entry in entries if (entry.msgctxt, entry.msgid) not in messages] == []


def test_translations_keep_their_placeholders_and_have_every_plural_form(files, entries):
    plurals = int(re.search(r"nplurals=(\d)", files[0].metadata["Plural-Forms"])[1])
    for entry in entries:
        forms = list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]
        assert len(forms) == (plurals if entry.msgid_plural else 1), entry.msgid
        for form in forms:
            assert placeholders(form) == placeholders(entry.msgid_plural or entry.msgid), entry.msgid


def test_catalogues_agree_on_a_message_that_they_share(entries):
    translations = defaultdict(set)
    for entry in entries:
        translations[entry.msgctxt, entry.msgid].add((entry.msgstr, *entry.msgstr_plural.values()))
    assert {key: forms for key, forms in translations.items() if len(forms) > 1} == {}


def test_the_game_reads_the_catalogues_as_a_full_parser_does(monkeypatch, language, entries):
    monkeypatch.setattr(locale, "_language", language)
    for entry in entries:
        if entry.msgid_plural:
            forms = [locale.ngettext(entry.msgid, entry.msgid_plural, count) for count in range(1, 30)]
            assert list(dict.fromkeys(forms)) == list(dict.fromkeys(entry.msgstr_plural.values()))
        else:
            assert (
                locale.pgettext(entry.msgctxt, entry.msgid) if entry.msgctxt else locale._(entry.msgid)
            ) == entry.msgstr


def test_czech_has_one_form_for_one_another_up_to_four_and_a_third_for_the_rest(monkeypatch):
    monkeypatch.setattr(locale, "_language", "cs")
    forms = [locale.ngettext("{count} round", "{count} rounds", count).split()[-1] for count in (1, 3, 5)]
    assert forms == ["kolo", "kola", "kol"]


def test_a_new_language_is_a_folder_and_nothing_else(monkeypatch, tmp_path, request):
    for code, text in ("de", 'msgctxt "name of this language"\nmsgid "English"\nmsgstr "Deutsch"\n'), ("sk", ""):
        (tmp_path / code).mkdir()
        (tmp_path / code / "common.po").write_text(f'{text}\nmsgid "Menu"\nmsgstr "Menü"\n', "utf-8")
    shutil.copytree(locale.FOLDER / "cs", tmp_path / "cs")
    monkeypatch.setattr(locale, "FOLDER", tmp_path)
    monkeypatch.setattr(locale, "_language", "en")
    locale.languages.cache_clear()
    request.addfinalizer(locale.languages.cache_clear)

    assert build_parser().parse_args(["--lang", "de"]).lang == "de"
    window = Windowless(monkeypatch, (1280, 720), "cs")
    window.lobby.open_last()
    window.tap("language")
    assert {it.id: it.text for it in window.plan.controls}["menu"] == "Menü"
    assert SettingsFile().settings.language == "de"
    window.tap("menu", "settings")
    offered = [it.text for it in window.plan.controls if it.id.startswith("language:")]
    assert offered == ["Čeština", "Deutsch", "English", "sk"]

    shutil.rmtree(tmp_path / "de")
    locale.languages.cache_clear()
    assert SettingsFile().settings.language == "cs"


def test_the_texts_that_a_released_save_carries_keep_their_translations(messages):
    save = PACKAGE_FOLDER.parent / "tests" / "fixtures" / "format-1" / "campaign.json"
    texts = set(shown_in(msgspec.to_builtins(saves.load(save).view("blue").content)))
    assert len(texts) > 300
    assert [it for it in texts if it and (None, it) not in messages] == []
