"""What `advanced` adds: walks that end beside an enemy, pushes that hurt, abilities that fade or are announced."""

import esper
import pytest

from components.hex_battle.actions import Attack, Cast, Defend, Move, Skip, Wait
from components.hex_battle.content import Harm, Inflict, Push
from components.hex_battle.events import AbilityUsed, Announced, CalledOff, Hit, Revealed
from components.hex_battle.state import Blow
from tests.systems.hex_battle.positions import (
    HIDDEN,
    ability,
    at_enemy,
    battle,
    blue,
    both_seats,
    drawn,
    hurt,
    legal,
    lives,
    play,
    red,
    told,
    unit,
)


def past_the_guard(own, foe, advanced=True, walker=None, guard=None):
    """The hexes of the first rank that a fast walker reaches, with a guard beside c1 and d1."""
    walls = [f"{file}2" for file in "abdefg"]
    units = own("a1", speed=6, **walker or {}), foe("c2", **guard or {})
    return sorted(it.to for it in legal(battle(*units, size=(7, 2), obstacles=walls, advanced=advanced), Move))


ALL_THE_WAY = ["b1", "c1", "d1", "e1", "f1", "g1"]


@both_seats
def test_a_walk_ends_on_coming_next_to_an_enemy(own, foe):
    assert past_the_guard(own, foe) == ["b1", "c1"]


def test_no_walk_is_ended_under_the_classic_rules_by_a_hidden_enemy_or_for_one_who_slips_by():
    assert past_the_guard(blue, red, advanced=False) == ALL_THE_WAY
    assert past_the_guard(blue, red, guard={"statuses": [HIDDEN]}) == sorted(["c2", *ALL_THE_WAY])
    assert past_the_guard(blue, red, walker={"passives": ("slips_by",)}) == ALL_THE_WAY


def test_a_friend_ends_no_walk():
    assert Move("e1") in legal(battle(blue("a1", speed=4), blue("c2"), red("k9"), advanced=True), Move)


def test_a_unit_beside_an_enemy_walks_away_freely_but_round_it_only_one_step():
    match = battle(blue("d1"), red("c2"), size=(7, 2), obstacles=[f"{it}2" for it in "abdefg"], advanced=True)
    assert sorted(it.to for it in legal(match, Move)) == ["c1", "e1", "f1", "g1"]


def pushed(*others, push=None, target="f5", **options):
    match = battle(
        blue("e5", at_enemy(push or Push(2))), red(target, armor=50), *others, **{"advanced": True} | options
    )
    return [(it.target, it.cause, it.life_lost) for it in told(match, Cast(1, target), only=Hit)]


@pytest.mark.parametrize(
    "stop", [{"obstacles": ("g5",)}, {"obstacles": ("h5",)}, {"terrain": drawn(water="h5")}, {"size": (7, 9)}]
)
def test_a_push_that_a_wall_water_or_the_edge_stops_deals_twenty(stop):
    assert pushed(**stop) == [("f5", "collision", 20)]


@pytest.mark.parametrize("other", [blue, red])
def test_a_push_into_a_unit_hurts_both(other):
    assert pushed(other("h5", resist={"physical": 50})) == [("f5", "collision", 20), ("h5", "collision", 10)]


def test_a_push_that_runs_its_length_a_pull_and_a_classic_push_hurt_nobody():
    assert pushed(obstacles=("i5",)) == []
    assert pushed(push=Push(3, pull=True), target="h5", obstacles=("f5",)) == []
    assert pushed(obstacles=("g5",), advanced=False) == []


def test_a_steadfast_unit_is_not_crushed_against_a_wall():
    match = battle(blue("e5", at_enemy(Push())), red("f5", passives=("steadfast",)), obstacles=("g5",), advanced=True)
    assert lives(play(match, Cast(1, "f5")))["f5"] == 200


def test_a_push_into_a_hidden_unit_finds_and_hurts_it():
    match = battle(blue("e5", at_enemy(Push())), red("f5"), red("g5", statuses=[HIDDEN]), advanced=True)
    assert unit(play(match, Cast(1, "f5")), "g5", "blue").life == 180


@pytest.mark.parametrize(
    ("target", "advanced", "lost"), [("e1", True, 50), ("f1", True, 45), ("h1", True, 35), ("h1", False, 50)]
)
def test_an_ability_loses_a_tenth_for_each_hex_beyond_four(target, advanced, lost):
    match = battle(blue("a1", at_enemy(Harm(100))), red(target), advanced=advanced)
    assert lives(play(match, Cast(1, target)))[target] == 200 - lost


METEOR = ability(Harm(200), target="area", range=4, radius=1, announced=True, cost=2)


def marked(own=blue, foe=red, foes_trick=(), advanced=True, **stats):
    match = battle(own("a1", METEOR, **stats), foe("d1", *foes_trick, style="ranged"), own("k9"), advanced=advanced)
    return play(match, Cast(1, "d1"), Defend())


@both_seats
def test_an_announced_ability_is_paid_and_marked_now_and_lands_as_its_users_next_turn_starts(own, foe):
    match = marked(own, foe)
    area = ("c1", "d1", "e1", "c2", "d2")
    assert Announced("a1", "a1_1", "Trick", "d1", area, 1) in match.events(foe.__name__)
    assert (match.view(foe.__name__).blows, lives(match)["d1"]) == ((Blow("a1", 1, "d1", area),), 200)
    assert len(esper.get_component(Blow)) == 1
    assert told(match, Skip(), Skip(), only=AbilityUsed) == [AbilityUsed("a1", "a1_1", "Trick", "d1", area, 1)]
    assert (lives(match)["d1"], match.view("all").blows, unit(match, "a1").acted) == (100, (), False)


def test_whoever_steps_out_of_the_marked_hexes_is_spared_and_whoever_steps_in_is_not():
    assert lives(play(marked(), Move("g1"), Skip(), Skip()))["d1"] == 200
    match = battle(blue("a1", METEOR), red("d1"), blue("b1"), advanced=True)
    assert lives(play(match, Cast(1, "d1"), Defend(), Skip(), Move("c1"), Skip()))["b1"] == 100


def test_a_blow_does_not_land_in_the_turn_that_announced_it_even_after_a_wait():
    match = battle(blue("a1", METEOR), red("d1"), advanced=True)
    assert lives(play(match, Wait(), Skip(), Cast(1, "d1")))["d1"] == 200
    assert lives(play(match, Defend()))["d1"] == 100


@pytest.mark.parametrize(("action", "stats"), [(Cast(1, "a1"), {}), (Attack("a1"), hurt(1))], ids=["stunned", "killed"])
def test_a_blow_is_called_off_if_its_user_is_stunned_or_killed(action, stats):
    match = marked(foes_trick=[at_enemy(Inflict("stunned"))], **stats)
    assert told(match, action, Skip(), Skip(), only=CalledOff) == [CalledOff("a1", "a1_1", "Trick")]
    assert (lives(match)["d1"], match.view("all").blows) == (200, ())


def test_a_blow_that_costs_the_next_turn_still_lands_in_it():
    heavy = ability(Harm(200), target="area", range=4, announced=True, exhausts=True)
    match = play(battle(blue("a1", heavy), red("d1"), advanced=True), Cast(1, "d1"), Defend(), Skip())
    assert (lives(match)["d1"], match.view("all").active, match.view("all").round) == (100, "d1", 2)


def test_announcing_gives_a_hidden_unit_away():
    match = battle(blue("a1", METEOR, statuses=[HIDDEN]), red("d1"), advanced=True)
    assert [type(it) for it in told(match, Cast(1, "d1"), viewer="red")] == [Revealed, Announced]


def test_a_landing_blow_can_end_the_battle():
    match = battle(blue("a1", METEOR), red("d1", life=100), advanced=True)
    assert play(match, Cast(1, "d1"), Skip(), Skip()).result.winner == "blue"


def test_the_forecast_of_an_announced_ability_tells_what_would_come_later():
    foretold = battle(blue("a1", METEOR), red("d1"), advanced=True).seat("blue").forecast(Cast(1, "d1"))
    assert (foretold.life, foretold.fates, [(it.unit, it.life_change) for it in foretold.later]) == (
        0,
        (),
        [("d1", -100)],
    )


def test_under_the_classic_rules_an_announced_ability_lands_at_once():
    match = marked(advanced=False)
    assert (lives(match)["d1"], match.view("all").blows) == (100, ())
