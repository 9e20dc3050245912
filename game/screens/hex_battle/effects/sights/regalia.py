"""The bosses' own blows, and the upheaval with which they come on and change."""

from collections.abc import Sequence
from functools import cache

from panda3d.core import Vec3

from components.hex_battle.content import TileLook
from game.hud.theme import Colour, rgb
from game.scene.mesh import Mesh, Paint
from game.screens.hex_battle.effects import curves
from game.screens.hex_battle.effects.cast import Cast, Motes
from game.screens.hex_battle.effects.curves import arc, facing, line, outward, pop, spiral, up
from game.screens.hex_battle.effects.motes import Mote
from game.screens.hex_battle.effects.palette import BLOOD, DUST, FIRE, HOLY, PALE, SOOT, VENOM, WARD, WITCH
from game.screens.hex_battle.effects.shapes import beasts, lights, matter, stains, tackle
from game.screens.hex_battle.effects.shapes.flat import Aloft
from game.screens.hex_battle.effects.sights import chains
from game.screens.hex_battle.effects.strokes import CHEST, cloud, flare, gather, mark, puff, ripple, spray, stream

_GATE = Paint(rgb("#6e747d"), metal=0.6, glow=0.4)
_DEEP = rgb("#1d4150")
_FUMES: dict[TileLook, Colour] = {"fire": FIRE, "poison": VENOM, "flood": WARD, "water": WARD}
_MOST_PUFFS = 60


def upheaval(at: Vec3, colour: Colour) -> Motes:
    yield mark(stains.cracks(SOOT), at, 0, 1.5, 1.2)
    yield flare(lights.burst(colour), at + up(0.9), 0, 1.9, 0.45)
    for index in range(3):
        yield ripple(colour, at, 0.14 * index, 3.2 - 0.5 * index, jagged=True, seconds=0.7)
    yield from spray(matter.spark(colour), at + up(0.9), 0, 12, 0.4, 1.6)
    yield from cloud(DUST, at, 0, 7, 0.5, 1.2, 0.2)


def ground_breaks(spots: Sequence[tuple[Vec3, TileLook]]) -> Motes:
    for index, (at, look) in enumerate(spots[:_MOST_PUFFS]):
        yield puff(_FUMES.get(look, DUST), line(at + up(0.1), at + up(0.8)), index % 7 * 0.03, 0.7, 0.85)


@cache
def _gate() -> Mesh:
    mesh = matter.plain()
    for x in range(-2, 3):
        matter.tube(mesh, [(0.24 * x, 0), (0.24 * x, 0.16), (0.24 * x, 1.1)], [0.001, 0.045, 0.045], _GATE)
    for y in 0.3, 0.62, 0.94:
        matter.tube(mesh, [(-0.58, y), (0.58, y)], [0.04, 0.04], _GATE)
    return mesh


def portcullis(cast: Cast) -> Motes:
    fall = line(cast.to + up(3), cast.to, lambda share: curves.clamped(share / 0.3) ** 2)
    yield Mote(_gate(), fall, 0, 1.0, pop(1.9, 0.1, 0.15), (0, -15, 0))
    yield mark(stains.cracks(SOOT), cast.to, 0.3, cast.reach + 0.5)
    yield ripple(HOLY, cast.to, 0.3, cast.reach + 0.5, jagged=True)
    yield from cloud(DUST, cast.to, 0.3, 7, 0.45, cast.reach, 0.2)


def reckoning(cast: Cast) -> Motes:
    yield from chains.chain_swing(cast)
    yield from spray(matter.orb(HOLY), cast.user + up(1), 0.25, 16, 0.13, cast.reach)


def baptism(cast: Cast) -> Motes:
    yield from gather(cast, WARD)
    yield mark(stains.splat(_DEEP), cast.to, 0.1, cast.reach + 0.2, 1.1)
    yield ripple(PALE, cast.to, 0.3, cast.reach + 0.3)
    for spot, delay in cast.spots(1):
        yield Mote(Aloft(lights.beam(WARD)), spot, 0.2 + delay, 0.5, lambda s: (0.5 * (1 - s), 0.6 + s, 1), facing())
    yield from spray(matter.orb(WARD), cast.to + up(0.9), 0.35, 14, 0.16, cast.reach)


def undertow(cast: Cast) -> Motes:
    yield mark(lights.glow(WARD), cast.to, 0, cast.reach, 0.9)
    for index in range(18):
        way = spiral(cast.to, 20 * index, 150, (cast.reach - index % 3 * 0.7, 0.4), (0.1, 0.25))
        yield Mote(matter.spark(WARD), way, index % 4 * 0.05, 0.75, pop(0.7), None)


def brood(cast: Cast) -> Motes:
    yield mark(stains.splat(BLOOD), cast.to, 0.3, 0.8)
    for index in range(5):
        way = arc(cast.user + up(1.1), cast.to + outward(72 * index, 0.4), 0.7)
        yield Mote(beasts.leech(), way, 0.04 * index, 0.4, pop(0.6), None)


def bloodletting(cast: Cast) -> Motes:
    yield mark(stains.splat(BLOOD), cast.to, 0.15, cast.reach, 1.0)
    yield Mote(beasts.jaw(), cast.to + up(0.9), 0, 0.6, pop(1.8), facing())
    for at in cast.caught:
        yield from stream(matter.spark(BLOOD), at + CHEST, cast.user + up(1.1), 0.4, 7, 0.4)


def decree(cast: Cast) -> Motes:
    fall = line(cast.to + up(2.6), cast.to + up(0.1), lambda share: curves.clamped(share / 0.38) ** 2)
    yield mark(stains.sigil(WITCH, 7), cast.to, 0, cast.reach, 1.0, spin=40)
    yield Mote(tackle.crown(), fall, 0, 1.0, pop(2.2, 0.15, 0.2), curves.spinning(0, 60))
    yield ripple(WITCH, cast.to, 0.38, cast.reach + 0.5, jagged=True)
    yield flare(lights.burst(WITCH), cast.to + CHEST, 0.38, 1.6)
