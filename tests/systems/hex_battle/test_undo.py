"""Undo tells nothing: what can be taken back goes the same wherever the hidden enemies stand."""

import msgspec
import pytest

from components.hex_battle.actions import Attack, Cast, Drink, Move
from components.hex_battle.events import Hit, Revealed, TurnBegan
from tests.systems.hex_battle.elsewhere import CONTENT, DEEDS, everywhere, scene
from tests.systems.hex_battle.positions import HIDDEN, battle, blue, play, red, refusal, told


def learnt(match, action):
    """Whether blue may take the action back, and all that it knows after it."""
    code = refusal(match, action)
    return match.can_undo("blue"), msgspec.json.encode([code, match.view("blue"), match.events("blue")])


@pytest.mark.sweep
@pytest.mark.parametrize("deed", DEEDS)
def test_what_can_be_undone_goes_the_same_wherever_the_hidden_enemy_stands(deed):
    match, action = scene(deed, red)
    offers, outcomes = map(set, zip(*(learnt(other, action) for other, _ in everywhere(match, "lurker")), strict=True))
    assert offers == {False} or (offers == {True} and len(outcomes) == 1)
    assert len([it for it in outcomes if b'"revealed"' not in it]) <= 1, "a search that fails says no more than that"


@pytest.mark.sweep
@pytest.mark.parametrize("deed", DEEDS)
def test_with_no_enemy_hidden_only_a_die_a_reveal_or_the_turns_end_is_final(deed):
    match, action = scene(deed, blue)
    events = told(match, action)
    dice = any(isinstance(it, Hit) and it.block_chance + it.evade_chance for it in events)
    assert match.can_undo("blue") == (not dice and not any(isinstance(it, TurnBegan | Revealed) for it in events))


def hunt(borne=(HIDDEN,)):
    witch = blue("e2", "witchfire", "stitch", "litany", item_ability="backstab")
    return battle(witch, red("e3"), red("k9", statuses=borne), content=CONTENT, potions={"blue": ("black_gall",)})


@pytest.mark.parametrize("action", [Cast(1, "c5"), Move("e1")])
def test_a_blind_throw_or_a_walk_is_final_while_an_enemy_hides(action):
    assert not play(hunt(), action).can_undo("blue")
    assert play(hunt(()), action).can_undo("blue")


@pytest.mark.parametrize("action", [Attack("e3"), Cast(2, "e2"), Cast(3), Cast(4, "e3"), Drink("black_gall")])
def test_what_could_find_nobody_can_be_undone_while_an_enemy_hides(action):
    assert play(hunt(), action).can_undo("blue")


def test_red_cannot_search_by_undo_either_but_may_undo_while_it_hides_itself():
    assert not play(battle(red("a1"), blue("k9", statuses=[HIDDEN])), Move("a2")).can_undo("red")
    assert play(battle(red("a1", statuses=[HIDDEN]), blue("k9")), Move("a2")).can_undo("red")
