"""How a unit of the Hex Battle stands on the board: its figure, and the badge with its life and statuses."""

from components.hex_battle.state import Unit
from components.hex_battle.view import Fate, HexView
from game.scene.mesh import Mesh
from game.scene.pieces import Look
from game.scene.rig import Rig
from game.screens.hex_battle.figures.plinths import plinth
from game.screens.hex_battle.figures.rigs import rig_of
from game.screens.hex_battle.stage.poses import STANCES
from game.screens.hex_battle.unit_badge import AT_ITS_FEET, unit_badge


def look_of(unit: Unit, view: HexView, fate: Fate | None = None, pointed_at: bool = False) -> Look:
    rig = rig_of(unit.profile, unit.side)
    return Look(
        unit.at,
        rig.whole,
        unit.side,
        selected=pointed_at or unit.name == view.active,
        opacity=0.45 if unit.hidden else 1,
        badge=unit_badge(unit, view, fate),
        badge_at=AT_ITS_FEET,
        rig=rig,
        worn=_worn(unit, rig) if unit.statuses else (),
        plinth=plinth(unit.side, unit.profile.tier),
        posture=next((STANCES[it.name] for it in reversed(unit.statuses) if it.name in STANCES), {}),
    )


def _worn(unit: Unit, rig: Rig) -> tuple[Mesh, ...]:
    from game.screens.hex_battle.effects.statuses import worn  # a battle's first frame seldom needs it

    return worn((it.name for it in unit.statuses), rig.head[1])


def figure_of(unit: Unit) -> Mesh:
    return rig_of(unit.profile, unit.side).whole
