"""The scratch copy of a battle that the rules work on."""

from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from components.core import EVERYONE, Cell, Dice
from components.hex_battle.state import HouseRules, Terrain, Unit
from components.hex_battle.view import HexView
from components.messages import Event, Told
from systems.chance import roll
from systems.grids.hexes import neighbours, within


@dataclass(slots=True)
class Field:
    units: dict[str, Unit]
    """The living, in roster order."""
    terrain: Terrain
    rules: HouseRules
    reserves: dict[str, Unit]
    dice: Dice | None = None
    """A forecast has none: in it nobody blocks or evades."""
    told: list[Told] = field(default_factory=list)

    @classmethod
    def of(cls, view: HexView) -> "Field":
        return cls({unit.name: unit for unit in view.units}, view.terrain, view.rules, view.reserves)

    def copy(self) -> "Field":
        return Field(dict(self.units), self.terrain, self.rules, self.reserves)

    def known_to(self, unit: Unit) -> list[Unit]:
        """Everyone but its hidden enemies."""
        return [other for other in self.units.values() if not other.hidden or other.side == unit.side]

    def enemies_of(self, unit: Unit) -> list[Unit]:
        """Those that it can see."""
        return [other for other in self.units.values() if other.side != unit.side and not other.hidden]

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
        return cell not in self.terrain.obstacles and self.at(cell) is None

    def change(self, name: str, **changes: Any) -> Unit:
        unit = self.units[name] = replace(self.units[name], **changes)
        return unit

    def tell(self, event: Event, about: Unit | None = None) -> None:
        """What a hidden unit does or suffers is kept from its enemy."""
        self.told.append((event, (about.side, "all") if about and about.hidden else EVERYONE))

    def happens(self, percent: int) -> bool:
        return percent > 0 and self.dice is not None and roll(self.dice, 100) < percent
