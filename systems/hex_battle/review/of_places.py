"""What was wrong with where and when a turn ended, for the mission and for the fight."""

from components.hex_battle.actions import Defend, Skip
from components.review import Reason
from systems.grids.hexes import distance
from systems.hex_battle.ai.ways import FAR, steps_to
from systems.hex_battle.combat import is_engaged, range_of
from systems.hex_battle.missions import is_summoned
from systems.hex_battle.review.ending import Ending
from systems.hex_battle.review.fault import DEATH, MISSION, SLIGHT, Fault, Faults

_A_STEP = 12
_PINNED = 20


def _mission(played: Ending, better: Ending) -> Faults:
    orders, unit = played.orders, played.unit
    hunted = [it.name for it in (orders.key, *orders.runners) if it and it.side != unit.side]
    for name in (it for it in hunted if better.harm[it] and not played.harm[it]):
        code = "runner_let_be" if orders.runners else "leader_let_be"
        yield Fault(MISSION / 2 + better.harm[name], Reason(code, unit.name, name))
    if not orders.cells or played.escapes:
        return
    steps = steps_to(orders.cells, played.field.terrain)
    behind = min(5, steps.get(played.at, FAR) - steps.get(better.at, FAR))
    if better.escapes:
        yield Fault(DEATH, Reason("no_escape", unit.name))
    elif played.waits or (orders.is_own and is_summoned(unit)):
        return
    elif orders.goal == "hold" and not is_summoned(unit):
        if better.at in orders.cells and played.at not in orders.cells:
            yield Fault(MISSION, Reason("off_the_mark", unit.name))
        yield Fault(behind * _A_STEP / 2, Reason("far_from_the_mark", unit.name))
    elif orders.goal == "break_out" and orders.is_own:
        yield Fault(behind * _A_STEP, Reason("lagged", unit.name, count=behind))
    elif orders.runners:
        runner = orders.runners[0]
        asides = [distance(runner.at, it.at) + steps.get(it.at, FAR) - steps[runner.at] for it in (played, better)]
        if asides[1] <= 1 < asides[0]:
            yield Fault(MISSION / 2, Reason("way_open", unit.name, runner.name))


def _shooters(played: Ending, better: Ending) -> Faults:
    name, foe = played.unit.name, played.nearest_foe()
    if played.waits or not (played.after and better.after and foe):
        return
    if range_of(played.unit) > 1 and played.gap() == 1 < better.gap():
        yield Fault(_PINNED, Reason("pinned", name, foe.name))
    for other in better.field.enemies_of(played.unit):
        free = other.name in played.field.units and not is_engaged(played.field, played.field.units[other.name])
        if range_of(other) > 1 and free and distance(other.at, better.at) == 1:
            yield Fault(_PINNED, Reason("no_pin", name, other.name))


def _footing(played: Ending, better: Ending) -> Faults:
    name, tiles = played.unit.name, played.field.terrain.tiles
    if better.waits != played.waits:
        yield Fault(3 * SLIGHT, Reason("too_soon" if better.waits else "too_late", name))
        return
    if not (played.after and better.after):
        return
    here, there = tiles.get(played.at), tiles.get(better.at)
    if there and there.height > (here.height if here else 0):
        yield Fault(3 * SLIGHT, Reason("no_height", name))
    if there and there.cover > (here.cover if here else 0):
        yield Fault(2 * SLIGHT, Reason("no_cover", name))
    if Skip() in played.line and Defend() in better.line and any(it.threat for it in played.peril(name).shares):
        yield Fault(2 * SLIGHT, Reason("guard_down", name))
    further = played.gap() - better.gap()
    if further and played.gap() and better.gap() and (foe := (better if further > 0 else played).nearest_foe()):
        yield Fault(SLIGHT + abs(further), Reason("hung_back" if further > 0 else "too_near", name, foe.name))
    friends = [it.at for it in played.field.units.values() if it.side == played.unit.side and it.name != name]
    apart = [min([distance(end.at, cell) for cell in friends], default=0) for end in (played, better)]
    if apart[0] > apart[1]:
        yield Fault(SLIGHT + apart[0] - apart[1] - 0.5, Reason("strayed", name))


RULES = _mission, _shooters, _footing
