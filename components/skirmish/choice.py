"""What a Skirmish seat has picked."""

from dataclasses import dataclass

from components.core import Cell


@dataclass(frozen=True, slots=True)
class Pick:
    cell: Cell | None = None
