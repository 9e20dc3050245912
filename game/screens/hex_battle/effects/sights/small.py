"""The small effects on one figure: a hurt of each damage type, a heal, a gain, an arrival."""

from panda3d.core import Vec3

from components.hex_battle.content import DamageType
from game.hud.theme import Colour
from game.screens.hex_battle.effects import curves
from game.screens.hex_battle.effects.cast import Motes
from game.screens.hex_battle.effects.curves import facing, outward
from game.screens.hex_battle.effects.motes import Mote
from game.screens.hex_battle.effects.palette import (
    BLOOD,
    DUST,
    FIRE,
    FROST,
    HOLY,
    LIFE,
    PALE,
    SMOKE,
    VENOM,
    WARD,
    WITCH,
)
from game.screens.hex_battle.effects.shapes import arms, beasts, lights, matter, signs, stains, vapours
from game.screens.hex_battle.effects.strokes import CHEST, cloud, flare, mark, ripple, rising, spray, stream


def hurt(at: Vec3, damage_type: DamageType, bleeds: bool) -> Motes:
    """Each damage type has shapes of its own."""
    chest = at + CHEST
    match damage_type:
        case "physical":
            yield flare(lights.burst(HOLY, 6), chest, 0, 0.42, 0.16, roll=15)
            yield from spray(matter.spark(BLOOD if bleeds else HOLY), chest, 0, 7, 0.26)
        case "hermetic":
            yield flare(stains.sigil(WITCH, 5), chest, 0, 0.6, 0.4)
            yield from rising(signs.solid(signs.STAR, WITCH), at, 0, 4, 0.2)
        case "fire":
            yield flare(lights.glow(FIRE), chest, 0, 0.8)
            for index in range(4):
                foot = at + outward(45 + 90 * index, 0.26, 0.1)
                yield Mote(
                    vapours.flame(),
                    curves.line(foot, foot + CHEST),
                    0.03 * index,
                    0.45,
                    curves.flicker(0.7, index),
                    facing(),
                )
            yield from cloud(SMOKE, at + CHEST * 2, 0.15, 2, 0.24, 0.2, 0.7)
        case "cold":
            yield flare(stains.snowflake(FROST), chest, 0, 0.62, 0.4)
            yield from spray(matter.spark(FROST), chest, 0, 6, 0.36)
        case "poison":
            yield flare(lights.glow(VENOM), chest, 0, 0.6)
            yield from rising(matter.orb(VENOM), at, 0, 6, 0.16)
            yield Mote(beasts.skull(VENOM), curves.line(chest, chest + CHEST * 2), 0, 0.55, curves.pop(0.34), facing())


def absorbed(at: Vec3) -> Motes:
    yield flare(lights.wave(WARD), at + CHEST, 0, 0.75, 0.35)


def healed(at: Vec3) -> Motes:
    yield mark(lights.glow(LIFE), at, 0, 0.8, 0.6)
    yield from rising(signs.solid(signs.CROSS, LIFE), at, 0, 5, 0.26)


def drained(victim: Vec3, at: Vec3) -> Motes:
    yield from stream(matter.spark(BLOOD), victim + CHEST, at + CHEST, 0, 7, 0.34)
    yield flare(lights.glow(BLOOD), at + CHEST, 0.25, 0.7, 0.4)


def mended(at: Vec3) -> Motes:
    yield from rising(arms.shield(), at, 0, 3, 0.26)


def recharged(at: Vec3) -> Motes:
    yield from rising(signs.solid(signs.BOLT, HOLY), at, 0, 3, 0.34)


def gained(at: Vec3, colour: Colour) -> Motes:
    yield Mote(
        lights.wave(colour), at + curves.up(0.08), 0, 0.35, curves.spread(0.9, 0.45), curves.lying(), curves.lingering
    )


def arrived(at: Vec3) -> Motes:
    yield ripple(PALE, at, 0, 0.85)
    yield from cloud(DUST, at, 0, 6, 0.3, 0.6, 0.15)
