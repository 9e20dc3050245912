"""Blunt blows. Each lands at `CONTACT`, as the figure's own weapon does."""

from dataclasses import replace

from panda3d.core import Vec3

from game.hud.theme import Colour
from game.screens.hex_battle.effects import curves
from game.screens.hex_battle.effects.cast import CONTACT, Cast, Motes
from game.screens.hex_battle.effects.curves import clamped, facing, line, on_screen, pop, up
from game.screens.hex_battle.effects.motes import Mote, Shape
from game.screens.hex_battle.effects.palette import DUST, HOLY, PALE, SOOT
from game.screens.hex_battle.effects.shapes import arms, lights, matter, signs, stains
from game.screens.hex_battle.effects.shapes.flat import Aloft
from game.screens.hex_battle.effects.strokes import CHEST, cloud, flare, mark, ripple, spray

SECONDS = 0.66
NEARER = Vec3(0, 0.5, -0.35)
"""A step toward the player, which brings a thing in front of a figure and leaves it where it is on the screen."""


def landing(share: float) -> float:
    return clamped(share * SECONDS / CONTACT) ** 3


def chop(cast: Cast, weapon: Shape, size: float, colour: Colour, start: float = 0) -> Motes:
    """A weapon that is raised on the user's side, and comes down on the aim."""
    side, swell = cast.side, pop(size, 0.15, 0.3)
    grip = cast.to + CHEST + NEARER + on_screen(0.85 * size * side, 0.15 * size)
    yield Mote(
        weapon,
        grip,
        start,
        SECONDS,
        lambda s: (side * swell(s), swell(s), swell(s)),
        lambda s: facing(side * (25 - 115 * landing(s))),
    )
    trail = lights.crescent(colour, 110, 0.26)
    yield Mote(
        trail,
        grip,
        start + CONTACT - 0.05,
        0.3,
        lambda s: (side * size * 1.1, size * 1.1, 1),
        facing(-85 * side),
        curves.fading,
    )


def smash(cast: Cast) -> Motes:
    yield from chop(cast, arms.hammer(), 1.5, HOLY)
    yield from _shatter(cast)


def quake(cast: Cast) -> Motes:
    before_it = cast.to + cast.way * 0.8 if cast.to == cast.user else cast.to
    yield from chop(replace(cast, to=before_it - up(0.4)), arms.hammer(), 1.5, HOLY)
    yield from _shatter(cast)
    for spot, delay in cast.spots(2):
        if (spot - cast.user).length() > 0.5:
            tilt = cast.chance.uniform(0, 360), 25, 0
            yield Mote(matter.rock(), spot + up(0.1), CONTACT + delay, 0.7, curves.sprout(0.55, 0.15), tilt)


def _shatter(cast: Cast) -> Motes:
    yield mark(stains.cracks(SOOT), cast.to, CONTACT, cast.reach + 0.6)
    yield ripple(HOLY, cast.to, CONTACT, cast.reach + 0.6, jagged=True)
    yield from spray(matter.rock(), cast.to + up(0.3), CONTACT, 9, 0.26, cast.reach + 0.5)
    yield from cloud(DUST, cast.to, CONTACT, 7, 0.4, cast.reach + 0.3, 0.2)


def bash(cast: Cast) -> Motes:
    chest = cast.to + CHEST
    yield Mote(
        arms.shield(),
        line(cast.user + CHEST + NEARER, chest + NEARER - cast.way * 0.3, landing),
        0,
        SECONDS,
        pop(0.95),
        (cast.side * 25, -45, 0),
    )
    yield flare(lights.burst(HOLY), chest + cast.way * 0.15, CONTACT, 0.75)
    for index in range(5):
        way = line(chest + NEARER, chest + curves.outward(72 * index, 0.75, 0.8), curves.slowing)
        yield Mote(signs.solid(signs.STAR, HOLY), way, CONTACT, 0.5, pop(0.26), lambda share: facing(200 * share))


def ram(cast: Cast) -> Motes:
    yield flare(lights.burst(HOLY), cast.to + CHEST - cast.way * 0.25, CONTACT, 0.95)
    for step in range(3):
        way = line(cast.to + CHEST - cast.way * 0.5, cast.to + CHEST + cast.way * (0.3 + 0.35 * step), curves.slowing)
        front = Aloft(lights.crescent(PALE, 120, 0.3))
        yield Mote(
            front, way, CONTACT, 0.4, curves.spread(0.3, 0.75 - 0.12 * step), curves.lying(cast.yaw + 40), curves.fading
        )
    yield from cloud(DUST, cast.to, CONTACT, 6, 0.36, 0.7, 0.2)
