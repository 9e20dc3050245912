"""What a turn does if no blow misses, and what the enemies in sight could do about it."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from functools import cached_property
from typing import TypeVar

from components.hex_battle.actions import Cast, HexAction, Wait
from components.hex_battle.events import AbilityUsed, Announced, Died, Escaped, Hit, HitCause, ItemUsed, Moved
from components.hex_battle.state import Unit
from components.hex_battle.threats import Peril, Share
from components.hex_battle.view import HexView
from systems.grids.hexes import distance
from systems.hex_battle.ai.orders import Orders
from systems.hex_battle.field import Field
from systems.hex_battle.foresight.next_turns import Outlook
from systems.hex_battle.foresight.perils import Perils
from systems.hex_battle.foresight.striker import TollBook
from systems.hex_battle.missions import verdict
from systems.hex_battle.review.imagining import follow
from systems.hex_battle.sequence import clock_of, round_order, still_to_act

EventT = TypeVar("EventT")


class Ending:
    def __init__(self, view: HexView, line: Sequence[HexAction]) -> None:
        self.view, self.before, self.field = view, Field.of(view), Field.of(view)
        self.unit = self.before.units[view.active or ""]
        """As the turn began."""
        self.line = follow(self.field, clock_of(view), line)
        self.after = self.field.units.get(self.unit.name)
        self.at = next((it.path[-1] for it in self.told(Moved)[::-1] if it.unit == self.unit.name), self.unit.at)
        self.orders = Orders(self.before, self.unit.side, view.round)
        self.own = [it.name for it in view.units if it.side == self.unit.side]
        self.foes = [it.name for it in view.units if it.side != self.unit.side]
        self.dead = [it.unit for it in self.told(Died)]
        self.killed = [name for name in self.dead if name in self.foes]
        self.escapes = any(it.unit == self.unit.name for it in self.told(Escaped))
        self.winner = outcome.winner if (outcome := verdict(self.field)) else None
        self.waits = Wait() in self.line
        self.ability = next((it.title for it, _ in self.field.journal if isinstance(it, AbilityUsed | Announced)), "")
        self.aims = [it.to for it in self.line if isinstance(it, Cast)]
        self.potion = next((it.title for it in self.told(ItemUsed)), "")
        self.acts = bool(self.ability or self.potion or self.hits("blow", "shot"))
        self._tolls: TollBook = {}

    def told(self, kind: type[EventT]) -> list[EventT]:
        return [event for event, _ in self.field.journal if isinstance(event, kind)]

    def hits(self, *causes: HitCause) -> list[Hit]:
        return [hit for hit in self.told(Hit) if hit.cause in causes]

    @cached_property
    def harm(self) -> Counter[str]:
        """The life and armor that each enemy loses."""
        lost = Counter[str]()
        for hit in self.told(Hit):
            lost[hit.target] += (hit.life_lost + hit.armor_lost) * (hit.target in self.foes)
        return +lost

    def nearest_foe(self) -> Unit | None:
        return min(self.field.enemies_of(self.unit), key=lambda foe: distance(self.at, foe.at), default=None)

    def gap(self) -> int:
        """The hexes from where it ends to the nearest enemy. 0 if none is in sight."""
        return distance(self.at, foe.at) if (foe := self.nearest_foe()) else 0

    def peril(self, name: str) -> Peril:
        """What could befall one of the side's units before it can act again."""
        unit = self.field.units.get(name)
        return self._perils_of(unit).total(None, unit.at) if unit else Peril(self.at)

    def killer_of(self, name: str) -> Share | None:
        """An enemy's turn that would be enough by itself."""
        threat = next((it for it in self._perils_of(self.field.units[name]).threats(None) if it.toll.fatal), None)
        if threat is None:
            return None
        return Share("turn", threat.toll.life, 0, threat.enemy, self.enemy(threat.enemy).at, threat)

    def enemy(self, name: str) -> Unit:
        """As its next turn finds it."""
        return next(turn.field.units[name] for turn in self._outlook.turns if turn.enemy == name)

    def _perils_of(self, unit: Unit) -> Perils:
        outlook = copy(self._outlook)
        sooner = self._coming[: self._coming.index(unit.name)]
        outlook.turns = [turn for turn in outlook.turns if turn.enemy in sooner]
        outlook.hits = [(time, hit) for time, hit in outlook.hits if hit.cause != "ability" or hit.unit in sooner]
        return Perils(outlook, unit.name, self._tolls)

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self.field.copy(), clock_of(self.view), self.unit.side)

    @cached_property
    def _coming(self) -> list[str]:
        """Whose turns follow, in this round and the next."""
        units, number = self.field.units, self.view.round + 1
        rest = [it for it in still_to_act(clock_of(self.view).order, units) if self.waits or it != self.unit.name]
        joining = [it.unit for it in self.field.arrivals if it.round == number]
        return [*rest, *round_order([*units.values(), *joining], self.field.rules, number)]
