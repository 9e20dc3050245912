"""The Skirmish boiled down for looking ahead: who stands where with how many hit points, and what that is worth."""

from collections.abc import Iterable
from functools import lru_cache

from components.core import Cell
from components.skirmish.messages import Unit
from systems.grids.square import manhattan
from systems.skirmish.board import CELLS, NEIGHBOURS, after_hit, targets

Army = dict[Cell, int]
"""Hit points by cell, in roster order. Never changed once made."""

DISTANCE = {cell: {other: manhattan(cell, other) for other in CELLS} for cell in CELLS}
_MIDDLE = ("d4", "d5", "e4", "e5")
OFF_CENTRE = {cell: min(DISTANCE[cell][middle] for middle in _MIDDLE) for cell in CELLS}

VICTORY = 1000.0
BLADE = 1.2
"""What being alive to strike is worth, in hit points."""
IDLE_LEAD = 0.1
"""What is left of a lead that cannot be turned into a win."""


def army_of(units: Iterable[Unit]) -> Army:
    return {unit.at: unit.hp for unit in units}


def gap(cell: Cell, others: Iterable[Cell]) -> int:
    """The distance to the nearest of them."""
    return min(map(DISTANCE[cell].__getitem__, others))


def moved(army: Army, at: Cell, to: Cell) -> Army:
    return {to if cell == at else cell: hp for cell, hp in army.items()}


def struck(army: Army, at: Cell) -> Army:
    after = army.copy()
    after[at] = after_hit(after[at])
    if after[at] <= 0:
        del after[at]
    return after


def worth(own: Army, foe: Army) -> float:
    """A position's value, from -VICTORY to VICTORY. It is a ratio, so the side that leads is glad to trade."""
    ours, theirs = sum(own.values()) + BLADE * len(own), sum(foe.values()) + BLADE * len(foe)
    lead = VICTORY * (ours - theirs) / (ours + theirs)
    ahead, behind = (own, foe) if lead > 0 else (foe, own)
    if len(behind) == 1:
        ((cell, hp),) = behind.items()
        if not can_storm(tuple(ahead.values()), hp, len(NEIGHBOURS[cell])):
            return lead * IDLE_LEAD
    return lead


@lru_cache(maxsize=4096)
def can_storm(attackers: tuple[int, ...], defender: int, room: int) -> bool:
    """Whether a last defender falls. It gets the first blow, and only `room` attackers fit beside it."""
    reserve, front = sorted(attackers), list[int]()
    while (front or reserve) and defender > 0:
        while reserve and len(front) < room:
            front.append(reserve.pop())
        weakest, *others = sorted(front)
        front = [hp for hp in (after_hit(weakest), *others) if hp > 0]
        for _ in front:
            defender = after_hit(defender)
    return defender <= 0


def volley(own: Army, foe: Army) -> Army:
    """What is left of the foe when each unit hits its weakest neighbour; the same object if none has one."""
    for cell in own:
        if in_reach := targets(cell, foe):
            foe = struck(foe, min(in_reach, key=foe.__getitem__))
    return foe
