"""Undo tells nothing in a campaign's battles either."""

import msgspec
import pytest

from components.campaign.content import Encounter
from components.campaign.state import Battle
from components.hex_battle.actions import Cast, Drink, Move
from systems.state import game
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import cast, in_battle, turn_of


def stalked(cell):
    """It is Bob's turn on c1, and the witch hides on this hex."""
    coven = {"battles": {"coven": Encounter(title="Coven", foes=("witch", "rat"))}}
    match = turn_of(cast(in_battle(vale=coven, potions=("salve",)), "witch_1", "hide"), "Bob")
    world = game(Battle).world
    snapshot = world.snapshot()
    snapshot["units"]["witch_1"]["Position"]["cell"] = cell
    world.restore(snapshot)
    return match


@pytest.mark.parametrize(
    ("action", "undoable"),
    [(Move("a1"), False), (Cast(2, "b1"), False), (Cast(1, "b4"), True), (Cast(3), True), (Drink("salve"), True)],
)
def test_just_what_goes_the_same_wherever_the_witch_hides_can_be_undone(action, undoable):
    offers, outcomes = set(), set()
    for match in stalked("b1"), stalked("e5"):
        outcomes.add(msgspec.json.encode([do(match, action), match.events("blue")]))
        offers.add(match.can_undo("blue"))
    assert (offers, len(outcomes) == 1) == ({undoable}, undoable)
