"""A puzzle's terms, and its solver."""

import random

import pytest

from components.core import Outcome
from components.hex_battle.actions import Attack, Cast, Defend, Drink, Move, Skip, Wait
from components.hex_battle.content import Harm, Inflict, Push, Stealth
from components.hex_battle.events import Hit
from components.hex_battle.missions import Mission
from systems.hex_battle.puzzles.position import Position
from systems.hex_battle.puzzles.solver import Solver
from systems.opponent import Budget
from systems.refusal import BadScenario
from tests.systems.hex_battle.positions import ability, at_enemy, battle, blue, drawn, hurt, play, red, told


def puzzle(*units, **options):
    return battle(*units, **{"size": (4, 1), "win_within": 1} | options)


def is_lost(match, positions=10_000, viewer="blue"):
    return match.mode.rules.is_lost(match.view(viewer), Budget(positions))


@pytest.mark.parametrize("rounds", [1, 2])
def test_blue_loses_when_the_round_ends_unwon(rounds):
    match = play(puzzle(blue("a1"), red("d1"), win_within=rounds), *[Skip()] * (2 * rounds - 1))
    assert match.result is None
    assert play(match, Skip()).result == Outcome("red", "destroy")


def test_a_ward_that_lasts_through_the_round_wins_it():
    match = puzzle(blue("a1"), red("d1"), mission=Mission("protect", unit="a1"))
    assert play(match, Skip(), Skip()).result == Outcome("blue", "protect")


@pytest.mark.parametrize(("rounds", "chance"), [(1, 0), (None, 20)])
def test_defend_never_blocks_in_a_puzzle(rounds, chance):
    match = puzzle(red("a1"), blue("b1"), block_chance=20, win_within=rounds)
    assert told(match, Defend(), Attack("a1"), only=Hit)[0].block_chance == chance


@pytest.mark.parametrize(
    ("foe", "options", "place", "cause"),
    [
        (red("d1", passives=("block",)), {}, ("units", 1), "no dice, but unit 'd1' has the passive 'block'"),
        (red("d1", passives=("evasion",)), {}, ("units", 1), "the passive 'evasion'; list its passives without"),
        (red("d1", ability(Inflict("evasive"))), {}, ("units", 1), "no dice, but unit 'd1' has the ability"),
        (red("d1", ability(Stealth())), {}, ("units", 1), "nobody hides"),
        (red("d1"), {"side_passives": {"red": ("block",)}}, ("side_passives", "red", 0), "no dice"),
        (red("d1"), {"block_chance": 50}, ("rules", "block_chance"), "Defend never blocks"),
        (red("d1"), {"potions": {"red": ("salve",)}}, ("potions", "red"), "red has none"),
        (red("d1"), {"placing": {"blue": ("a1", "b1")}}, ("placing",), "one position"),
        (red("d1"), {"mission": Mission("destroy", "red")}, ("mission", "side"), "must be blue's"),
        (red("d1"), {"mission": Mission("destroy", rounds=3)}, ("mission", "rounds"), "but win_within is 1"),
    ],
)
def test_a_faulty_puzzle_is_refused_with_its_cause(foe, options, place, cause):
    with pytest.raises(BadScenario, match=cause) as fault:
        puzzle(blue("a1"), foe, **options)
    assert fault.value.place == place
    puzzle(blue("a1"), foe, **options, win_within=None)


def test_undo_goes_back_over_a_friends_turn_but_not_once_red_is_to_act():
    match = play(puzzle(blue("a1"), blue("b1"), red("d1")), Skip())
    match.undo("blue")
    assert match.view("blue").active == "a1"
    assert not play(match, Skip(), Skip()).can_undo("blue")


def test_it_is_lost_only_when_that_is_proved():
    units = blue("a1"), red("d1", **hurt(50), speed=1)
    assert not is_lost(puzzle(*units, size=(4, 2)))
    spoilt = play(puzzle(*units, size=(4, 2)), Move("b1"))
    assert is_lost(spoilt)
    assert not is_lost(spoilt, positions=0)
    assert not is_lost(play(puzzle(*units, size=(4, 2), win_within=None), Move("b1")))


def test_a_win_that_needs_reds_help_is_none_and_every_level_finds_the_reply():
    """Blue's blow takes 50, or 35 from one that defends, so red must pass over an easy kill."""
    units = blue("a1"), blue("c1", **hurt(10), damage=200), red("b1", **hurt(50))
    match = play(puzzle(*units, size=(3, 1)), Wait(), Skip())
    assert is_lost(match)
    for level in "recruit", "veteran", "master":
        game = match.fork(2, {"blue": "master", "red": level})
        game.play_ais()
        assert game.result.winner == "red"


def test_red_reckons_with_blues_potions_and_each_is_drunk_once():
    units = blue("a1", **hurt(40)), red("b1")
    match = puzzle(*units, size=(2, 1), mission=Mission("hold_out"), potions={"blue": ("salve",)})
    assert match.ask_for_hint("blue").decide() == Drink("salve")
    assert not is_lost(match, viewer="red")
    assert Position.of(match.view("blue")).after(Drink("salve")).potions == ()
    assert is_lost(puzzle(*units, size=(2, 1), mission=Mission("hold_out")))


def test_a_foe_that_will_burn_to_death_is_not_given_up_on():
    torch = at_enemy(Inflict("burning", 1, 30))
    assert not is_lost(play(puzzle(blue("a1", torch), red("d1", **hurt(30))), Cast(1, "d1")))


def by_brute_force(match):
    """Whether blue wins, on the real processors, with no table and no short cut."""
    if match.result:
        return match.result.winner == "blue"
    [side], last = match.to_act, len(match.history.steps) - 1
    ends = (by_brute_force(play(match.fork(last), action)) for action in match.seat(side).legal())
    return any(ends) if side == "blue" else all(ends)


@pytest.mark.sweep
def test_the_solver_agrees_with_brute_force():
    verdicts = []
    for seed in range(12):
        dice = random.Random(seed)
        first, second, third = dice.sample(["a1", "b1", "c1", "d1"], 3)
        shove = at_enemy(Harm(50), Push(1), range=1)
        units = [blue(first, shove, speed=1), blue(second, speed=1), red(third, **hurt(dice.randint(60, 120)), speed=1)]
        dice.shuffle(units)
        match = puzzle(*units, advanced=True, terrain=drawn((4, 1), fire="d1"))
        verdicts.append(Solver(Budget(10_000)).is_won(Position.of(match.view("blue"))))
        assert verdicts[-1] == by_brute_force(match), seed
    assert set(verdicts) == {True, False}
