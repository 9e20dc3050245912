"""What the forecast and the cards say, read as a player would."""

import math
import random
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
from tests.systems.hex_battle.positions import ability, at_enemy, battle, blue, hurt, play, red, unit
from tests.systems.hex_battle.test_forecast_sweep import melee


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setattr(locale, "_language", "en")


def texts(widgets):
    """Row by row: a name with its result, and a factor with its figure."""
    rows = []
    for text in fitted(lambda room: panel(widgets), (2000, 2000), 1).texts:
        if rows and text.rect.x > rows[-1][-1].rect.right:
            rows[-1].append(text)
        else:
            rows.append([text])
    return [": ".join(" ".join(it.lines) for it in row) for row in rows]


def lines(action, *units):
    seat = battle(*units, size=(26, 1)).seat("blue")
    return texts(forecast_lines(seat.view, action, seat.forecast(action)))[1:]


def number(text):
    return int(text.replace("−", "-"))


EVEN = ["Damage · physical: 50", "Attack 5 v defense 5: ×1"]


@pytest.mark.parametrize(
    ("language", "bill"),
    [
        ("en", ["Damage · physical: 42", "Attack 6 v defense 4: ×1.2", "Efficiency: ×0.7", "Hit: −35"]),
        ("cs", ["Poškození · fyzické: 42", "Útok 6 proti obraně 4: ×1,2", "Účinnost: ×0,7", "Zásah: −35"]),
    ],
)
def test_factors_are_shown_to_multiply(monkeypatch, language, bill):
    monkeypatch.setattr(locale, "_language", language)
    assert lines(Cast(1, "c1"), blue("a1", at_enemy(Harm(70)), damage=42, attack=6), red("c1", defense=4))[1:] == bill


def test_the_result_is_largest_the_figures_are_aligned_and_the_factors_explain_themselves():
    seat, shot = battle(blue("a1", style="ranged"), red("h1", armor=10)).seat("blue"), Attack("h1")
    plan = fitted(lambda room: panel(forecast_lines(seat.view, shot, seat.forecast(shot))), (2000, 2000), 1)
    assert max(plan.texts, key=lambda it: it.pixels).id == "fate:h1"
    assert len({it.rect.right for it in plan.texts if it.lines[0] in ("50", "×1", "×0.9", "−45", "+10", "−35")}) == 1
    assert {"Attack", "Defense", "Steady aim", "Long range", "Armor"} <= {it.term.title for it in plan.words}


def test_in_a_crowd_the_sums_after_the_first_are_run_in():
    blast = ability(Harm(100), target="area", range=4, radius=1)
    said = lines(Cast(1, "d1"), blue("a1", blast), red("c1"), red("d1"), red("e1", armor=20))
    assert said[-2:] == [
        "e1: armor −20, life −30",
        "Damage · physical 50; attack 5 v defense 5 ×1; hit −50; stopped by armor +20",
    ]


def test_a_deadly_retaliation_says_whose_unit_dies():
    assert lines(Attack("b1"), blue("a1", life=3), red("b1"))[4:] == [
        "Your a1, after retaliation: life −3, dies",
        *EVEN,
        "Retaliation: −50",
        "More than it has left: +47",
        "Life: −3",
    ]


def test_life_steal_on_the_retaliation_is_named():
    assert lines(Attack("b1"), blue("a1"), red("b1", passives=("life_steal",))) == [
        "b1: life −25",
        *EVEN,
        "Blow: −50",
        "Life steal: +25",
        "Life: −25",
        "Your a1, after retaliation: life −50",
        *EVEN,
        "Retaliation: −50",
    ]


def test_a_change_that_is_not_all_retaliation_is_not_called_so():
    said = lines(Attack("b1"), blue("a1", passives=("life_steal",), **hurt(100)), red("b1"))
    assert said[4:] == ["a1: life −25", *EVEN, "Retaliation: −50", "Life steal: +25", "Life: −25"]


def test_armor_overkill_and_the_price_of_an_ability_are_named():
    said = lines(Cast(1, "c1"), blue("a1", at_enemy(Harm(100), life_cost=20)), red("c1", life=10, armor=15))
    assert said[3:] == [
        "Hit: −50",
        "Stopped by armor: +15",
        "More than it has left: +25",
        "Life: −10",
        "a1: life −20",
        "Its price: −20",
    ]


@pytest.mark.parametrize(
    ("at", "factor", "total"),
    [
        ("c1", "Steady aim +20%: ×1.2", 60),
        ("h1", "Steady aim +20%, long range −30%: ×0.9", 45),
        ("z1", "Steady aim +20%, long range −210%, at worst −90%: ×0.1", 5),
    ],
)
def test_the_modifiers_are_shown_as_the_one_factor_that_they_make(at, factor, total):
    assert lines(Attack(at), blue("a1", style="ranged"), red(at))[3:] == [factor, f"Shot: −{total}"]


@pytest.mark.parametrize(
    ("share", "sign", "factor"), [(-25, "+25%", "Weakness +25%: ×1.25"), (40, "−40%", "Resistance −40%: ×0.6")]
)
def test_a_weakness_and_a_resistance_have_the_same_sign_on_the_card_and_in_the_forecast(share, sign, factor):
    units = blue("a1", damage_type="fire"), red("b1", resist={"fire": share})
    assert lines(Attack("b1"), *units)[3] == factor
    assert f"Damage taken: fire {sign}" in texts(cards.unit_card(MagicMock(), unit(battle(*units), "b1")))


def test_a_push_is_told_by_its_length():
    assert lines(Cast(1, "b1"), blue("a1", at_enemy(Push(2))), red("b1")) == ["b1: is moved 2 hexes"]


def added_up(entries):
    """Each damage must be what its factors multiply to, and the line of life what all parts come to."""
    total, factors = 0, []
    for what, figure, ruled in entries:
        if str(what) == "Life":
            assert number(figure) == total
        elif not ruled and figure[0] not in "+−":
            factors.append(float(figure.removeprefix("×")))
        else:
            exact = math.prod(factors)
            assert not factors or abs(number(figure) + exact) < 0.501 or (figure == "−1" and 0 < exact < 1)
            total, factors = total + number(figure), []
    return total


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
                entries = sums(outcome, fate.unit)
                assert added_up(entries) == fate.life_change or (not entries and fate.life_change > 0)
        play(match, chance.choice(deeds or seat.legal()))
