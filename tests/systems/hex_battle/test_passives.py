"""Each passive of the reference, held to its text."""

import pytest

from components.hex_battle.actions import Attack, Cast, Skip
from components.hex_battle.content import Harm, Heal, Push
from components.hex_battle.events import Healed, Hit, Recharged, StatusGained
from components.hex_battle.state import Status
from game.content.hex_battle import stock_catalogue
from tests.systems.hex_battle.positions import (
    HIDDEN,
    ability,
    at_enemy,
    battle,
    blue,
    hurt,
    lives,
    play,
    red,
    skip_to,
    statuses,
    told,
    unit,
)

BLOCKING = [Status("defending", 1, 0)]


def test_each_stock_passive_has_the_trait_that_its_text_describes():
    renamed = {"bloodlust": "charge_on_kill", "devotion": "charge_on_attacks"}
    renamed |= {
        "stock:bad_air": "venom",
        "stock:barred": "block",
        "stock:forewarned": "evasion",
        "stock:black_ice": "battering",
        "stock:blood_moon": "feast",
        "stock:blood_moon_walk": "momentum",
        "stock:caught_asleep": "slumber",
        "stock:dead_calm": "no_retaliation",
        "stock:fog": "short_sight",
        "stock:unquiet_ground": "restless",
        "stock:wildfire": "pyre",
        "stock:witching_hour": "last_charge",
    }
    traits = {name: passive.trait for name, passive in stock_catalogue().passives.items()}
    assert traits == {name: renamed.get(name, name.removeprefix("stock:")) for name in traits}


def test_a_brawlers_blows_and_retaliations_are_not_halved():
    brawler = {"style": "ranged", "passives": ("brawler",)}
    assert lives(play(battle(blue("a1", **brawler), red("b1", **brawler)), Attack("b1"))) == {"a1": 150, "b1": 150}


def test_a_piercing_shot_ignores_armor():
    match = play(battle(blue("a1", style="hybrid", passives=("pierce",)), red("c1", armor=40)), Attack("c1"))
    assert (unit(match, "c1").life, unit(match, "c1").armor) == (140, 40)


@pytest.mark.parametrize(
    ("target", "gained"),
    [({}, 30), ({"armor": 19}, 20), ({"life": 10}, 5), ({"statuses": [Status("shielded", 1, 20)]}, 20)],
)
def test_life_steal_gains_half_the_life_that_an_attack_takes(target, gained):
    match = battle(blue("a1", **hurt(100), style="ranged", passives=("life_steal",)), red("c1", **target))
    assert told(match, Attack("c1"), only=Healed) == [Healed("a1", gained, 100 + gained, "life_steal")]


def test_life_steal_gains_half_the_life_that_a_retaliation_takes():
    match = play(battle(blue("a1"), red("b1", passives=("life_steal",))), Attack("b1"))
    assert lives(match) == {"a1": 150, "b1": 175}


def test_life_steal_gains_nothing_from_an_ability():
    match = battle(blue("a1", at_enemy(Harm(100)), **hurt(100), passives=("life_steal",)), red("b1"))
    assert unit(play(match, Cast(1, "b1")), "a1").life == 100


@pytest.mark.parametrize(
    ("attackers", "targets", "life"), [(("no_retaliation",), (), 200), ((), ("no_retaliation",), 150)]
)
def test_the_blows_of_quick_hands_draw_no_retaliation(attackers, targets, life):
    match = battle(blue("a1", passives=attackers), red("b1", passives=targets))
    assert lives(play(match, Attack("b1"))) == {"a1": life, "b1": 150}


def test_a_full_run_does_not_weaken_the_tireless():
    match = battle(blue("a1", passives=("tireless",)), red("e1"))
    assert unit(play(match, Attack("e1", via="d1")), "e1").life == 150


@pytest.mark.parametrize("pull", [False, True])
def test_the_steadfast_cannot_be_pushed_or_pulled(pull):
    match = battle(blue("a1", at_enemy(Push(pull=pull))), red("d1", passives=("steadfast",)))
    assert unit(play(match, Cast(1, "d1")), "d1").at == "d1"


def test_the_steadfast_keep_their_skills_however_badly_hurt():
    steadfast = {**hurt(1), "passives": ("steadfast",)}
    damage = told(battle(blue("a1", **steadfast), red("b1", **steadfast)), Attack("b1"))[0].damage
    assert (damage.attack, damage.defense) == (5, 5)


@pytest.mark.parametrize(("borne", "house", "chance"), [([], 20, 15), (BLOCKING, 20, 35), (BLOCKING, 90, 100)])
def test_a_tower_shield_is_an_extra_chance_to_block(borne, house, chance):
    match = battle(blue("a1"), red("b1", passives=("block",), statuses=borne), block_chance=house)
    assert told(match, Attack("b1"))[0].block_chance == chance


@pytest.mark.parametrize("action", [Attack("b1"), Cast(1, "b1")])
@pytest.mark.parametrize(
    ("passives", "borne", "modifiers", "life"),
    [(("ambush",), [HIDDEN], (("ambush", 60),), 120), (("ambush",), [], (), 150), ((), [HIDDEN], (), 150)],
)
def test_ambush_deals_more_out_of_hiding(action, passives, borne, modifiers, life):
    match = battle(blue("a1", at_enemy(Harm(100)), passives=passives, statuses=borne), red("b1"))
    hit = told(match, action, only=Hit)[0]
    assert (hit.damage.modifiers, hit.life) == (modifiers, life)


def test_an_ambush_counts_for_every_hit_of_one_ability():
    user = blue("e5", ability(Harm(100), Harm(50), radius=1), passives=("ambush",), statuses=[HIDDEN])
    assert lives(play(battle(user, red("d5"), red("f5")), Cast(1))) == {"e5": 200, "d5": 80, "f5": 80}


@pytest.mark.parametrize("action", [Attack("b1"), Cast(1, "b1")])
@pytest.mark.parametrize(
    ("passives", "life", "modifiers", "lost"),
    [(("executioner",), 99, (("executioner", 30),), 65), (("executioner",), 100, (), 50), ((), 99, (), 50)],
)
def test_an_executioner_deals_more_to_targets_below_half_their_life(action, passives, life, modifiers, lost):
    match = battle(blue("a1", at_enemy(Harm(100)), passives=passives), red("b1", **hurt(life)))
    hit = told(match, action, only=Hit)[0]
    assert (hit.damage.modifiers, hit.life_lost) == (modifiers, lost)


def test_ambush_and_executioner_add_up():
    match = battle(blue("a1", passives=("ambush", "executioner"), statuses=[HIDDEN]), red("b1", **hurt(99)))
    assert unit(play(match, Attack("b1")), "b1").life == 4


@pytest.mark.parametrize(("at", "left"), [("b1", [144, 138, 138]), ("c1", [134, 128, 128])])
def test_venom_poisons_with_blows_and_shots_for_two_turns(at, left):
    match = play(battle(blue("a1", style="hybrid", passives=("venom",)), red(at)), Attack(at))
    assert unit(match, at).statuses == (Status("poisoned", 2, 6, "a1"),)
    assert [unit(skip_to(match, at), at).life for _ in range(3)] == left


@pytest.mark.parametrize(("borne", "averted"), [(BLOCKING, "blocked"), ([Status("evasive", 1, 80)], "evaded")])
def test_a_blocked_or_evaded_hit_does_not_poison(borne, averted):
    match = battle(blue("a1", passives=("venom",)), red("b1", statuses=borne), block_chance=100)
    assert told(match, Attack("b1"))[0].averted == averted
    assert "poisoned" not in statuses(match, "b1")


def test_neither_the_dead_nor_whoever_draws_a_retaliation_is_poisoned():
    assert not told(battle(blue("a1", passives=("venom",)), red("b1", life=5)), Attack("b1"), only=StatusGained)
    assert not told(battle(blue("a1"), red("b1", passives=("venom",))), Attack("b1"), only=StatusGained)


def test_regeneration_regains_life_as_each_turn_starts_up_to_the_full():
    match = battle(red("k9"), blue("a1", **hurt(190), passives=("regeneration",)))
    healed = told(match, *[Skip()] * 5, only=Healed)
    assert healed == [Healed("a1", 8, 198, "regeneration"), Healed("a1", 2, 200, "regeneration")]


def spent(at, **stats):
    """It has 5 charges, and its first ability wastes 3 of them."""
    return blue(at, ability(Heal(1), cost=3), at_enemy(Harm(100)), charges=5, **stats)


@pytest.mark.parametrize(
    ("passives", "life", "action", "charges"),
    [
        (("charge_on_kill",), 10, Attack("b1"), 3),
        (("charge_on_kill",), 10, Cast(2, "b1"), 2),
        (("charge_on_kill",), 200, Attack("b1"), 2),
        ((), 10, Attack("b1"), 2),
    ],
)
def test_bloodlust_regains_a_charge_when_it_kills(passives, life, action, charges):
    match = skip_to(play(battle(spent("a1", passives=passives), red("b1", life=life), red("k9")), Cast(1)), "a1")
    assert unit(play(match, action), "a1").charges == charges


def test_bloodlust_counts_a_kill_by_retaliation():
    match = battle(spent("a1", passives=("charge_on_kill",)), red("b1", life=10), red("k9"))
    assert told(match, Cast(1), Skip(), Attack("a1"), only=Recharged) == [Recharged("a1", 1, 3)]


@pytest.mark.parametrize(
    ("passives", "charges"), [(("charge_on_attacks",), [2, 2, 3, 3, 2, 3]), ((), [2, 2, 2, 2, 1, 1])]
)
def test_devotion_regains_a_charge_after_every_second_basic_attack(passives, charges):
    match, found = battle(spent("a1", passives=passives), red("b1", life=900, damage=1)), []
    for action in Cast(1), Attack("b1"), Attack("b1"), Attack("b1"), Cast(2, "b1"), Attack("b1"):
        found.append(unit(play(match, action), "a1").charges)
        skip_to(match, "a1")
    assert found == charges
