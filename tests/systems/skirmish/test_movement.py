import esper
import pytest

from components.core import Acted, Position
from components.skirmish.messages import Move, Moved
from components.skirmish.state import MoveIntent
from systems.refusal import Refused
from systems.skirmish.board import destinations
from systems.skirmish.combat import entity_at
from systems.skirmish.movement import Movement
from tests.systems.skirmish.positions import match, units, world


def test_the_processor_consumes_an_intent_and_spends_the_unit():
    game = world("b2 d1", "h8")
    mover = entity_at("b2")
    esper.add_component(mover, MoveIntent("b4"))

    Movement().process()

    assert esper.component_for_entity(mover, Position) == Position("b4")
    assert [entity for entity, _ in esper.get_component(Acted)] == [mover]
    assert not esper.get_component(MoveIntent)
    assert units(game)["d1"] == ("d1", 2)


def test_a_unit_reaches_the_empty_cells_within_two_steps():
    assert set(destinations("a1", {"b1"})) == {"c1", "a2", "b2", "a3"}
    assert len(destinations("d4", ())) == 12


def test_units_in_between_do_not_block_and_both_sides_see_the_move():
    game = match("b2", "b3")
    game.act("blue", Move("B2", "B4"))
    assert game.events("blue") == game.events("red") == [Moved("b2", "b2", "b4")]


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Move("b2", "b5"), "too_far"),
        (Move("b2", "d4"), "too_far"),
        (Move("b2", "b2"), "too_far"),
        (Move("b2", "c2"), "too_far"),
        (Move("b2", "b0"), "off_board"),
        (Move("h8", "h7"), "no_unit"),
        (Move("e5", "e6"), "no_unit"),
    ],
)
def test_an_illegal_move_is_refused_and_changes_nothing(move, code):
    game = match("b2 c2", "h8")
    before = game.view("all")
    with pytest.raises(Refused) as refusal:
        game.act("blue", move)
    assert (refusal.value.code, game.view("all")) == (code, before)


def test_a_unit_moves_once_a_turn():
    game = match("b2", "h8")
    game.act("blue", Move("b2", "b3"))
    with pytest.raises(Refused, match="has acted"):
        game.act("blue", Move("b3", "b4"))
