"""A Hex Battle's review in words."""

import pytest

from components.hex_battle.actions import Attack, Cast, Defend, Drink, Move, Skip, Wait
from components.review import Reason
from game import locale
from game.content.hex_battle import stock_catalogue
from game.screens.hex_battle.commentary import COMMENTARY
from game.screens.hex_battle.wording.faults import SENTENCES
from tests.systems.hex_battle.faults import CASES
from tests.systems.hex_battle.positions import battle, blue, red


@pytest.fixture
def view(monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")
    witch = blue("e5", kind="hedge_witch", abilities=("witchfire",), style="ranged")
    ghouls = red("h5", kind="ghoul"), red("k9", kind="ghoul")
    return battle(witch, *ghouls, content=stock_catalogue(), potions={"blue": ("healing_draught",)}).view("blue")


def test_each_reason_has_a_sentence_and_each_sentence_a_reason():
    assert SENTENCES.keys() == CASES.keys()


@pytest.mark.parametrize("language", locale.languages())
def test_each_sentence_is_whole(monkeypatch, language):
    monkeypatch.setattr(locale, "_language", language)
    for case in CASES.values():
        text = COMMENTARY.why(case.view(), case.reason)
        assert text[0].isupper()
        assert text.endswith(".")
        assert locale._("a newcomer") not in text.lower()


def test_it_names_the_unit_the_enemy_and_the_ability_in_both_languages(view, monkeypatch):
    reason = Reason("ability_reaches", "e5", "h5", 40, "Pounce")
    assert COMMENTARY.why(view, reason) == "This left the Hedge Witch within reach of Ghoul 1's Pounce."
    monkeypatch.setattr(locale, "_language", "cs")
    assert COMMENTARY.why(view, reason) == "Vědma stojí tam, kam Ghúl 1 dosáhne schopností Skok na kořist."


def test_an_enemy_is_told_from_a_friend_of_the_same_name(view):
    twins = battle(blue("e5", kind="ghoul"), red("f5", kind="ghoul"), content=stock_catalogue()).view("blue")
    text = COMMENTARY.why(twins, Reason("wrong_target", "e5", "f5"))
    assert text == "This hit the wrong target: the Ghoul should have gone for the enemy Ghoul."


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ((Attack("h5", "g5"),), "advances 2 hexes, attacks Ghoul 1"),
        ((Cast(1, "h5"), Move("d5")), "uses Witchfire on Ghoul 1, falls back 1 hex"),
        ((Drink("healing_draught"), Defend()), "drinks Healing Draught, defends"),
        ((Move("e6"), Skip()), "walks 1 hex, ends its turn"),
        ((Wait(),), "waits, to act once the others have"),
    ],
)
def test_a_turn_is_told_in_a_line(view, line, told):
    assert COMMENTARY.tell(view, line) == f"Hedge Witch: {told}"
