"""The attacks, abilities and potions worth trying: for each intent and target, from a few likely hexes."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.actions import Attack, Cast, Drink
from components.hex_battle.content import Ability, Dash, Push
from components.hex_battle.state import Unit
from systems.grids.hexes import distance
from systems.hex_battle.ai.situation import Situation
from systems.hex_battle.combat import range_of
from systems.hex_battle.damage import FULL_RANGE, tires
from systems.hex_battle.field import Field
from systems.hex_battle.legal import why_not_here
from systems.hex_battle.paths import after_walking, steps_of
from systems.hex_battle.statuses import speed_of
from systems.hex_battle.targeting import aims, has_effect, is_hostile
from systems.hex_battle.turn import imagine

Deed = Attack | Cast | Drink
ANGLES = 6
"""From how many hexes a push is tried."""


class Deeds:
    def __init__(self, situation: Situation, walks: Sequence[Cell], worth: Callable[[Cell], float]) -> None:
        """`walks` are where the unit may walk to, the best first. `worth` is that of a hex to leap to."""
        self._situation, self._unit, self._field = situation, situation.unit, situation.field
        self._walks, self._worth = walks, worth

    def __iter__(self) -> Iterator[Sequence[Deed]]:
        """The ways to carry out each intent."""
        if self._unit.acted:
            return
        for foe in self._situation.foes:
            yield self._strikes(Attack(foe.at), range_of(self._unit), foe)
        for slot in self._situation.view.slots:
            if not slot.refusal:
                yield from self._casts(slot.slot, slot.ability)
        for potion in self._situation.view.potions:
            yield [Drink(potion.item.id)]

    def outcome(self, deed: Deed) -> Field:
        """The field after the deed. A walk to it that costs no life is taken as read, which is quicker."""
        field, name = self._field.copy(), self._unit.name
        if not isinstance(deed, Drink) and deed.via and not self._situation.tolls.get(deed.via):
            field.units[name], deed = self.walked(deed.via), replace(deed, via=None)
        imagine(field, name, deed)
        return field

    def walked(self, cell: Cell) -> Unit:
        return after_walking(self._field, self._unit, self._situation.paths[cell])

    def _casts(self, slot: int, ability: Ability) -> Iterator[Sequence[Deed]]:
        situation, unit = self._situation, self._unit
        if ability.target == "self":
            if why_not_here(self._field, unit, Cast(slot)):
                return
            tally = self._catch(ability)
            crowded = [max(self._walks, key=lambda cell: tally.get(cell, 0))] if self._walks else []
            yield [Cast(slot), *[Cast(slot, via=cell) for cell in crowded]]
        elif ability.target == "hex":
            cells = [cell for cell in aims(self._field, unit, ability) if cell]
            worth = self._worth if has_effect(ability, Dash) else lambda cell: -situation.nearest_foe(cell)
            tally = self._catch(ability)
            best = [max(cells, key=worth), max(cells, key=lambda it: (tally.get(it, 0), worth(it)))] if cells else []
            yield [Cast(slot, cell) for cell in dict.fromkeys(best)]
        elif ability.target == "area":
            yield [it for spot in self._spots(ability) for it in self._placings(Cast(slot, spot), ability.range)]
        elif ability.target == "enemy":
            angles = ANGLES if self._field.rules.advanced and has_effect(ability, Push) else 1
            for foe in situation.foes:
                yield self._strikes(Cast(slot, foe.at), ability.range, foe, angles)
        else:
            own = [] if why_not_here(self._field, unit, Cast(slot, unit.at)) else [Cast(slot, unit.at)]
            others = (it for friend in situation.friends for it in self._placings(Cast(slot, friend.at), ability.range))
            yield [*own, *others]

    def _strikes(self, action: Attack | Cast, span: int, foe: Unit, angles: int = 1) -> list[Attack | Cast]:
        """Where height counts, or the blow could end the battle, also from where it would fall hardest."""
        situation, found = self._situation, self._placings(action, span, angles)
        if found and (self._field.terrain.tiles or len(situation.foes) == 1 or foe is situation.orders.key):
            hexes = situation.hexes_from(foe.at)
            posts = [cell for cell in self._walks if min(span, 2) <= hexes[cell] <= span]
            best = max(posts, key=lambda cell: self._force(cell, hexes[cell]), default=None)
            if best and not why_not_here(self._field, self.walked(best), action):
                found.append(replace(action, via=best))
        return list(dict.fromkeys(found))

    def _force(self, cell: Cell, hexes: int) -> float:
        """Ranks the hexes to strike from: by height, less a little for tiring and for each hex too far."""
        tile, steps = self._field.terrain.tiles.get(cell), self._situation.paths[cell]
        tiring = tires(self._unit, steps_of(self._field, self._unit, steps))
        return (tile.height if tile else 0) - 10 * (tiring + max(0, hexes - FULL_RANGE))

    def _placings(self, action: Attack | Cast, span: int, angles: int = 1) -> list[Attack | Cast]:
        """The action from where the unit stands, and from the best hexes in range, at full strength if it can."""
        assert action.to
        hexes, found = self._situation.hexes_from(action.to), []
        if hexes[self._unit.at] <= span and not why_not_here(self._field, self._unit, action):
            found.append(action)
        for limit in dict.fromkeys((min(span, FULL_RANGE), span)):
            near = (cell for cell in self._walks if hexes[cell] <= limit)
            posts = (cell for cell in near if not why_not_here(self._field, self.walked(cell), action))
            if moving := [replace(action, via=cell) for cell in islice(posts, angles)]:
                return found + moving
        return found

    def _spots(self, ability: Ability) -> list[Cell]:
        tally, span = self._catch(ability), ability.range + (speed_of(self._unit) if self._walks else 0)
        spots = [cell for cell, count in tally.items() if count > 0 and distance(self._unit.at, cell) <= span]
        return sorted(spots, key=lambda cell: (-tally[cell], distance(self._unit.at, cell)))[:2]

    def _catch(self, ability: Ability) -> dict[Cell, int]:
        """For each centre, how many more of those whom the ability is meant for it would catch than of the others."""
        situation, tally = self._situation, dict[Cell, int]()
        meant, others = (situation.foes, situation.friends)[:: 1 if is_hostile(ability) else -1]
        for units, sign in (meant, 1), (others if ability.affects == "all" else (), -1):
            for unit in units if ability.radius or ability.target == "area" else ():
                for cell in self._field.within(unit.at, ability.radius):
                    tally[cell] = tally.get(cell, 0) + sign
        return tally
