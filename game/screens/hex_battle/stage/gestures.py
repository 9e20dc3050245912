"""What one unit's figure does, for whatever plays its moves, attacks and abilities."""

from collections.abc import Sequence

from components.core import Cell
from components.figure import Gait
from components.hex_battle import events
from game.hud.theme import rgb
from game.scene import acting, effects
from game.scene.mesh import Place
from game.scene.pieces import Piece
from game.scene.timeline import Animation, eased, together
from game.screens.hex_battle.stage import missiles
from game.screens.hex_battle.stage.poses import GESTURES, GestureName
from game.screens.hex_battle.stage.reactions import FALLS, REACTIONS
from game.screens.hex_battle.stage.remains import remains_of, show_remains
from game.screens.hex_battle.stage.staged import Staged
from game.screens.hex_battle.stage.strides import STRIDES

SECONDS = 0.28
_FLINCH_SECONDS, _STAGGER_SECONDS, _DRINK_SECONDS = 0.11, 0.2, 0.45
_POTION = rgb("#c22a4a")
_FALL_SECONDS, _DOWN_AFTER = 0.45, 0.3


def perform(
    staged: Staged, unit: str, gesture: GestureName | None = None, toward: Cell | None = None, seconds: float = SECONDS
) -> Animation:
    """The unit turns toward a hex and makes a gesture; with none named, the one that it attacks with.

    This ends as the blow lands or the spell leaves `Piece.hand`, and the figure comes to rest by itself.
    """
    piece = staged.stage.pieces[unit]
    gesture = gesture or (piece.look.rig.strike if piece.look.rig else "swing")
    yield from acting.act(staged.stage, piece, GESTURES[gesture], seconds, staged.place(toward) if toward else None)


def go(staged: Staged, unit: str, places: Sequence[Place], how: events.Gait = "walk") -> Animation:
    piece = staged.stage.pieces[unit]
    yield from acting.travel(staged.stage, piece, places, STRIDES[_gait_of(piece) if how == "walk" else how])


def flinch(staged: Staged, unit: str, toward: Place | None = None) -> Animation:
    stage, piece = staged.stage, staged.stage.pieces[unit]
    stage.timeline.play_alongside(effects.flash(stage, piece))
    yield from acting.act(stage, piece, REACTIONS["flinch"], _FLINCH_SECONDS, toward)


def stagger(staged: Staged, unit: str, away_from: Place) -> Animation:
    yield from acting.act(staged.stage, staged.stage.pieces[unit], REACTIONS["stagger"], _STAGGER_SECONDS, away_from)


def drink(staged: Staged, unit: str) -> Animation:
    yield from together([perform(staged, unit, "drink", seconds=_DRINK_SECONDS), _tip_a_flask(staged, unit)])


def _tip_a_flask(staged: Staged, unit: str) -> Animation:
    piece = staged.stage.pieces[unit]
    if piece.look.rig and not staged.stage.calm:
        (x, y, z), flask = piece.look.rig.head, missiles.flask(_POTION).attach(piece.body)
        try:
            for share in staged.stage.timeline.during(_DRINK_SECONDS):
                raised = eased(share)
                place = x + 0.16 * (1 - raised), y - 0.25 + 0.42 * raised, z - 0.3 + 0.16 * raised
                flask.set_pos_hpr_scale(place, (0, -135 * raised, 0), 0.85)
                yield
        finally:
            flask.remove_node()


def fall(staged: Staged, unit: str) -> Animation:
    """It goes down and fades, while its remains spread under it."""
    stage, piece, dead = staged.stage, staged.stage.pieces[unit], staged.units.pop(unit)
    staged.remains[dead.at] = remains_of(dead.profile)
    going_down = acting.act(stage, piece, FALLS[_gait_of(piece)], _DOWN_AFTER)
    for share in stage.timeline.during(_FALL_SECONDS):
        next(going_down, None)
        piece.fade(piece.look.opacity * min(1, 3.5 * (1 - share)))
        show_remains(stage, staged.remains, {dead.at: 1 if stage.calm else eased(share)})
        yield
    stage.remove_piece(unit)


def _gait_of(piece: Piece) -> Gait:
    return piece.look.rig.gait if piece.look.rig else "walk"
