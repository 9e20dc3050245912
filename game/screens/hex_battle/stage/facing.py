"""Which way a figure faces as it comes on the stage. After that, its own deeds turn it."""

import math
from collections.abc import Collection, Iterable

from components.hex_battle.state import Unit
from game.scene.postures import at_ease, heading_to
from game.scene.stage import Stage


def face_the_foe(stage: Stage, newcomers: Iterable[Unit], units: Collection[Unit]) -> None:
    """Each turns toward the nearest foe on the stage, as far as its face still shows."""
    places = {unit.name: stage.pieces[unit.name].place for unit in units}
    for unit in newcomers:
        piece, here = stage.pieces[unit.name], places[unit.name]
        foes = (places[it.name] for it in units if it.side != unit.side)
        nearest = min(foes, key=lambda there: math.dist(here, there), default=here)
        piece.hold(piece.posture, at_ease(heading_to(here, nearest)))
