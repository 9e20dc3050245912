"""Fire, frost, rot and roots."""

from game.hud.theme import rgb
from game.screens.hex_battle.effects import curves
from game.screens.hex_battle.effects.cast import Cast, Motes
from game.screens.hex_battle.effects.curves import arc, line, outward, pop, sprout, up
from game.screens.hex_battle.effects.motes import Mote
from game.screens.hex_battle.effects.palette import DUST, FIRE, FROST, HOLY, PALE, SMOKE, SOOT, VENOM
from game.screens.hex_battle.effects.shapes import lights, matter, stains, tackle, vapours
from game.screens.hex_battle.effects.shapes.flat import Aloft
from game.screens.hex_battle.effects.strokes import CHEST, cloud, flare, gather, mark, missile, puff, ripple, spray

_FUMES = rgb("#4f7020")
_SLIME = rgb("#26330e")
_EARTH = rgb("#1d1409")


def _blaze(cast: Cast, start: float) -> Motes:
    yield mark(stains.splat(SOOT), cast.to, start, cast.reach, 0.9)
    yield mark(lights.glow(FIRE), cast.to, start, cast.reach + 0.6, 0.85)
    for spot, delay in sorted(cast.spots(3, 0.12), key=lambda it: -it[0].z):
        size, phase = cast.chance.uniform(0.65, 1.3), cast.chance.uniform(0, 6)
        yield Mote(vapours.flame(), spot, start + delay, 0.72, curves.flicker(size, phase), (0, -40, phase * 4 - 12))
        ember = line(spot + up(0.5), spot + outward(phase * 60, 0.3, 1.9))
        yield Mote(matter.spark(HOLY), ember, start + delay + phase / 25, 0.5, curves.dwindle(0.2), None)


def witchfire(cast: Cast) -> Motes:
    yield from gather(cast, FIRE)
    yield mark(stains.sigil(FIRE, 5), cast.to, 0, cast.reach, 0.6, spin=50)
    yield from _blaze(cast, 0.24)
    yield Mote(Aloft(lights.beam(FIRE)), cast.to, 0.24, 0.4, lambda s: (0.8 * (1 - s), 1 + 2 * s, 1), curves.facing())


def firebomb(cast: Cast) -> Motes:
    yield from missile(tackle.flask(FIRE), arc(cast.hand, cast.to + up(0.2), 1.2), 0.04, 0.38, 0.5, FIRE)
    yield from _blaze(cast, 0.38)
    yield flare(lights.burst(FIRE), cast.to + up(0.3), 0.38, 0.7 + 0.5 * cast.reach)
    yield ripple(FIRE, cast.to, 0.38, cast.reach + 0.2)
    yield from cloud(SMOKE, cast.to + up(0.9), 0.55, 4, 0.5, 0.6, 1.0)


def frostbite(cast: Cast) -> Motes:
    yield from gather(cast, FROST)
    yield from missile(matter.spark(FROST), line(cast.hand, cast.to + CHEST), 0.1, 0.34, 0.9, FROST)
    yield mark(lights.glow(FROST), cast.to, 0.3, cast.reach + 0.6)
    yield mark(stains.snowflake(FROST), cast.to, 0.3, cast.reach + 0.45)
    for yaw in range(0, 360, 60):
        size = 0.62 if 100 < yaw < 260 else 1
        yield Mote(matter.ice(), cast.to + outward(yaw, 0.33), 0.32, 0.75, sprout(size, 0.15), (yaw, -24, 0))
    yield from spray(matter.spark(PALE), cast.to + CHEST, 0.8, 7, 0.26)


def winter(cast: Cast) -> Motes:
    yield from gather(cast, FROST)
    yield mark(stains.splat(rgb("#86b9d6", 0.7)), cast.to, 0, cast.reach + 0.2, 1.2)
    yield mark(stains.snowflake(FROST), cast.to, 0, cast.reach, 1.2)
    yield ripple(FROST, cast.to, 0.1, cast.reach + 0.2)
    for spot, delay in cast.spots(2, 0.3):
        size, yaw = cast.chance.uniform(0.6, 1.15), cast.chance.uniform(0, 360)
        yield Mote(matter.ice(), spot, 0.12 + delay, 0.8, sprout(size, 0.15), (yaw, 0, 0))
        snow = line(spot + outward(70, 1.2, 2), spot + up(0.1))
        yield Mote(matter.spark(PALE), snow, yaw / 600, 0.5, pop(0.28), None)


def bile(cast: Cast) -> Motes:
    for index in range(7):
        way = arc(cast.hand, cast.to + outward(137 * index, 0.09 * index * cast.reach), 0.7 + 0.06 * index)
        yield Mote(matter.orb(VENOM), way, 0.02 * index, 0.3, curves.spread(0.08, 0.34 - 0.025 * index))
    yield mark(stains.splat(_SLIME), cast.to, 0.28, cast.reach + 0.1, 0.95)
    yield mark(lights.glow(VENOM), cast.to, 0.28, cast.reach)
    yield from spray(matter.spark(VENOM), cast.to + up(0.3), 0.3, 9, 0.34, cast.reach)
    for spot, delay in cast.spots(2):
        size, yaw = cast.chance.uniform(0.35, 0.6), cast.chance.uniform(0, 360)
        billow = line(spot + up(0.1), spot + up(0.6))
        yield puff(_FUMES, billow, 0.3 + delay, size, 0.8)
        yield Mote(matter.orb(VENOM), line(spot, spot + outward(yaw, 0.2, 1.3)), 0.4 + yaw / 1200, 0.5, pop(0.14))


def roots(cast: Cast) -> Motes:
    yield from gather(cast, VENOM)
    yield mark(lights.glow(_FUMES), cast.to, 0, cast.reach + 0.7, 1.1)
    yield mark(stains.cracks(_EARTH), cast.to, 0, cast.reach + 0.2, 1.2)
    for spot, delay in cast.spots(2):
        yaw, size = cast.chance.choice((0, 180)) + cast.chance.uniform(-40, 40), cast.chance.uniform(0.7, 1.1)
        yield Mote(
            matter.root(),
            spot,
            0.1 + delay,
            0.9,
            sprout(size, 0.35),
            curves.spinning(yaw + 70, -70, ease=curves.slowing),
        )
        yield puff(DUST, line(spot, spot + up(0.2)), 0.08 + delay, 0.28, 0.4)
    for at in cast.caught:
        for yaw in 20, 100, 160:
            yield Mote(matter.root(), at + outward(yaw - 90, 0.36), 0.24, 0.95, sprout(1.15, 0.2), (yaw, 0, 0))
        yield from spray(matter.rock(), at + up(0.3), 0.24, 4, 0.16)
