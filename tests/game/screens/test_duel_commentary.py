"""The words of a duel's review."""

import subprocess
import sys

import pytest

from components.review import Reason
from game import locale
from game.screens.duel.commentary import COMMENTARY, tell, why
from game.screens.duel.review_texts import SENTENCES
from tests.systems.duel.positions import duel, orders


@pytest.fixture(params=["en", "cs"])
def language(request, monkeypatch):
    monkeypatch.setattr(locale, "_language", request.param)
    return request.param


def said(code, blue="Ld4", red="Wd5"):
    view = duel(blue, red).view("blue")
    return why(view, Reason(code, view.units[1].id, view.units[2].id, 2, "e5"))


def test_units_are_named_in_the_right_case(language):
    assert [said("beside_its_killer"), said("sure_kill", "Ld4", "Vd5"), said("not_contested")] == {
        "en": [
            "This left the Lancer on d4 standing where the enemy Warden on d5 kills it with one strike.",
            "This passed up a sure kill: the Lancer on d4 only had to strike the enemy Vanguard on d5.",
            "The enemy's nodes win in 2 turns, yet this did not send the Lancer on d4 to take the one on e5.",
        ],
        "cs": [
            "Tento tah nechal Kopiníka (d4) stát tam, kde ho nepřátelský Strážce na d5 zabije jediným úderem.",
            "Tento tah zahodil jistou kořist: stačilo, aby Kopiník (d4) udeřil na nepřátelský Předvoj na d5.",
            "Nepřítel držením uzlů vyhraje za 2 tahy, a tento tah přesto neposlal Kopiníka (d4) dobýt ten na e5.",
        ],
    }[language]


def test_a_gamble_is_called_sound_and_nothing_else_is(language):
    words = {"en": "A sound gamble that lost", "cs": "Rozumný risk, který nevyšel"}[language]
    assert [code for code in SENTENCES if words in said(code)] == [it for it in SENTENCES if it.startswith("gamble")]


def test_the_order_that_a_reason_is_about_is_told_apart(language):
    view, reason = duel("Ld4 Wf4", "").view("blue"), Reason("", focus="f4")
    assert [COMMENTARY.gist(view, [orders(text)], reason) for text in ("f4xe5 d4-d6", "d4-d6")] == {
        "en": ["Warden f4 strikes e5", "Warden f4 braces"],
        "cs": ["Strážce f4 udeří na e5", "Strážce f4 se kryje"],
    }[language]


def test_orders_are_told_by_name(language):
    view = duel("Ld4 Wf4", "").view("blue")
    assert [tell(view, [orders(text)]) for text in ("f4xe5 d4-d6", "d4")] == {
        "en": ["Lancer d4 to d6, Warden f4 strikes e5, the rest brace", "all brace"],
        "cs": ["Kopiník d4 na d6, Strážce f4 udeří na e5, ostatní se kryjí", "všichni se kryjí"],
    }[language]


def test_the_orders_of_eight_units_fit_a_short_line(language):
    view = duel("Ca2 Vb2 Vc2 Vd2 Ve2 Vf2 Vg2 Vh2 Vi2", "").view("blue")
    line = tell(view, [orders("a2-a3 b2-b5 c2-c5 d2-d5 e2xe3 f2xf3 g2xg3 h2xh3")])
    assert len(line) <= 100
    assert "a2→a3, b2→b5, c2→c5, d2→d5; " in line


def test_the_commentary_needs_no_window():
    code = "import sys, game.screens.duel.commentary; sys.exit(bool({'ursina', 'panda3d'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
