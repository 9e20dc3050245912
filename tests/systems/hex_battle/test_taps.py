"""What each tap comes to. A tap with a colon or no digit is a control; any other is a cell."""

import pytest
from msgspec.structs import replace

from components.hex_battle.actions import Attack, Cast, Defend, Drink, Move, Skip, Wait
from components.hex_battle.content import Harm, Heal
from components.hex_battle.view import Aim
from components.selection import Reading, Tap
from tests.systems.hex_battle.positions import (
    ability,
    at_enemy,
    battle,
    blue,
    both_seats,
    red,
    side_of,
)

STRIKE, MEND, BLAST = at_enemy(Harm(100), range=1), ability(Heal(1)), ability(Harm(100), target="area", range=2)


def tap(seat, *taps):
    """The reading of the last one."""
    for it in taps:
        reading = seat.tap(Tap(control=it) if ":" in it or it.isalpha() else Tap(it))
    return reading


def seated(*others, **stats):
    """e5 is active, with a friend on d5, an enemy on f5 and another far off. Its second slot is selected."""
    units = blue("e5", STRIKE, MEND, BLAST, **stats), blue("d5"), red("f5"), red("k9"), *others
    seat = battle(*units, potions={"blue": ("salve",)}).seat("blue")
    assert tap(seat, "select:2") == Reading(Aim(2))
    return seat


AIMS = [
    ("e4", Move("e4")),
    ("f5", Attack("f5")),
    ("wait", Wait()),
    ("defend", Defend()),
    ("skip", Skip()),
    ("item:salve", Drink("salve")),
    ("activate", Cast(2)),
    ("slot:2", Cast(2)),
]


@pytest.mark.parametrize(("first", "action"), AIMS)
@pytest.mark.parametrize("confirm", [False, True])
def test_a_first_tap_aims_and_the_same_again_or_confirm_plays(first, action, confirm):
    seat = seated()
    before = seat.view
    assert (tap(seat, first), seat.view) == (Reading(Aim(2, action=action)), before)
    assert tap(seat, "confirm" if confirm else first) == Reading(Aim(2), action)
    assert seat.view != before


@pytest.mark.parametrize(
    ("taps", "choice"),
    [
        ("f5 cancel", Aim(2)),
        ("f5 e4", Aim(2)),
        ("f5 a1", Aim(2)),
        ("defend e4", Aim(2)),
        ("slot:2 e4", Aim(2)),
        ("confirm", Aim(2)),
        ("e4 e3", Aim(2, action=Move("e3"))),
        ("e4 f5", Aim(2, action=Attack("f5"))),
        ("defend skip", Aim(2, action=Skip())),
        ("f5 d5", Aim(2, inspected="d5")),
        ("f5 select:3", Aim(3)),
    ],
)
def test_a_tap_elsewhere_cancels_or_aims_anew(taps, choice):
    assert tap(seated(), *taps.split()) == Reading(choice)


@pytest.mark.parametrize(
    ("taps", "choice"),
    [
        ("d5", Aim(2, inspected="d5")),
        ("d5 d5", Aim(2)),
        ("d5 e5", Aim(2, inspected="e5")),
        ("inspect:k9", Aim(2, inspected="k9")),
        ("inspect:k9 inspect:k9", Aim(2)),
        ("f5 inspect:a:b", Aim(2, inspected="a:b")),
    ],
)
def test_a_tap_on_a_friend_or_a_card_inspects_it_and_another_puts_it_away(taps, choice):
    assert tap(seated(), *taps.split()) == Reading(choice)


@pytest.mark.parametrize(
    ("taps", "choice", "code"),
    [
        ("a1", Aim(2), "too_far"),
        ("k9", Aim(2, inspected="k9"), "out_of_range"),
        ("item:tonic", Aim(2), "no_item"),
        ("slot:4", Aim(2), "no_ability"),
        ("select:4", Aim(2), "no_ability"),
        ("slot:1 k9", Aim(1), "out_of_range"),
        ("slot:1 d5", Aim(1), "no_enemy"),
        ("slot:3 k9", Aim(3), "out_of_range"),
        ("e4 e4 wait", Aim(1), "too_late_to_wait"),
        ("f5 f5 slot:3", Aim(3), "acted"),
    ],
)
def test_a_refused_tap_says_why(taps, choice, code):
    assert tap(seated(), *taps.split()) == Reading(choice, refusal=code)


@pytest.mark.parametrize(
    ("taps", "reading"),
    [
        ("slot:1", Reading(Aim(1, armed=True))),
        ("select:3 activate", Reading(Aim(3, armed=True))),
        ("slot:3 slot:3", Reading(Aim(3))),
        ("slot:1 slot:3", Reading(Aim(3, armed=True))),
        ("slot:3 cancel", Reading(Aim(3))),
        ("slot:3 defend", Reading(Aim(3, action=Defend()))),
        ("slot:1 slot:2", Reading(Aim(2, action=Cast(2)))),
        ("slot:2 e5", Reading(Aim(2), Cast(2))),
        ("slot:1 f5", Reading(Aim(1, True, Cast(1, "f5")))),
        ("slot:1 f5 f5", Reading(Aim(1), Cast(1, "f5"))),
        ("slot:3 f5 e3", Reading(Aim(3, True, Cast(3, "e3")))),
        ("slot:3 f5 e3 e3", Reading(Aim(3), Cast(3, "e3"))),
    ],
)
def test_an_ability_with_a_target_is_armed_and_then_aimed(taps, reading):
    assert tap(seated(), *taps.split()) == reading


@both_seats
def test_out_of_its_turn_a_side_can_only_inspect(own, foe):
    seat = battle(own("a1"), foe("b1")).seat(side_of(foe))
    assert [tap(seat, it) for it in ("a1", "c1", "skip", "skip")] == [Reading(Aim())] * 4
    assert (tap(seat, "inspect:a1"), seat.marks()) == (Reading(Aim(inspected="a1")), {})


@pytest.mark.parametrize(("arming", "action"), [((), Attack("f5", via="e5")), (("slot:1",), Cast(1, "f5", via="e5"))])
@pytest.mark.parametrize("last", ["f5", "e6"])
def test_a_distant_enemy_is_walked_up_to_and_another_lit_hex_chooses_from_where(arming, action, last):
    seat = battle(blue("c5", STRIKE), red("f5")).seat("blue")
    assert tap(seat, *arming, "f5") == Reading(Aim(1, bool(arming), action))
    assert tap(seat, "e6") == Reading(Aim(1, bool(arming), replace(action, via="e6")))
    assert tap(seat, last) == Reading(Aim(), replace(action, via="e6"))


def test_a_hex_from_which_it_cannot_strike_cancels():
    assert tap(battle(blue("c5"), red("f5")).seat("blue"), "f5", "d5") == Reading(Aim())


@pytest.mark.parametrize(("target", "via"), [("f1", "c1"), ("h1", "d1"), ("k1", "e1")])
@pytest.mark.parametrize("armor", [0, 90])
def test_an_engaged_archer_is_offered_the_nearest_step_from_which_its_shot_does_best(target, via, armor):
    match = battle(blue("b1", style="ranged"), red("a1"), red(target, armor=armor), size=(11, 1))
    assert tap(match.seat("blue"), target).choice.action == Attack(target, via)


def test_a_hybrid_unit_is_offered_a_shot_rather_than_a_blow_that_draws_a_retaliation():
    match = battle(blue("a1", style="hybrid", speed=5), red("f1"), size=(11, 1))
    assert tap(match.seat("blue"), "f1").choice.action == Attack("f1", via="c1")


@pytest.mark.parametrize("target", ["area", "hex"])
def test_an_ability_aimed_at_a_hex_out_of_range_is_walked_up_to_as_well(target):
    seat = battle(blue("a1", ability(Harm(100), target=target, range=2)), red("k1"), size=(11, 1)).seat("blue")
    assert tap(seat, "slot:1", "g1") == Reading(Aim(1), refusal="out_of_range")
    assert tap(seat, "slot:1", "e1") == Reading(Aim(1, True, Cast(1, "e1", via="c1")))
    assert tap(seat, "d1") == Reading(Aim(1, True, Cast(1, "e1", via="d1")))
    assert tap(seat, "e1") == Reading(Aim(), Cast(1, "e1", via="d1"))


def test_the_walk_that_is_offered_keeps_the_user_out_of_its_own_blast():
    blast = ability(Harm(100), target="area", range=2, radius=1)
    seat = battle(blue("a1", blast), red("e1", armor=90), size=(11, 1)).seat("blue")
    assert tap(seat, "slot:1", "e1").choice.action == Cast(1, "e1", via="c1")


def cornered(style="hybrid", **foe):
    return battle(blue("d1", style=style), red("e1", **foe), red("k1"), size=(11, 1)).seat("blue")


@pytest.mark.parametrize(
    ("style", "foe", "via"),
    [("hybrid", {}, "c1"), ("ranged", {}, "c1"), ("melee", {}, None), ("hybrid", {"life": 50, "armor": 30}, None)],
)
def test_a_shooter_next_to_its_target_is_offered_a_step_back_unless_the_blow_does_better(style, foe, via):
    assert tap(cornered(style, **foe), "e1").choice.action == Attack("e1", via)


def test_a_shooter_may_choose_another_hex_or_the_blow_from_where_it_stands():
    seat = cornered()
    assert tap(seat, "e1", "b1") == Reading(Aim(action=Attack("e1", "b1")))
    assert tap(seat, "d1") == Reading(Aim(action=Attack("e1")))
    assert seat.marks() == {"b1": "move", "c1": "move", "d1": "selected", "e1": "aimed"}
    assert tap(seat, "c1") == Reading(Aim(action=Attack("e1", "c1")))
    assert tap(seat, "d1", "d1") == Reading(Aim(), Attack("e1"))
