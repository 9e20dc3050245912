"""Blows by hand. Each lands at `CONTACT`, as the figure's own weapon does."""

from dataclasses import replace

from panda3d.core import Vec3

from game.hud.theme import Colour
from game.screens.hex_battle.effects import curves
from game.screens.hex_battle.effects.cast import CONTACT, Cast, Motes
from game.screens.hex_battle.effects.curves import clamped, facing, line, on_screen, pop, up
from game.screens.hex_battle.effects.motes import Mote, Shape
from game.screens.hex_battle.effects.palette import BLOOD, DUST, HOLY, PALE, SHADE, SOOT, VENOM, WITCH
from game.screens.hex_battle.effects.shapes import arms, beasts, flats, matter, signs, stains
from game.screens.hex_battle.effects.shapes.flat import Aloft
from game.screens.hex_battle.effects.strokes import CHEST, cloud, flare, mark, ripple, rising, slash, spray

_SECONDS = 0.66
_NEARER = Vec3(0, 0.5, -0.35)
"""A step toward the player, which brings a thing in front of a figure and leaves it where it is on the screen."""


def _landing(share: float) -> float:
    return clamped(share * _SECONDS / CONTACT) ** 3


def chop(cast: Cast, weapon: Shape, size: float, colour: Colour, start: float = 0) -> Motes:
    """A weapon that is raised on the user's side, and comes down on the aim."""
    side, swell = cast.side, pop(size, 0.15, 0.3)
    grip = cast.to + CHEST + _NEARER + on_screen(0.85 * size * side, 0.15 * size)
    yield Mote(
        weapon,
        grip,
        start,
        _SECONDS,
        lambda s: (side * swell(s), swell(s), swell(s)),
        lambda s: facing(side * (25 - 115 * _landing(s))),
    )
    trail = Aloft(flats.crescent(colour, 110))
    yield Mote(
        trail,
        grip,
        start + CONTACT - 0.05,
        0.3,
        lambda s: (side * size * 1.1, size * 1.1, 1),
        facing(-85 * side),
        curves.fading,
    )


def _bleed(cast: Cast) -> Motes:
    yield mark(stains.splat(BLOOD), cast.to, CONTACT, 0.62)
    yield from spray(matter.spark(BLOOD), cast.to + CHEST, CONTACT, 9, 0.32)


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


def behead(cast: Cast) -> Motes:
    yield from chop(cast, arms.axe(), 1.55, BLOOD)
    yield slash(BLOOD, cast.to + up(0.7), CONTACT, 0, 1.1)
    yield from _bleed(cast)


def bash(cast: Cast) -> Motes:
    chest = cast.to + CHEST
    yield Mote(
        arms.shield(),
        line(cast.user + CHEST + _NEARER, chest + _NEARER - cast.way * 0.3, _landing),
        0,
        _SECONDS,
        pop(0.95),
        (cast.side * 25, -45, 0),
    )
    yield flare(flats.burst(HOLY), chest + cast.way * 0.15, CONTACT, 0.75)
    for index in range(5):
        way = line(chest + _NEARER, chest + curves.outward(72 * index, 0.75, 0.8), curves.slowing)
        yield Mote(signs.solid(signs.STAR, HOLY), way, CONTACT, 0.5, pop(0.26), lambda share: facing(200 * share))


def ram(cast: Cast) -> Motes:
    yield flare(flats.burst(HOLY), cast.to + CHEST - cast.way * 0.25, CONTACT, 0.95)
    for step in range(3):
        way = line(cast.to + CHEST - cast.way * 0.5, cast.to + CHEST + cast.way * (0.3 + 0.35 * step), curves.slowing)
        front = Aloft(flats.crescent(PALE, 120, 0.3))
        yield Mote(
            front, way, CONTACT, 0.4, curves.spread(0.3, 0.75 - 0.12 * step), curves.lying(cast.yaw + 40), curves.fading
        )
    yield from cloud(DUST, cast.to, CONTACT, 6, 0.36, 0.7, 0.2)


def cleave(cast: Cast) -> Motes:
    for delay, roll in (-0.03, 40), (0.06, -40):
        yield slash(BLOOD, cast.to + CHEST, CONTACT + delay, roll, 1.05)
    yield from _bleed(cast)


def cut(cast: Cast) -> Motes:
    yield from chop(cast, arms.sword(), 1.1, cast.colour)
    yield slash(cast.colour, cast.to + CHEST, CONTACT, -40 * cast.side)


def claws(cast: Cast) -> Motes:
    for step in -1, 0, 1:
        at = cast.to + CHEST + on_screen(0.22 * step, -0.1 * step * cast.side)
        yield slash(BLOOD, at, CONTACT + 0.025 * step, -58 * cast.side, 0.75 - 0.1 * abs(step))
    yield from spray(matter.spark(BLOOD), cast.to + CHEST, CONTACT, 6, 0.26)


def stab(cast: Cast) -> Motes:
    """From behind."""
    chest = cast.to + CHEST + _NEARER
    way = line(chest + on_screen(-1.35 * cast.side, 0.85), chest + on_screen(-0.7 * cast.side, 0.42), _landing)
    yield Mote(arms.sword(), way, 0, _SECONDS, pop(0.85, 0.15), facing(121 * cast.side))
    yield slash(PALE, chest, CONTACT - 0.02, 31 * cast.side, 1.0)
    yield from _bleed(cast)


def mercy(cast: Cast) -> Motes:
    chest = cast.to + CHEST + _NEARER
    yield Mote(
        arms.sword(),
        line(chest + on_screen(0, 2), chest + on_screen(0, 1.1), _landing),
        0,
        _SECONDS,
        pop(1.35, 0.15),
        facing(180),
    )
    yield Mote(Aloft(flats.beam(PALE)), cast.to, 0.1, 0.5, lambda s: (0.45 * (1 - s), 2.4, 1), facing())
    yield ripple(PALE, cast.to, CONTACT, 0.9)
    yield from _bleed(cast)


def envenom(cast: Cast) -> Motes:
    yield from chop(cast, arms.sword(), 0.9, VENOM)
    yield slash(VENOM, cast.to + CHEST, CONTACT, -30 * cast.side)
    yield mark(stains.splat(VENOM), cast.to, CONTACT, 0.55)
    yield from rising(matter.orb(VENOM), cast.to, CONTACT, 6, 0.17)


def shadow_cut(cast: Cast) -> Motes:
    yield from cloud(SHADE, cast.user, 0, 6, 0.45, 0.5, 0.7)
    for delay, roll in (-0.03, 25), (0.04, -50), (0.11, 80):
        yield slash(WITCH, cast.to + CHEST, CONTACT + delay, roll, 0.9)


def bite(cast: Cast) -> Motes:
    chest = cast.to + CHEST + _NEARER
    for way, roll in (1, 0), (-1, 180):
        snap = line(chest + on_screen(0, 0.5 * way), chest + on_screen(0.04 * way, -0.06 * way), _landing)
        yield Mote(beasts.jaw(), snap, 0, _SECONDS, pop(1.05, 0.15), facing(roll))
    yield from _bleed(cast)
