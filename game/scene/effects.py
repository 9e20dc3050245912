"""The motions that every mode shares: steps, blows, deaths and sparks."""

import math
import random
from collections.abc import Sequence
from functools import lru_cache

from panda3d.core import Point3, Vec3

from game.hud import theme
from game.hud.entities import discard, node
from game.hud.theme import Colour
from game.scene.mesh import SHADOW_PASS, Mesh, Paint, Place
from game.scene.pieces import Piece
from game.scene.stage import Stage
from game.scene.timeline import Animation, eased


def step(stage: Stage, piece: Piece, to: Place, seconds: float = 0.3, hop: float = 0.3) -> Animation:
    start, end = Point3(*piece.place), Point3(*to)
    for share in stage.timeline.during(seconds):
        piece.entity.set_pos(start + (end - start) * eased(share))
        piece.body.set_y(0 if stage.calm else hop * math.sin(math.pi * share))
        yield


def lunge(stage: Stage, piece: Piece, at: Place) -> Animation:
    """The piece lunges toward a place. This ends at the moment of the blow, and the piece draws back by itself."""
    reach = (Point3(*at) - Point3(*piece.place)).normalized() * (0.15 if stage.calm else 0.42)
    for share in stage.timeline.during(0.2):
        piece.body.set_pos(reach * share * (2.2 * share - 1.2))
        yield
    stage.timeline.play_alongside(_draw_back(stage, piece, reach))


def _draw_back(stage: Stage, piece: Piece, reach: Vec3) -> Animation:
    for share in stage.timeline.during(0.18):
        piece.body.set_pos(reach * (1 - eased(share)))
        yield


def flinch(stage: Stage, piece: Piece) -> Animation:
    for share in stage.timeline.during(0.26):
        piece.flash((1 - share) ** 2 * (0.3 if stage.calm else 0.9))
        piece.body.set_r(0 if stage.calm else 9 * (1 - share) * math.sin(share * 14))
        yield


def flash(stage: Stage, piece: Piece) -> Animation:
    for share in stage.timeline.during(0.22):
        piece.flash((1 - share) ** 2 * (0.3 if stage.calm else 0.6))
        yield


def fade(stage: Stage, piece: Piece, start: float, end: float, seconds: float = 0.3) -> Animation:
    for share in stage.timeline.during(seconds):
        piece.fade(start + (end - start) * share)
        yield


def fall(stage: Stage, unit: str) -> Animation:
    """The piece topples, sinks and leaves the board."""
    piece = stage.pieces[unit]
    piece.mover = None
    if piece.look.side:
        sparks(stage, piece.place, theme.side_colours(piece.look.side).body, count=14, size=2.0, glow=0.3)
    for share in stage.timeline.during(0.45):
        if not stage.calm:
            piece.body.set_pos_hpr((0, -0.3 * share**2, 0), (piece.heading, 0, 70 * share**2))
        piece.fade(1 - share**2)
        yield
    stage.remove_piece(unit)


def sparks(
    stage: Stage,
    at: Place,
    colour: Colour,
    *,
    count: int = 9,
    size: float = 1.0,
    glow: float = 3.0,
    weight: float = 2.0,
) -> None:
    """Shards that fly from a place; with a negative `weight` they rise, as flames do."""
    if not stage.calm:
        stage.timeline.play_alongside(_fly(stage, at, shard(colour, glow), count, size, weight))


def _fly(stage: Stage, at: Place, mesh: Mesh, count: int, size: float, weight: float) -> Animation:
    burst = node(stage.props, position=(at[0], at[1] + 0.4, at[2]))
    burst.hide(SHADOW_PASS)
    chance = random.Random(str(at))
    throws: Sequence[Vec3] = [
        Vec3(chance.uniform(-0.8, 0.8), chance.uniform(0.2, 0.8) * max(weight, 0.3), chance.uniform(-0.8, 0.8))
        for _ in range(count)
    ]
    shards = [mesh.attach(burst) for _ in throws]
    try:
        for share in stage.timeline.during(0.55):
            for path, throw in zip(shards, throws, strict=True):
                place = throw * share - Vec3(0, 0.7 * weight * share**2, 0)
                path.set_pos_hpr_scale(place, throw * 500 * share, size * (1.01 - share))
            yield
    finally:
        discard(burst)


@lru_cache(maxsize=32)
def shard(colour: Colour, glow: float) -> Mesh:
    mesh = Mesh()
    mesh.lathe([(0, -0.06), (0.035, 0), (0, 0.06)], Paint(colour, glow=glow), sides=3)
    return mesh
