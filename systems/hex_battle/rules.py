"""The Hex Battle, assembled."""

from collections import Counter
from collections.abc import Sequence as Many

import esper

from components.core import SIDES, Position, Side, Team
from components.hex_battle import state
from components.hex_battle.actions import HexAction
from components.hex_battle.content import Catalogue
from components.hex_battle.events import HexEvent
from components.hex_battle.scenario import HexScenario
from components.hex_battle.state import Round
from components.hex_battle.view import Aim, HexView
from components.messages import JournalEntry
from systems.hex_battle import fixtures, set_up, taps
from systems.hex_battle.ai import OPPONENTS
from systems.hex_battle.forecast import forecast
from systems.hex_battle.legal import checked, legal_actions
from systems.hex_battle.missions import Missions
from systems.hex_battle.sequence import Sequence
from systems.hex_battle.set_up_ground import terrain_of, with_patch_tiles
from systems.hex_battle.set_up_missions import objectives_of
from systems.hex_battle.turn import STEPS, intents_of
from systems.hex_battle.undo import tells_nothing
from systems.hex_battle.units import entity_of, on_the_field
from systems.hex_battle.victory import Victory
from systems.hex_battle.view import view_for
from systems.rules import Rules
from systems.state import GAME, game


class HexBattle(Rules[HexScenario, HexView, HexAction, Aim]):
    scenario_type = HexScenario
    view_type = HexView
    choice_type = Aim
    action_type = HexAction
    event_type = HexEvent
    components = (
        *(state.Armor, state.Charges, state.Roster, state.Profile, state.Statuses, state.RoundProgress),
        *(state.HouseRules, state.Reserves, state.Round, state.Satchels, state.Terrain),
        *fixtures.KINDS,
    )
    opponents = OPPONENTS

    view = staticmethod(view_for)
    legal = staticmethod(legal_actions)
    interpret = staticmethod(taps.interpret)
    marks = staticmethod(taps.marks)
    forecast = staticmethod(forecast)

    def processors(self) -> Many[esper.Processor]:
        return *STEPS, Missions(), Sequence(), Victory()

    def populate(self, scenario: HexScenario, content: Catalogue) -> None:
        terrain = terrain_of(scenario, content)
        units = set_up.units_of(scenario, terrain, content)
        reserves = set_up.reserves_of(units, content)
        terrain = with_patch_tiles(terrain, scenario, (*units, *reserves.values()), content)
        counts = {side: dict(Counter(scenario.potions.get(side, ()))) for side in SIDES}
        satchels = state.Satchels(set_up.potions_of(scenario, content), counts)
        for part in terrain, scenario.rules, Round(), state.Reserves(reserves), satchels:
            esper.add_component(GAME, part)
        with on_the_field() as field:
            field.objectives = objectives_of(scenario, terrain, units)
            for unit, fighter in zip(units, scenario.units, strict=True):
                if fighter.arrives:
                    field.arrivals += (state.Arrival(unit, fighter.arrives),)
                else:
                    field.units[unit.name] = unit

    def to_act(self) -> tuple[Side, ...]:
        return (esper.component_for_entity(_active(), Team).side,)

    def submit(self, side: Side, action: HexAction) -> None:
        action, entity = checked(view_for(side), action), _active()
        for intent in intents_of(action, esper.component_for_entity(entity, Position).cell):
            esper.add_component(entity, intent)

    def undoable(self, action: HexAction, told: Many[JournalEntry]) -> bool:
        return tells_nothing(told, lambda: view_for("all"))


def _active() -> int:
    entity = entity_of(game(Round).active)
    assert entity
    return entity
