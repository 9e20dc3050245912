"""Counts a battle's events, so that the account is the same after an undo or a resume."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from components.core import Side
from components.hex_battle import events
from components.hex_battle.state import Unit

_A_KILL = 40
"""What it weighs against damage and healing, when the best unit is chosen."""
_WithItsUnit = events.Revealed | events.Summoned | events.Reinforced | events.Escaped


@dataclass
class Score:
    """Damage is life and armor. What a unit does to its own side is neither `dealt` nor among its `kills`."""

    unit: Unit
    dealt: int = 0
    taken: int = 0
    healed: int = 0
    kills: int = 0
    fell_in: int | None = None
    """The round."""
    fell_to: Unit | None = None
    escaped: bool = False

    @property
    def merit(self) -> int:
        return self.dealt + self.healed + _A_KILL * self.kills


class HeaviestBlow(NamedTuple):
    damage: int
    unit: Unit
    target: Unit


@dataclass
class Account:
    records: dict[str, Score] = field(default_factory=dict)
    heaviest: HeaviestBlow | None = None

    def of_side(self, side: Side | None) -> list[Score]:
        """The best first. With no side, everybody."""
        return sorted((it for it in self.records.values() if side in (None, it.unit.side)), key=lambda it: -it.merit)


def tally(units: Iterable[Unit], past: Sequence[Any]) -> Account:
    """`units` are those that were seen as the battle began; the events bring the others."""
    known = *units, *(it.state for it in past if isinstance(it, _WithItsUnit))
    account = Account({unit.name: Score(unit) for unit in known})
    find, round, caster = account.records.get, 1, None
    for event in past:
        if isinstance(event, events.RoundBegan):
            round = event.round
        elif isinstance(event, events.TurnBegan):
            caster = None
        elif isinstance(event, events.AbilityUsed | events.ItemUsed):
            caster = find(event.unit)
        elif isinstance(event, events.Healed) and (healer := caster if event.cause == "ability" else find(event.unit)):
            healer.healed += event.amount
        elif isinstance(event, events.Hit) and (target := find(event.target)):
            _count_hit(account, find(event.unit or ""), target, event.life_lost + event.armor_lost)
        elif isinstance(event, events.Died) and (fallen := find(event.unit)):
            _count_death(fallen, find(event.killer or ""), round)
        elif isinstance(event, events.Escaped) and (gone := find(event.unit)):
            gone.escaped = True
    return account


def _count_hit(account: Account, source: Score | None, target: Score, damage: int) -> None:
    target.taken += damage
    if source and source.unit.side != target.unit.side:
        source.dealt += damage
        if damage > (account.heaviest.damage if account.heaviest else 0):
            account.heaviest = HeaviestBlow(damage, source.unit, target.unit)


def _count_death(fallen: Score, killer: Score | None, round: int) -> None:
    fallen.fell_in = round
    if killer and killer is not fallen:
        fallen.fell_to = killer.unit
        killer.kills += killer.unit.side != fallen.unit.side
