"""What a side is shown while the squads are placed in secret: nothing that depends on the enemy's."""

from msgspec.structs import replace

from components.core import Side
from components.hex_battle.bosses import Boss
from components.hex_battle.missions import Objective
from components.hex_battle.state import Unit
from components.hex_battle.view import HexView


def without_the_enemy(view: HexView, side: Side) -> HexView:
    units = tuple(_unranked(it) for it in view.units if it.side == side)
    arrivals = tuple(replace(it, unit=_unranked(it.unit)) for it in view.arrivals if it.unit.side == side)
    own = {it.name for it in (*units, *(arrival.unit for arrival in arrivals))}
    return replace(
        view,
        units=units,
        arrivals=arrivals,
        reserves={},  # both squads share them, and nobody summons before round 1
        bosses=tuple(_unranked_boss(it) for it in view.bosses if it.unit in own),
        objectives=tuple(it if it.mission.unit in own else _nameless(it) for it in view.objectives),
        unseen=(),
        side_passives={whose: it for whose, it in view.side_passives.items() if whose == side},
    )


def _unranked(unit: Unit) -> Unit:
    """Its place in the roster would count the enemies that come before it."""
    return replace(unit, roster=0)


def _unranked_boss(boss: Boss) -> Boss:
    if (change := boss.change) is None:
        return boss
    minions = tuple(map(_unranked, change.minions))
    return replace(boss, change=replace(change, form=_unranked(change.form), minions=minions))


def _nameless(objective: Objective) -> Objective:
    return replace(objective, mission=replace(objective.mission, unit=None), title="")
