import esper
import pytest

from components.core import EVERYONE, Outcome
from components.messages import Ended, Journal
from systems.skirmish.combat import entity_at
from systems.state import game
from systems.victory import Victory, declare
from tests.systems.skirmish.positions import world


@pytest.mark.parametrize(
    ("fallen", "outcome"),
    [
        ("a1", None),
        ("h8", Outcome("blue", "elimination")),
        ("a1 a2", Outcome("red", "elimination")),
        ("a1 a2 h8", Outcome(None, "elimination")),
    ],
)
def test_the_last_side_standing_wins(fallen, outcome):
    battle = world("a1 a2", "h8")
    for cell in fallen.split():
        esper.delete_entity(entity_at(cell), immediate=True)
    Victory().process()
    assert battle.outcome == outcome


def test_a_game_ends_once_and_everyone_is_told():
    battle = world("a1", "h8")
    declare("red", "limit")
    declare("blue", "elimination")
    assert battle.outcome == Outcome("red", "limit")
    assert game(Journal).entries == [(Ended("red", "limit"), EVERYONE)]
