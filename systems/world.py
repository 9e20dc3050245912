"""One game's esper world. esper's current world is a global, so every way in starts by switching to ours."""

from collections.abc import Mapping
from typing import Any

import esper

from components.core import EVERYONE, OTHER, Dice, Outcome, Seats, Side, Viewer
from components.messages import Action, Journal, JournalEntry, Scenario
from systems.chance import mix
from systems.enemy_ai import EnemyAI
from systems.lifetime import open_world
from systems.refusal import Refused
from systems.rules import AnyRules
from systems.snapshots import Snapshot, load_snapshot, take_snapshot
from systems.state import GAME, game
from systems.victory import declare

_DICE_STREAM, _AI_STREAM = 1, 2


class World:
    """Holds nothing but components. Each entity other than the game entity has a `UnitId`."""

    def __init__(self, rules: AnyRules) -> None:
        self.rules = rules
        self.audience: tuple[Viewer, ...] = EVERYONE
        self._name = open_world(self)
        self._enemy_ai = EnemyAI(rules.to_act)
        for processor in (*rules.processors(), self._enemy_ai):
            esper.add_processor(processor)

    def enter(self) -> None:
        """Make this esper's current world."""
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def start(self, scenario: Scenario, content: Any, players: Mapping[Side, str], seed: int) -> list[JournalEntry]:
        self._clear()
        self.seat(players, seed)
        self.rules.populate(scenario, content)
        return self._process()

    def seat(self, players: Mapping[Side, str], seed: int) -> None:
        """Set who plays each side, and seed the dice and the AIs anew."""
        self.enter()
        esper.add_component(GAME, Dice(mix(seed, _DICE_STREAM)))
        esper.add_component(GAME, Seats(dict(players), mix(seed, _AI_STREAM)))

    @property
    def outcome(self) -> Outcome | None:
        self.enter()
        return esper.try_component(GAME, Outcome)

    @property
    def seats(self) -> Seats:
        self.enter()
        return game(Seats)

    def to_act(self) -> tuple[Side, ...]:
        return () if self.outcome else self.rules.to_act()

    def view(self, viewer: Viewer) -> Any:
        self.enter()
        return self.rules.view(viewer)

    def act(self, side: Side, action: Action) -> list[JournalEntry]:
        self._enter_unfinished()
        if side not in self.rules.to_act():
            raise Refused("not_your_turn", f"{side} is not to act")
        self.rules.submit(side, action)
        self._enemy_ai.accept(side)
        return self._process()

    def resign(self, side: Side) -> list[JournalEntry]:
        self._enter_unfinished()
        declare(OTHER[side], "resigned")
        self._enemy_ai.process()
        return self._drain()

    def reseat(self, players: Mapping[Side, str]) -> None:
        self.seats.players = dict(players)
        self._enemy_ai.process()

    def snapshot(self) -> Snapshot:
        self.enter()
        return take_snapshot(self.rules)

    def restore(self, snapshot: Snapshot) -> None:
        self._clear()
        load_snapshot(self.rules, snapshot)

    def _clear(self) -> None:
        self.enter()
        esper.clear_database()
        esper.create_entity(Journal(audience=self.audience))

    def _enter_unfinished(self) -> None:
        if self.outcome:
            raise Refused("game_over", "the game has ended")

    def _process(self) -> list[JournalEntry]:
        esper.process()
        return self._drain()

    def _drain(self) -> list[JournalEntry]:
        journal = game(Journal)
        entries, journal.entries = journal.entries, []
        return entries
