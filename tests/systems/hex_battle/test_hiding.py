"""Hidden units: what their enemy is not told, and how they are found."""

import msgspec
import pytest
from msgspec.structs import replace

from components.hex_battle.actions import Attack, Cast, Defend, Drink, Move, Skip, Wait
from components.hex_battle.content import Dash, Harm, Heal, Inflict, Mend, Push, Recharge, Stealth
from components.hex_battle.events import (
    AbilityUsed,
    Died,
    Healed,
    Hit,
    ItemUsed,
    Mended,
    Moved,
    Recharged,
    Revealed,
    StatusEnded,
    StatusGained,
    TurnBegan,
    TurnLost,
    Waited,
)
from components.hex_battle.state import Status
from tests.systems.hex_battle.positions import (
    HIDDEN,
    ability,
    at_enemy,
    battle,
    blue,
    both_seats,
    legal,
    play,
    red,
    refusal,
    side_of,
    statuses,
    told,
    unit,
)

VANISH = ability(Stealth(2))


def found(events):
    return [(event.unit, event.cause) for event in events if isinstance(event, Revealed)]


@both_seats
def test_a_hidden_unit_is_absent_from_the_enemys_view_and_no_other(own, foe):
    match = battle(own("a1", VANISH), foe("k9"))
    assert told(match, Cast(1), viewer=side_of(foe))[1:] == [StatusGained("a1", Status("hidden", 2))]
    for viewer in side_of(own), "all":
        view = match.view(viewer)
        assert ([it.hidden for it in view.units], view.active, view.sequence) == ([True, False], "a1", ("a1", "k9"))
    view = match.view(side_of(foe))
    assert ([it.name for it in view.units], view.active, view.sequence) == (["k9"], None, ("k9",))
    assert (view.to_act, view.slots) == (side_of(own), ())


@both_seats
@pytest.mark.parametrize(
    ("actions", "kinds"),
    [
        ((Move("b1"),), {Moved}),
        ((Wait(),), {Waited}),
        ((Defend(), Skip()), {StatusGained, TurnBegan, StatusEnded}),
        ((Drink("salve"),), {ItemUsed, Healed}),
        ((Cast(1),), {AbilityUsed, Mended, Recharged, StatusGained, Hit}),
        ((Cast(2, "c1"),), {AbilityUsed, Moved}),
        ((Cast(3), Skip(), Skip()), {AbilityUsed, StatusGained, TurnBegan, TurnLost, StatusEnded}),
    ],
)
def test_the_enemy_is_told_nothing_that_a_hidden_unit_does(own, foe, actions, kinds):
    tricks = (
        ability(Mend(5), Recharge(), Inflict("hasted"), life_cost=5),
        ability(Dash(), target="hex", range=2),
        ability(Heal(1), exhausts=True),
    )
    sneak = own("a1", *tricks, life=100, max_life=100 + 70 * (Healed in kinds), max_armor=9, statuses=[HIDDEN])
    match = battle(sneak, foe("k9"), potions={side_of(own): ("salve",)})
    play(match, *actions)

    def heard(viewer):
        return {type(event) for event in match.events(viewer, 2) if "'a1'" in repr(event)}

    assert (heard(side_of(foe)), heard(side_of(own)), heard("all")) == (set(), kinds, kinds)
    assert unit(match, "a1").hidden


def test_where_a_hidden_unit_stands_changes_nothing_that_its_enemy_can_know():
    def known(cell):
        seeker = red("h5", ability(Harm(100), radius=1), style="ranged")
        seat = play(battle(blue("e5", VANISH), seeker, blue("a1")), Cast(1), Move(cell)).seat("red")
        return msgspec.json.encode([seat.view, seat.events(), seat.legal(), seat.marks(), seat.forecast(Cast(1))])

    assert known("g5") == known("c5")


@pytest.mark.parametrize("action", [Attack("b1"), Cast(1, "b1")])
def test_a_hidden_enemy_cannot_be_singled_out(action):
    assert refusal(battle(blue("a1", at_enemy(Harm(100))), red("b1", statuses=[HIDDEN])), action) == "no_enemy"


@pytest.mark.parametrize("action", [Attack("b1"), Cast(1, "b1")])
def test_a_hidden_unit_shows_itself_as_it_attacks(action):
    match = battle(blue("a1", at_enemy(Inflict("rooted")), statuses=[HIDDEN, Status("hasted", 2, 1)]), red("b1"))
    shown = replace(unit(match, "a1"), hidden=False, statuses=(Status("hasted", 2, 1),))
    events = told(match, action, viewer="red")
    assert events[0] == Revealed("a1", "attacked", shown)
    assert events == match.events("blue", 2)
    assert statuses(match, "a1") == {"hasted"}


def test_an_ability_can_strike_and_then_hide_its_user_again():
    match = battle(blue("a1", at_enemy(Harm(100), Stealth(1, on="self")), statuses=[HIDDEN]), red("b1"))
    assert found(told(match, Cast(1, "b1"))) == [("a1", "attacked")]
    assert (unit(match, "a1", "red"), unit(match, "b1", "blue").life) == (None, 150)


@both_seats
@pytest.mark.parametrize(("at", "walked"), [("b1", ("a1",)), ("c1", ("a1", "b1")), ("d1", ("a1", "b1", "c1"))])
def test_a_walk_into_a_hidden_unit_stops_before_it_and_finds_it(own, foe, at, walked):
    match = battle(own("a1"), foe(at, statuses=[HIDDEN]))
    events = told(match, Move("d1"), viewer=side_of(own))
    assert events[:-1] == ([Moved("a1", walked, "walk")] if len(walked) > 1 else [])
    assert events[-1] == Revealed(at, "bumped", unit(match, at, side_of(own)))
    assert (unit(match, "a1").at, unit(match, "a1").steps, legal(match, Move)) == (walked[-1], len(walked) - 1, [])


def test_walking_past_a_hidden_unit_does_not_find_it():
    assert not found(told(battle(blue("a1"), red("b2", statuses=[HIDDEN])), Move("c1")))


def test_a_hidden_friend_is_walked_around():
    match = battle(blue("a1"), blue("b1", statuses=[HIDDEN]), red("k9"))
    assert told(match, Move("c1")) == [Moved("a1", ("a1", "a2", "b2", "c1"), "walk")]


@pytest.mark.parametrize("action", [Attack("e1", via="d1"), Cast(1, "e1", via="d1")])
def test_a_unit_stopped_on_its_way_to_strike_keeps_its_action(action):
    match = play(battle(blue("a1", at_enemy(Harm(100))), red("c1", statuses=[HIDDEN]), red("e1")), action)
    assert (unit(match, "e1").life, unit(match, "a1").charges) == (200, 3)
    assert unit(play(match, Attack("c1")), "c1").life == 150


@pytest.mark.parametrize(("to", "lands"), [("d1", "c1"), ("b1", "a1")])
def test_a_leap_onto_a_hidden_enemy_finds_it_and_falls_short(to, lands):
    match = battle(blue("a1", ability(Dash(), target="hex", range=3, affects="allies")), red(to, statuses=[HIDDEN]))
    assert (found(told(match, Cast(1, to))), unit(match, "a1").at) == ([(to, "bumped")], lands)


@pytest.mark.parametrize(("lurker", "finds"), [(red, [("c1", "bumped")]), (blue, [])])
def test_a_leap_finds_a_hidden_enemy_but_no_friend_where_it_would_have_landed(lurker, finds):
    match = battle(blue("a1", at_enemy(Dash())), red("d1"), lurker("c1", statuses=[HIDDEN]))
    assert (found(told(match, Cast(1, "d1"))), unit(match, "a1").at) == (finds, "c2")


def test_a_push_into_a_hidden_unit_finds_it():
    match = battle(blue("a1", at_enemy(Push(3))), red("b1"), red("d1", statuses=[HIDDEN]))
    assert (found(told(match, Cast(1, "b1"))), unit(match, "b1").at) == ([("d1", "bumped")], "c1")


@pytest.mark.parametrize(
    ("effect", "names"), [(Harm(100), ["d5", "f5"]), (Inflict("rooted"), ["d5", "f5"]), (Heal(1), ["f5"])]
)
def test_an_area_finds_the_enemies_that_it_catches_and_the_friends_that_it_harms(effect, names):
    lurkers = blue("d5", statuses=[HIDDEN]), red("f5", statuses=[HIDDEN]), red("g5", statuses=[HIDDEN])
    events = told(battle(blue("e5", ability(effect, radius=1)), *lurkers), Cast(1))
    assert found(events) == [(name, "caught") for name in names]


@pytest.mark.parametrize(("life", "heard"), [(11, []), (10, [Revealed, Hit, Died])])
def test_poison_shows_a_hidden_unit_only_as_it_dies(life, heard):
    match = battle(blue("a1"), red("c1", life=life, statuses=[HIDDEN, Status("poisoned", 1, 10)]), red("k9"))
    events = told(match, Skip(), viewer="blue", only=Revealed | Hit | Died)
    assert [type(event) for event in events] == heard
    assert found(events) == [("c1", "caught")] * bool(heard)


def test_hiding_runs_out_with_its_last_turn():
    match = play(battle(blue("a1", VANISH), red("k9")), Cast(1))
    assert not found(told(match, *[Skip()] * 4))
    assert found(told(match, Skip(), viewer="red")) == [("a1", "expired")]
    assert statuses(match, "a1") == {"poised"}
