"""Where one enemy can go on its next turn, and what it can hit, while all others stay put."""

from collections.abc import Iterator

from msgspec.structs import replace

from components.core import OTHER
from components.hex_battle.state import Unit
from components.hex_battle.threats import Reach, Threat, Toll
from components.hex_battle.view import HexView
from systems.grids.cells import all_cells
from systems.hex_battle.field import Field
from systems.hex_battle.foresight.next_turns import Outlook
from systems.hex_battle.foresight.striker import Striker
from systems.hex_battle.sequence import clock_of

_STAND_IN = ""
"""No unit has this name."""
_UNKNOWN = Reach(frozenset(), frozenset(), frozenset(), frozenset(), {})


def reach_of(view: HexView, enemy: Unit) -> Reach | None:
    """None if it will not act before the active unit does again."""
    *_, found = reach_in_steps(view, enemy)
    return found


def reach_in_steps(view: HexView, enemy: Unit) -> Iterator[Reach | None]:
    """An empty reach after each small step, and then the answer. A free hex is tried with a stand-in on it."""
    turns = Outlook(Field.of(view), clock_of(view), OTHER[enemy.side]).turns
    turn = next((it for it in turns if it.enemy == enemy.name), None)
    if turn is None or view.active in turn.spared:
        yield None
        return
    yield _UNKNOWN
    field, worst, tolls = turn.field, {}, {}
    now = {it.name: it.at for it in view.units}  # a blow may push a unit before that turn comes
    for name, cell in [(it.name, it.at) for it in field.units.values() if it.side != enemy.side]:
        striker = Striker(turn, name, {})
        if threats := striker.threats(None):
            worst[now.get(name, cell)] = _worst(threats)
        tolls[cell] = list(striker.nearest_tolls(None))
        yield _UNKNOWN
    free = list(filter(field.is_free, all_cells(field.terrain.files, field.terrain.ranks)))
    field.units[_STAND_IN] = _stand_in(enemy)
    striker = Striker(turn, _STAND_IN, {})
    for cell in free:
        tolls[cell] = list(striker.nearest_tolls(cell))
        yield _UNKNOWN
    hits = frozenset(cell for cell, found in tolls.items() if any(it.damage and not it.far for it in found))
    grazes = frozenset(cell for cell, found in tolls.items() if found) - hits
    walks = frozenset(post.unit.at for post in striker.posts.usual)
    yield Reach(walks, hits, grazes, frozenset(tolls) - hits - grazes, worst)


def _worst(threats: list[Threat]) -> Toll:
    return max((it.toll for it in threats), key=lambda toll: (toll.fatal, toll.life, toll.damage))


def _stand_in(enemy: Unit) -> Unit:
    """A sound unit of the other side, which resists nothing."""
    plain = replace(enemy.profile, resist={}, traits={})
    return replace(enemy, name=_STAND_IN, side=OTHER[enemy.side], profile=plain, life=enemy.max_life, statuses=())
