"""Puts the token of a stop together."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from components.campaign.road import Fight, Stop
from components.hex_battle.content import Catalogue
from components.hex_battle.missions import Goal
from game.hud.theme import SideColours, blend
from game.scene.facets import Shape
from game.scene.mesh import Mesh, Paint
from game.screens.campaign.tokens import fights, places
from game.screens.campaign.tokens.parts import SHADE, TOP, plinth
from game.screens.hex_battle.figures.plinths import HEIGHT
from game.screens.hex_battle.figures.rigs import figure_rig, parts_of

_PLACES: Mapping[str, Callable[[Mesh], None]] = {
    "camp": places.camp,
    "shop": places.shop,
    "shrine": places.shrine,
    "event": places.event,
    "unknown": places.unknown,
}
_SIZES = {"last_battle": 1.6, "boss": 1.5, "elite": 1.08}


class Emblem(NamedTuple):
    """All that a token tells of its stop."""

    kind: str
    goal: Goal = "destroy"
    omen: bool = False
    figure: tuple[str, ...] = ()
    """The parts of the boss that waits there."""


def emblem_of(stop: Stop, catalogue: Catalogue) -> Emblem:
    if not (fight := stop.fight):
        return Emblem(stop.kind)
    figure = _boss_of(fight, catalogue) if stop.kind in ("boss", "last_battle") else ()
    return Emblem(stop.kind, fight.mission.goal if fight.mission else "destroy", bool(fight.omen), figure)


def _boss_of(fight: Fight, catalogue: Catalogue) -> tuple[str, ...]:
    """The foe whom the mission names, or else the one with the most life."""
    named = fight.mission and fight.mission.unit
    boss = max(fight.foes, key=lambda it: (it.name == named, it.stats.max_life))
    return parts_of(catalogue.units[boss.kind])


class _Unlit(Mesh):
    """All that is built in it comes out dark and dull."""

    def add(self, shape: Shape, arguments: tuple[Any, ...], paint: Paint, fringed: bool = True) -> None:
        super().add(shape, arguments, Paint(blend(paint.colour, SHADE.colour, 0.42), wear=paint.wear), fringed)


@lru_cache(maxsize=128)
def token(emblem: Emblem, enemy: SideColours, lit: bool = True) -> Mesh:
    mesh = (Mesh if lit else _Unlit)(shortest_fringe=0.3)
    with mesh.placed(scale=_SIZES.get(emblem.kind, 1.0)):
        plinth(mesh, None if emblem.kind in _PLACES else enemy)
        with mesh.placed((0, TOP, 0)):
            if place := _PLACES.get(emblem.kind):
                place(mesh)
            elif emblem.figure:
                _boss(mesh, emblem, enemy)
            else:
                (fights.elite if emblem.kind == "elite" else fights.battle)(mesh, enemy, emblem.goal)
            if emblem.omen:
                fights.omen(mesh)
    return mesh


def _boss(mesh: Mesh, emblem: Emblem, enemy: SideColours) -> None:
    """It leans back, or the player would see only its crown."""
    if emblem.kind == "last_battle":
        with mesh.placed((0, 0, 0.3), scale=(1.15, 1.1, 0.6)):
            fights.castle(mesh, enemy)
    else:
        fights.lair(mesh, enemy)
    with mesh.placed((0, 0, -0.14), pitch=-14, scale=0.88), mesh.placed((0, -HEIGHT, 0)):
        mesh.include(figure_rig(emblem.figure, "red").whole)
