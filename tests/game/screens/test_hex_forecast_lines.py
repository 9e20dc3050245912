"""What the forecast and the cards say, read as a player would."""

import math
import random
import re
from unittest.mock import MagicMock

import pytest

from components.hex_battle.actions import Attack, Cast, Drink
from components.hex_battle.content import Harm, Push
from game import locale
from game.hud.room import fitted
from game.hud.widgets import panel
from game.screens.hex_battle.panels import cards
from game.screens.hex_battle.panels.forecast_panel import forecast_lines
from game.screens.hex_battle.panels.sums import sums
from tests.systems.hex_battle.positions import at_enemy, battle, blue, hurt, play, red, unit
from tests.systems.hex_battle.test_forecast_sweep import melee


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")


def texts(widgets):
    return [" ".join(it.lines) for it in fitted(lambda room: panel(widgets), (2000, 2000), 1).texts]


def lines(action, *units):
    seat = battle(*units, size=(26, 1)).seat("blue")
    return texts(forecast_lines(seat.view, action, seat.forecast(action)))[1:]


def number(text):
    return int(text.replace("−", "-"))


def product(line):
    """The total of a line of factors, which must be what they multiply to."""
    total, exact = int(re.search(r"= (\d+)", line)[1]), math.prod(map(float, re.findall(r"(?:base|×) ([\d.]+)", line)))
    assert abs(total - exact) < 0.501 or (total == 1 and 0 < exact < 1)
    return total


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "base 42 × 1.2 (attack 6 v defense 4) × 0.7 (efficiency) = 35 (physical)"),
        ("cs", "základ 42 × 1,2 (útok 6 proti obraně 4) × 0,7 (účinnost) = 35 (fyzické)"),
    ],
)
def test_factors_are_shown_to_multiply(monkeypatch, language, line):
    monkeypatch.setattr(locale, "_language", language)
    assert lines(Cast(1, "c1"), blue("a1", at_enemy(Harm(70)), damage=42, attack=6), red("c1", defense=4))[1] == line


def test_a_deadly_retaliation_says_whose_unit_dies():
    said = lines(Attack("b1"), blue("a1", life=3), red("b1"))
    assert said[2::2] == [
        "Your a1, after retaliation: life −3, dies",
        "retaliation −50, but it has only 3 life to lose",
    ]


def test_life_steal_on_the_retaliation_is_named():
    assert lines(Attack("b1"), blue("a1"), red("b1", passives=("life_steal",))) == [
        "b1: life −25",
        "base 50 × 1 (attack 5 v defense 5) = 50 (physical)",
        "blow −50 · life steal +25 = −25",
        "Your a1, after retaliation: life −50",
        "base 50 × 1 (attack 5 v defense 5) = 50 (physical)",
    ]


def test_a_change_that_is_not_all_retaliation_is_not_called_so():
    said = lines(Attack("b1"), blue("a1", passives=("life_steal",), **hurt(100)), red("b1"))
    assert (said[2], said[4]) == ("a1: life −25", "life steal +25 · retaliation −50 = −25")


def test_armor_overkill_and_the_price_of_an_ability_are_named():
    said = lines(Cast(1, "c1"), blue("a1", at_enemy(Harm(100), life_cost=20)), red("c1", life=10, armor=15))
    assert said[2:] == [
        "hit −50 · stopped by armor +15 = −35, but it has only 10 life to lose",
        "a1: life −20",
        "its price −20",
    ]


@pytest.mark.parametrize(
    ("at", "factor"),
    [
        ("c1", "1.2 (steady aim +20%) = 60"),
        ("h1", "0.9 (steady aim +20%, long range −30%) = 45"),
        ("z1", "0.1 (steady aim +20%, long range −210%, at worst −90%) = 5"),
    ],
)
def test_the_modifiers_are_shown_as_the_one_factor_that_they_make(at, factor):
    assert lines(Attack(at), blue("a1", style="ranged"), red(at))[1].endswith(f" × {factor} (physical)")


@pytest.mark.parametrize(("share", "wording"), [(-25, "1.25 (weakness +25%)"), (40, "0.6 (resistance −40%)")])
def test_a_weakness_and_a_resistance_have_the_same_sign_on_the_card_and_in_the_forecast(share, wording):
    units = blue("a1", damage_type="fire"), red("b1", resist={"fire": share})
    assert f"× {wording} =" in lines(Attack("b1"), *units)[1]
    assert f"Damage taken: fire {wording[-5:-1]}" in texts(cards.unit_card(MagicMock(), unit(battle(*units), "b1")))


def test_a_push_is_told_by_its_length():
    assert lines(Cast(1, "b1"), blue("a1", at_enemy(Push(2))), red("b1")) == ["b1: is moved 2 hexes"]


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(10))
def test_the_lines_under_each_fate_add_up_to_its_change_of_life(seed):
    chance = random.Random(seed)
    match = melee(chance)
    for _ in range(15):
        if match.result:
            break
        seat = match.seat(match.to_act[0])
        deeds = [action for action in seat.legal() if isinstance(action, Attack | Cast | Drink)]
        for outcome in map(seat.forecast, deeds):
            for fate in outcome.fates:
                said = sums(outcome, fate.unit)
                damages = [-product(line) for line in said if "×" in line]
                if len(said) > len(damages):
                    added, _, left = said[-1].partition(", but it has only ")
                    named, _, total = added.partition(" = ")
                    parts = [number(it) for it in re.findall(r"[+−]\d+", named)]
                    assert sum(parts) == number(total or str(sum(parts)))
                    assert fate.life_change == (-int(left.split()[0]) if left else sum(parts))
                    assert not left or (fate.dies and sum(parts) < fate.life_change)
                    assert set(damages) - {0} <= set(parts)
                elif said or fate.life_change < 0:
                    assert sum(damages) == fate.life_change
        play(match, chance.choice(deeds or seat.legal()))
