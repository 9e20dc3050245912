"""The Hex Battle's pieces. The role gives the silhouette, the faction the head, the side the cloth.

Tier 2 adds pauldrons and a brass step to the plinth; tier 3 a gilt step, a cape and a crest of rays.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from components.core import Side
from components.hex_battle.content import DamageType, Kind, Role, Style
from components.hex_battle.state import Profile
from game.hud.canvas import regular
from game.hud.theme import SideColours, blend, rgb
from game.scene.mesh import BRASS, IRON, Mesh, Paint
from game.scene.parts import BONE, EDGE, GILT, gem, plate, spike
from game.screens.hex_battle.emblems import DAMAGE_COLOURS
from game.screens.hex_battle.figures import gear
from game.screens.hex_battle.figures.creatures import CREATURES, ROT, hound
from game.screens.hex_battle.figures.gear import Livery

_LEATHER = Paint(rgb("#8a6a44"), wear=0.9)
_COWL = Paint(rgb("#3a3a48"), wear=0.7, glow=0.1)
_SHADE = Paint(rgb("#08080b"))
_METALS = {"outlaws": EDGE._replace(colour=rgb("#968a7c")), "blight": BONE}


class Build(NamedTuple):
    role: Role | None
    tier: int = 1
    style: Style = "melee"
    faction: str = "company"
    damage_type: DamageType = "physical"
    leader: bool = False
    kind: str = ""

    @classmethod
    def of(cls, unit: Profile | Kind) -> "Build":
        kind = unit.id if isinstance(unit, Kind) else unit.kind
        return cls(unit.role, unit.tier, unit.style, unit.faction, unit.damage_type, unit.leader, kind)


class _Frame(NamedTuple):
    foot: float
    waist: float
    shoulder: float
    height: float
    carries: Callable[[Mesh, Livery], None]


_FRAMES: Mapping[Role | None, _Frame] = {
    "tank": _Frame(0.27, 0.26, 0.27, 0.48, gear.tower_shield),
    "bruiser": _Frame(0.2, 0.16, 0.27, 0.54, gear.great_axe),
    "skirmisher": _Frame(0.18, 0.1, 0.16, 0.54, gear.bow),
    "assassin": _Frame(0.26, 0.18, 0.13, 0.36, gear.daggers),
    "support": _Frame(0.27, 0.17, 0.14, 0.54, gear.crook),
    "specialist": _Frame(0.24, 0.15, 0.14, 0.46, gear.orb),
    None: _Frame(0.22, 0.16, 0.19, 0.5, gear.sword),
}


@lru_cache(maxsize=128)
def figure(build: Build, side: Side, colours: SideColours) -> Mesh:
    mesh = Mesh(shortest_fringe=0.35)
    livery = Livery(
        Paint(blend(colours.body, colours.mark, 0.08), metal=0.4, wear=0.7, glow=0.08),
        Paint(blend(colours.cap, colours.body, 0.2), metal=0.6, wear=0.4, glow=0.03),
        _METALS.get(build.faction, EDGE),
        Paint(DAMAGE_COLOURS[build.damage_type], wear=0, glow=1.0),
    )
    top = 0.06
    with mesh.placed((0, top, 0), scale=0.84 + 0.04 * build.tier + 0.12 * build.leader):
        if build.kind in CREATURES or build.faction == "summoned":
            CREATURES.get(build.kind, hound)(mesh, livery)
        else:
            _upright(mesh, build, livery)
    return mesh


def _plinth(mesh: Mesh, tier: int, sides: int) -> float:
    steps = (IRON, BRASS, GILT)[:tier]
    for index, paint in enumerate(steps):
        radius = 0.35 - 0.025 * index
        mesh.lathe([(radius, 0.04 * index), (radius - 0.012, 0.04 * (index + 1))], paint, sides)
    return 0.04 * len(steps)


def _upright(mesh: Mesh, build: Build, livery: Livery) -> None:
    foot, waist, shoulder, height, carries = _FRAMES[build.role]
    if build.role is None and build.style != "melee":
        carries = gear.bow
    elif build.role == "skirmisher" and build.style == "melee":
        carries = gear.spear
    trunk = [(foot, 0), (waist, height * 0.48), (shoulder, height * 0.9), (shoulder * 0.5, height)]
    mesh.lathe(trunk, livery.cloth, sides=6)
    carries(mesh, livery)
    with mesh.placed((0, height, 0)):
        _insignia(mesh, build, livery, shoulder, height)
        with mesh.placed(pitch=-14):  # chins up, for the player looks down on them
            _head(mesh, build, livery)


def _insignia(mesh: Mesh, build: Build, livery: Livery, shoulder: float, height: float) -> None:
    for sign in (-1, 1) if build.tier > 1 else ():
        with mesh.placed((sign * shoulder * 0.9, -0.1, 0), roll=sign * 30):
            mesh.lathe([(0.115, 0), (0.09, 0.06), (0, 0.1)], GILT if build.tier == 3 else livery.metal, sides=5)
    with mesh.placed((0, 0, shoulder * 0.85), pitch=-10):
        if build.tier == 3:
            plate(mesh, [(-0.36, -height), (0.36, -height), (0.2, 0), (-0.2, 0)], livery.cloth)
            for roll in -56, -28, 0, 28, 56:
                spike(mesh, (roll / 400, 0, -0.03), 0.36 - abs(roll) / 600, GILT, roll=roll)
        if build.faction == "blight" and build.role == "skirmisher":
            gear.wings(mesh, 0.46, livery.cloth)
        elif build.faction == "blight":
            for roll in -48, -18, 18, 48:
                spike(mesh, (roll / 350, -0.1, -0.03), 0.32, ROT, roll=roll, pitch=-15)
        elif build.faction == "court" and build.tier < 3:
            plate(mesh, [(-0.1, -0.06), (0.1, -0.06), (0.25, 0.24), (-0.25, 0.24)], livery.cloth)


def _head(mesh: Mesh, build: Build, livery: Livery) -> None:
    paint = {"outlaws": _LEATHER, "blight": ROT, "court": BONE}.get(build.faction, livery.trim)
    hooded = build.role == "assassin"
    if hooded:
        mesh.lathe([(0.19, -0.06), (0.15, 0.04)], paint, sides=6)
        mesh.lathe([(0.15, 0.04), (0.155, 0.18), (0.05, 0.3)], _COWL, sides=6)
        spike(mesh, (0, 0.22, 0.05), 0.3, _COWL, roll=-62, pitch=-20)
    elif build.role == "tank":
        mesh.lathe([(0.14, -0.02), (0.15, 0.2), (0.1, 0.24)], paint, sides=6)
    else:
        mesh.lathe([(0.08, -0.02), (0.135, 0.08), (0.13, 0.18), (0.06, 0.26)], paint, sides=6)
    _face(mesh, build, livery, -0.14 if hooded or build.role == "tank" else -0.12)
    if build.leader:
        for x, z in regular((0, 0), 0.11, 6):
            spike(mesh, (x, 0.18, z), 0.2, GILT, roll=x * 130, pitch=-z * 130)
    else:
        _headgear(mesh, build.role, livery)


def _face(mesh: Mesh, build: Build, livery: Livery, front: float) -> None:
    mesh.box((0, 0.125, front), (0.17, 0.05, 0.02), _SHADE)
    undead = build.faction in ("blight", "court")
    for sign in -1, 1:
        if undead or build.role == "assassin":
            gem(mesh, (sign * 0.05, 0.125, front - 0.012), 0.026, livery.trim._replace(glow=1.6))
        if undead:
            spike(mesh, (sign * 0.04, 0.06, front), 0.11, BONE, roll=180)
    if build.faction == "outlaws":
        with mesh.placed((0, 0, front - 0.01)):
            plate(mesh, [(0, -0.1), (0.11, 0.09), (-0.11, 0.09)], livery.trim)


def _headgear(mesh: Mesh, role: Role | None, livery: Livery) -> None:
    if role == "bruiser":
        for sign in -1, 1:
            spike(mesh, (sign * 0.09, 0.16, 0), 0.22, BONE, roll=sign * 48)
    elif role == "skirmisher":
        plate(mesh, [(0.02, 0.2), (-0.06, 0.38), (-0.26, 0.46), (-0.14, 0.24)], BONE)
    elif role == "support":
        plate(mesh, regular((0, 0.16), 0.2, 10), GILT, depth=0.02, ahead=-0.08)
    elif role == "specialist":
        mesh.lathe([(0.25, 0.2), (0.12, 0.24)], livery.cloth, sides=7)
        mesh.lathe([(0.125, 0.24), (0.11, 0.29)], GILT, sides=7)
        mesh.lathe([(0.11, 0.29), (0, 0.62)], livery.cloth, sides=7)
