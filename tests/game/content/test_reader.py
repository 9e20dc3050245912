import codecs
import tomllib
import unicodedata

import pytest

from components.skirmish.messages import Recruit, SkirmishScenario
from game.content.reader import MOST_BYTES, ContentError, convert, read_table
from game.content.toml_text import lines_of, mended
from game.match.library import STOCK_FOLDER

CLEAN = """\
title = "Žluťoučký kůň"
win_within = 2

[[units]]
name = "Šárka"
side = "blue"
kind = "guardian"
at = "e5"

[[units]]
name = "Bořek"  # the "enemy's" only unit
side = "red"
kind = "soldier"
at = "e7"
hp = 1
"""
MEANT = SkirmishScenario(
    title="Žluťoučký kůň",
    win_within=2,
    units=(Recruit("Šárka", "blue", "guardian", "e5"), Recruit("Bořek", "red", "soldier", "e7", 1)),
)
SAVED = {
    "clean": CLEAN.encode(),
    "BOM": CLEAN.encode("utf-8-sig"),
    "two BOMs": codecs.BOM_UTF8 + CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 without a mark": CLEAN.encode("utf-16-le"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1250": CLEAN.encode("cp1250"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN).encode(),
    "pasted with its fence": f"```toml\n{CLEAN}```\n".encode(),
    "Ctrl-Z at the end": CLEAN.encode() + b"\x1a",
}
TYPED = [
    ('"e5"', '"E5"'),
    ('"blue"', '"Blue"'),
    ('"guardian"', '" GUARDIAN "'),
    ('"Šárka"', '"Šárka "'),
    ("win_within", "Win-Within"),
    ("[[units]]", "  [[ Units ]]\t"),
    ('"Žluťoučký kůň"', "„Žluťoučký kůň“"),
    ('"red"', "“red”"),
    ('"red"', '"red”'),
    ('"red"', "‘red’"),
    (" = ", "\xa0=\xa0"),
]


@pytest.fixture
def read(tmp_path):
    def read(data):
        path = tmp_path / "můj.toml"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return convert(read_table(path), SkirmishScenario, path)

    return read


@pytest.fixture
def refusal(read):
    def refusal(data):
        with pytest.raises(ContentError) as error:
            read(data)
        return error.value

    return refusal


@pytest.mark.parametrize("way", SAVED)
def test_however_it_was_saved_it_loads_the_same(read, way):
    assert read(SAVED[way]) == MEANT


@pytest.mark.parametrize(("clean", "typed"), TYPED)
def test_however_it_was_typed_it_loads_the_same(read, clean, typed):
    assert read(CLEAN.replace(clean, typed)) == MEANT


def test_what_is_inside_a_string_is_left_alone(read):
    title = "„Ahoj“, it’s True # [[[.]]]\xa0{0}"
    assert read(CLEAN.replace("Žluťoučký kůň", title)).title == title


@pytest.mark.parametrize(
    ("clean", "wrong", "line", "entry", "cause"),
    [
        ('"soldier"', '"solider"', 13, "units[2].kind", "unknown value 'solider'; did you mean 'soldier'?"),
        ('"blue"', '"green"', 6, "units[1].side", "unknown value 'green'; try blue, red"),
        ("win_within", "win_withn", 2, "win_withn", "unknown key 'win_withn'; did you mean 'win_within'?"),
        ('at = "e7"', "", 10, "units[2]", "the key 'at' is missing"),
        ("hp = 1", "hp = 0", 15, "units[2].hp", "it must be from 1 to 99, not 0"),
        ("hp = 1", "hp = 1.5", 15, "units[2].hp", "it must be a whole number, not 1.5"),
        ("hp = 1", "hp = True", 15, "units[2].hp", "it must be a whole number, not true"),
        ("hp = 1", 'hp = "1"', 15, "units[2].hp", "write it without quotes"),
        ("hp = 1", "hp = 0x" + "f" * 5000, 15, "units[2].hp", "fit in 64 bits"),
        ("hp = 1", "hp = 1\nHP = 2", 16, "units[2].HP", "the key 'hp' is given twice"),
        ("hp = 1", "hp = 1\nhp = 2", 16, "", "a key is given twice"),
        ('"Šárka"', '" "', 5, "units[1].name", "it must not be empty"),
        ('"Šárka"', '"C:\\Users"', 5, "", "a backslash in a text must be doubled"),
        ("title", "{\\rtf1 title", 1, "", "save it as plain text"),
        ('"blue"', "blue", 6, "", "text needs quotes"),
        ('"blue"', '"blue', 6, "", "a closing quote is missing"),
        ("= 2", "= " + "[" * 50_000, 2, "", "nested deeper than the limit of 16"),
        ("win_within", "a." * 50_000 + "a", 2, "", "nested deeper than the limit of 16"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_told_with_its_line_entry_and_cause(refusal, clean, wrong, line, entry, cause):
    error = refusal(CLEAN.replace(clean, wrong).replace("\n", "\r\n").encode("utf-16"))
    assert (error.file.name, error.line, error.entry) == ("můj.toml", line, entry)
    assert cause in error.cause


def test_utf_8_with_a_stray_byte_is_refused_rather_than_garbled(refusal):
    error = refusal(CLEAN.encode().replace(b"guardian", b"guard\xedan"))
    assert (error.line, error.cause) == (7, "this is not readable text; save the file as UTF-8")


def test_a_file_past_the_size_limit_is_refused(read, refusal):
    assert read(CLEAN.encode().ljust(MOST_BYTES)) == MEANT
    assert "limit of 256 KiB" in refusal(CLEAN.encode().ljust(MOST_BYTES + 1)).cause


@pytest.mark.parametrize("name", ["absent.toml", "."])
def test_what_is_no_file_is_refused(tmp_path, name):
    with pytest.raises(ContentError, match="cannot be read"):
        read_table(tmp_path / name)


def test_an_error_is_one_line_that_cannot_steer_a_terminal(refusal):
    message = str(refusal('"\\u001b[2J\\nforged\\u202e" = 1'))
    assert message.isprintable()
    assert r"můj.toml:1: \x1b[2J\nforged\u202e: unknown key" in message


def test_lines_are_found_in_every_form_of_table():
    text = 'a = """\n[x]\n"""\n[[u]]\n[[u]]\n[u."b c"]\nd.e = [\n 1, # ]\n {f = 1979-05-27 07:32:00.5},\n]\n'
    lines, table = lines_of(text), ("u", 1, "b c")
    assert ("x",) not in lines
    assert [lines["u", 0], lines[table], lines[*table, "d", "e", 0], lines[*table, "d", "e", 1, "f"]] == [4, 6, 8, 9]


@pytest.mark.parametrize("path", sorted(STOCK_FOLDER.rglob("*.toml")), ids=lambda path: path.name)
def test_mending_does_not_change_what_a_sound_file_means(path):
    text = path.read_text("utf-8")
    assert tomllib.loads(mended(text, path)) == tomllib.loads(text)
