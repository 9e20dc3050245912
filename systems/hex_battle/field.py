"""A battle as plain values, which the rules change. It comes from the world or from a view."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from components.core import EVERYONE, OTHER, Cell, Dice, Side
from components.hex_battle.bosses import Boss
from components.hex_battle.content import Item, Passive
from components.hex_battle.missions import Objective
from components.hex_battle.state import Arrival, Blow, HouseRules, Unit
from components.hex_battle.terrain import Patch, Terrain
from components.hex_battle.view import HexView
from components.messages import Event, JournalEntry
from systems.chance import roll
from systems.grids.hexes import neighbours, within


@dataclass(slots=True)
class Field:
    units: dict[str, Unit]
    """The living, in roster order."""
    terrain: Terrain
    rules: HouseRules
    reserves: dict[str, Unit]
    items: Mapping[str, Item]
    """The potions that may be drunk, by id."""
    dice: Dice | None = None
    """A forecast has none: in it nobody blocks or evades."""
    journal: list[JournalEntry] = field(default_factory=list)
    """What has truly happened."""
    veiled: dict[int, JournalEntry] = field(default_factory=dict)
    """What the enemy is told instead of an entry of the journal, by its index."""
    # Copies share these four, so a rule replaces them and never changes them in place.
    objectives: tuple[Objective, ...] = ()
    patches: Mapping[Cell, Patch] = field(default_factory=dict)
    blows: tuple[Blow, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    unseen: tuple[tuple[str, Side], ...] = ()
    """On a field made from a view, the enemies that live but hide."""
    side_passives: Mapping[Side, tuple[Passive, ...]] = field(default_factory=dict)
    bosses: tuple[Boss, ...] = ()

    @classmethod
    def of(cls, view: HexView) -> "Field":
        items = {potion.item.id: potion.item for potion in view.potions}
        return cls(
            {unit.name: unit for unit in view.units},
            view.terrain,
            view.rules,
            view.reserves,
            items,
            objectives=view.objectives,
            patches={patch.at: patch for patch in view.patches},
            blows=view.blows,
            arrivals=view.arrivals,
            unseen=view.unseen,
            side_passives=view.side_passives,
            bosses=view.bosses,
        )

    def copy(self) -> "Field":
        return Field(
            dict(self.units),
            self.terrain,
            self.rules,
            self.reserves,
            self.items,
            None,
            [],
            {},
            self.objectives,
            self.patches,
            self.blows,
            self.arrivals,
            self.unseen,
            self.side_passives,
            self.bosses,
        )

    def known_to(self, unit: Unit) -> list[Unit]:
        """The units that this unit knows of: all but its hidden enemies."""
        return [other for other in self.units.values() if not other.hidden or other.side == unit.side]

    def enemies_of(self, unit: Unit) -> list[Unit]:
        """The enemies that this unit can see."""
        return [other for other in self.units.values() if other.side != unit.side and not other.hidden]

    def hides(self, side: Side) -> bool:
        return any(unit.hidden and unit.side == side for unit in self.units.values())

    def standing(self) -> set[Side]:
        """The sides that have units, on the field or on their way."""
        sides = {unit.side for unit in self.units.values()}
        return sides if len(sides) == 2 else sides.union([side for _, side in self.absent()])

    def absent(self) -> list[tuple[str, Side]]:
        """The name and side of each unit that lives, but is not among `units`."""
        return [*self.unseen, *[(arrival.unit.name, arrival.unit.side) for arrival in self.arrivals]]

    def at(self, cell: Cell | None) -> Unit | None:
        for unit in self.units.values():
            if unit.at == cell:
                return unit
        return None

    def around(self, cell: Cell) -> tuple[Cell, ...]:
        return neighbours(cell, self.terrain.files, self.terrain.ranks)

    def within(self, cell: Cell, radius: int) -> tuple[Cell, ...]:
        return within(cell, radius, self.terrain.files, self.terrain.ranks)

    def is_free(self, cell: Cell) -> bool:
        return cell not in self.terrain.closed and self.at(cell) is None

    def change(self, name: str, **changes: Any) -> Unit:
        unit = self.units[name] = replace(self.units[name], **changes)
        return unit

    def emit(self, event: Event, about: Unit | None = None) -> None:
        """Record an event. One that is `about` a hidden unit is kept from that unit's enemy."""
        self.journal.append((event, (about.side, "all") if about and about.hidden else EVERYONE))

    def veil(self, side: Side, instead: Event) -> None:
        """Keep the last event from this side's enemy, since it gives a hidden unit away, and tell it this one."""
        self.journal[-1] = self.journal[-1][0], (side, "all")
        self.veiled[len(self.journal) - 1] = instead, (OTHER[side],)

    def told(self) -> Iterator[JournalEntry]:
        """All that anyone is told, in order."""
        for index, entry in enumerate(self.journal):
            yield entry
            if index in self.veiled:
                yield self.veiled[index]

    def happens(self, percent: int) -> bool:
        return percent > 0 and self.dice is not None and roll(self.dice, 100) < percent
