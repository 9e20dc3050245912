"""Curses, flocks and the dead."""

import math

from game.hud.theme import rgb
from game.screens.hex_battle.effects import curves
from game.screens.hex_battle.effects.cast import Cast, Motes
from game.screens.hex_battle.effects.curves import facing, line, on_screen, outward, pop, spiral, sprout, up
from game.screens.hex_battle.effects.motes import Mote
from game.screens.hex_battle.effects.palette import BLOOD, DUST, GHOST, HOLY, PALE, SHADE, SOOT, WITCH
from game.screens.hex_battle.effects.shapes import beasts, lights, matter, signs, stains, tackle
from game.screens.hex_battle.effects.shapes.flat import Aloft
from game.screens.hex_battle.effects.strokes import CHEST, cloud, flare, gather, mark, ripple, spray, stream

_DUSK = rgb("#59659c")


def evil_eye(cast: Cast) -> Motes:
    above, lid = cast.to + up(1.2) + on_screen(0, 0.5), pop(1.25, 0.35, 0.2)
    yield from gather(cast, WITCH)
    yield mark(lights.glow(SHADE, shines=False), cast.to, 0, cast.reach + 0.7, 1.05)
    yield mark(stains.sigil(WITCH, 5), cast.to, 0.1, cast.reach + 0.2, 0.95, spin=-60)
    yield Mote(beasts.eye(), above, 0.05, 1.0, lambda share: (1.25, lid(share), 1.25), facing())
    yield flare(lights.wave(WITCH), above, 0.3, 1.2, 0.4)
    for at in cast.caught:
        for index in range(4):
            top = at + outward(45 + 90 * index, 0.42, 1.1)
            yield Mote(
                signs.solid(signs.CHEVRON, WITCH),
                line(top, top - up(0.9)),
                0.3 + 0.06 * index,
                0.5,
                pop(0.28),
                facing(180),
            )


def tithe(cast: Cast) -> Motes:
    above = cast.user + up(1.2) + on_screen(0, 0.75)
    yield mark(lights.glow(SHADE, shines=False), cast.to, 0, cast.reach + 0.8, 1.2)
    yield mark(stains.sigil(WITCH, 7), cast.to, 0, cast.reach, 1.2, spin=45)
    yield Mote(tackle.crown(), above, 0, 1.15, pop(1.05), lambda share: (0, -32, 7 * math.sin(9 * share)))
    yield flare(lights.wave(WITCH), above + on_screen(0, 0.25), 0.3, 1.1, 0.6)
    for spot, delay in cast.spots(1, 0.3):
        yield Mote(matter.spark(HOLY), curves.arc(spot, above, 0.5), 0.15 + delay, 0.5, pop(0.34), None)
    for at in cast.caught:
        yield Mote(beasts.skull(WITCH), curves.arc(at + CHEST, above, 0.6), 0.35, 0.7, pop(0.45), facing())
        yield from stream(matter.spark(WITCH), at + CHEST, above, 0.4, 4, 0.45)


def crows(cast: Cast) -> Motes:
    yield mark(lights.glow(_DUSK), cast.to, 0, cast.reach + 0.8, 1.1)
    yield ripple(PALE, cast.to, 0.15, cast.reach)
    for index in range(16):
        far = max(1, cast.reach) * cast.chance.uniform(0.6, 1.05)
        way = spiral(cast.to, 137 * index, 250, (0.3 * far, far), (0.6, cast.chance.uniform(0.8, 1.5)))
        yield Mote(beasts.crow(), way, 0.015 * index, 0.95, curves.flap(0.8, index), None)
    for at in cast.caught:
        yield from spray(matter.spark(SHADE), at + up(0.9), 0.4, 5, 0.4)


def bats(cast: Cast) -> Motes:
    yield from gather(cast, BLOOD)
    yield mark(lights.glow(BLOOD), cast.to, 0.1, 1.2, 0.9)
    for index in range(14):
        way = spiral(cast.to, 137 * index, 400, (1.6, 0.15), (cast.chance.uniform(1.2, 2.2), 0.5))
        yield Mote(beasts.bat(), way, 0.02 * index, 0.7, curves.flap(0.6, index), None)


def bones(cast: Cast) -> Motes:
    yield from gather(cast, GHOST)
    yield mark(lights.glow(GHOST), cast.to, 0, 1.2, 1.1)
    yield mark(stains.cracks(SOOT), cast.to, 0, 1.0, 1.1)
    for yaw in -35, 0, 35, 145, 180, 215:
        yield Mote(
            beasts.rib(),
            cast.to + outward(yaw - 90, 0.45),
            0.1 + abs(yaw % 180 - 90) / 900,
            0.8,
            sprout(0.95),
            (yaw, 0, 0),
        )
    yield Mote(
        beasts.skull(beasts.IVORY), line(cast.to, cast.to + up(1.5), curves.slowing), 0.15, 0.75, pop(0.55), facing()
    )
    yield from spray(beasts.bone(), cast.to + up(0.3), 0.2, 6, 0.42, 1.0)
    yield from cloud(DUST, cast.to, 0.1, 6, 0.3, 0.65, 0.1)


def portal(cast: Cast) -> Motes:
    yield from gather(cast, WITCH)
    yield mark(stains.sigil(WITCH, 5), cast.to, 0, 0.8, 1.0, spin=120)
    yield Mote(Aloft(lights.beam(WITCH)), cast.to, 0.2, 0.7, lambda share: (0.6 * (1 - share), 2.2, 1), facing())
    for index in range(8):
        yield Mote(
            matter.spark(WITCH),
            spiral(cast.to, 137 * index, 300, (0.7, 0.2), (0, 1.4)),
            0.04 * index,
            0.6,
            pop(0.4),
            None,
        )
