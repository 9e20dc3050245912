"""The Hex Battle's lesson, followed tap by tap: what each step says is what then happens."""

import pytest
from msgspec.structs import replace

from components.hex_battle.events import Hit
from game.content.hex_battle import stock_catalogue
from game.screens.hex_battle import drills
from tests.game.screens.reading import UPRIGHT, WIDE
from tests.game.session.table import repeat


def follow(window):
    """All hits on the way, the last view, and what was on the screen as each step began."""
    window.lobby.teach("hex")
    hits, shown = {}, {}

    def frame():
        window.lobby.update()
        window.end_animation()

    while True:
        repeat(frame, until=lambda: window.shell.screen.pointer)
        screen, labels = window.shell.screen, window.labels
        hits[screen] = [event for event in screen.seat.events() if isinstance(event, Hit)]
        if labels["lesson_step"] not in shown:
            shown[labels["lesson_step"]] = labels
            assert window.faults() == [], labels["lesson_text"]
        if (target := screen.pointer) == "lesson_next":
            return list(hits.values()), screen.view, list(shown.values())
        assert screen.admit(target)
        (window.tap if target in window.controls else screen.tap)(target)
        hits[screen] = [event for event in screen.seat.events() if isinstance(event, Hit)]


def told(hits):
    return [(it.cause, it.target, *(name for name, _ in (it.damage.modifiers if it.damage else ()))) for it in hits]


@pytest.mark.parametrize(("size", "language", "retuned"), [(WIDE, "en", True), (UPRIGHT, "cs", False)])
def test_the_lesson_does_what_it_says_whatever_the_stock_numbers(reader, monkeypatch, size, language, retuned):
    if retuned:
        stock, stats = stock_catalogue(), {"life": 999, "armor": 99, "damage": 1, "speed": 9, "initiative": 0}
        units = {name: replace(kind, **stats, resist={"physical": 50}) for name, kind in stock.units.items()}
        monkeypatch.setattr(drills, "stock_catalogue", lambda: replace(stock, units=units))
    (first, ground, mission), view, shown = follow(reader(size, language))
    assert told(first) == [("blow", "foe"), ("retaliation", "bruiser"), ("shot", "foe", "steady_aim")]
    assert (first[0].armor_lost, first[2].armor_lost) == (0, 30)
    assert told(ground) == [("shot", "bruiser", "steady_aim", "cover"), ("blow", "guard", "downhill")]
    assert [it.cause for it in mission] == ["blow", "retaliation", "ability", "ground", "collision"]
    assert (view.result.winner, view.result.reason, len(view.units)) == ("blue", "slay", 2)
    if language == "en":
        rough, *_, guarded = (labels["hex_refusal"] for labels in shown if "hex_refusal" in labels)
        assert ("ough ground" in rough, "next to an enemy" in guarded) == (True, True)
