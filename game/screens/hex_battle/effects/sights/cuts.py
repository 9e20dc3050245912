"""Blows with a blade, claws or teeth. Each lands at `CONTACT`, as the figure's own weapon does."""

from game.screens.hex_battle.effects.cast import CONTACT, Cast, Motes
from game.screens.hex_battle.effects.curves import facing, line, on_screen, pop, up
from game.screens.hex_battle.effects.motes import Mote
from game.screens.hex_battle.effects.palette import BLOOD, PALE, SHADE, VENOM, WITCH
from game.screens.hex_battle.effects.shapes import arms, beasts, lights, matter, stains
from game.screens.hex_battle.effects.shapes.flat import Aloft
from game.screens.hex_battle.effects.sights.blows import NEARER, SECONDS, chop, landing
from game.screens.hex_battle.effects.strokes import CHEST, cloud, mark, ripple, rising, slash, spray


def _bleed(cast: Cast) -> Motes:
    yield mark(stains.splat(BLOOD), cast.to, CONTACT, 0.62)
    yield from spray(matter.spark(BLOOD), cast.to + CHEST, CONTACT, 9, 0.32)


def behead(cast: Cast) -> Motes:
    yield from chop(cast, arms.axe(), 1.55, BLOOD)
    yield slash(BLOOD, cast.to + up(0.7), CONTACT, 0, 1.1)
    yield from _bleed(cast)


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
    chest = cast.to + CHEST + NEARER
    way = line(chest + on_screen(-1.35 * cast.side, 0.85), chest + on_screen(-0.7 * cast.side, 0.42), landing)
    yield Mote(arms.sword(), way, 0, SECONDS, pop(0.85, 0.15), facing(121 * cast.side))
    yield slash(PALE, chest, CONTACT - 0.02, 31 * cast.side, 1.0)
    yield from _bleed(cast)


def mercy(cast: Cast) -> Motes:
    chest = cast.to + CHEST + NEARER
    yield Mote(
        arms.sword(),
        line(chest + on_screen(0, 2), chest + on_screen(0, 1.1), landing),
        0,
        SECONDS,
        pop(1.35, 0.15),
        facing(180),
    )
    yield Mote(Aloft(lights.beam(PALE)), cast.to, 0.1, 0.5, lambda s: (0.45 * (1 - s), 2.4, 1), facing())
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
    chest = cast.to + CHEST + NEARER
    for way, roll in (1, 0), (-1, 180):
        snap = line(chest + on_screen(0, 0.5 * way), chest + on_screen(0.04 * way, -0.06 * way), landing)
        yield Mote(beasts.jaw(), snap, 0, SECONDS, pop(1.05, 0.15), facing(roll))
    yield from _bleed(cast)
