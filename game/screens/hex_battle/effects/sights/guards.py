"""What mends, guards and strengthens."""

import math

from panda3d.core import Vec3

from game.screens.hex_battle.effects import curves
from game.screens.hex_battle.effects.cast import Cast, Motes
from game.screens.hex_battle.effects.curves import facing, line, on_screen, outward, pop, spiral, up
from game.screens.hex_battle.effects.motes import Mote
from game.screens.hex_battle.effects.palette import FIRE, HOLY, WARD
from game.screens.hex_battle.effects.shapes import arms, lights, matter, signs, stains
from game.screens.hex_battle.effects.shapes.flat import Aloft
from game.screens.hex_battle.effects.sights.blessings import BEFORE_THE_CHEST, swirl
from game.screens.hex_battle.effects.strokes import CHEST, flare, gather, mark, ripple, rising, spray


def rivets(cast: Cast) -> Motes:
    plate = cast.to + BEFORE_THE_CHEST + on_screen(0, -0.1)
    yield Mote(arms.shield(), plate, 0, 0.85, pop(0.6), facing())
    grip = plate + on_screen(0.7, 0.15) + Vec3(0, 0.16, -0.11)
    yield Mote(
        arms.hammer(), grip, 0, 0.8, pop(0.8, 0.15, 0.15), lambda s: facing(-90 + 75 * abs(math.sin(4 * math.pi * s)))
    )
    for start in 0.2, 0.4, 0.6:
        yield flare(lights.burst(HOLY, 4), plate, start, 0.45, 0.15)
        yield from spray(matter.spark(FIRE), plate, start, 5, 0.24)


def shield_wall(cast: Cast) -> Motes:
    yield mark(lights.wave(WARD), cast.to, 0, cast.reach, 1.0)
    yield mark(lights.glow(WARD), cast.to, 0, cast.reach + 0.3, 1.0)
    count = min(16, 5 + 6 * cast.radius)
    for index in range(count):
        way = outward(360 * index / count, max(0.55, cast.reach - 0.2))
        rise = line(cast.to + way + up(-0.3), cast.to + way + up(0.4), lambda share: curves.slowing(4 * share))
        yield Mote(
            arms.shield(),
            rise,
            0.2 * index / count,
            0.85,
            pop(0.78, 0.2, 0.2),
            (-35 * way.x * way.z / way.length_squared(), -30, 0),
        )


def ward(cast: Cast) -> Motes:
    yield from gather(cast, WARD)
    yield mark(stains.sigil(WARD, 7), cast.to, 0.05, cast.reach + 0.25, 0.95, spin=-70)
    for at in cast.caught:
        yield Mote(Aloft(lights.wave(WARD)), at + CHEST, 0.2, 0.7, pop(0.66, 0.3, 0.01), facing(), curves.lingering)
        yield flare(stains.sigil(WARD, 7), at + CHEST, 0.2, 0.62, 0.55)
        for yaw in 0, 120, 240:
            yield Mote(arms.shield(), spiral(at, yaw, 300, (0.9, 0.5), (0.3, 0.7)), 0.1, 0.7, pop(0.36), facing())


def boon(cast: Cast) -> Motes:
    yield from gather(cast, cast.colour)
    yield ripple(cast.colour, cast.to, 0.1, cast.reach + 0.3)
    for at in cast.caught:
        yield from swirl(cast.colour, at, 0.1)
        yield from rising(signs.solid(signs.CHEVRON, cast.colour), at, 0.2, 3, 0.3)
