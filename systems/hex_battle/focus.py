"""What the enemies could do to one unit together: more than the sum, as armor wears off and wounds weaken it."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.state import Status, Unit
from components.hex_battle.threats import Threat
from systems.hex_battle.striker import Striker


def life_lost_to_all(strikers: Iterable[Striker], cell: Cell) -> int | None:
    """The life that their victim loses on this hex if each does its worst in turn, or None if it dies.

    It is an estimate: the victim is never pushed off the hex, and no enemy helps or hinders another.
    """
    plights = [_Plight()]
    for striker in strikers:
        worse = []
        for plight in plights:
            for threat in striker.threats_to(plight.of(striker.victim, cell)):
                if threat.toll.fatal:
                    return None
                worse.append(plight.after(threat, striker.victim))
        if worse:
            # Blows that pass armor and shots that wear it down are two ways to a kill.
            by_life = max(worse, key=lambda it: (it.life + it.later, it.armor))
            in_all = max(worse, key=lambda it: (it.life + it.later + it.armor, it.life))
            plights = [by_life] if by_life == in_all else [by_life, in_all]
    return plights[0].life + plights[0].later


class _Plight(NamedTuple):
    """What a unit has lost to the enemies so far."""

    life: int = 0
    armor: int = 0
    later: int = 0
    statuses: tuple[Status, ...] = ()
    unhurt: tuple[Status, ...] = ()
    """The statuses that it would have had by then without them."""

    def of(self, unit: Unit, cell: Cell) -> Unit:
        statuses = self.statuses
        if unit.statuses != self.unhurt:  # it has had a turn since
            inflicted = {status.name: status for status in self.statuses if status not in self.unhurt}
            statuses = tuple(({status.name: status for status in unit.statuses} | inflicted).values())
        life, armor = max(1, unit.life - self.life), max(0, unit.armor - self.armor)
        hidden = any(status.name == "hidden" for status in statuses)
        return replace(unit, at=cell, life=life, armor=armor, statuses=statuses, hidden=hidden)

    def after(self, threat: Threat, unhurt: Unit) -> "_Plight":
        toll = threat.toll
        return _Plight(self.life + toll.life, self.armor + toll.armor, toll.later, toll.statuses, unhurt.statuses)
