"""What the active unit can expect to suffer on a hex before its next turn."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from components.core import Cell
from components.hex_battle.content import Harm
from components.hex_battle.state import Unit
from systems.hex_battle import damage
from systems.hex_battle.ai.arms import arms_of, walk_of
from systems.hex_battle.ai.situation import Situation
from systems.hex_battle.ai.ways import within_a_blow
from systems.hex_battle.field import Field
from systems.hex_battle.ground import harms_to
from systems.hex_battle.targeting import is_hostile

LURKING = 5
"""How far from where it was last seen a hidden enemy is feared."""
AMBUSH = 0.2
"""Of the unit's full life: what is feared of it."""
SIDE_EFFECT = 10
"""What an announced ability is taken to do beyond its damage."""


class Danger(NamedTuple):
    likely: float
    """If each enemy picks among its prey at random, and the hex were open ground."""
    spared: float
    """What the hex's cover and height take off that."""
    worst: float
    """If all go for this unit."""


class _Menace(NamedTuple):
    hexes: Mapping[Cell, int]
    blows: list[tuple[int, Container[Cell] | None, float, bool]]
    """The hardest first: its span, the hexes that it reaches if it must be walked up to, its harm, if it is a shot."""
    share: float
    height: int


class Dangers:
    def __init__(self, situation: Situation) -> None:
        self._unit, self._tiles = situation.unit, situation.field.terrain.tiles
        self._menaces = [_menace(situation, foe) for foe in situation.foes]
        lurker = [(LURKING, None, AMBUSH * self._unit.max_life, False)]
        self._menaces += [_Menace(situation.hexes_from(cell), list(lurker), 0.5, 0) for cell in situation.haunts]
        self.certain = certain_harms(situation.field, self._unit)

    def at(self, cell: Cell) -> Danger:
        tile = self._tiles.get(cell)
        likely = spared = worst = 0.0
        for hexes, blows, share, height in self._menaces:
            away = hexes[cell]
            for span, reached, harm, from_afar in blows:
                if away <= span and (reached is None or cell in reached):
                    less = (tile.height + tile.cover * (from_afar and away > 1) - height if tile else -height) / 100
                    likely += harm * share
                    spared += harm * share * less
                    worst += harm * (1 - less)
                    break
        return Danger(likely, spared, worst)


def certain_harms(field: Field, unit: Unit) -> dict[Cell, int]:
    """What ending its turn on a hex costs the unit, of the ground there and of the blows announced on it."""
    harms = harms_to(field, unit)
    for blow in field.blows:
        user = field.units.get(blow.unit)
        ability = user.profile.abilities[blow.slot] if user else None
        if not (user and ability and is_hostile(ability)) or (user.name == unit.name and ability.target == "self"):
            continue
        if ability.affects != ("enemies" if user.side == unit.side else "allies"):
            hits = [damage.of_ability(field, user, unit, it).total for it in ability.effects if isinstance(it, Harm)]
            for cell in blow.area:
                harms[cell] = harms.get(cell, 0) + sum(hits) + SIDE_EFFECT * (len(hits) < len(ability.effects))
    return harms


def _menace(situation: Situation, foe: Unit) -> _Menace:
    unit, terrain, walk = situation.unit, situation.field.terrain, walk_of(foe)
    plain = damage.figure(foe, unit, []).total / 100
    blows: list[tuple[int, Container[Cell] | None, float, bool]] = []
    for efficiency, span, from_afar in arms_of(foe):
        # There is no hiding from an archer, so it is no reason to hang back.
        endless = foe.profile.style == "ranged" and efficiency == 100
        reached = within_a_blow(foe.at, walk, terrain) if span == 1 and (terrain.closed or terrain.costs) else None
        blows.append((99 if endless else walk + span, reached, plain * efficiency, from_afar))
    others = sum([other is not unit for other in situation.prey_of(foe)])
    tile = terrain.tiles.get(foe.at) if foe.profile.style != "melee" else None
    share = 1 if situation.is_key else 1 / (1 + others)
    return _Menace(situation.hexes_from(foe.at), blows, share, tile.height if tile else 0)
