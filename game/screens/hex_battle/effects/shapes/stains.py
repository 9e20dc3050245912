"""What an effect draws on the ground. Each drawing has a radius of 1."""

from functools import cache
from random import Random

from game.hud.canvas import Canvas, polar, regular
from game.hud.theme import INK, Colour, faded
from game.screens.hex_battle.effects.shapes.flat import ORIGIN, Flat, hot, ribbon


@cache
def sigil(colour: Colour, points: int) -> Flat:
    canvas, corners = Canvas(0.018), regular(ORIGIN, 0.82, points, 90)
    canvas.line(regular(ORIGIN, 0.97, 24), 0.025, hot(colour), closed=True)
    canvas.line(regular(ORIGIN, 0.84, 24), 0.008, colour, closed=True)
    for index, corner in enumerate(corners):
        canvas.line([corner, corners[(index + 2) % points]], 0.012, colour)
    return Flat(canvas)


@cache
def snowflake(colour: Colour) -> Flat:
    canvas = Canvas(0.025)
    for turn in range(0, 360, 60):
        canvas.line([ORIGIN, polar(1, turn)], 0.04, hot(colour))
        for fork, tips, angle in (0.35, 0.55, 20), (0.65, 0.85, 13):
            canvas.line([polar(tips, turn - angle), polar(fork, turn), polar(tips, turn + angle)], 0.025, colour)
    return Flat(canvas)


@cache
def cracks(colour: Colour) -> Flat:
    canvas, chance = Canvas(), Random(4)
    for turn in range(0, 360, 36):
        length = chance.uniform(0.65, 1)
        bends = [(length * step / 6, turn + (-1) ** step * chance.uniform(4, 30) / step) for step in range(1, 7)]
        ribs = [[polar(r, at + side * 2.2 * (length - r) / r) for side in (-1, 1)] for r, at in bends]
        ribbon(canvas, [[(point, faded(colour, 0.8)) for point in rib] for rib in ribs])
    return Flat(canvas)


@cache
def splat(colour: Colour) -> Flat:
    canvas, chance = Canvas(0.06), Random(2)
    edge = [polar(chance.uniform(0.75, 1) if step % 3 else 0.6, step * 20) for step in range(18)]
    canvas.polygon(edge, faded(colour, 0.55), faded(colour, 0.85))
    return Flat(canvas)


@cache
def shadow() -> Flat:
    canvas, stops = Canvas(), ((0, 0.62), (0.6, 0.55), (1, 0))
    ribbon(canvas, [[(polar(r, turn), faded(INK, a)) for r, a in stops] for turn in range(0, 361, 20)])
    return Flat(canvas)
