"""A unit's gestures, for whatever plays its attacks and abilities."""

from components.core import Cell
from game.scene import acting
from game.scene.timeline import Animation
from game.screens.hex_battle.stage.poses import GESTURES, GestureName
from game.screens.hex_battle.stage.staged import Staged

SECONDS = 0.28


def perform(
    staged: Staged, unit: str, gesture: GestureName | None = None, toward: Cell | None = None, seconds: float = SECONDS
) -> Animation:
    """The unit turns toward a hex and makes a gesture; with none named, the one that it attacks with.

    This ends as the blow lands or the spell leaves `Piece.hand`, and the figure comes to rest by itself.
    """
    piece = staged.stage.pieces[unit]
    gesture = gesture or (piece.look.rig.strike if piece.look.rig else "swing")
    yield from acting.act(staged.stage, piece, GESTURES[gesture], seconds, staged.place(toward) if toward else None)
