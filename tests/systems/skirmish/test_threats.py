"""The threats against the real processors."""

import random

import pytest

from components.core import OTHER
from components.skirmish.messages import Attack, EndTurn, Move
from systems.grids.square import manhattan
from systems.skirmish.threats import threats
from tests.systems.skirmish.positions import match, units

CORNER = [f"{file}{rank}" for file in "abcd" for rank in "1234"]


@pytest.mark.parametrize("side", ["blue", "red"])
@pytest.mark.parametrize("seed", range(3))
def test_a_unit_can_lose_on_each_cell_just_what_is_listed_even_to_enemies_that_move_first(seed, side):
    enemies = random.Random(seed).sample(CORNER, 3)

    def start(cell):
        squads = {side: cell, OTHER[side]: " ".join(enemies)}
        return match(squads["blue"], squads["red"])

    listed = threats(start("h8").view(side), side)
    for cell in (it for it in CORNER if it not in enemies):
        game = start(cell)
        if game.to_act == (side,):
            game.act(side, EndTurn())
        seat, before = game.seat(OTHER[side]), units(game)[cell][1]
        # Blows first; then each enemy that has none walks up, and strikes if the rules let it.
        while not game.result and (deeds := [it for it in seat.legal() if isinstance(it, Attack | Move)]):
            blows = [it for it in deeds if isinstance(it, Attack)]
            seat.act(blows[0] if blows else min(deeds, key=lambda it: manhattan(it.to, cell)))
        assert before - units(game).get(cell, (cell, 0))[1] == min(before, listed.get(cell, 0))
