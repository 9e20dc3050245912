"""What heals."""

import math

from panda3d.core import Vec3

from game.hud.theme import Colour, rgb
from game.screens.hex_battle.effects import curves
from game.screens.hex_battle.effects.cast import Cast, Motes
from game.screens.hex_battle.effects.curves import arc, facing, line, on_screen, pop, spiral, up
from game.screens.hex_battle.effects.motes import Mote
from game.screens.hex_battle.effects.palette import BLOOD, FIRE, HOLY, LIFE, PALE
from game.screens.hex_battle.effects.shapes import beasts, lights, matter, signs, stains
from game.screens.hex_battle.effects.shapes.flat import Aloft
from game.screens.hex_battle.effects.strokes import CHEST, gather, mark, puff, ripple, rising, spray, stream

BEFORE_THE_CHEST = Vec3(0, 0.85, -0.44)
_ASH = rgb("#77726e")


def _shaft(colour: Colour, at: Vec3, start: float) -> Mote:
    width = pop(0.5, 0.25, 0.5)
    return Mote(Aloft(lights.beam(colour)), at, start, 0.75, lambda share: (width(share), 2.3, 1), facing())


def swirl(colour: Colour, at: Vec3, start: float) -> Motes:
    for index in range(3):
        way, gust = line(at + up(0.1), at + up(0.6 + 0.3 * index)), lights.crescent(colour, 200, 0.3)
        yield Mote(
            gust,
            way,
            start + 0.07 * index,
            0.6,
            curves.spread(0.7, 0.42),
            curves.spinning(120 * index, 600, -90),
            curves.lingering,
        )


def light(cast: Cast) -> Motes:
    yield from gather(cast, HOLY)
    yield mark(stains.sigil(HOLY, 8), cast.to, 0, cast.reach + 0.15, 1.0, spin=40)
    yield mark(lights.glow(HOLY), cast.to, 0.1, cast.reach + 0.4)
    for at in cast.caught:
        yield _shaft(HOLY, at, 0.15)
        yield from rising(signs.solid(signs.STAR, HOLY), at, 0.2, 4, 0.2)


def second_wind(cast: Cast) -> Motes:
    yield mark(lights.glow(LIFE), cast.to, 0, 1.0)
    yield ripple(LIFE, cast.to, 0.25, 1.0)
    yield from swirl(PALE, cast.to, 0)


def stitch(cast: Cast) -> Motes:
    """A needle runs to and fro along a gash, and leaves its thread."""
    wound = cast.to + BEFORE_THE_CHEST

    def needle(share: float) -> Vec3:
        return wound + on_screen(1.1 * share - 0.55, 0.26 * math.sin(share * 4 * math.tau))

    yield from stream(matter.spark(LIFE), cast.hand, cast.to + CHEST, 0, 3, 0.3)
    yield mark(lights.glow(LIFE), cast.to, 0.1, 0.9)
    yield Mote(Aloft(lights.cut(BLOOD)), wound, 0, 0.75, lambda s: (0.62, 1.2 * (1 - s), 1), facing(), curves.lingering)
    yield Mote(matter.spark(PALE), needle, 0.05, 0.45, lambda s: (0.3, 0.3, 0.8), None)
    for index in range(4):
        at, start = wound + on_screen(0.24 * index - 0.36, 0), 0.1 + 0.1 * index
        for roll in 60, -60:
            yield Mote(Aloft(lights.cut(PALE)), at, start, 0.9 - start, pop(0.22, 0.2), facing(roll))


def leeches(cast: Cast) -> Motes:
    def leech(index: int) -> Mote:
        flight = arc(cast.hand, cast.to + BEFORE_THE_CHEST + on_screen(0.2 * index - 0.3, 0.2 * (index % 2) - 0.2), 0.6)
        return Mote(
            beasts.leech(),
            lambda s: flight(min(1, s / 0.3)),
            0.04 * index,
            0.95,
            pop(0.46, 0.1),
            lambda s: facing(50 * index - 75 + 30 * math.sin(22 * s)),
        )

    yield from map(leech, range(4))
    yield mark(lights.glow(LIFE), cast.to, 0.25, 1.0)
    yield from spray(matter.spark(BLOOD), cast.to + CHEST, 0.35, 6, 0.24)
    yield ripple(LIFE, cast.to, 0.4, 0.9)


def ashes(cast: Cast) -> Motes:
    yield from gather(cast, FIRE)
    yield mark(stains.splat(_ASH), cast.to, 0.1, cast.reach, 1.1)
    yield mark(lights.wave(FIRE), cast.to, 0, cast.reach, 1.1)
    for spot, delay in cast.spots(3):
        yield puff(_ASH, line(spot, spot + up(0.4)), 0.45 + delay, 0.5)
        for shape, size in (matter.spark(_ASH), 0.34), (matter.spark(FIRE), 0.24):
            fall = spiral(spot, cast.chance.uniform(0, 360), 240, (0.3, 0.1), (2.1, 0.05))
            yield Mote(shape, fall, cast.chance.uniform(0, 0.4), 0.8, pop(size), None)
    for at in cast.caught:
        yield _shaft(FIRE, at, 0.3)


def potion(cast: Cast) -> Motes:
    yield mark(lights.glow(cast.colour), cast.user, 0, 1.0, 0.7)
    yield from swirl(cast.colour, cast.user, 0)
    yield from rising(matter.orb(cast.colour), cast.user, 0, 6, 0.14)
