"""What a player is looking at or has read. No rule minds it, so it also works while the other side acts."""

from dataclasses import dataclass, field

from components.core import Cell, Viewer
from components.hex_battle.view import HexView
from components.selection import Tap


@dataclass
class Onlooker:
    cell: Cell | None = None
    """The hex that is being explained."""
    refusal: str | None = None
    """Why the active unit cannot walk there, or attack the enemy that stands there."""
    unit: str | None = None
    """Whom it has tapped while the seat took no taps."""
    briefed: set[Viewer] = field(default_factory=set)
    """The sides that have tapped something since the battle came up."""

    def look_away(self) -> None:
        self.cell = self.refusal = self.unit = None

    def note(self, view: HexView | None, tap: Tap, heeded: bool, armed: bool) -> None:
        """The seat inspects units itself while the tap is `heeded`. With an `armed` ability, a hex is only a target."""
        self.look_away()
        if view is None:
            return
        self.cell = None if armed else tap.cell
        if heeded:
            self.briefed.add(view.side)
        else:
            units = *view.units, *(arrival.unit for arrival in view.arrivals)
            named = (it.name for it in units if tap.control == f"inspect:{it.name}")
            self.unit = next(named, None) or next((it.name for it in view.units if it.at == tap.cell), None)
