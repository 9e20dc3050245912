"""Every status does what its text says, and nothing else. A new one needs a row here."""

from typing import get_args

import pytest

from components.hex_battle.actions import Attack, Move, Skip
from components.hex_battle.content import StatusName
from components.hex_battle.events import Healed, Hit, TurnLost
from components.hex_battle.state import Status
from tests.systems.hex_battle.positions import battle, blue, hurt, legal, play, red, told, unit

PLAIN = {"seen": True, "attack": 5, "defense": 5, "block": 0, "evade": 0, "shield": 0}
PLAIN |= {"at_turn_start": [], "walks": 3, "targets": ["a1", "b1"]}
CHANGES = {
    "burning": {"at_turn_start": [("fire", -2)]},
    "poisoned": {"at_turn_start": [("poison", -2)]},
    "regenerating": {"at_turn_start": [("regeneration", 2)]},
    "chilled": {"walks": 1},
    "hasted": {"walks": 5},
    "stunned": {"walks": None, "targets": None},
    "exhausted": {"walks": None, "targets": None},
    "rooted": {"walks": 0},
    "taunted": {"targets": ["a1"]},
    "hidden": {"seen": False, **dict.fromkeys(("attack", "defense", "block", "evade", "shield"))},
    "shielded": {"shield": 2},
    "evasive": {"evade": 2},
    "inspired": {"attack": 7},
    "weakened": {"attack": 3},
    "fortified": {"defense": 7},
    "exposed": {"defense": 3},
    "defending": {"defense": 7, "block": 1},
    "poised": {"attack": 7},
}
"""What an amount of 2, given by a1, changes."""


def observed(*borne):
    """How the bearer takes a blow and answers it, and then what its own turn is like."""

    def fresh():
        bearer = red("c1", **hurt(150), statuses=borne, style="ranged")
        return battle(blue("b1"), bearer, blue("a1"), size=(11, 1), block_chance=1)

    found, match = dict.fromkeys(PLAIN), fresh()
    found["seen"] = unit(match, "c1", "blue") is not None
    if found["seen"]:
        blow, answer = told(match, Attack("c1"), only=Hit)
        found |= {"attack": answer.damage.attack, "defense": blow.damage.defense, "shield": blow.shield_lost}
        found |= {"block": blow.block_chance, "evade": blow.evade_chance}
    events = told(match := fresh(), Skip())
    found["at_turn_start"] = [(it.damage_type, -it.life_lost) for it in events if isinstance(it, Hit)]
    found["at_turn_start"] += [(it.cause, it.amount) for it in events if isinstance(it, Healed)]
    if not any(isinstance(it, TurnLost) for it in events):
        found["walks"] = len(legal(match, Move))
        archer = red("e1", statuses=borne, style="ranged")
        found["targets"] = [it.to for it in legal(play(battle(blue("a1"), archer, blue("b1")), Skip()), Attack)]
    return found


def test_every_status_has_a_row():
    assert (tuple(CHANGES), observed()) == (get_args(StatusName), PLAIN)


@pytest.mark.parametrize("name", CHANGES)
def test_a_status_does_what_its_text_says(name):
    assert observed(Status(name, 1, 2, "a1")) == PLAIN | CHANGES[name]
