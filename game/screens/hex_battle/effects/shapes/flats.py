"""Unlit drawings of radius 1, with soft edges: the light of an effect, and its marks on the ground."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from random import Random
from typing import Any

from panda3d.core import ColorBlendAttrib, GeomNode, NodePath

from game.hud.canvas import Canvas, regular
from game.hud.rect import Point
from game.hud.theme import WHITE, Colour, blend, faded

_O = (0.0, 0.0)
_GROUND_ORDER, _AIR_ORDER = 46, 60


class Flat:
    def __init__(self, canvas: Canvas, shines: bool = False) -> None:
        """One that `shines` adds its light to what is behind it."""
        self._geom, self._shines = canvas.geom(), shines

    def attach(self, parent: Any) -> NodePath:
        path = parent.attach_new_node(GeomNode("flat"))
        path.node().add_geom(self._geom)
        path.set_shader_off(2)
        path.set_light_off(2)
        path.set_depth_write(False)
        path.set_bin("fixed", _GROUND_ORDER)
        if self._shines:
            mix = ColorBlendAttrib
            path.set_attrib(mix.make(mix.M_add, mix.O_incoming_alpha, mix.O_one))
        return path


class Aloft:
    """A drawing in the air. It is over the figures and under their badges, and the ground never cuts it."""

    def __init__(self, flat: Flat) -> None:
        self._flat = flat

    def attach(self, parent: Any) -> NodePath:
        path = self._flat.attach(parent)
        path.set_depth_test(False)
        path.set_bin("fixed", _AIR_ORDER)
        return path


def _ribbon(canvas: Canvas, ribs: Sequence[Sequence[tuple[Point, Colour]]]) -> None:
    """Fills between ribs of equally many coloured points."""
    for one, other in pairwise(ribs):
        for (a, b), (d, c) in zip(pairwise(one), pairwise(other), strict=True):
            for point, colour in a, b, c, a, c, d:
                canvas.numbers.extend((*point, 0, *colour))


def _polar(radius: float, degrees: float) -> Point:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def _hot(colour: Colour) -> Colour:
    return blend(colour, WHITE, 0.65)


@cache
def glow(colour: Colour, shines: bool = True) -> Flat:
    canvas, stops = Canvas(), ((0, 0.85), (0.45, 0.4), (1, 0))
    _ribbon(canvas, [[(_polar(r, turn), faded(colour, a)) for r, a in stops] for turn in range(0, 361, 30)])
    return Flat(canvas, shines)


@cache
def wave(colour: Colour, jagged: bool = False) -> Flat:
    """A ring with a bright front and a wake behind it."""
    canvas = Canvas()
    stops = (0.7, faded(colour, 0)), (0.93, faded(colour, 0.55)), (0.965, _hot(colour)), (1, faded(colour, 0))
    notch = 0.12 if jagged else 0
    _ribbon(canvas, [[(_polar(r - notch * (step % 2), step * 10), it) for r, it in stops] for step in range(37)])
    return Flat(canvas)


@cache
def crescent(colour: Colour, degrees: int = 150, width: float = 0.42) -> Flat:
    """The trail of a blade that has come anticlockwise to the top."""
    canvas, ribs = Canvas(), []
    for step in range(15):
        share = step / 14
        turn, body = 90 - degrees * (1 - share), width * math.sin(math.pi * share**2) ** 0.7 if step < 14 else 0
        stops = (1 - body, faded(colour, 0)), (1 - 0.45 * body, colour), (1 - 0.1 * body, _hot(colour))
        ribs.append([(_polar(r, turn), faded(it, min(1, 2 * share))) for r, it in (*stops, (1.02, faded(colour, 0)))])
    _ribbon(canvas, ribs)
    return Flat(canvas)


@cache
def cut(colour: Colour) -> Flat:
    """A slightly bowed gash, from left to right."""
    canvas, ribs = Canvas(), []
    stops = (-0.17, faded(colour, 0)), (-0.08, colour), (0, _hot(colour)), (0.05, colour), (0.1, faded(colour, 0))
    for step in range(-4, 5):
        body = 1 - (step / 4) ** 2
        ribs.append([((step / 4, (0.16 + y) * body - 0.12), it) for y, it in stops])
    _ribbon(canvas, ribs)
    return Flat(canvas)


@cache
def beam(colour: Colour) -> Flat:
    """A shaft of light, one high, that thins out as it rises."""
    canvas, stops = Canvas(), ((-1, faded(colour, 0)), (-0.5, colour), (0, _hot(colour)), (0.5, colour))
    rib = *stops, (1, faded(colour, 0))
    _ribbon(canvas, [[((x, y), faded(it, a)) for x, it in rib] for y, a in ((-0.06, 0), (0.08, 0.6), (1, 0))])
    return Flat(canvas, shines=True)


@cache
def burst(colour: Colour, points: int = 8) -> Flat:
    canvas = Canvas(0.04)
    lengths = [(1 if step % 4 == 0 else 0.66) if step % 2 == 0 else 0.24 for step in range(2 * points)]
    canvas.polygon([_polar(r, 90 + 180 * step / points) for step, r in enumerate(lengths)], colour, WHITE)
    return Flat(canvas)


@cache
def sigil(colour: Colour, points: int) -> Flat:
    canvas, corners = Canvas(0.025), regular(_O, 0.82, points, 90)
    canvas.line(regular(_O, 0.97, 24), 0.04, _hot(colour), closed=True)
    canvas.line(regular(_O, 0.84, 24), 0.015, colour, closed=True)
    for index, corner in enumerate(corners):
        canvas.line([corner, corners[(index + 2) % points]], 0.025, colour)
    return Flat(canvas)


@cache
def snowflake(colour: Colour) -> Flat:
    canvas = Canvas(0.025)
    for turn in range(0, 360, 60):
        canvas.line([_O, _polar(1, turn)], 0.04, _hot(colour))
        for fork, tips, angle in (0.35, 0.55, 20), (0.65, 0.85, 13):
            canvas.line([_polar(tips, turn - angle), _polar(fork, turn), _polar(tips, turn + angle)], 0.025, colour)
    return Flat(canvas)


@cache
def cracks(colour: Colour) -> Flat:
    canvas, chance = Canvas(), Random(4)
    for turn in range(0, 360, 40):
        bends = [(r, turn + chance.uniform(-14, 14)) for r in (0.1, 0.35, 0.6, chance.uniform(0.8, 1))]
        _ribbon(canvas, [[(_polar(r, at + side * 3.2 * (1 - r) / r), colour) for side in (-1, 1)] for r, at in bends])
    return Flat(canvas)


@cache
def splat(colour: Colour) -> Flat:
    canvas, chance = Canvas(0.06), Random(2)
    edge = [_polar(chance.uniform(0.75, 1) if step % 3 else 0.6, step * 20) for step in range(18)]
    canvas.polygon(edge, faded(colour, 0.55), faded(colour, 0.85))
    return Flat(canvas)
