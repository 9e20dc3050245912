""".po files as editors save them."""

import codecs
import itertools

import pytest

from game import locale
from game.locale.catalogue import Catalogue
from game.locale.placeholders import misfit
from game.locale.po import entries_of

RULE = "nplurals=3; plural=(n==1) ? 0 : (n>=2 && n<=4) ? 1 : 2;"
HEADER = f'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n"Plural-Forms: {RULE}\\n"\n\n'
BODY = """\
msgid "Back"
msgstr "Zpět"

msgctxt "of a unit"
msgid "Back"
msgstr "Záda"

msgid "Say \\"{word}\\"\\n"
msgstr "Řekni \\"{word}\\"\\n"

msgid "{count} round"
msgid_plural "{count} rounds"
msgstr[0] "jedno kolo"
msgstr[1] "{count} kola"
msgstr[2] "{count} kol"
"""
CLEAN = HEADER + BODY
MEANT = ["Zpět", "Záda", 'Řekni "{word}"\n', "jedno kolo", "{count} kola", "{count} kol"]
SAVED = {
    "clean": CLEAN,
    "BOM": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "Windows-1250": CLEAN.replace("UTF-8", "windows-1250").encode("cp1250"),
    "ISO-8859-2": CLEAN.replace("UTF-8", "ISO-8859-2").encode("iso-8859-2"),
    "converted, with its old header": CLEAN.replace("UTF-8", "ISO-8859-2"),
    "a template's charset": CLEAN.replace("UTF-8", "CHARSET"),
    "a fuzzy header": "#, fuzzy\n" + CLEAN,
    "no last semicolon": CLEAN.replace("2;\\n", "2\\n"),
    "wrapped": CLEAN.replace('"Zpět"', '""\n"Zp"\n"ět"').replace("&& ", '&& "\n"').replace('"of a', '"of "\n"a'),
    "indented, with spaces after": "".join(f"  {line} \t\n" for line in CLEAN.replace("msgid ", "msgid\t").split("\n")),
    "no blank lines or last newline": CLEAN.replace("\n\n", "\n").rstrip(),
    "comments": CLEAN.replace("\nmsgctxt", '# not fuzzy\n#: a.py:1\n#, python-brace-format\n#| msgid "Old"\nmsgctxt'),
    "obsolete": HEADER + '#, fuzzy\n#~ msgctxt "x"\n#~ msgid "Back"\n#~ msgstr "Vzad"\n\n' + BODY,
}


@pytest.fixture
def read(tmp_path):
    def read(*files):
        for number, data in enumerate(files):
            (tmp_path / f"{number}.po").write_bytes(data if isinstance(data, bytes) else data.encode())
        return Catalogue(locale.files_of(tmp_path))

    return read


def said(catalogue):
    texts = [catalogue.gettext("Back"), catalogue.pgettext("of a unit", "Back"), catalogue.gettext('Say "{word}"\n')]
    return texts + [catalogue.ngettext("{count} round", "{count} rounds", count) for count in (1, 3, 5)]


@pytest.mark.parametrize("way", SAVED)
def test_however_it_was_saved_it_says_the_same(read, way):
    catalogue = read(SAVED[way])
    assert (said(catalogue), catalogue.flaws) == (MEANT, [])


def test_a_byte_order_mark_does_not_join_one_file_to_the_last(read):
    assert said(read(CLEAN, 'msgid "Menu"\nmsgstr "Nabídka"'.encode("utf-8-sig"), SAVED["BOM"])) == MEANT


def test_each_file_counts_by_its_own_header_or_failing_that_by_anothers(read):
    other = HEADER.replace(RULE, "nplurals=2; plural=n>1;")
    assert said(read(other, CLEAN, other)) == MEANT
    assert said(read(HEADER, BODY, "")) == MEANT


@pytest.mark.parametrize(
    ("clean", "wrong", "lost", "line", "cause"),
    [
        ("msgctxt", "#, python-brace-format, fuzzy\nmsgctxt", {1: "Back"}, 10, "fuzzy"),
        ('\n\nmsgid "Back"', '\n#, fuzzy\n\nmsgid "Back"', {0: "Back"}, 7, "fuzzy"),
        ('"Zpět"', '"Zpět {name}"', {0: "Back"}, 6, "it has {name}"),
        ('"Zpět"', '"Zpět', {0: "Back"}, 7, "missing quote"),
        ('"Záda"', '"Zá"da"', {1: "Back"}, 11, "needs a backslash"),
        ('Řekni \\"{word}', 'Řekni \\"{slovo}', {2: 'Say "{word}"\n'}, 13, "it has {slovo}"),
        ('Řekni \\"{word}', 'Řekni \\"{word', {2: 'Say "{word}"\n'}, 13, "not paired"),
        ('Řekni \\"{word}', 'Řekni \\"', {2: 'Say "{word}"\n'}, 13, "it lacks {word}"),
        ('msgstr "Zpět"', 'msgstr[0] "Zpět"', {0: "Back"}, 6, "msgid takes msgstr"),
        ("? 0 :", "? 0", {5: "{count} kola"}, 1, "Plural-Forms"),
        ("{count} kola", "{n} kola", {3: "{count} round", 4: "{count} rounds", 5: "{count} rounds"}, 16, "it has {n}"),
    ],
)
def test_what_cannot_be_used_is_listed_and_costs_nothing_else(read, clean, wrong, lost, line, cause):
    catalogue = read(CLEAN.replace(clean, wrong))
    assert said(catalogue) == [lost.get(index, text) for index, text in enumerate(MEANT)]
    [flaw] = catalogue.flaws
    assert (flaw.line, cause in flaw.cause) == (line, True)


def test_an_empty_file_is_a_fault(read):
    assert [it.cause for it in read("").flaws] == ["it has no entries"]


@pytest.mark.parametrize("rule", ["plural=7", "plural=2/(n-5)"])
def test_a_count_for_which_there_is_no_form_is_said_in_english(read, rule):
    assert said(read(CLEAN.replace(RULE, rule)))[-1] == "{count} rounds"


def test_a_file_in_an_unnamed_encoding_is_not_guessed_at_and_the_game_says_so(monkeypatch, tmp_path, capsys):
    (tmp_path / "xx").mkdir()
    (tmp_path / "xx" / "a.po").write_bytes(CLEAN.encode("cp1250"))
    (tmp_path / "xx" / "._a.po").write_bytes(b"\0\5\26\7")
    monkeypatch.setattr(locale, "FOLDER", tmp_path)
    monkeypatch.setattr(locale, "_language", "xx")
    assert locale._("Back") == "Back"
    [warning] = capsys.readouterr().err.splitlines()
    assert warning.endswith("a.po: it cannot be read as UTF-8; save it as UTF-8")


PIECES = ["{", "}", "{name}", "{day:02}", "{day}", "{name:d}", "{name!x}", "{name.x}", "{day[0]}", "{}", "{0}", " "]


def test_a_translation_is_let_through_just_if_it_can_be_filled_in():
    for extra in map("".join, itertools.product(PIECES, repeat=2)):
        translation = "{day}. {name}" + extra
        try:
            translation.format(name="Anna", day=3)
        except (ValueError, LookupError, AttributeError, TypeError):
            assert misfit(translation, "{name} {day:02}")
        else:
            assert misfit(translation, "{name} {day:02}") is None


def test_a_numbered_escape_is_a_byte_of_utf_8():
    good, bad = entries_of('msgid "a"\nmsgstr "\\303\\251 \\xc4\\x8d\\n"\n\nmsgid "b"\nmsgstr "\\351"\n')
    assert (good.fields["msgstr"], good.bad_line, bad.bad_line) == ("é č\n", None, 5)
