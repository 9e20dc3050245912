"""What the mission asks of one side, whether it is that side's own or the one to thwart."""

from components.core import Cell, Side
from components.hex_battle.state import Unit
from systems.hex_battle.ai.ways import FAR, steps_to
from systems.hex_battle.field import Field
from systems.hex_battle.missions import is_summoned

KEY, PRIZE, IN_THE_WAY = 2.5, 1.3, 1.4
"""How much more a life counts if the battle hangs on it, or an optional goal, or if it is about to score."""
NEAR_THE_EXIT = 2
"""In turns."""


class Orders:
    def __init__(self, field: Field, side: Side, round_number: int) -> None:
        self.side = side
        self.objective = next((it for it in field.objectives if not it.optional), None)
        mission = self.objective.mission if self.objective else None
        self.goal = mission.goal if mission else "destroy"
        self.is_own = not mission or mission.side == side
        self.cells = frozenset(mission.cells if mission else ())
        self.rounds_left = mission.rounds - round_number + 1 if mission and mission.rounds else FAR
        """The present round is among them."""
        self.stalls = self.rounds_left < FAR and self.is_own == (self.goal in ("hold_out", "protect"))
        """Time is on this side."""
        self.key = field.units.get(mission.unit or "") if mission else None
        """The leader or the ward, if it is in sight."""
        self.way_out = steps_to(self.cells, field.terrain) if self.goal == "break_out" else {}
        self.runners = self._runners(field) if self.way_out else []
        self.stakes = self._stakes(field) if field.objectives else {}
        """By name, how much more than usual a unit's life counts."""
        self.side_exits = self._side_exits(field)

    def turns_out(self, unit: Unit) -> float:
        return self.way_out.get(unit.at, FAR) / unit.profile.speed

    def _runners(self, field: Field) -> list[Unit]:
        """Those nearest to breaking out, on whichever side: as many as are still needed, and one to spare."""
        assert self.objective
        mission = self.objective.mission
        able = [it for it in field.units.values() if it.side == mission.side and not is_summoned(it)]
        able = sorted((it for it in able if it.at in self.way_out), key=self.turns_out)
        return able[: mission.count - self.objective.score + 1]

    def _stakes(self, field: Field) -> dict[str, float]:
        stakes = {it.mission.unit: PRIZE for it in field.objectives if it.mission.unit}
        if self.key:
            stakes[self.key.name] = KEY
        if self.goal == "hold":
            there = [it for it in field.units.values() if it.at in self.cells and it.side != self.side]
            stakes |= {unit.name: IN_THE_WAY for unit in there}
        return stakes | {unit.name: IN_THE_WAY for unit in self.runners if self.turns_out(unit) <= NEAR_THE_EXIT}

    def _side_exits(self, field: Field) -> set[Cell]:
        """The ways out of an optional goal. Whoever takes one is lost to the battle."""
        goals = [it.mission for it in field.objectives if it.optional and it.progress == "open"]
        return {cell for it in goals if it.goal == "break_out" and it.side == self.side for cell in it.cells}
