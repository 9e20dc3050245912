"""How good a hex is to end the turn on. Scores are in points of life, like those of `appraisal`."""

from components.core import Cell
from systems.hex_battle.ai.arms import walk_of
from systems.hex_battle.ai.dangers import Dangers
from systems.hex_battle.ai.errand import STEP, pulls
from systems.hex_battle.ai.situation import Situation
from systems.hex_battle.combat import range_of
from systems.hex_battle.damage import FULL_RANGE
from systems.hex_battle.statuses import is_below

DANGER = 0.45
DOOM = 1.5
"""How much more danger weighs when it could be the unit's death."""
DEATH = 300.0
"""To stand where it is sure to die; or where it could, if the battle hangs on it."""
DEFENDED = 0.6
"""The share of the danger that is left behind a Defend."""
SHELTER, VANTAGE = 1.0, 1.0
"""What it is worth to be spared a point by the ground, and to gain one by it in the next turn."""
ENGAGED, PINNING = 0.2, 0.25
ALOOF = 10.0
"""What each enemy beside it costs a unit, by how far its caution is above the usual."""
STRAYING = 1.5
ALONE = 3
"""From this far on, it is all one how far its friends are."""
LEAD, RUSHING = 1, 1.3
"""How many hexes it may be ahead of its friends, and what each further one costs, in steps."""
SHIELDING = 9.0
WOUNDED = 50


class Footing:
    def __init__(self, situation: Situation) -> None:
        self._situation, unit = situation, situation.unit
        self._dangers, self._pulls = Dangers(situation), pulls(situation)
        self._range = min(range_of(unit), FULL_RANGE)
        self._foes = [situation.hexes_from(foe.at) for foe in situation.foes]
        self._friends = [situation.hexes_from(friend.at) for friend in situation.friends]
        self._pins: dict[Cell, float] = {}
        unease = ENGAGED * unit.profile.damage if self._range > 1 else 0
        unease = max(unease, ALOOF * (situation.temper.caution / 100 - 1) * bool(situation.patience))
        for foe in situation.foes:
            worth = PINNING * foe.profile.damage * (foe.profile.style == "ranged")
            for cell in situation.field.around(foe.at):
                self._pins[cell] = self._pins.get(cell, 0) + worth - unease
        self._line = self._front_line()
        self.wards = [
            (situation.hexes_from(friend.at), situation.nearest_foe(friend.at))
            for friend in situation.friends
            if is_below(friend, WOUNDED) and friend.life < unit.life
        ]
        """The wounded friends that it could cover."""
        self._known: dict[Cell, tuple[float, float]] = {}

    def score(self, cell: Cell, exposure: float = 1) -> float:
        """`exposure` is the share of the danger that gets through."""
        merit, danger = self._known.get(cell) or self._known.setdefault(cell, self._survey(cell))
        return merit - danger * exposure * DANGER * self._situation.caution

    def danger(self, cell: Cell) -> float:
        self.score(cell)
        return self._known[cell][1]

    def _survey(self, cell: Cell) -> tuple[float, float]:
        situation, unit = self._situation, self._situation.unit
        merit = sum([pull(cell) for pull in self._pulls])
        if cell in situation.orders.side_exits:
            return -DEATH, 0
        if situation.orders.way_out and situation.orders.is_own and cell in situation.orders.cells:
            return merit, 0
        likely, spared, worst = self._dangers.at(cell)
        if harm := self._dangers.certain.get(cell, 0):
            merit -= harm + DEATH * (harm >= unit.life)
        if worst + harm >= unit.life:
            likely *= DOOM * (2 - unit.life / unit.max_life)
        if situation.is_key:
            merit -= situation.patience * DEATH * min(1.3, worst / unit.life) ** 3 / 2
        nearest = min([hexes[cell] for hexes in self._foes], default=99)
        merit += (
            SHELTER * spared * (not situation.stalled)
            + self._of_its_arms(cell, nearest)
            + self._of_company(cell, nearest)
        )
        return merit, likely * (0.2 if unit.hidden else 1)

    def _of_its_arms(self, cell: Cell, nearest: int) -> float:
        """A shooter keeps its distance, an archer can be pinned, and height helps whoever can strike from there."""
        blow, tile = self._situation.unit.profile.damage, self._situation.field.terrain.tiles.get(cell)
        merit = self._pins.get(cell, 0) - STEP * blow * max(0, self._range - nearest)
        if tile and tile.height and nearest <= self._range + 3 and not self._situation.stalled:
            merit += VANTAGE * blow * tile.height / 100
        return merit

    def _of_company(self, cell: Cell, nearest: int) -> float:
        situation, temper = self._situation, self._situation.temper
        if not self._friends:
            return 0
        apart = min(ALONE, *[hexes[cell] for hexes in self._friends]) - 1
        ahead = max(0, self._line - nearest)
        loss = apart * STRAYING * temper.cohesion / 100 + ahead * RUSHING * STEP * situation.unit.profile.damage
        shields = self.wards and any(hexes[cell] == 1 and nearest <= exposed for hexes, exposed in self.wards)
        return (SHIELDING * temper.protection / 100 if shields else 0) - loss * situation.patience

    def _front_line(self) -> int:
        """How near to the enemy it may go without leaving its friends behind. Once they fight, it may go anywhere."""
        situation = self._situation
        if not (situation.friends and situation.foes) or situation.orders.cells:
            return 0
        gaps = sorted(situation.nearest_foe(it.at) - (0 if it.done else walk_of(it)) for it in situation.friends)
        return 0 if gaps[0] <= 1 else gaps[(len(gaps) - 1) // 2] - LEAD
