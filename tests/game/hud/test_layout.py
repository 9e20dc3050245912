"""The layout engine, which needs no window."""

import pytest

from game import locale
from game.hud.layout import CENTRE, END, Anchor, Column, Flow, Row, Stack, space
from game.hud.rect import Rect
from game.hud.room import fitted
from game.hud.widgets import Button, Label


def box(id, **sizes):
    return Stack(id=id, **sizes)


def areas(widget, size=(1280, 720), zoom=1):
    return fitted(lambda room: widget, size, zoom).areas


def test_a_row_shares_what_is_left_by_growth():
    row = Row([box("a", width=100), box("b", grow=1), None, box("c", grow=3)], gap=10, pad=20)
    assert areas(row) == {"a": Rect(20, 20, 100, 680), "b": Rect(130, 20, 280, 680), "c": Rect(420, 20, 840, 680)}


def test_a_column_aligns_across_and_a_space_pushes_to_the_end():
    column = Column([box("a", width=100, height=50), space(), box("b", width=200, height=30)], align=CENTRE)
    assert areas(column) == {"a": Rect(590, 0, 100, 50), "b": Rect(540, 690, 200, 30)}


def test_an_anchor_keeps_its_childs_size():
    assert areas(Anchor(box("a", width=100, height=50), END, CENTRE)) == {"a": Rect(1180, 335, 100, 50)}


def test_a_flow_wraps():
    found = areas(Column([Flow([box(id, width=500, height=40) for id in "abc"], gap=10)]))
    assert [rect[:2] for rect in found.values()] == [(0, 0), (510, 0), (0, 50)]


@pytest.mark.parametrize(
    ("size", "zoom", "portrait", "pixels"),
    [
        ((1280, 720), 1, False, 100),
        ((1920, 1080), 1, False, 150),
        ((720, 1280), 1, True, 100),
        ((1280, 720), 1.5, False, 150),
    ],
)
def test_points_scale_with_the_window_and_the_zoom(size, zoom, portrait, pixels):
    plan = fitted(lambda room: Anchor(box(str(room.portrait), width=100, height=100)), size, zoom)
    assert plan.areas[str(portrait)][2:] == (pixels, pixels)


def test_what_would_be_cut_is_laid_out_smaller():
    plan = fitted(lambda room: Column([box("a", height=500), box("b", height=500)], gap=0), (1280, 720), 1)
    assert (plan.overflows, 0.65 < plan.scale <= 0.72, plan.areas["b"].bottom <= 720) == (False, True, True)


def test_text_wraps_within_its_width_and_ends_in_an_ellipsis_past_its_lines():
    words = "příliš žluťoučký kůň úpěl ďábelské ódy " * 4
    labels = [Label(words.strip()), Label(words, most_lines=2)]
    whole, cut = fitted(lambda room: Anchor(Column(labels, width=200)), (1280, 720), 1).texts
    assert (" ".join(whole.lines), len(whole.lines) > 3, whole.rect.width <= 200) == (words.strip(), True, True)
    assert (len(cut.lines), cut.lines[-1][-1]) == (2, "…")


def test_even_a_small_empty_button_takes_a_finger():
    [control] = fitted(lambda room: Anchor(Button("a", "", print, small=True)), (1280, 720), 1).controls
    assert control.rect[2:] == (44, 44)


@pytest.mark.parametrize(("language", "dangles"), [("cs", False), ("en", True)])
def test_czech_leaves_no_word_of_one_letter_at_the_end_of_a_line(monkeypatch, language, dangles):
    monkeypatch.setattr(locale, "_language", language)
    text, ends = "Jde k lesu s koněm a v noci (z hradu) zmizí. V lese spí.", set()
    for width in range(90, 300, 7):
        [placed] = fitted(lambda room, width=width: Anchor(Column([Label(text)], width=width)), (1280, 720), 1).texts
        assert " ".join(placed.lines) == text
        ends |= {line.split()[-1].lstrip("(") for line in placed.lines}
    assert any(len(word) == 1 for word in ends) == dangles
