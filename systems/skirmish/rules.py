"""The Skirmish, assembled."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

import esper

from components.core import HUMAN, Health, Position, Side, Team, UnitId
from components.messages import JournalEntry
from components.skirmish.choice import Pick
from components.skirmish.messages import (
    Attack,
    EndTurn,
    Move,
    SkirmishAction,
    SkirmishEvent,
    SkirmishScenario,
    SkirmishView,
)
from components.skirmish.state import AttackIntent, EndTurnIntent, Enlisted, MoveIntent, Turn
from systems.deployment import deploy
from systems.grids.cells import read_cell
from systems.refusal import Refused
from systems.rules import Rules
from systems.skirmish import taps
from systems.skirmish.ai import OPPONENTS, puzzle
from systems.skirmish.board import MOVE_RANGE, SIZE, legal_actions, options, unit_at
from systems.skirmish.combat import Combat, entity_at
from systems.skirmish.movement import Movement
from systems.skirmish.turns import Turns
from systems.skirmish.view import view_for
from systems.state import GAME, game
from systems.victory import Victory

FULL_HP = {"guardian": 3, "soldier": 2}


class Skirmish(Rules[SkirmishScenario, SkirmishView, SkirmishAction, Pick]):
    scenario_type = SkirmishScenario
    view_type = SkirmishView
    choice_type = Pick
    action_type = SkirmishAction
    event_type = SkirmishEvent
    components = (Enlisted, Turn)
    opponents = OPPONENTS
    default_seats: ClassVar[Mapping[Side, str]] = {"blue": HUMAN, "red": "classic"}

    view = staticmethod(view_for)
    legal = staticmethod(legal_actions)
    interpret = staticmethod(taps.interpret)
    marks = staticmethod(taps.marks)
    is_lost = staticmethod(puzzle.is_lost)

    def processors(self) -> Sequence[esper.Processor]:
        return Movement(), Combat(), Turns(), Victory()

    def populate(self, scenario: SkirmishScenario, content: None) -> None:
        cells = deploy([(unit.name, unit.side, unit.at) for unit in scenario.units], SIZE, SIZE)
        esper.add_component(GAME, Turn(win_within=scenario.win_within))
        for roster, (unit, cell) in enumerate(zip(scenario.units, cells, strict=True)):
            hp = unit.hp or FULL_HP[unit.kind]
            esper.create_entity(
                UnitId(unit.name),
                Position(cell),
                Health(hp, max(hp, FULL_HP[unit.kind])),
                Team(unit.side),
                Enlisted(unit.kind, roster),
            )

    def to_act(self) -> tuple[Side, ...]:
        return (game(Turn).side,)

    def submit(self, side: Side, action: SkirmishAction) -> None:
        if isinstance(action, EndTurn):
            esper.add_component(GAME, EndTurnIntent())
            return
        action = type(action)(read_cell(action.at, SIZE, SIZE), read_cell(action.to, SIZE, SIZE))
        _check(view_for(side), action)
        intent = MoveIntent(action.to) if isinstance(action, Move) else AttackIntent(action.to)
        esper.add_component(entity_at(action.at), intent)

    def undoable(self, action: SkirmishAction, told: Sequence[JournalEntry]) -> bool:
        return not isinstance(action, EndTurn)


def _check(view: SkirmishView, action: Move | Attack) -> None:
    unit = unit_at(view, action.at)
    if unit is None or unit.side != view.side:
        raise Refused("no_unit", f"{view.side} has no unit on {action.at}")
    if unit.acted:
        raise Refused("acted", f"{unit.name} has acted this turn")
    if action in options(view, unit):
        return
    if isinstance(action, Attack):
        raise Refused("not_adjacent", f"{action.to} holds no enemy next to {action.at}")
    raise Refused("too_far", f"{action.to} is not an empty cell within {MOVE_RANGE} of {action.at}")
