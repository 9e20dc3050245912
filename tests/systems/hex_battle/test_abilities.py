import msgspec
import pytest

from components.hex_battle.actions import Attack, Cast, Drink, Move, Skip
from systems.refusal import Refused
from tests.systems.hex_battle.positions import battle, blue, play, red, skip_to, statuses, unit


def caster(ability, at="e5", **stats):
    return blue(at, abilities=(ability,), **stats)


def test_a_sweep_hits_friend_and_foe_but_not_its_swinger_and_costs_charges():
    match = play(battle(caster("sweep"), blue("d5"), red("f5"), red("g5")), Cast(1))
    assert [unit(match, name).life for name in ("e5", "d5", "f5", "g5")] == [200, 145, 145, 200]
    skip_to(match, "e5")
    with pytest.raises(Refused, match="too few charges"):
        play(match, Cast(1))


def test_some_abilities_cost_life_or_the_next_turn_or_need_a_wounded_target():
    assert unit(play(battle(caster("blood_price"), red("f5")), Cast(1, "f5")), "e5").life == 180
    match = play(battle(caster("crushing_blow"), red("f5")), Cast(1, "f5"), Skip(), Skip())
    assert (match.view("all").round, match.view("all").active) == (2, "f5")
    with pytest.raises(Refused, match="too much life"):
        play(battle(caster("beheading"), red("f5")), Cast(1, "f5"))
    assert play(battle(caster("beheading"), red("f5", life=99, max_life=200)), Cast(1, "f5")).result.winner == "blue"


def test_healing_and_mending_stop_at_what_the_unit_had():
    hurt = blue("d5", life=190, max_life=200, armor=10, max_armor=30)
    assert unit(play(battle(caster("stitch"), hurt, red("k9")), Cast(1, "d5")), "d5").life == 200
    assert unit(play(battle(caster("rivets"), hurt, red("k9")), Cast(1, "d5")), "d5").armor == 30


def test_a_dash_arrives_a_push_stops_at_an_obstacle_and_a_hook_pulls():
    for obstacles, pushed_to in ((), "i5"), (("i5",), "h5"):
        match = play(battle(caster("onslaught"), red("h5"), obstacles=obstacles), Cast(1, "h5"))
        assert (unit(match, "e5").at, unit(match, "h5").at) == ("g5", pushed_to)
    assert unit(play(battle(caster("hook"), red("h5")), Cast(1, "h5")), "h5").at == "f5"


def test_a_summoned_unit_first_acts_in_the_next_round():
    match = play(battle(caster("raise_hound"), red("k9")), Cast(1, "f5"))
    assert "bone_hound#1" not in match.view("blue").sequence
    assert "bone_hound#1" in play(match, Skip(), Skip()).view("blue").sequence


def test_poison_bites_as_each_turn_starts_until_it_runs_out():
    match, lives = play(battle(caster("venom_blade"), red("f5")), Cast(1, "f5")), []
    for _ in range(4):
        skip_to(match, "f5")
        lives.append(unit(match, "f5").life)
    assert lives == [136, 122, 108, 108]


def test_the_stunned_lose_a_turn_the_rooted_their_move_and_the_chilled_some_speed():
    assert play(battle(caster("shield_bash"), red("f5")), Cast(1, "f5"), Skip()).view("all").active == "e5"
    for ability, moves in ("hamstring", 0), ("frostbite", 6):
        legal = play(battle(caster(ability), red("h5")), Cast(1, "h5"), Skip()).seat("red").legal()
        assert sum(isinstance(action, Move) for action in legal) == moves


def test_the_taunted_may_attack_only_the_taunter():
    match = play(battle(caster("challenge"), red("f5"), blue("g5")), Cast(1), Skip())
    assert [it.to for it in match.seat("red").legal() if isinstance(it, Attack)] == ["e5"]


def test_a_shield_is_used_up_before_life():
    match = play(battle(caster("ward"), red("f5")), Cast(1, "e5"), Skip(), Attack("e5"))
    assert unit(match, "e5").life == 190
    assert "shielded" not in statuses(match, "e5")


def test_a_potion_is_the_action_and_leaves_the_satchel():
    match = battle(blue("a1", life=100, max_life=200), red("b1"), potions={"blue": ("healing_draught",)})
    assert unit(play(match, Drink("healing_draught")), "a1").life == 170
    assert match.view("blue").potions == ()
    with pytest.raises(Refused, match="has acted"):
        play(match, Attack("b1"))


def test_charges_return_only_by_a_kill_by_devotion_or_by_a_potion():
    for passives, charges in ((), 1), (("bloodlust",), 2):
        match = battle(caster("backstab", passives=passives), red("f5", life=10), red("k9"))
        assert unit(play(match, Cast(1, "f5")), "e5").charges == charges
    match = battle(caster("backstab", passives=("devotion",)), red("f5", life=900), potions={"blue": ("quicksilver",)})
    found = []
    for action in Cast(1, "f5"), Attack("f5"), Attack("f5"), Drink("quicksilver"):
        found.append(unit(play(match, action), "e5").charges)
        skip_to(match, "e5")
    assert found == [1, 1, 2, 3]


def hidden_at(cell):
    return play(battle(caster("vanish"), red("h5", abilities=("sweep",)), blue("a1")), Cast(1), Move(cell))


def test_where_a_hidden_unit_stands_changes_nothing_that_its_enemy_can_know():
    def known(seat):
        return msgspec.json.encode([seat.view, seat.events(), seat.legal(), seat.forecast(Cast(1))])

    assert known(hidden_at("g5").seat("red")) == known(hidden_at("c5").seat("red"))


def test_a_hidden_unit_is_found_by_walking_into_it_or_by_an_area_and_shows_itself_by_attacking():
    bumped = play(hidden_at("f5"), Move("e5"))
    assert (unit(bumped, "h5").at, unit(bumped, "e5", "red").at, bumped.can_undo("red")) == ("g5", "f5", False)
    assert unit(play(hidden_at("g5"), Cast(1)), "e5", "red").life == 145
    striking = hidden_at("g5")
    skip_to(striking, "e5")
    assert unit(striking, "e5", "red") is None
    assert unit(play(striking, Attack("h5")), "e5", "red")
