"""Selection gets a view and a tap, and nothing else; the Skirmish stands in for any mode."""

import pytest

from components.selection import Reading, Tap
from components.skirmish.choice import Pick
from components.skirmish.messages import Attack, Move
from systems.selection import Selector
from systems.skirmish.rules import Skirmish
from tests.systems.skirmish.positions import match

RULES = Skirmish()


@pytest.fixture
def game():
    return match("a1 h1", "a2 h8")


def last_reading(view, cells):
    selector = Selector(RULES)
    *_, reading = (selector.read(view, Tap(cell)) for cell in cells.split())
    assert selector.selected.choice == reading.choice
    return reading


@pytest.mark.parametrize(
    ("taps", "reading"),
    [
        ("a1", Reading(Pick("a1"))),
        ("a1 h1", Reading(Pick("h1"))),
        ("a1 b2", Reading(Pick(), Move("a1", "b2"))),
        ("a1 a2", Reading(Pick(), Attack("a1", "a2"))),
        ("a2", Reading(Pick(), refusal="nothing_selected")),
        ("a1 e5", Reading(Pick("a1"), refusal="too_far")),
        ("a1 h8", Reading(Pick("a1"), refusal="not_adjacent")),
    ],
)
def test_what_taps_mean(game, taps, reading):
    assert last_reading(game.view("blue"), taps) == reading


def test_taps_out_of_turn_do_nothing(game):
    assert last_reading(game.view("red"), "a2 a3") == Reading(Pick())


def test_the_marks_are_the_selected_units_options(game):
    moves = dict.fromkeys(["b1", "c1", "b2", "a3"], "move")
    assert RULES.marks(game.view("blue"), Pick("a1")) == {"a1": "selected", "a2": "attack", **moves}


def test_a_spent_unit_can_be_selected_but_lights_nothing(game):
    game.act("blue", Move("a1", "b1"))
    assert last_reading(game.view("blue"), "b1 c1") == Reading(Pick("b1"), refusal="acted")
    assert RULES.marks(game.view("blue"), Pick("b1")) == {"b1": "selected"}


def test_each_hand_holds_its_own_choice(game):
    first, second = Selector(RULES), Selector(RULES)
    first.read(game.view("blue"), Tap("a1"))
    assert (first.selected.choice, second.selected.choice) == (Pick("a1"), Pick())
