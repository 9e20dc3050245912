"""Each status of the reference, held to its text, and how long statuses last."""

import pytest

from components.hex_battle.actions import Attack, Cast, Defend, Move, Skip, Wait
from components.hex_battle.content import Dash, Harm, Inflict
from components.hex_battle.events import Died, Healed, Hit, RoundBegan, StatusEnded, StatusGained, TurnBegan, TurnLost
from components.hex_battle.state import Status
from components.messages import Ended
from tests.systems.hex_battle.positions import (
    HIDDEN,
    ability,
    at_enemy,
    battle,
    blue,
    hurt,
    legal,
    play,
    red,
    refusal,
    skip_to,
    statuses,
    told,
    unit,
)


def under(*borne, **stats):
    """b1 bears these, and is next after a1, who has an ability that harms."""
    return battle(blue("a1", at_enemy(Harm(100))), red("b1", statuses=borne, **stats), red("k9"))


@pytest.mark.parametrize(("name", "damage_type"), [("burning", "fire"), ("poisoned", "poison")])
def test_burning_and_poison_take_life_through_armor_as_the_turn_starts(name, damage_type):
    match = under(Status(name, 1, 12, "a1"), armor=30)
    assert told(match, Skip())[1:] == [
        TurnBegan("b1", "red"),
        Hit(
            unit="a1",
            target="b1",
            at="b1",
            cause=name,
            damage_type=damage_type,
            shield_lost=0,
            armor_lost=0,
            life_lost=12,
            armor=30,
            life=188,
        ),
    ]


@pytest.mark.parametrize(
    ("resist", "losses"),
    [
        ({"fire": 50}, [50, 10]),
        ({"poison": 25}, [100, 8]),
        ({"fire": -25, "poison": 100}, [125, 0]),
        ({"fire": 99, "poison": 99}, [1, 1]),
    ],
)
def test_burning_is_resisted_as_fire_and_poison_as_poison(resist, losses):
    match = under(Status("burning", 1, 100), Status("poisoned", 1, 10), resist=resist)
    assert [hit.life_lost for hit in told(match, Skip(), only=Hit)] == losses


def test_a_status_that_kills_passes_the_turn_on_and_names_who_caused_it():
    match = under(Status("burning", 1, 10, "a1"), Status("poisoned", 1, 10), Status("stunned", 1), life=10)
    assert told(match, Skip())[3:] == [Died("b1", "b1", "a1"), TurnBegan("k9", "red")]


@pytest.mark.parametrize("source", [None, "someone_dead"])
def test_a_status_can_end_the_battle_though_nobody_is_behind_it(source):
    match = battle(blue("a1"), red("b1", life=10, statuses=[Status("poisoned", 1, 10, source)]))
    assert told(match, Skip())[-2:] == [Died("b1", "b1", source), Ended("blue", "elimination")]


@pytest.mark.parametrize(("passives", "regained"), [((), 18), (("regeneration",), 26)])
def test_the_regenerating_regain_life_as_the_turn_starts(passives, regained):
    match = under(Status("regenerating", 1, 18), Status("inspired", 1, 3), **hurt(100), passives=passives)
    assert told(match, Skip(), only=Healed) == [Healed("b1", regained, 100 + regained, "regeneration")]


def test_regeneration_comes_before_poison():
    match = under(Status("poisoned", 1, 10), Status("regenerating", 1, 6), **hurt(5))
    assert unit(play(match, Skip()), "b1").life == 1


def test_a_turn_resumed_after_a_wait_does_not_start_again():
    match = play(under(Status("poisoned", 2, 10)), Skip(), Wait(), Skip())
    assert (match.view("all").active, unit(match, "b1").life) == ("b1", 190)
    assert unit(match, "b1").statuses == (Status("poisoned", 1, 10),)


@pytest.mark.parametrize(
    ("amounts", "hexes"),
    [
        ({"chilled": 1}, 2),
        ({"chilled": 2}, 1),
        ({"chilled": 9}, 1),
        ({"hasted": 2}, 5),
        ({"hasted": 2, "chilled": 1}, 4),
    ],
)
def test_chill_and_haste_change_speed_but_leave_one_hex(amounts, hexes):
    walker = blue("a1", statuses=[Status(name, 1, amount) for name, amount in amounts.items()])
    assert len(legal(battle(walker, red("k1"), size=(11, 1)), Move)) == hexes


@pytest.mark.parametrize(
    ("name", "amount", "attack", "defense"),
    [
        ("inspired", 3, 8, 5),
        ("poised", 3, 8, 5),
        ("weakened", 3, 2, 5),
        ("weakened", 6, 0, 5),
        ("fortified", 3, 5, 8),
        ("defending", 3, 5, 8),
        ("exposed", 3, 5, 2),
        ("exposed", 6, 5, 0),
        ("hasted", 3, 5, 5),
    ],
)
def test_statuses_shift_attack_and_defense_but_not_below_nothing(name, amount, attack, defense):
    blow, answer = told(under(Status(name, 1, amount)), Attack("b1"))
    assert (answer.damage.attack, blow.damage.defense) == (attack, defense)


def test_different_statuses_add_up():
    match = under(Status("fortified", 1, 4), Status("defending", 1, 3), Status("exposed", 1, 1))
    assert told(match, Attack("b1"))[0].damage.defense == 11


@pytest.mark.parametrize(
    ("amount", "passives", "chance"), [(40, (), 40), (40, ("evasion",), 60), (61, ("evasion",), 80)]
)
def test_evasive_adds_to_the_chance_to_evade_up_to_eighty(amount, passives, chance):
    assert told(under(Status("evasive", 1, amount), passives=passives), Attack("b1"))[0].evade_chance == chance


@pytest.mark.parametrize("name", ["stunned", "exhausted"])
def test_the_stunned_and_the_exhausted_lose_their_turn(name):
    assert told(under(Status(name, 1)), Skip(), viewer="blue")[1:] == [
        *(TurnBegan("b1", "red"), TurnLost("b1", name), StatusEnded("b1", name), TurnBegan("k9", "red"))
    ]


@pytest.mark.parametrize(("turns", "first_round"), [(1, 2), (2, 3), (3, 4)])
def test_a_stun_costs_as_many_turns_as_it_says(turns, first_round):
    assert skip_to(under(Status("stunned", turns)), "b1").view("all").round == first_round


def test_a_unit_both_stunned_and_exhausted_loses_one_turn():
    match = under(Status("exhausted", 1), Status("stunned", 1))
    assert told(match, *[Skip()] * 4, only=TurnLost) == [TurnLost("b1", "stunned")]


def test_a_unit_stunned_while_it_waits_loses_that_turn_and_no_other():
    match = play(battle(red("b1"), blue("a1", at_enemy(Inflict("stunned")))), Wait(), Cast(1, "b1"))
    assert told(match, Skip())[1:] == [
        *(TurnBegan("b1", "red"), TurnLost("b1", "stunned"), StatusEnded("b1", "stunned")),
        *(RoundBegan(2), TurnBegan("b1", "red")),
    ]


def test_the_rooted_cannot_walk_or_leap_but_can_fight():
    tricks = at_enemy(Harm(100), Dash()), at_enemy(Harm(100))
    match = battle(blue("a1", *tricks, statuses=[Status("rooted", 1)]), red("b1"))
    assert legal(match) == [Attack("b1"), Cast(2, "b1"), Wait(), Defend(), Skip()]
    assert [refusal(match, it) for it in (Move("a2"), Attack("b1", via="a2"), Cast(1, "b1"))] == ["rooted"] * 3


def taunted(by, *others):
    tricks = at_enemy(Harm(100)), ability(Harm(100), target="area")
    return battle(blue("e5", *tricks, statuses=[Status("taunted", 1, source=by)]), red("d5"), red("f5"), *others)


def test_the_taunted_may_single_out_nobody_but_the_taunter():
    match = taunted("f5")
    assert legal(match, Attack) == [Attack("f5")]
    assert [cast.to for cast in legal(match, Cast) if cast.slot == 1] == ["f5"]
    assert [refusal(match, it) for it in (Attack("d5"), Cast(1, "d5"), Cast(2, "d5"))] == ["taunted", "taunted", None]


@pytest.mark.parametrize("taunter", ["k9", "someone_dead", None])
def test_a_taunter_who_is_hidden_or_gone_binds_nobody(taunter):
    assert legal(taunted(taunter, red("k9", statuses=[HIDDEN])), Attack) == [Attack("d5"), Attack("f5")]


@pytest.mark.parametrize("action", [Attack("b1"), Cast(1, "b1")])
@pytest.mark.parametrize(
    ("shield", "taken", "life", "left"),
    [(20, 20, 170, ()), (50, 50, 200, ()), (51, 50, 200, (Status("shielded", 2, 1, "k9"),))],
)
def test_a_shield_takes_the_next_damage_and_ends_when_it_is_used_up(action, shield, taken, life, left):
    match = under(Status("hasted", 2, 1), Status("shielded", 2, shield, "k9"))
    events = told(match, action, only=Hit | StatusEnded)
    assert (events[0].shield_lost, events[0].life) == (taken, life)
    assert unit(match, "b1").statuses == (Status("hasted", 2, 1), *left)
    assert (StatusEnded("b1", "shielded") in events) == (not left)


@pytest.mark.parametrize(("armor", "losses"), [(30, (20, 30, 10)), (50, (20, 40, 0))])
def test_a_shot_takes_the_shield_then_armor_then_life(armor, losses):
    match = battle(blue("a1", style="ranged"), red("c1", armor=armor, statuses=[Status("shielded", 1, 20)]))
    hit = told(match, Attack("c1"))[0]
    assert (hit.shield_lost, hit.armor_lost, hit.life_lost) == losses


def test_a_shield_takes_poison_too():
    assert unit(play(under(Status("poisoned", 1, 10), Status("shielded", 1, 7)), Skip()), "b1").life == 197


@pytest.mark.parametrize(("turns", "left"), [(1, [190] * 4), (3, [190, 180, 170, 170])])
def test_a_status_lasts_through_so_many_turns_of_its_bearer(turns, left):
    match = play(battle(blue("a1", at_enemy(Inflict("poisoned", turns, 10))), red("b1")), Cast(1, "b1"))
    assert [unit(skip_to(match, "b1"), "b1").life for _ in range(4)] == left


def test_a_status_given_in_its_bearers_own_turn_lasts_to_the_end_of_the_next():
    match = skip_to(play(battle(blue("a1", ability(Inflict("fortified", 1, 3))), red("b1")), Cast(1)), "a1")
    assert "fortified" in statuses(match, "a1")
    assert StatusEnded("a1", "fortified") in told(match, Skip())


def test_a_stronger_and_longer_status_replaces_the_old_one_and_leaves_the_others():
    target = red("b1", statuses=[Status("weakened", 1, 2, "k9"), Status("hasted", 1, 1)])
    match, new = battle(blue("a1", at_enemy(Inflict("weakened", 3, 4))), target), Status("weakened", 3, 4, "a1")
    assert told(match, Cast(1, "b1"))[1:] == [StatusGained("b1", new)]
    assert set(unit(match, "b1").statuses) == {new, Status("hasted", 1, 1)}


def test_a_weaker_and_shorter_status_takes_nothing_from_the_old_one():
    old = Status("weakened", 3, 4, "a1")
    match = battle(blue("a1", at_enemy(Inflict("weakened", 1, 2))), red("b1", statuses=[old]))
    assert unit(play(match, Cast(1, "b1")), "b1").statuses == (old,)
