"""What is thrown or swung on a chain."""

from collections.abc import Callable

from panda3d.core import Vec3

from game.scene.mesh import Place
from game.screens.hex_battle.effects import curves
from game.screens.hex_battle.effects.cast import Cast, Motes
from game.screens.hex_battle.effects.curves import Way, clamped, lying, outward, pop, up
from game.screens.hex_battle.effects.motes import Mote
from game.screens.hex_battle.effects.palette import DUST, HOLY, PALE
from game.screens.hex_battle.effects.shapes import lights, tackle
from game.screens.hex_battle.effects.strokes import CHEST, flare, ripple

_MOST_LINKS = 24


def _chain(start: Vec3, end: Way, length: float, seconds: float, yaw: Callable[[float], float]) -> Motes:
    count = min(_MOST_LINKS, max(3, round(length / 0.19)))

    def link(index: int) -> Mote:
        def turn(share: float) -> Place:
            return yaw(share), 0, 55 * (index % 2)

        along = (index + 0.5) / count
        return Mote(tackle.link(), lambda s: start + (end(s) - start) * along, 0, seconds, pop(0.24, 0.1, 0.1), turn)

    return map(link, range(count))


def hook(cast: Cast) -> Motes:
    """It bites, holds on to its catch wherever that is dragged, and is reeled in."""

    def head(share: float) -> Vec3:
        out = clamped(share / 0.32) * clamped((1 - share) / 0.12)
        slack = up(1.6 * out * (1 - out))
        return cast.hand + (cast.target() + CHEST - cast.way * 0.2 - cast.hand) * out + slack

    yield from _chain(cast.hand, head, (cast.to - cast.user).length(), 1.0, lambda share: cast.yaw)
    yield Mote(tackle.hook(), head, 0, 1.0, pop(0.75, 0.1, 0.1), (cast.yaw, 0, 0))
    yield flare(lights.burst(HOLY, 6), cast.to + CHEST, 0.32, 0.6)


def chain_swing(cast: Cast) -> Motes:
    def yaw(share: float) -> float:
        return 200 + 620 * share

    def head(share: float) -> Vec3:
        return cast.to + outward(yaw(share), length * curves.slowing(3.5 * share) * clamped((1 - share) / 0.15), 0.5)

    length = max(1, cast.radius)
    yield from _chain(cast.to + CHEST, head, length, 0.85, yaw)
    yield Mote(tackle.flail(), head, 0, 0.85, pop(0.7, 0.1, 0.1), lambda share: (900 * share, 0, 0))
    trail = lights.crescent(PALE, 170, 0.25)
    yield Mote(
        trail,
        cast.to + up(0.45),
        0,
        0.85,
        lambda s: (head(s) - cast.to).length() + 0.15,
        lambda s: lying(yaw(s)),
        curves.lingering,
    )
    yield ripple(DUST, cast.to, 0.25, cast.reach)
