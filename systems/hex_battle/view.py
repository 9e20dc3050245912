"""The Hex Battle as a side sees it: all but its hidden enemies, and the enemy's satchel."""

from collections.abc import Collection

import esper
from msgspec.structs import replace

from components.core import Outcome, Side, Viewer
from components.hex_battle.placing import Placing
from components.hex_battle.state import Round, Satchels
from components.hex_battle.view import HexView, Potion, Slot
from systems.hex_battle.field import Field
from systems.hex_battle.secret_placing import without_the_enemy
from systems.hex_battle.sequence import LAST_ROUND, still_to_act
from systems.hex_battle.targeting import why_not_ready
from systems.hex_battle.units import gather
from systems.state import GAME, game


def view_for(viewer: Viewer) -> HexView:
    field, clock, satchels = gather(), game(Round), game(Satchels)
    result = esper.try_component(GAME, Outcome)
    seen = {name: unit for name, unit in field.units.items() if not unit.hidden or viewer in (unit.side, "all")}
    for unit in [it for it in seen.values() if it.detour and viewer not in (it.side, "all")]:
        seen[unit.name] = replace(unit, steps=unit.steps - unit.detour, detour=0)
    placing = None if result else esper.try_component(GAME, Placing)
    active = None if result or placing else field.units[clock.active or ""]
    own = active if active and viewer in (active.side, "all") else None
    abilities = own.profile.abilities.items() if own else ()
    whose = own.side if own else "red" if viewer == "red" else "blue"
    no_drink = "not_your_turn" if own is None else "acted" if own.acted else None
    puzzle = next((it.mission for it in field.objectives if it.puzzle), None)
    view = HexView(
        side=viewer,
        result=result,
        round=clock.number,
        last_round=LAST_ROUND,
        to_act=placing.side if placing else active.side if active else None,
        active=active.name if active and active.name in seen else None,
        sequence=() if result else still_to_act(clock.order, seen),
        units=tuple(seen.values()),
        terrain=field.terrain,
        rules=field.rules,
        slots=tuple([Slot(slot, ability, why_not_ready(own, ability)) for slot, ability in abilities if own]),
        potions=_potions(satchels, whose, no_drink),
        reserves=field.reserves,
        objectives=field.objectives,
        patches=tuple([field.patches[cell] for cell in sorted(field.patches)]),
        blows=field.blows,
        arrivals=field.arrivals,
        bosses=field.bosses,
        unseen=_unseen(field, seen),
        starts=placing.starts[placing.side] if placing and placing.side else (),
        side_passives=dict(field.side_passives),
        win_within=puzzle.rounds if puzzle else None,
        puzzle_potions=_potions(satchels, "blue", None) if puzzle else (),
        secret_placing=bool(placing and placing.secret),
    )
    return without_the_enemy(view, viewer) if view.secret_placing and viewer != "all" else view


def _potions(satchels: Satchels, side: Side, refusal: str | None) -> tuple[Potion, ...]:
    counts = satchels.counts[side]
    return tuple([Potion(satchels.items[name], count, refusal) for name, count in counts.items() if count])


def _unseen(field: Field, seen: Collection[str]) -> tuple[tuple[str, Side], ...]:
    """A side saw these go into hiding, and needs to count them to judge a mission."""
    named = {objective.mission.unit for objective in field.objectives}
    hiding = [unit for unit in field.units.values() if unit.name not in seen] if named else []
    return tuple([(unit.name if unit.name in named else "", unit.side) for unit in hiding])
