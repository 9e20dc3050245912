"""What a side does tells its enemy nothing of where its hidden units stand, or of which one acts."""

import msgspec
import pytest
from msgspec.structs import replace

from components.hex_battle.actions import Cast, Move, Skip
from components.hex_battle.events import AbilityUsed, Moved, StatusGained, Summoned
from components.hex_battle.state import Status
from systems.hex_battle.targeting import is_hostile
from tests.systems.hex_battle.elsewhere import CONTENT, DEEDS, everywhere, scene
from tests.systems.hex_battle.positions import HIDDEN, battle, blue, legal, play, red, refusal, told, unit


def known_to_red(match):
    return msgspec.json.encode([match.view("red"), match.events("red")])


def in_plain_sight(match):
    """What nothing could hide: a leap that lands aside, say, or who was near enough to be healed."""
    return repr([(it.at, it.life, it.armor, [s.name for s in it.statuses]) for it in match.view("red").units])


QUIET = ("walk", "drink", *(name for name, it in CONTENT.abilities.items() if not is_hostile(it)))
"""What a unit can do and stay hidden."""


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "deed"), [*(("lurker", it) for it in DEEDS), *(("user", it) for it in QUIET)])
def test_the_enemy_learns_the_same_wherever_a_unit_stands_that_stays_hidden(name, deed):
    match, action = scene(deed, blue, user_hides=name == "user")
    at_it = name == "lurker" and deed in CONTENT.abilities and CONTENT.abilities[deed].target == "ally"
    known = {}
    for other, cell in everywhere(match, name):
        if not refusal(other, Cast(1, cell) if at_it else action) and unit(other, name, "red") is None:
            known.setdefault(in_plain_sight(other), set()).add(known_to_red(other))
    assert known
    assert [len(it) for it in known.values()] == [1] * len(known)


def test_the_enemy_is_not_told_the_hex_of_a_hidden_friend_that_is_healed():
    match = play(battle(blue("a1", "stitch"), blue("c1", statuses=[HIDDEN]), red("k9"), content=CONTENT), Cast(1, "c1"))
    used = AbilityUsed("a1", "stitch", "Stitch", "c1", ("c1",), 2)
    assert [match.events(it, 2) for it in ("blue", "all", "red")] == [[used], [used], [replace(used, to="a1", area=())]]


def test_the_enemy_is_not_told_where_a_unit_leaps_once_it_has_hidden():
    events = told(battle(blue("a1", "smoke"), red("k9"), content=CONTENT), Cast(1, "c2"), viewer="red")
    assert (events[0].to, events[0].area, events[1:]) == ("a1", (), [StatusGained("a1", Status("hidden", 2))])


def sneak(name):
    return battle(blue("a1", name, statuses=[HIDDEN]), blue("b1"), red("k9"), content=CONTENT)


def test_the_enemy_is_not_told_who_summoned_from_hiding():
    match = play(sneak("raise_hound"), Cast(1, "a2"))
    summoned = Summoned("bone_hound#1", "a1", unit(match, "bone_hound#1"))
    assert (match.events("blue")[-1], match.events("red", 2)) == (summoned, [replace(summoned, by=None)])


def test_a_status_given_from_hiding_names_no_giver():
    assert told(sneak("ward"), Cast(1, "b1"), viewer="red") == [StatusGained("b1", Status("shielded", 2, 50, None))]


def test_the_enemy_sees_no_detour_round_a_hidden_friend():
    match = play(battle(blue("a1"), blue("b1", statuses=[HIDDEN]), red("k9")), Move("c1"))
    walks = {it: (match.events(it, 2), unit(match, "a1", it).steps) for it in ("blue", "red")}
    assert walks == {
        "blue": ([Moved("a1", ("a1", "a2", "b2", "c1"), "walk")], 3),
        "red": ([Moved("a1", ("a1", "b1", "c1"), "walk")], 2),
    }
    assert unit(play(match, *[Skip()] * 3), "a1", "red").steps == 0


def test_no_walk_shows_where_a_hidden_friend_stands():
    match, _ = scene("walk", blue)
    for move in legal(match, Move):
        others = (other for other, _ in everywhere(match, "lurker") if not refusal(other, move))
        assert len({known_to_red(other) for other in others}) == 1


def test_the_walk_that_the_enemy_is_shown_goes_round_its_own_hidden_units():
    match = battle(blue("a1"), blue("k1", statuses=[HIDDEN]), red("c1", statuses=[HIDDEN]))
    assert told(match, Move("d1"), viewer="red")[0] == Moved("a1", ("a1", "b1"), "walk")
