"""What `hexfall check` takes, and what it warns of."""

import shutil
import struct
from pathlib import Path

import pytest

from game.assets import ASSETS
from game.cli import main
from game.content.letters import drawable
from game.locale import FOLDER
from game.match.library import STOCK_FOLDER, player_folder

EXAMPLES = Path(__file__).parents[3] / "docs" / "examples"
DUEL = (EXAMPLES / "lancers.toml").read_text("utf-8")


@pytest.fixture
def check(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def check(*paths):
        status, shown = main(["check", *map(str, paths)]), capsys.readouterr()
        return status, shown.out.splitlines(), shown.err.splitlines()

    return check


def test_it_takes_a_folder_or_a_pattern_and_keeps_quiet_of_files_that_it_was_not_asked_about(check):
    shutil.copytree(EXAMPLES, "p[1]", ignore=shutil.ignore_patterns("__pycache__"))
    player_folder().mkdir(parents=True)
    (player_folder() / "bad.toml").write_text("mode =")
    oks = [f"{Path('p[1]', path.name)}: ok" for path in sorted(EXAMPLES.glob("*.toml"))]
    assert check("p[1]/*.toml") == (0, oks, [])
    status, lines, [warning] = check("p[1]")
    assert (status, lines) == (0, oks)
    assert warning.startswith(f"warning: {Path('p[1]/bot.py')}: It is not read")
    status, lines, [fault] = check()
    assert (status, lines, "bad.toml:1: " in fault) == (1, [], True)


def test_it_says_when_there_is_nothing_to_check(check):
    assert check() == (0, [], [f"warning: {player_folder()}: there is no file to check in it"])


def test_it_warns_of_letters_that_no_font_has_where_they_would_be_shown(check):
    Path("x.toml").write_text(DUEL.replace("Lancers against", "赤 Битва Μάχη Łódź\\t★赤") + "# 한", "utf-8")
    status, lines, [warning] = check("x.toml")
    assert (status, lines) == (0, ["x.toml: ok"])
    assert warning.startswith("warning: x.toml: the game's fonts lack 赤 (U+8D64), ★ (U+2605);")
    Path("u.toml").write_text((EXAMPLES / "rat-catcher.toml").read_text("utf-8").replace("Snare", "罠"), "utf-8")
    assert "lack 罠 (U+7F60);" in check("u.toml")[2][0]


def test_the_games_own_files_get_no_warning(check):
    status, lines, warnings = check(FOLDER / "cs", STOCK_FOLDER / "skirmish", STOCK_FOLDER / "hex")
    assert (status, warnings) == (0, [])
    assert f"{FOLDER / 'cs' / 'common.po'}: ok" in lines


def test_a_translations_faults_fail_it_and_its_fuzzy_entries_only_warn(check):
    Path("a.po").write_text('#, fuzzy\nmsgid "Menu"\nmsgstr "Menü"\n', "utf-8")
    Path("b.po").write_text('\nmsgid "{count} left"\nmsgstr "noch {Anzahl}"\n')
    assert check("a.po") == (0, ["a.po: ok"], ["warning: a.po:2: it is marked fuzzy, so the English is shown"])
    assert check("b.po") == (1, [], ["b.po:2: it has {Anzahl}, which the English has not, so the English is shown"])


def letters_of(font):
    """From a TrueType file's map of all Unicode, which is the subtable of format 12 in its `cmap`."""
    data = font.read_bytes()
    [cmap] = struct.unpack_from(">I", data, data.index(b"cmap") + 8)
    [count] = struct.unpack_from(">H", data, cmap + 2)
    tables = [cmap + struct.unpack_from(">I", data, cmap + 8 + 8 * number)[0] for number in range(count)]
    table = next(start for start in tables if data[start : start + 2] == b"\0\x0c")
    [count] = struct.unpack_from(">I", data, table + 12)
    spans = struct.iter_unpack(">III", data[table + 16 : table + 16 + 12 * count])
    return {chr(point) for first, last, _ in spans for point in range(max(first, 32), last + 1)}


def test_the_table_of_letters_is_that_of_the_body_fonts():
    assert [letters_of(font) ^ drawable() for font in (ASSETS / "fonts").glob("SourceSans3-*.ttf")] == [set(), set()]
