"""The light of an effect. Each drawing has a radius of 1."""

import math
from functools import cache

from game.hud.canvas import Canvas, polar
from game.hud.theme import WHITE, Colour, faded
from game.screens.hex_battle.effects.shapes.flat import Flat, hot, ribbon


@cache
def glow(colour: Colour, shines: bool = True) -> Flat:
    canvas, stops = Canvas(), ((0, 0.85), (0.45, 0.4), (1, 0))
    ribbon(canvas, [[(polar(r, turn), faded(colour, a)) for r, a in stops] for turn in range(0, 361, 30)])
    return Flat(canvas, shines)


@cache
def wave(colour: Colour, jagged: bool = False) -> Flat:
    """A ring with a bright front and a wake behind it."""
    canvas = Canvas()
    stops = (0.7, faded(colour, 0)), (0.93, faded(colour, 0.55)), (0.965, hot(colour)), (1, faded(colour, 0))
    notch = 0.12 if jagged else 0
    ribbon(canvas, [[(polar(r - notch * (step % 2), step * 10), it) for r, it in stops] for step in range(37)])
    return Flat(canvas)


@cache
def crescent(colour: Colour, degrees: int = 150, width: float = 0.42) -> Flat:
    """The trail of a blade that has come anticlockwise to the top."""
    canvas, ribs = Canvas(), []
    for step in range(15):
        share = step / 14
        turn, body = 90 - degrees * (1 - share), width * math.sin(math.pi * share**2) ** 0.7 if step < 14 else 0
        stops = (1 - body, faded(colour, 0)), (1 - 0.45 * body, colour), (1 - 0.1 * body, hot(colour))
        ribs.append([(polar(r, turn), faded(it, min(1, 2 * share))) for r, it in (*stops, (1.02, faded(colour, 0)))])
    ribbon(canvas, ribs)
    return Flat(canvas)


@cache
def cut(colour: Colour) -> Flat:
    """A slightly bowed gash, from left to right."""
    canvas, ribs = Canvas(), []
    stops = (-0.17, faded(colour, 0)), (-0.08, colour), (0, hot(colour)), (0.05, colour), (0.1, faded(colour, 0))
    for step in range(-4, 5):
        body = 1 - (step / 4) ** 2
        ribs.append([((step / 4, (0.16 + y) * body - 0.12), it) for y, it in stops])
    ribbon(canvas, ribs)
    return Flat(canvas)


@cache
def beam(colour: Colour) -> Flat:
    """A shaft of light, one high, that thins out as it rises."""
    canvas, stops = Canvas(), ((-1, faded(colour, 0)), (-0.5, colour), (0, hot(colour)), (0.5, colour))
    rib = *stops, (1, faded(colour, 0))
    ribbon(canvas, [[((x, y), faded(it, a)) for x, it in rib] for y, a in ((-0.06, 0), (0.08, 0.6), (1, 0))])
    return Flat(canvas, shines=True)


@cache
def burst(colour: Colour, points: int = 8) -> Flat:
    canvas = Canvas(0.04)
    lengths = [(1 if step % 4 == 0 else 0.66) if step % 2 == 0 else 0.24 for step in range(2 * points)]
    canvas.polygon([polar(r, 90 + 180 * step / points) for step, r in enumerate(lengths)], colour, WHITE)
    return Flat(canvas)
