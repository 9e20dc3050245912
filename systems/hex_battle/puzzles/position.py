"""A puzzle at one moment, as a value that can be played on and compared."""

from collections.abc import Hashable
from dataclasses import dataclass

from components.core import Side
from components.hex_battle.actions import Drink, HexAction
from components.hex_battle.state import Round, Unit
from components.hex_battle.view import HexView
from systems.hex_battle.field import Field
from systems.hex_battle.ground import hazards
from systems.hex_battle.legal import actions_of
from systems.hex_battle.missions import verdict
from systems.hex_battle.sequence import clock_of, still_to_act
from systems.hex_battle.turn import play_on


@dataclass(slots=True)
class Position:
    field: Field
    clock: Round
    potions: tuple[str, ...]
    """Blue's, each as often as it is there. Red has none."""
    last_round: int
    winner: Side | None = None
    """Whatever ends the battle without a win for blue is red's."""

    @classmethod
    def of(cls, view: HexView) -> "Position":
        """The view is either side's, of a puzzle that goes on."""
        assert view.win_within
        field = Field.of(view)
        field.items = {it.item.id: it.item for it in view.puzzle_potions}
        potions = tuple(it.item.id for it in view.puzzle_potions for _ in range(it.count))
        return cls(field, clock_of(view), potions, view.win_within)

    @property
    def active(self) -> Unit:
        return self.field.units[self.clock.active or ""]

    def actions(self) -> list[HexAction]:
        unit = self.active
        return actions_of(self.field, unit, dict.fromkeys(self.potions) if unit.side == "blue" else ())

    def after(self, action: HexAction) -> "Position":
        field, clock, potions = self.field.copy(), self.clock, list(self.potions)
        clock = Round(clock.number, clock.order, clock.active, clock.resumed)
        if isinstance(action, Drink):
            potions.remove(action.item)
        after = Position(field, clock, tuple(potions), self.last_round)
        if not play_on(field, clock, action):
            outcome = verdict(field)
            after.winner = "blue" if outcome and outcome.winner == "blue" else "red"
        return after

    def key(self) -> Hashable:
        """Equal for two positions of one puzzle only if every line of play ends alike from both."""
        field, clock = self.field, self.clock
        units = tuple([_essence(unit) for unit in field.units.values()])
        fixtures = field.objectives, tuple(field.patches.values()), field.blows, field.terrain.changed
        to_come = tuple([_essence(it.unit) for it in field.arrivals]), tuple([it.phase for it in field.bosses])
        sequence = still_to_act(clock.order, field.units)
        return clock.number, sequence, self.potions, units, fixtures, to_come

    def is_hopeless(self) -> bool:
        """Whether blue must kill, has no action left, and red need only stand still. It spares most of a search."""
        field = self.field
        if self.clock.number < self.last_round or field.blows or field.bosses:
            return False
        if field.objectives[0].mission.goal not in ("destroy", "slay"):
            return False
        for unit in field.units.values():
            if not unit.done and (not unit.acted if unit.side == "blue" else _is_ailing(field, unit)):
                return False
        return True


def _essence(unit: Unit) -> Hashable:
    """How a unit spent a turn that is over counts no more."""
    profile = unit.profile
    turn = None if unit.done else (unit.begun, unit.moved, unit.steps, unit.acted, unit.waited)
    nature = unit.name, unit.side, unit.roster, profile.kind, tuple(profile.traits.values())
    return nature, unit.at, unit.life, unit.armor, unit.charges, unit.attacks, unit.statuses, unit.retaliated, turn


def _is_ailing(field: Field, unit: Unit) -> bool:
    """Whether the start of its turn could hurt it."""
    return unit.at in hazards(field) or any(it.name in ("burning", "poisoned") for it in unit.statuses)
