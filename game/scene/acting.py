"""Moves a piece from posture to posture. Each motion starts from wherever the one before it has got to."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.scene.mesh import Place
from game.scene.pieces import Piece
from game.scene.postures import NONE, Posture, at_ease, between, blended, heading_to, turned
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


class Stride(NamedTuple):
    """A way to travel. It changes from one posture to the other with each cell."""

    one: Posture
    other: Posture
    seconds: float
    """For each cell."""
    hop: float = 0
    backward: bool = False


def travel(stage: Stage, piece: Piece, places: Sequence[Place], stride: Stride) -> Animation:
    """The piece goes through these places, facing its way. With reduced motion it slides."""
    way, start, headings = [piece.place, *places], piece.posture, [piece.heading]
    for here, there in pairwise(way):
        headings.append(heading_to(*((there, here) if stride.backward else (here, there)), headings[-1]))
    piece.mover = object()
    for share in stage.timeline.during(stride.seconds * len(places)) if places else ():
        gone = (share + eased(share)) / 2 * len(places)
        leg = min(int(gone), len(places) - 1)
        piece.entity.set_pos(between(way[leg], way[leg + 1], gone - leg))
        posture = start if stage.calm else blended(start, _in_stride(stride, gone), min(1, 4 * gone))
        piece.hold(posture, turned(headings[leg], headings[leg + 1], min(1, 2 * (gone - leg))))
        yield
    settle(stage, piece, after=0.04)


def _in_stride(stride: Stride, gone: float) -> Posture:
    posture = blended(stride.one, stride.other, (1 - math.cos(math.pi * gone)) / 2)
    aside, up, ahead = posture.get("step", NONE)
    return {**posture, "step": (aside, up + stride.hop * abs(math.sin(math.pi * gone)), ahead)}


def act(stage: Stage, piece: Piece, gesture: Gesture, seconds: float, toward: Place | None = None) -> Animation:
    """This ends at the gesture's release, and the piece comes to rest by itself."""
    start, heading = piece.posture, piece.heading
    aim = heading_to(piece.place, toward or piece.place, heading)
    piece.mover = mover = object()
    for share in stage.timeline.during(seconds):
        if piece.mover is mover:
            posture = _calmly(gesture, piece, start, share) if stage.calm else _part_of(gesture, start, share)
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


def _calmly(gesture: Gesture, piece: Piece, start: Posture, share: float) -> Posture:
    """With reduced motion no limb swings, and a short slide shows who strikes."""
    ahead = max(0, gesture.release.get("step", NONE)[2])
    return blended(start, {**piece.look.posture, "step": (0, 0, 0.35 * ahead)}, eased(share))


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
