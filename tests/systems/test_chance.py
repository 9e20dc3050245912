from collections import Counter

from components.core import Dice
from systems.chance import mix, roll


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
