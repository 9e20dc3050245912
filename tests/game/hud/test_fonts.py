import shutil

import pytest

from game.assets import ASSETS
from game.hud import fallback, fonts, system_fonts


def drawn(line, face):
    return [(file.stem, run) for file, run in fallback.runs(line, face)]


@pytest.fixture
def system(monkeypatch, tmp_path):
    """A system with a damaged font and one that has Cyrillic, while our own are only Cinzel, which has not."""
    (tmp_path / "damaged.ttf").write_text("no font")
    shutil.copyfile(ASSETS / "fonts/SourceSans3-Regular.ttf", tmp_path / "system.ttf")
    monkeypatch.setattr(system_fonts, "candidates", lambda letter: [tmp_path / "damaged.ttf", tmp_path / "system.ttf"])
    monkeypatch.setitem(fallback._FILES, "only_cinzel", (ASSETS / "fonts/Cinzel-Bold.ttf",))
    return "only_cinzel"


def test_a_title_takes_the_body_font_for_each_word_that_its_own_cannot_spell():
    assert drawn("Ďáblův Добрыня a Ωμέγα", "title") == [
        ("Cinzel-Bold", "Ďáblův "),
        ("SourceSans3-SemiBold", "Добрыня"),
        ("Cinzel-Bold", " a "),
        ("SourceSans3-SemiBold", "Ωμέγα"),
    ]


def test_text_is_measured_and_wrapped_in_the_font_that_draws_it():
    width = fonts.width_of("Добрыня", "bold", 20)
    assert fonts.width_of("Добрыня", "title", 20) == width
    assert fonts.wrap("Добрыня Добрыня", "title", 20, width) == ("Добрыня", "Добрыня")
    assert fonts.wrap("Добрыня", "title", 20, width - 1) == ("Добрын", "я")


def test_the_first_sound_system_font_draws_what_ours_lack_and_the_rest_stays_a_box(system):
    assert drawn("aжук赤", system) == [("Cinzel-Bold", "a"), ("system", "жук"), ("Cinzel-Bold", "赤")]
    assert fonts.width_of("жук", system, 20) == fonts.width_of("жук", "body", 20)


def test_windows_fonts_are_found_in_its_folder(monkeypatch, tmp_path):
    (tmp_path / "Fonts").mkdir()
    for name in "malgun.ttf", "wingding.ttf", "msyh.ttc":
        (tmp_path / "Fonts" / name).touch()
    monkeypatch.setenv("WINDIR", str(tmp_path))
    monkeypatch.setattr(system_fonts.sys, "platform", "win32")
    assert [path.name for path in system_fonts.candidates("赤")] == ["msyh.ttc", "malgun.ttf"]
