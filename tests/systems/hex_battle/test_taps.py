from components.hex_battle.actions import Attack, Cast, Defend
from components.selection import Tap
from tests.systems.hex_battle.positions import battle, blue, red


def test_the_first_tap_aims_the_second_commits_and_one_elsewhere_cancels():
    seat = battle(blue("a1"), red("b1")).seat("blue")
    assert seat.tap(Tap("b1")).action is None
    assert seat.tap(Tap("k9")).choice.action is None
    assert [seat.tap(Tap("b1")).action for _ in range(2)] == [None, Attack("b1")]
    assert [seat.tap(Tap(control="defend")).action for _ in range(2)] == [None, Defend()]


def test_a_distant_enemy_offers_a_choice_of_hexes_to_strike_from():
    seat = battle(blue("c5"), red("f5")).seat("blue")
    assert seat.tap(Tap("f5")).choice.action == Attack("f5", via="e5")
    assert seat.marks() == {"c5": "selected", "e5": "chosen", "e4": "tiring", "e6": "tiring", "f5": "aimed"}
    seat.tap(Tap("e6"))
    assert seat.tap(Tap("f5")).action == Attack("f5", via="e6")


def test_an_ability_lights_its_targets_and_a_refused_tap_says_why():
    seat = battle(blue("a1", abilities=("backstab",)), red("b1"), red("k9")).seat("blue")
    seat.tap(Tap(control="activate"))
    assert seat.marks() == {"a1": "selected", "b1": "target"}
    assert seat.tap(Tap("k9")).refusal == "out_of_range"
    seat.tap(Tap(control="slot:1"))
    assert [seat.tap(Tap("b1")).action for _ in range(2)] == [None, Cast(1, "b1")]
