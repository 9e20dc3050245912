"""How statuses show on a figure: as an aura that wraps it, or as a charm that floats at its side."""

from collections.abc import Iterable, Mapping
from functools import cache

from components.hex_battle.content import StatusName
from game.hud.theme import Colour, rgb
from game.scene.mesh import Mesh
from game.screens.hex_battle.effects.auras import AURAS
from game.screens.hex_battle.effects.curves import LEAN
from game.screens.hex_battle.effects.palette import FIRE, HOLY, LIFE, PALE, RAGE, WITCH
from game.screens.hex_battle.effects.shapes import signs
from game.screens.hex_battle.effects.shapes.signs import Sign, add_outlined

CHARMS: Mapping[StatusName, tuple[Sign, Colour]] = {
    "regenerating": (signs.HEART, LIFE),
    "exhausted": (signs.SNORE, rgb("#a9b4d6")),
    "taunted": (signs.CRY, RAGE),
    "inspired": (signs.RISING, HOLY),
    "weakened": (signs.SINKING, WITCH),
    "exposed": (signs.SPLIT_SHIELD, FIRE),
    "defending": (signs.SHIELD, PALE),
    "poised": (signs.SWORD, HOLY),
}
"""Each has the shape of its icon on the badge."""
_PERCHES = (0.36, 0.36), (-0.36, 0.36), (0.4, -0.22), (-0.4, -0.22), (0.42, 0.07), (-0.42, 0.07)
"""To the right of the figure's middle and above it, as the player sees it. Further charms show only on the badge."""
_CHARM_SIZE = 0.29


def worn(statuses: Iterable[StatusName], head: float) -> tuple[Mesh, ...]:
    """For a figure whose head is at this height."""
    names, head = list(statuses), round(head, 1)
    charms = zip((name for name in names if name in CHARMS), _PERCHES, strict=False)
    return *(_aura(name, head) for name in names if name in AURAS), *(_charm(*it, head) for it in charms)


@cache
def _aura(name: StatusName, head: float) -> Mesh:
    mesh = Mesh(shortest_fringe=0.16)
    AURAS[name](mesh, head)
    return mesh


@cache
def _charm(name: StatusName, perch: tuple[float, float], head: float) -> Mesh:
    mesh, (sign, colour) = Mesh(shortest_fringe=0.1), CHARMS[name]
    with mesh.placed((0, 0.6 * head, 0), pitch=LEAN), mesh.placed((*perch, -0.4), scale=_CHARM_SIZE):
        add_outlined(mesh, sign, colour)
    return mesh
