"""The damage formula, factor by factor."""

import pytest

from components.hex_battle.actions import Attack, Cast, Skip
from components.hex_battle.content import Harm
from components.hex_battle.events import Damage, Hit
from components.hex_battle.state import Status
from tests.systems.hex_battle.positions import at_enemy, battle, blue, both_seats, hurt, play, red, told, unit


def figures(attacker, target, via=None):
    """Of the first hit, after checking that the target lost just so much."""
    match = battle(attacker, target)
    damage = told(match, Attack(target["at"], via), only=Hit)[0].damage
    assert unit(match, target["name"]).life == target["life"] - damage.total
    return damage


def test_every_factor_is_multiplied_in_and_named():
    archer = blue("a1", damage=80, attack=7, style="ranged", damage_type="cold")
    # 80 × 1.3 × 0.75 × (1 + 0.2 − 0.3) = 70.2
    assert figures(archer, red("h1", defense=4, resist={"cold": 25})) == Damage(
        80, 100, 7, 4, 3, "cold", 25, (("steady_aim", 20), ("long_range", -30)), -10, 70
    )


@both_seats
@pytest.mark.parametrize(
    ("attack", "defense", "total"),
    [(5, 5, 50), (6, 5, 55), (5, 6, 45), (7, 0, 85), (8, 0, 90), (9, 0, 90), (0, 7, 15), (0, 8, 10), (0, 9, 10)],
)
def test_each_point_of_skill_is_a_tenth_up_to_eight_either_way(own, foe, attack, defense, total):
    assert figures(own("a1", attack=attack), foe("b1", defense=defense)).total == total


@pytest.mark.parametrize(("life", "skill"), [(251, 7), (250, 7), (249, 3)])
def test_below_a_quarter_of_its_life_attack_and_defense_are_halved(life, skill):
    stats = {"life": life, "max_life": 1000, "attack": 7, "defense": 7}
    damage = figures(blue("a1", **stats), red("b1", **stats))
    assert (damage.attack, damage.defense) == (skill, skill)


def test_the_halving_comes_after_statuses():
    assert figures(blue("a1", **hurt(49), statuses=[Status("inspired", 1, 3)]), red("b1", damage=1)).attack == 4


@pytest.mark.parametrize("damage_type", ["physical", "hermetic", "fire", "cold", "poison"])
def test_resistance_is_by_damage_type(damage_type):
    resist = {"physical": 10, "hermetic": 20, "fire": 40, "cold": -50, "poison": 100}
    totals = {"physical": 45, "hermetic": 40, "fire": 30, "cold": 75, "poison": 0}
    assert figures(blue("a1", damage_type=damage_type), red("b1", resist=resist)).total == totals[damage_type]


@pytest.mark.parametrize(
    ("base", "resistance", "total"),
    [(50, 25, 38), (49, 1, 49), (51, 1, 50), (1, 99, 1), (1000, 100, 0), (149, 99, 1), (150, 99, 2)],
)
def test_halves_round_up_and_only_full_resistance_leaves_nothing(base, resistance, total):
    assert figures(blue("a1", damage=base), red("b1", resist={"physical": resistance})).total == total


def test_nothing_is_rounded_before_the_end():
    # 5 × 1.1 × 0.5 × 0.5 = 1.375, where rounding each step would give 6, 3 and 2
    attacker = blue("a1", damage=5, attack=6, style="ranged")
    assert figures(attacker, red("b1", resist={"physical": 50})).total == 1


@pytest.mark.parametrize(
    ("style", "via", "at", "modifiers", "total"),
    [
        ("melee", None, "b1", {}, 50),
        ("hybrid", None, "b1", {}, 50),
        ("ranged", None, "b1", {"point_blank": -50}, 25),
        ("hybrid", None, "c1", {"steady_aim": 20}, 60),
        ("ranged", None, "c1", {"steady_aim": 20}, 60),
        ("hybrid", "b1", "d1", {}, 50),
        ("ranged", None, "e1", {"steady_aim": 20}, 60),
        ("ranged", None, "f1", {"steady_aim": 20, "long_range": -10}, 55),
        ("ranged", "b1", "f1", {}, 50),
        ("ranged", "b1", "g1", {"long_range": -10}, 45),
        ("ranged", "b1", "k1", {"long_range": -50}, 25),
        ("melee", "c1", "d1", {}, 50),
        ("melee", "d1", "e1", {"stamina": -10}, 45),
        ("hybrid", "d1", "e1", {"stamina": -10}, 45),
        ("hybrid", "d1", "g1", {"stamina": -10}, 45),
        ("ranged", "d1", "g1", {}, 50),
        ("ranged", "d1", "e1", {"point_blank": -50}, 25),
    ],
)
def test_the_table_of_modifiers(style, via, at, modifiers, total):
    damage = figures(blue("a1", style=style), red(at), via)
    assert (dict(damage.modifiers), damage.total) == (modifiers, total)


@pytest.mark.parametrize(("at", "modifier", "total"), [("o1", -80, 10), ("p1", -90, 5), ("q1", -90, 5)])
def test_the_modifiers_add_up_to_minus_ninety_at_worst(at, modifier, total):
    match = battle(blue("a1", style="ranged"), red(at), size=(26, 1))
    damage = told(match, Attack(at), only=Hit)[0].damage
    assert (damage.modifier, damage.total) == (modifier, total)


@pytest.mark.parametrize(("speed", "status", "total"), [(3, "hasted", 50), (4, "chilled", 45)])
def test_full_speed_is_the_speed_of_the_moment(speed, status, total):
    assert figures(blue("a1", speed=speed, statuses=[Status(status, 1, 1)]), red("e1"), via="d1").total == total


def test_a_full_run_weakens_no_retaliation_no_ability_and_no_later_turn():
    match = play(battle(blue("a1", at_enemy(Harm(100))), red("e1")), Cast(1, "e1", via="d1"))
    assert unit(match, "e1").life == 150
    assert unit(play(match, Attack("d1")), "e1").life == 100
    assert unit(play(match, Skip(), Attack("e1")), "e1").life == 50


@pytest.mark.parametrize(("style", "life"), [("melee", 150), ("hybrid", 150), ("ranged", 175)])
def test_a_retaliation_is_a_blow_and_so_is_halved_for_a_ranged_unit(style, life):
    assert unit(play(battle(blue("a1"), red("b1", style=style)), Attack("b1")), "a1").life == life


def test_a_retaliation_is_dealt_with_the_skill_that_the_blow_has_left():
    assert unit(play(battle(blue("a1"), red("b1", **hurt(99))), Attack("b1")), "a1").life == 165


@pytest.mark.parametrize("at", ["b1", "c1", "j1"])
def test_an_ability_has_its_efficiency_and_none_of_the_modifiers_of_range(at):
    match = battle(blue("a1", at_enemy(Harm(140)), style="ranged", attack=7), red(at))
    assert told(match, Cast(1, at), only=Hit)[0].damage == Damage(50, 140, 7, 5, 2, "physical", 0, (), 0, 84)


@pytest.mark.parametrize(("given", "dealt", "life"), [(None, "cold", 160), ("fire", "fire", 175)])
def test_an_ability_deals_its_own_damage_type_or_else_its_users(given, dealt, life):
    user = blue("a1", at_enemy(Harm(100, given)), damage_type="cold")
    (hit,) = told(battle(user, red("b1", resist={"cold": 20, "fire": 50})), Cast(1, "b1"), only=Hit)
    assert (hit.damage_type, hit.life) == (dealt, life)
