"""What is shot."""

from panda3d.core import Vec3

from game.screens.hex_battle.effects import curves
from game.screens.hex_battle.effects.cast import Cast, Motes
from game.screens.hex_battle.effects.curves import arc, clamped, line, outward, pop, steady, up
from game.screens.hex_battle.effects.motes import Mote
from game.screens.hex_battle.effects.palette import BLOOD, DUST, HOLY, PALE
from game.screens.hex_battle.effects.shapes import lights, matter, stains, tackle
from game.screens.hex_battle.effects.strokes import (
    CHEST,
    cloud,
    flare,
    gather,
    mark,
    missile,
    puff,
    slash,
    spray,
)


def volley(cast: Cast) -> Motes:
    for index in range(4):
        sky = cast.hand + cast.way * 1.2 + outward(90 * index, 0.35, 3)
        yield Mote(tackle.arrow(), line(cast.hand, sky), 0.025 * index, 0.18, steady(0.75), None)
    yield mark(lights.wave(HOLY), cast.to, 0, cast.reach, 0.7)
    for spot, _ in cast.spots(3):
        start, sky = cast.chance.uniform(0.16, 0.38), spot + Vec3(1.1 * cast.side, 3, 0)
        fall = line(sky, spot, lambda share: min(1, share / 0.2) + share / 100)
        yield Mote(tackle.arrow(), fall, start, 0.75, steady(0.8), None, lambda share: clamped(5 * (1 - share)))
        yield puff(DUST, line(spot, spot + up(0.2)), start + 0.15, 0.24, 0.35)


def heavy_bolt(cast: Cast) -> Motes:
    """It comes out at the back."""
    chest = cast.to + CHEST
    yield from gather(cast, HOLY)
    yield from missile(tackle.arrow(), line(cast.hand, chest), 0.14, 0.32, 1.4, HOLY)
    yield Mote(
        tackle.arrow(),
        line(chest, chest + cast.way * 1.5, curves.slowing),
        0.32,
        0.35,
        steady(1.4),
        (cast.yaw, 0, 0),
        curves.fading,
    )
    for share in 0.25, 0.55, 0.85:
        at = line(cast.hand, chest)(share)
        yield Mote(
            lights.wave(PALE),
            at,
            0.14 + 0.18 * share,
            0.35,
            curves.spread(0.1, 0.45),
            (cast.yaw, -25, 0),
            curves.fading,
        )
    yield flare(lights.burst(HOLY), chest, 0.32, 0.8)
    yield from spray(matter.spark(PALE), chest + cast.way * 0.4, 0.32, 7, 0.3)


def hamstring(cast: Cast) -> Motes:
    shin = cast.to + up(0.18)
    yield from missile(tackle.arrow(), arc(cast.hand, shin, 0.1), 0.1, 0.32, 0.9, BLOOD)
    yield slash(BLOOD, shin, 0.32, 8 * cast.side, 0.7)
    yield mark(stains.splat(BLOOD), cast.to, 0.32, 0.55)
    for yaw in -70, 70, 150:
        yield Mote(tackle.arrow(), cast.to + outward(yaw, 0.15), 0.32, 0.7, pop(0.75, 0.1), (yaw + 180, -40, 0))
    yield from cloud(DUST, cast.to, 0.32, 4, 0.26)


def bolt(cast: Cast) -> Motes:
    """Raw power, in the colour of its damage."""
    yield from gather(cast, cast.colour)
    yield from missile(matter.orb(cast.colour), arc(cast.hand, cast.to + CHEST, 0.3), 0.1, 0.34, 0.36, cast.colour)
    yield flare(lights.burst(cast.colour, 6), cast.to + CHEST, 0.34, 0.85)
    yield mark(stains.sigil(cast.colour, 7), cast.to, 0.25, cast.reach + 0.15, 0.7, spin=60)
    for spot, delay in cast.spots(3):
        yield Mote(matter.spark(cast.colour), line(spot, spot + up(1.4)), 0.34 + delay, 0.4, pop(0.6), None)
