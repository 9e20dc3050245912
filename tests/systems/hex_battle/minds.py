"""Asking the opponents what they would do."""

import pytest

from components.hex_battle.actions import Defend
from tests.systems.hex_battle.positions import play, unit

LEVELS = ("recruit", "veteran", "expert", "master")
unerring = pytest.mark.parametrize("level", ["expert", "master"])


def choice(match, level="expert", seed=0):
    request = match.ask(match.to_act[0], level)
    request.seed = seed
    return request.decide()


def choices(match, level):
    """All that it may do here, slips included."""
    return {choice(match, level, seed) for seed in range(12 if level in LEVELS[:2] else 1)}


def after_its_turn(match, level="expert"):
    """The active unit once it has played. If it waits, the others Defend meanwhile."""
    name, number = match.view("all").active, match.view("all").round
    while not match.result and match.view("all").round == number and unit(match, name) and not unit(match, name).done:
        play(match, choice(match, level) if match.view("all").active == name else Defend())
    return unit(match, name)


def against_statues(match, side, level="expert", rounds=12):
    """Play so many rounds, in which the other side only Defends."""
    while not match.result and match.view("all").round <= rounds:
        play(match, match.ask(side, level).decide() if match.to_act == (side,) else Defend())
    return match
