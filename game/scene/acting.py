"""Moves a piece from posture to posture. Each motion starts from wherever the one before it has got to."""

from typing import NamedTuple

from game.scene.mesh import Place
from game.scene.pieces import Piece
from game.scene.postures import Posture, at_ease, blended, heading_to, turned
from game.scene.stage import Stage
from game.scene.timeline import Animation, eased

_HOLD_SECONDS, _SETTLE_SECONDS = 0.14, 0.26


class Gesture(NamedTuple):
    wind_up: Posture
    release: Posture
    pause: float = 0.68
    """The share of its time that the wind-up takes."""
    spin: float = 0
    """Degrees that it turns about during the release."""


def act(stage: Stage, piece: Piece, gesture: Gesture, seconds: float, toward: Place | None = None) -> Animation:
    """This ends at the gesture's release, and the piece comes to rest by itself. With reduced motion it only turns."""
    start, heading = piece.posture, piece.heading
    aim = heading_to(piece.place, toward or piece.place, heading)
    piece.mover = mover = object()
    for share in stage.timeline.during(seconds):
        if piece.mover is mover:
            posture = start if stage.calm else _part_of(gesture, start, share)
            spun = 0 if stage.calm else gesture.spin * eased(max(0, share - gesture.pause) / (1 - gesture.pause))
            piece.hold(posture, turned(heading, aim, eased(min(1, share / gesture.pause))) + spun)
        yield
    if piece.mover is mover:
        settle(stage, piece)


def _part_of(gesture: Gesture, start: Posture, share: float) -> Posture:
    """The wind-up slows toward its end, and the release gathers speed."""
    if share < gesture.pause:
        return blended(start, gesture.wind_up, 1 - (1 - share / gesture.pause) ** 2)
    return blended(gesture.wind_up, gesture.release, ((share - gesture.pause) / (1 - gesture.pause)) ** 1.5)


def turn(stage: Stage, piece: Piece, toward: Place, seconds: float) -> Animation:
    return act(stage, piece, Gesture(piece.look.posture, piece.look.posture), seconds, toward)


def settle(stage: Stage, piece: Piece, after: float = _HOLD_SECONDS) -> None:
    """The piece goes back to the posture of its look, and shows its face again. Nothing waits for that."""
    piece.mover = mover = object()
    stage.timeline.play_alongside(_settle(stage, piece, mover, after))


def _settle(stage: Stage, piece: Piece, mover: object, after: float) -> Animation:
    start, heading, seconds = piece.posture, piece.heading, after + _SETTLE_SECONDS
    for share in stage.timeline.during(seconds):
        if piece.mover is not mover:
            return
        done = eased(max(0, share * seconds - after) / _SETTLE_SECONDS)
        piece.hold(blended(start, piece.look.posture, done), turned(heading, at_ease(heading), done))
        yield
    if piece.mover is mover:
        piece.mover = None
        piece.hold(piece.look.posture, at_ease(heading))
