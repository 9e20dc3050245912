"""What an effect is told about the use of an ability. It holds only what the stage already shows."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from panda3d.core import Vec3

from game.hud.theme import Colour
from game.screens.hex_battle.effects.curves import outward
from game.screens.hex_battle.effects.motes import Mote

CONTACT = 0.24
"""The seconds from the start of a blow by hand to its landing."""
_MOST_SPOTS = 21


@dataclass(frozen=True)
class Cast:
    user: Vec3
    hand: Vec3
    to: Vec3
    area: Sequence[Vec3]
    radius: int
    caught: Sequence[Vec3]
    """Where the units stand that it will affect."""
    colour: Colour
    """Of its damage type, or else of its first status."""
    target: Callable[[], Vec3]
    """Where the unit that it was aimed at is by now."""
    chance: Random = field(default_factory=lambda: Random(7))

    @property
    def reach(self) -> float:
        return self.radius + 0.5

    @property
    def yaw(self) -> float:
        """From the user to the aim; to the right, if they are one."""
        x, _, z = self.to - self.user
        return math.degrees(math.atan2(-x, z)) if x or z else -90

    @property
    def way(self) -> Vec3:
        return outward(self.yaw)

    @property
    def side(self) -> int:
        """1 if the user is to the right of the aim, or else -1."""
        return 1 if self.user.x > self.to.x else -1

    def spots(self, each: int = 1, seconds: float = 0.15) -> Iterator[tuple[Vec3, float]]:
        """Places strewn over the area, a few on each hex, with when a wave from its middle comes to them."""
        cells = self.chance.sample(list(self.area), min(len(self.area), _MOST_SPOTS))
        each = max(1, min(each, _MOST_SPOTS // len(cells)))
        for cell in cells:
            turn = self.chance.uniform(0, 360)
            for index in range(each):
                spot = cell + outward(turn + 360 * index / each, self.chance.uniform(0.22, 0.36))
                yield spot, seconds * min(1, (spot - self.to).length() / self.reach)


Motes = Iterator[Mote]
Sight = Callable[[Cast], Iterable[Mote]]
