"""The log tells each action in a line or two, and names what caused each thing."""

import pytest

from components.hex_battle.actions import Attack, Cast, Skip
from components.hex_battle.content import Harm, Inflict, Push, Stealth
from components.hex_battle.state import Status
from game import locale
from game.content.hex_battle import stock_catalogue
from game.screens.hex_battle.wording.battle_log import BattleLog
from tests.systems.hex_battle.positions import ability, at_enemy, battle, blue, hurt, play, red


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")


def told(action, *units, **options):
    match, log = battle(*units, **options), BattleLog()
    log.meet(match.view("all").units)
    return [it.text for it in log.lines(play(match, action).events("blue"), None, brief=True)][-2::-1]


def test_an_ability_and_what_it_does_to_its_user_are_one_line():
    assert told(Cast(1), blue("a1", ability(Stealth(2), target="self")), red("k9")) == ["a1 uses Trick: hidden"]


def test_those_who_fare_alike_share_a_line():
    blast = ability(Harm(100), Inflict("rooted", 1), target="area", range=4, radius=1)
    assert told(Cast(1, "d1"), blue("a1", blast), red("c1"), red("d1"), red("e1", armor=20)) == [
        "a1 uses Trick",
        "→ c1, d1: life −50, rooted",
        "→ e1: armor −20, life −30, rooted",
    ]


def test_what_a_death_sets_off_goes_by_the_passive_s_name():
    older = Status("regenerating", 3, 99, "k9")
    mourners = (
        red("j9", passives=("stock:avenger",), statuses=[older]),
        red("k9", passives=("stock:avenger", "stock:last_rites")),
    )
    fallen = red("c1", life=10, passives=("stock:dying_curse",))
    assert told(Cast(1, "c1"), blue("a1", at_enemy(Harm(100))), fallen, *mourners, content=stock_catalogue()) == [
        "a1 uses Trick → c1: life −10",
        "c1 falls",
        "Dying Curse → a1: weakened, exposed",
        "Avenger → j9, k9: inspired",
        "Last Rites → j9, k9: regenerating",
    ]


def test_life_that_comes_back_says_why():
    healing = red("k9", statuses=[Status("regenerating", 2, 15)], **hurt(100))
    assert told(Skip(), blue("a1"), healing) == ["k9: regenerating, life +15"]


def test_what_a_sides_passive_does_goes_by_its_name():
    sweep, shared = ability(Harm(100), Push(), radius=1), {"blue": ("stock:stunning_push", "stock:undying")}
    options = {"content": stock_catalogue(), "side_passives": shared}
    assert told(Cast(1), blue("e5", sweep), red("d5"), red("f5"), **options) == [
        "e5 uses Trick → d5, f5: life −50, is moved 1 hex",
        "Ram's Skull → d5, f5: stunned",
    ]
    assert told(Attack("b1"), blue("a1", life=5), red("b1"), **options)[-1] == "a1: Frayed Noose"
