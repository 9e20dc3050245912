"""The Hex Battle, assembled."""

from collections import Counter
from collections.abc import Sequence as Many

import esper

from components.core import SIDES, Position, Side, Team
from components.hex_battle import state
from components.hex_battle.actions import Attack, Cast, Drink, HexAction, Move
from components.hex_battle.content import Catalogue
from components.hex_battle.events import HexEvent, Hit, Revealed, TurnBegan
from components.hex_battle.scenario import HexScenario
from components.hex_battle.state import Round
from components.hex_battle.view import Aim, HexView
from components.messages import Told
from systems.hex_battle import muster, taps
from systems.hex_battle.abilities import Abilities
from systems.hex_battle.ai import OPPONENTS
from systems.hex_battle.combat import Combat
from systems.hex_battle.forecast import forecast
from systems.hex_battle.legal import checked, legal_actions
from systems.hex_battle.movement import Movement
from systems.hex_battle.sequence import Sequence
from systems.hex_battle.stances import STANCES, Stances
from systems.hex_battle.units import enlist, entity_of
from systems.hex_battle.view import view_for
from systems.rules import Rules
from systems.state import GAME, game
from systems.victory import Victory


class HexBattle(Rules[HexScenario, HexView, HexAction, Aim]):
    scenario_type = HexScenario
    view_type = HexView
    choice_type = Aim
    action_type = HexAction
    event_type = HexEvent
    components = (
        *(state.Armor, state.Charges, state.Mustered, state.Profile, state.Statuses, state.Tempo),
        *(state.HouseRules, state.Muster, state.Round, state.Satchels, state.Terrain),
    )
    opponents = OPPONENTS

    view = staticmethod(view_for)
    legal = staticmethod(legal_actions)
    interpret = staticmethod(taps.interpret)
    marks = staticmethod(taps.marks)
    forecast = staticmethod(forecast)

    def processors(self) -> Many[esper.Processor]:
        return Movement(), Combat(), Abilities(), Stances(), Sequence(), Victory()

    def populate(self, scenario: HexScenario, content: Catalogue) -> None:
        terrain = muster.terrain_of(scenario)
        units = muster.units_of(scenario, terrain, content)
        counts = {side: dict(Counter(scenario.potions.get(side, ()))) for side in SIDES}
        satchels = state.Satchels(muster.potions_of(scenario, content), counts)
        for part in terrain, scenario.rules, Round(), state.Muster(muster.reserves_of(units, content)), satchels:
            esper.add_component(GAME, part)
        for unit in units:
            enlist(unit)

    def to_act(self) -> tuple[Side, ...]:
        return (esper.component_for_entity(_active(), Team).side,)

    def submit(self, side: Side, action: HexAction) -> None:
        action, entity = checked(view_for(side), action), _active()
        for intent in _intents(action, esper.component_for_entity(entity, Position).cell):
            esper.add_component(entity, intent)

    def undoable(self, action: HexAction, told: Many[Told]) -> bool:
        """Within a unit's turn, while no die is cast and nobody is found."""
        return not any(
            isinstance(event, TurnBegan | Revealed)
            or (isinstance(event, Hit) and event.block_chance + event.evade_chance)
            for event, _ in told
        )


def _active() -> int:
    entity = entity_of(game(Round).active)
    assert entity
    return entity


def _intents(action: HexAction, here: str) -> list[object]:
    match action:
        case Move(to):
            return [state.MoveIntent(to)]
        case Attack(to, via):
            return [*([state.MoveIntent(via)] if via else []), state.AttackIntent(via or here, to)]
        case Cast(slot, aimed, via):
            return [*([state.MoveIntent(via)] if via else []), state.AbilityIntent(via or here, slot, aimed)]
        case Drink(item):
            return [state.ItemIntent(item)]
    return [state.StanceIntent(STANCES[action])]
