"""A position seen from close by, without the HUD."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from unittest.mock import patch

from PIL import Image, ImageEnhance, ImageOps

from components.core import Cell
from docs.pictures.easel import Easel
from game.match.match import Match

_DISTANCE_IN_SPANS = 1.9
_FIRST_BADGE_ORDER = 100


@dataclass(frozen=True)
class Shot:
    """Blue's view of the match, with these cells in the middle and `span` cells across. Angles are in degrees."""

    match: Match
    cells: Sequence[Cell]
    span: float
    pitch: float
    yaw: float
    rise: float = 0.3
    """How far above those cells it looks."""
    aside: float = 0
    """And how far to their right."""


def close_up(easel: Easel, shot: Shot, size: tuple[int, int]) -> Image.Image:
    from game.shell.screen import Blank

    shell, seat = easel.shell, shot.match.seat("blue")
    stage, mirror = shell.stage, easel.lobby.modes[shot.match.mode.name].screens().mirror(shell)
    shell.show(Blank())
    mirror.show(seat.view, seat.choice, seat.marks() if seat.choice != seat.mode.rules.choice_type() else {})
    shell.redraw()
    for path in stage.props.find_all_matches("**"):
        if path.has_bin() and path.get_bin_draw_order() >= _FIRST_BADGE_ORDER:
            path.hide()
    with patch.object(stage, "update", lambda *_: _aim(easel, shot)):
        picture = ImageOps.fit(easel.picture().convert("RGB"), size, Image.Resampling.LANCZOS)
    # It is seen small and on a dark ground.
    return ImageEnhance.Brightness(picture).enhance(1.18)


def _aim(easel: Easel, shot: Shot) -> None:
    from panda3d.core import Point3, Vec3
    from ursina import camera

    stage, (width, height) = easel.shell.stage, easel.size
    x, y, z = (fmean(axis) for axis in zip(*map(stage.board.place, shot.cells), strict=True))
    yaw, pitch = math.radians(shot.yaw), math.radians(shot.pitch)
    forward = Vec3(math.sin(yaw) * math.cos(pitch), -math.sin(pitch), math.cos(yaw) * math.cos(pitch))
    eye = Point3(x + shot.aside, y + shot.rise, z) - forward * shot.span * _DISTANCE_IN_SPANS
    camera.set_pos_hpr(eye, (-shot.yaw, -shot.pitch, 0))
    lens = stage.viewpoint.lens
    lens.set_film_size(width, height)
    lens.set_film_offset(0, 0)
    lens.set_focal_length(width * _DISTANCE_IN_SPANS)
    stage.lighting.update(eye, 0, True)
