"""When two tries that look alike must both be played, since a leap or a push meets different things."""

from collections.abc import Hashable

from components.core import Cell
from components.hex_battle.content import Ability, Dash, Harm, Leave, Push, Summon
from components.hex_battle.state import Unit
from systems.grids.hexes import distance
from systems.hex_battle.field import Field
from systems.hex_battle.foresight.tries import others_near, push_length
from systems.hex_battle.movement import landing, push_line

_SIMPLE = [Dash], [Push], [Dash, Push]


def depends_on_surroundings(field: Field, ability: Ability, victim: Unit) -> bool:
    """Whether its toll may depend on more than the two units, their ground and their distance."""
    kinds = [type(effect) for effect in ability.effects]
    may_collide = Push in kinds and field.rules.advanced
    if may_collide and (Leave in kinds or Summon in kinds or not _is_clear(field, victim, push_length(ability))):
        return True
    while Harm in kinds and kinds[-1] is not Harm:
        kinds.pop()
    # What goes before the last blow of an area may move, hurt or heal its user.
    user_may_change = ability.radius > 0 and Harm in kinds and len(kinds) > 1
    push_first = Push in kinds and (Harm in kinds or not field.rules.advanced)
    return push_first or user_may_change or (Dash in kinds and (Summon in kinds or _unsure_landing(field, victim)))


def surroundings(field: Field, user: Unit, ability: Ability, to: Cell | None, victim: Unit) -> Hashable | None:
    """What a leap and a push at one unit meet, which settles the rest of the toll. None for anything more tangled."""
    moves = [it for it in ability.effects if isinstance(it, Dash | Push | Summon | Leave)]
    if to is None or ability.radius or [type(it) for it in moves] not in _SIMPLE or field.hides(victim.side):
        return None
    leaps = isinstance(moves[0], Dash) and distance(user.at, to) > 1
    origin = (landing(field, user, to) if leaps else None) or user.at
    line = push_line(field.terrain, to, origin, moves[-1]) if isinstance(moves[-1], Push) else ()
    if to != victim.at:
        return None if victim.at in line else "misses"
    return tuple((ground_at(field, cell), distance(cell, origin), _name(field.at(cell))) for cell in (origin, *line))


def ground_at(field: Field, cell: Cell) -> Hashable:
    """All that tells this hex from another, but its place."""
    patch, marked = field.patches.get(cell), tuple(cell in it.mission.cells for it in field.objectives)
    return field.terrain.tiles.get(cell), patch and (patch.tile, patch.rounds), marked


def _name(unit: Unit | None) -> str | None:
    return unit.name if unit else None


def _unsure_landing(field: Field, victim: Unit) -> bool:
    """A legal leap at the victim lands beside it, on level ground that does no harm, unless this holds."""
    beside = field.around(victim.at)
    tiles = [tile for cell in beside if (tile := field.terrain.tiles.get(cell))]
    hidden = any(it.hidden and it.at in beside for it in field.units.values())
    return hidden or any(it.height or it.harm for it in tiles) or any(cell in field.patches for cell in beside)


def _is_clear(field: Field, victim: Unit, hexes: int) -> bool:
    """Whether a push of this length meets no edge, wall, unit, harm or way out, whichever way it goes."""
    near, terrain = field.within(victim.at, hexes), field.terrain
    if len(near) <= 3 * hexes * (hexes + 1) or others_near(field, victim, hexes):
        return False
    marked = (objective.mission.cells for objective in field.objectives)
    return all(set(near).isdisjoint(it) for it in (terrain.closed, terrain.hazards, field.patches, *marked))
