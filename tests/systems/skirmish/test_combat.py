import esper
import pytest

from components.core import Acted
from components.skirmish.messages import Attack, Died, Hit, Move
from components.skirmish.state import AttackIntent
from systems.refusal import Refused
from systems.skirmish.combat import Combat, entity_at
from tests.systems.skirmish.positions import match, units, world


def test_the_processor_takes_one_hit_point_and_spends_the_attacker():
    game = world("d4", "d5")
    attacker = entity_at("d4")
    esper.add_component(attacker, AttackIntent("d5"))

    Combat().process()

    assert [entity for entity, _ in esper.get_component(Acted)] == [attacker]
    assert not esper.get_component(AttackIntent)
    assert units(game) == {"d4": ("d4", 2), "d5": ("d5", 1)}


def test_the_fallen_leave_at_once_and_free_their_cell():
    game = match("d4 c5", "d5:1 h8")
    game.act("blue", Attack("d4", "d5"))
    assert game.events("red") == [Hit("d4", "d5", "d5", 0), Died("d5", "d5")]
    game.act("blue", Move("c5", "d5"))
    assert units(game) == {"d4": ("d4", 2), "c5": ("d5", 2), "h8": ("h8", 2)}


@pytest.mark.parametrize("target", ["e5", "d6", "c4", "d3"], ids=["diagonal", "two away", "friend", "empty"])
def test_only_a_neighbouring_enemy_can_be_hit(target):
    with pytest.raises(Refused, match="no enemy next to d4"):
        match("d4 c4", "e5 d6").act("blue", Attack("d4", target))


def test_a_unit_that_has_moved_cannot_attack():
    game = match("d3", "d5")
    game.act("blue", Move("d3", "d4"))
    with pytest.raises(Refused, match="has acted"):
        game.act("blue", Attack("d4", "d5"))
