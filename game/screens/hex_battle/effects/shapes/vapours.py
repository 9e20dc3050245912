"""Flames, smoke and dust, which would look like stones if they had facets."""

from functools import cache

from game.hud.canvas import Canvas, polar
from game.hud.theme import WHITE, Colour, blend, faded, rgb
from game.screens.hex_battle.effects.shapes.flat import Aloft, Flat, ribbon

TONGUE = (
    (0, 0, 0.1),
    (0.12, 0.02, 0.22),
    (0.3, 0.05, 0.23),
    (0.5, 0, 0.15),
    (0.7, -0.06, 0.08),
    (0.86, -0.04, 0.035),
    (1, 0.05, 0.004),
)
"""A flame's height, lean and half its width, from its foot up."""


@cache
def flame() -> Flat:
    """It stands on the origin, one high."""
    canvas = Canvas()
    for colour, size, tongues in ("#d92f0e", 1, 3), ("#ff8420", 0.76, 1), ("#ffe27a", 0.46, 1):
        stops = (-1.2, rgb(colour, 0)), (-0.85, rgb(colour, 0.92)), (0.85, rgb(colour, 0.92)), (1.2, rgb(colour, 0))
        for height, bend in ((1, 0), (0.6, -0.55), (0.5, 0.6))[:tongues]:
            scale = size * height
            ribbon(
                canvas,
                [
                    [
                        ((scale * (x + bend * y + side * half), scale * y), faded(it, min(1, 8 * y)))
                        for side, it in stops
                    ]
                    for y, x, half in TONGUE
                ],
            )
    return Flat(canvas)


@cache
def puff(colour: Colour) -> Aloft:
    """About one wide, and lit from the left as the figures are."""
    canvas = Canvas()
    for x, y, radius, light in (0.22, -0.12, 0.42, 0), (-0.24, -0.1, 0.38, 0.07), (-0.08, 0.16, 0.36, 0.2):
        tint = blend(colour, WHITE, light)
        stops = (0, faded(tint, 0.72)), (0.72 * radius, faded(tint, 0.55)), (radius, faded(tint, 0))
        spokes = [polar(1, turn) for turn in range(0, 361, 45)]
        ribbon(canvas, [[((x + a * r, y + b * r), it) for r, it in stops] for a, b in spokes])
    return Aloft(Flat(canvas))
