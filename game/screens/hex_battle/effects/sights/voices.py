"""Shouts, songs and cries, which ring out over their area."""

import math

from game.hud.theme import Colour
from game.screens.hex_battle.effects import curves
from game.screens.hex_battle.effects.cast import Cast, Motes
from game.screens.hex_battle.effects.curves import facing, line, on_screen, outward, pop, spiral, up
from game.screens.hex_battle.effects.motes import Mote
from game.screens.hex_battle.effects.palette import GHOST, HOLY, RAGE
from game.screens.hex_battle.effects.shapes import beasts, lights, matter, signs, tackle
from game.screens.hex_battle.effects.strokes import flare, mark, ripple, rising


def _rings(cast: Cast, colour: Colour, start: float, jagged: bool = False) -> Motes:
    for index in range(3):
        yield ripple(colour, cast.to, start + 0.13 * index, max(1, cast.reach) * (1 - 0.12 * index), jagged, 0.6)


def shout(cast: Cast) -> Motes:
    head = cast.user + up(0.85)
    yield from _rings(cast, RAGE, 0.05, jagged=True)
    yield flare(lights.glow(RAGE), head, 0, 0.8)
    for yaw in range(0, 360, 36):
        way = line(head + outward(yaw, 0.4), head + outward(yaw, 1.3))
        yield Mote(matter.spark(RAGE), way, 0.05, 0.35, pop(0.5), None)
    for at in cast.caught:
        yield Mote(signs.solid(signs.CRY, RAGE), at + up(1.55), 0.28, 0.6, pop(0.55), facing(10))


def hymn(cast: Cast) -> Motes:
    yield from _rings(cast, HOLY, 0)
    for index in range(12):
        way = spiral(cast.to, 137 * index, 70, (0.3, max(1, cast.reach - 0.6)), (0.9, 1.3))
        yield Mote(
            signs.solid(signs.NOTE, HOLY), way, 0.03 * index, 0.75, pop(0.46), lambda s: facing(18 * math.sin(12 * s))
        )
    for at in cast.caught:
        yield mark(lights.glow(HOLY), at, 0.3, 0.8, 0.6)


def bell(cast: Cast) -> Motes:
    hook = cast.user + up(1.3) + on_screen(0, 1.25)
    yield Mote(tackle.bell(), hook, 0, 1.05, pop(1.15, 0.15, 0.2), lambda s: (0, -35, 34 * math.sin(13 * s) * (1 - s)))
    yield flare(lights.glow(HOLY), hook + on_screen(0, -0.6), 0.1, 1.3, 0.7)
    for index in range(3):
        yield flare(lights.wave(HOLY), hook + on_screen(0, -0.6), 0.12 + 0.24 * index, 1.3, 0.35)
        yield Mote(
            lights.wave(HOLY),
            cast.to + up(0.03),
            0.1 + 0.18 * index,
            0.65,
            lambda share: 0.5 + cast.reach * (1 - share**2),
            curves.lying(),
            curves.lingering,
        )


def wail(cast: Cast) -> Motes:
    head = cast.user + up(1.2)
    yield mark(lights.glow(GHOST), cast.to, 0, cast.reach + 0.3, 0.9)
    yield from _rings(cast, GHOST, 0.15, jagged=True)
    yield Mote(
        beasts.skull(GHOST, 0.3),
        line(head, head + on_screen(0, 1.25), curves.slowing),
        0,
        0.9,
        pop(1.05),
        lambda s: facing(5 * math.sin(50 * s)),
        curves.lingering,
    )
    for yaw in range(0, 360, 60):
        way = spiral(cast.to, yaw, 50, (0.4, max(1, cast.radius)), (0.9, 0.6))
        yield Mote(beasts.skull(GHOST, 0.3), way, 0.2, 0.65, pop(0.4), facing(), curves.fading)
    for at in cast.caught:
        yield from rising(matter.orb(GHOST), at, 0.4, 3, 0.12)
