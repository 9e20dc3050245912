"""The strokes that effects are painted with: a flash, a mark on the ground, a spray, a cloud, a missile's trail."""

from random import Random

from panda3d.core import Vec3

from game.hud.theme import Colour
from game.screens.hex_battle.effects import curves
from game.screens.hex_battle.effects.cast import Cast, Motes
from game.screens.hex_battle.effects.curves import Way, arc, facing, line, lying, outward, pop, spread, up
from game.screens.hex_battle.effects.motes import Mote, Shape
from game.screens.hex_battle.effects.shapes import lights, matter, stains, vapours
from game.screens.hex_battle.effects.shapes.flat import Aloft, Flat

CHEST = up(0.55)
_OFF_THE_GROUND = up(0.03)


def flare(flat: Flat, at: Vec3, start: float, size: float, seconds: float = 0.3, roll: float = 0) -> Mote:
    """A flash in the air."""
    return Mote(Aloft(flat), at, start, seconds, spread(0.45 * size, size), facing(roll), curves.fading)


def mark(flat: Flat, at: Vec3, start: float, size: float, seconds: float = 0.8, spin: float = 0) -> Mote:
    """It spreads over the ground, and lies there. A wide light is dimmer, or it would bleach the field."""
    strength, turn = min(1, 1.4 / size) if flat.shines else 1, curves.spinning(at.x * 77, spin, -90)

    def spreading(share: float) -> float:
        return size * curves.slowing(0.1 + 2.5 * share)

    return Mote(flat, at + _OFF_THE_GROUND, start, seconds, spreading, turn, lambda s: strength * curves.lingering(s))


def dusk(cast: Cast) -> Mote:
    """It darkens bright ground, on which light and frost would not show."""
    place, size = cast.to + _OFF_THE_GROUND, curves.steady(1.3 * cast.reach + 0.7)
    return Mote(stains.shadow(), place, 0, 1.1, size, lying(), curves.lingering)


def ripple(colour: Colour, at: Vec3, start: float, size: float, jagged: bool = False, seconds: float = 0.5) -> Mote:
    place = at + _OFF_THE_GROUND
    return Mote(lights.wave(colour, jagged), place, start, seconds, spread(0.2, size), lying(start * 99), curves.fading)


def slash(colour: Colour, at: Vec3, start: float, roll: float, size: float = 0.8) -> Mote:
    def drawn(share: float) -> tuple[float, float, float]:
        return size * curves.slowing(0.1 + 3 * share), size * (1.1 - share**2), 1

    return Mote(Aloft(lights.cut(colour)), at, start, 0.42, drawn, facing(roll), curves.fading)


def spray(shape: Shape, at: Vec3, start: float, count: int, size: float, reach: float = 0.8) -> Motes:
    """Bits that are flung from a place, and fall."""
    chance = Random(count)
    for index in range(count):
        end = at + outward(360 * (index + chance.random()) / count, reach * chance.uniform(0.6, 1.1), -0.35)
        way = arc(at, end, chance.uniform(0.3, 0.75))
        yield Mote(shape, way, start, chance.uniform(0.35, 0.5), curves.dwindle(size * chance.uniform(0.7, 1.2)), None)


def rising(shape: Shape, at: Vec3, start: float, count: int, size: float, reach: float = 0.38) -> Motes:
    """Signs or bubbles that float up round a figure."""
    for index in range(count):
        foot = at + outward(70 + 137 * index, reach, 0.15 + 0.15 * (index % 3))
        yield Mote(shape, line(foot, foot + up(0.95)), start + 0.22 * index / count, 0.55, pop(size), facing())


def puff(colour: Colour, way: Way, start: float, size: float, seconds: float = 0.6) -> Mote:
    """It swells and thins as it drifts."""
    roll = 997 * start % 60 - 30
    return Mote(
        vapours.puff(colour),
        way,
        start,
        seconds,
        spread(0.5 * size, 1.5 * size),
        lambda share: facing(roll * (1 + share)),
        curves.thinning,
    )


def cloud(
    colour: Colour, at: Vec3, start: float, count: int, size: float, reach: float = 0.5, rise: float = 0.4
) -> Motes:
    """Puffs that roll out from a place."""
    chance = Random(count)
    for index in range(count):
        yaw = 360 * (index + chance.random() / 2) / count
        end = at + outward(yaw, reach, 0.12 + rise * chance.random())
        way = line(at + outward(yaw, 0.3 * reach, 0.12), end, curves.slowing)
        yield puff(colour, way, start + chance.uniform(0, 0.06), size * chance.uniform(0.75, 1.2))


def missile(shape: Shape, way: Way, start: float, end: float, size: float, colour: Colour) -> Motes:
    """It flies with a halo, and sheds sparks."""
    seconds = end - start
    yield Mote(shape, way, start, seconds, curves.steady(size), None)
    yield Mote(Aloft(lights.glow(colour)), way, start, seconds, curves.steady(0.42), facing())
    for step in range(1, 9):
        share = step / 9
        drift = line(way(share), way(share + 0.05))
        yield Mote(matter.spark(colour), drift, start + seconds * share, 0.22, curves.dwindle(0.42), None)


def gather(cast: Cast, colour: Colour) -> Motes:
    """The light in a caster's hand, which shows whose doing an effect is."""
    yield flare(lights.glow(colour), cast.hand, 0, 0.6, 0.35)
    yield Mote(Aloft(lights.burst(colour, 4)), cast.hand, 0, 0.3, pop(0.34, 0.4, 0.5), lambda share: facing(90 * share))


def stream(shape: Shape, source: Vec3, sink: Vec3, start: float, count: int, size: float) -> Motes:
    """Drops or souls that are drawn from one place to another."""
    for index in range(count):
        way = arc(source + outward(137 * index, 0.16), sink, 0.25 + 0.2 * (index % 3))
        yield Mote(shape, way, start + 0.22 * index / count, 0.34, pop(size), None)
