from game import locale
from game.hud.kept import Keeper
from game.hud.layout import Column
from game.hud.room import fitted
from game.hud.widgets import Button, Label, panel

SIZE = 1280, 720


def part(text):
    return panel([Label(text, id="text"), Button("go", "Go", print)], id="part")


def test_a_kept_part_gives_the_same_plan_wherever_it_is_put():
    keep = Keeper()
    for above, zoom in (10, 1), (10, 1), (90, 1), (90, 1.5):
        kept, fresh = (
            fitted(lambda room: Column([Label("", height=above), it]), SIZE, zoom)  # noqa: B023
            for it in (keep("part", 1, lambda: part("Hold")), part("Hold"))
        )
        assert (kept.texts, kept.controls, kept.areas, kept.solid) == (
            fresh.texts,
            fresh.controls,
            fresh.areas,
            fresh.solid,
        )
        assert kept.below.numbers == fresh.below.numbers


def test_it_is_built_anew_only_for_another_key_or_language(monkeypatch):
    keep, built = Keeper(), []
    for key, language in (1, "en"), (1, "en"), (2, "en"), (2, "cs"):
        monkeypatch.setattr(locale, "_language", language)
        keep("part", key, lambda: built.append((key, language)) or part("Hold"))  # noqa: B023
    assert built == [(1, "en"), (2, "en"), (2, "cs")]
