"""Whirls, rushes, vanishings, and the gathering of strength for a blow."""

from game.hud.theme import Colour
from game.screens.hex_battle.effects import curves
from game.screens.hex_battle.effects.cast import Cast, Motes
from game.screens.hex_battle.effects.curves import line, lying, outward, pop, spiral, up
from game.screens.hex_battle.effects.motes import Mote, Shape
from game.screens.hex_battle.effects.palette import BLOOD, DUST, PALE, SHADE, SMOKE, SOOT, WITCH
from game.screens.hex_battle.effects.shapes import arms, lights, matter, stains
from game.screens.hex_battle.effects.strokes import CHEST, cloud, gather, mark, puff, ripple, slash, stream


def _whirl(cast: Cast, weapon: Shape, colour: Colour) -> Motes:
    def turn(share: float) -> tuple[float, float, float]:
        return lying(180 + 560 * share * (1.4 - 0.4 * share))

    size = pop(max(1.2, cast.reach - 0.1), 0.2, 0.12)
    yield Mote(weapon, cast.to + CHEST, 0, 0.7, size, turn)
    yield Mote(lights.crescent(colour, 220, 0.45), cast.to + up(0.5), 0, 0.7, size, turn, curves.lingering)


def sweep(cast: Cast) -> Motes:
    yield from _whirl(cast, arms.sword(), cast.colour)
    yield ripple(PALE, cast.to, 0.25, cast.reach + 0.3)
    yield from cloud(DUST, cast.to, 0.25, 9, 0.34, cast.reach + 0.2, 0.1)


def harvest(cast: Cast) -> Motes:
    yield mark(lights.glow(BLOOD), cast.to, 0, cast.reach + 0.4, 1.0)
    yield from _whirl(cast, arms.scythe(), BLOOD)
    for index in range(14):
        way = spiral(cast.to, 137 * index, 120, (cast.reach, 0.2), (0.2, 0.7))
        yield Mote(matter.spark(BLOOD), way, 0.25 + 0.025 * index, 0.5, pop(0.45), None)


def wind_up(cast: Cast) -> Motes:
    yield from gather(cast, cast.colour)
    yield Mote(lights.wave(cast.colour), cast.user + up(0.08), 0, 0.3, curves.spread(1, 0.4), lying(), curves.lingering)


def bloodletting(cast: Cast) -> Motes:
    yield slash(BLOOD, cast.user + CHEST, 0, 20, 0.5)
    yield mark(stains.sigil(BLOOD, 5), cast.user, 0, 0.7, 0.7, spin=90)
    yield from stream(matter.spark(BLOOD), cast.user + up(0.2), cast.hand + up(0.5), 0, 7, 0.34)
    yield from gather(cast, BLOOD)


def _streaks(cast: Cast, colour: Colour) -> Motes:
    for index in range(7):
        aside = outward(cast.yaw + 90, 0.1 * (index - 3), 0.25 + 0.22 * (index % 3))
        way = line(cast.user + aside, cast.to - cast.way * 0.5 + aside)
        start = 0.16 + 0.03 * (index * 3 % 7)
        yield Mote(
            matter.spark(colour), way, start, 0.3, lambda s: (0.22, 0.22, 3.6 * s * (1 - s) + 0.1), (cast.yaw, 0, 0)
        )


def rush(cast: Cast) -> Motes:
    yield from _streaks(cast, PALE)
    yield ripple(PALE, cast.user, 0.1, 0.8)
    yield from cloud(DUST, cast.user - cast.way * 0.2, 0.1, 5, 0.38, 0.5, 0.2)
    for step in 1, 2, 3, 4:
        at = line(cast.user, cast.to)(step / 5)
        yield puff(DUST, line(at, at + up(0.3)), 0.2 + 0.05 * step, 0.34, 0.45)


def shadow_step(cast: Cast) -> Motes:
    yield mark(stains.splat(SOOT), cast.user, 0, 0.75)
    yield ripple(WITCH, cast.user, 0, 0.9)
    yield from cloud(SHADE, cast.user, 0, 7, 0.55, 0.45, 0.9)
    yield from _streaks(cast, WITCH)


def smoke(cast: Cast) -> Motes:
    for at in cast.caught or [cast.user]:
        yield mark(lights.glow(SOOT, shines=False), at, 0, 1.1)
        yield ripple(WITCH, at, 0.08, 1.0)
        yield from cloud(SMOKE, at, 0.08, 7, 0.5, 0.7, 0.1)
        for index in range(7):
            way = spiral(at, 137 * index, 200, (0.35, 0.2), (0.15, 0.7 + 0.1 * index))
            yield puff(SMOKE, way, 0.1 + 0.03 * index, 0.55, 0.7)
