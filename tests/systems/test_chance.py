from collections import Counter

import pytest

from components.core import Dice
from systems.chance import mix, roll, shuffled


def test_mixing_matches_splitmix64_so_a_seed_is_the_same_game_everywhere():
    first_output_for_seed_zero = 0xE220A8397B1DCDAF
    assert mix(0) == first_output_for_seed_zero >> 1


def test_dice_rebuilt_from_their_fields_roll_on_the_same():
    dice = Dice(7)
    roll(dice, 100)
    copy = Dice(dice.seed, dice.rolls)
    assert [roll(copy, 100) for _ in range(10)] == [roll(dice, 100) for _ in range(10)]


def test_the_dice_are_fair():
    dice = Dice(1)
    faces = Counter(roll(dice, 6) for _ in range(6000))
    assert sorted(faces) == list(range(6))
    assert all(900 < count < 1100 for count in faces.values())


@pytest.mark.parametrize(
    ("numbers", "mixed"),
    [((1, 2), 6804074658870690613), ((2, 1), 8085905411993364802), ((-(2**63), 5, 2**64), 2897282159799088712)],
)
def test_each_number_is_mixed_into_the_state_that_the_last_one_left(numbers, mixed):
    assert mix(*numbers) == mixed


def test_a_seed_fixes_the_rolls():
    dice = Dice(7)
    assert ([roll(dice, 100) for _ in range(5)], dice) == ([28, 93, 16, 1, 15], Dice(7, rolls=5))


def test_a_seed_fixes_a_shuffle_which_takes_one_roll_for_each_item_and_leaves_the_original():
    dice, letters = Dice(7), list("abcdef")
    assert ("".join(shuffled(letters, dice)), dice.rolls, letters) == ("ceabfd", 6, list("abcdef"))
