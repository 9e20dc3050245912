"""How statuses show on a figure: as an aura that wraps it, or as a small charm that it wears in front."""

from collections.abc import Iterable, Mapping
from functools import cache

from components.hex_battle.content import StatusName
from game.scene.mesh import Mesh
from game.screens.hex_battle.effects.auras import AURAS
from game.screens.hex_battle.effects.curves import LEAN
from game.screens.hex_battle.effects.shapes import signs
from game.screens.hex_battle.effects.shapes.signs import Sign, add_outlined
from game.screens.hex_battle.emblems import status_colour

CHARMS: Mapping[StatusName, Sign] = {
    "regenerating": signs.HEART,
    "exhausted": signs.SNORE,
    "taunted": signs.CRY,
    "inspired": signs.RISING,
    "weakened": signs.SINKING,
    "exposed": signs.SPLIT_SHIELD,
    "defending": signs.SHIELD,
    "poised": signs.SWORD,
}
"""Each has the shape and the colour of its icon on the badge."""
_PERCHES = (0.19, 0.2), (-0.19, 0.2), (0, 0.15), (0.24, 0.02), (-0.24, 0.02), (0, -0.03)
"""To the right of the figure's feet and above them, as the player sees it. Further charms show only on the card."""
CHARM_SIZE = 0.16
_AURA_SCALES: Mapping[StatusName, float] = {
    "burning": 0.8,
    "poisoned": 0.8,
    "chilled": 0.68,
    "rooted": 0.7,
    "fortified": 0.85,
    "hasted": 0.7,
    "hidden": 0.85,
}
"""So that each keeps within its wearer's hex."""


def worn(statuses: Iterable[StatusName], head: float) -> tuple[Mesh, ...]:
    """For a figure whose head is at this height."""
    names, head = list(statuses), round(head, 1)
    charms = zip((name for name in names if name in CHARMS), _PERCHES, strict=False)
    return *(_aura(name, head) for name in names if name in AURAS), *(_charm(*it) for it in charms)


@cache
def _aura(name: StatusName, head: float) -> Mesh:
    mesh = Mesh(shortest_fringe=0.16)
    with mesh.placed(scale=_AURA_SCALES.get(name, 1)):
        AURAS[name](mesh, head)
    return mesh


@cache
def _charm(name: StatusName, perch: tuple[float, float]) -> Mesh:
    mesh = Mesh(shortest_fringe=0.1)
    with mesh.placed(pitch=LEAN), mesh.placed((*perch, -0.85), scale=CHARM_SIZE):
        add_outlined(mesh, CHARMS[name], status_colour(name), 0.12)
    return mesh
