"""What the enemies could do to one unit together: more than the sum, as armor wears off and wounds weaken it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from components.core import Cell
from components.hex_battle.events import Hit
from components.hex_battle.state import Status, Unit
from components.hex_battle.threats import Share, Source, Threat
from systems.hex_battle.foresight.next_turns import NOW, Time
from systems.hex_battle.foresight.striker import Striker
from systems.hex_battle.traits import one_less

_SOURCES: Mapping[str, Source] = {"ground": "ground", "burning": "burning", "poisoned": "poisoned"}


class Plight(NamedTuple):
    """What has befallen a unit so far. The figures are what the enemies' turns have added to the outlook."""

    shares: tuple[Share, ...] = ()
    dead: bool = False
    life: int = 0
    armor: int = 0
    later: int = 0
    statuses: tuple[Status, ...] = ()
    unhurt: tuple[Status, ...] = ()
    """The statuses that it would have had by then without them."""

    def of(self, unit: Unit) -> Unit:
        statuses = self.statuses
        if unit.statuses != self.unhurt:  # it has had a turn since
            inflicted = {status.name: status for status in self.statuses if status not in self.unhurt}
            statuses = tuple(({status.name: status for status in unit.statuses} | inflicted).values())
        life, armor = max(1, unit.life - self.life), max(0, unit.armor - self.armor)
        if self.life and life == 1:  # it may have cheated death, which it cannot do for ever
            unit = one_less(unit, "undying")
        hidden = any(status.name == "hidden" for status in statuses)
        return replace(unit, life=life, armor=armor, statuses=statuses, hidden=hidden)

    def after_threat(self, threat: Threat, by: Striker) -> "Plight":
        toll, later = threat.toll, max(self.later, threat.toll.later - by.upkeep)
        share = Share("turn", toll.life + later - self.later, toll.armor, threat.enemy, by.unit.at, threat)
        life, armor = self.life + toll.life, self.armor + toll.armor
        dead = self.dead or toll.fatal
        return Plight((*self.shares, share), dead, life, armor, later, toll.statuses, by.victim.statuses)

    def after_hit(self, hit: Hit, time: Time, places: Mapping[str, Cell]) -> "Plight":
        """Armor that would have taken it may be gone by then."""
        bared = min(hit.armor_lost, max(0, self.armor - hit.armor))
        life, armor = hit.life_lost + bared, hit.armor_lost - bared
        if time == NOW:
            share = Share("way" if hit.cause == "ground" else "own_action", life, armor)
        elif hit.cause in _SOURCES:
            share = Share(_SOURCES[hit.cause], life, armor)
        else:
            share = Share("blow", life, armor, hit.unit, places.get(hit.unit or ""))
        dead = self.dead or hit.life <= self.life + bared
        shares = _with(self.shares, share)
        return self._replace(shares=shares, dead=dead, life=self.life + bared, armor=self.armor - bared)


def worst_plight(
    strikers: Iterable[Striker], hits: Iterable[tuple[Time, Hit]], cell: Cell | None, places: Mapping[str, Cell]
) -> Plight:
    """What comes of the outlook's hits, and of each enemy doing its worst in turn.

    It is an estimate: the victim is never pushed off the hex, and no enemy helps another.
    """
    steps: list[tuple[Time, Hit | Striker]] = [*hits, *((it.time, it) for it in strikers)]
    plights = [Plight()]
    for time, step in sorted(steps, key=lambda it: it[0]):
        if isinstance(step, Hit):
            plights = [it.after_hit(step, time, places) for it in plights]
        elif worse := [it.after_threat(threat, step) for it in plights for threat in _threats(step, it, cell)]:
            # Blows that pass armor and shots that wear it down are two ways to a kill.
            by_life = max(worse, key=lambda it: (*severity(it), it.armor))
            in_all = max(worse, key=lambda it: (it.dead, it.life + it.later + it.armor, it.life))
            plights = [by_life] if by_life == in_all else [by_life, in_all]
    return max(plights, key=severity)


def severity(plight: Plight) -> tuple[bool, int]:
    return plight.dead, plight.life + plight.later


def _threats(striker: Striker, plight: Plight, cell: Cell | None) -> list[Threat]:
    if plight.dead or not plight.shares:
        return striker.threats(cell)
    return striker.threats_to(plight.of(striker.victim_on(cell)), cell)


def _with(shares: tuple[Share, ...], new: Share) -> tuple[Share, ...]:
    """Hits from one source make one share."""
    for index, old in enumerate(shares):
        if (old.source, old.unit) == (new.source, new.unit):
            both = replace(old, life=old.life + new.life, armor=old.armor + new.armor)
            return (*shares[:index], both, *shares[index + 1 :])
    return (*shares, new)
