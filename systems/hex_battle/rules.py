"""The Hex Battle, assembled."""

from collections import Counter
from collections.abc import Mapping
from collections.abc import Sequence as Many
from typing import ClassVar

import esper
from msgspec.structs import replace

from components.core import SIDES, Cell, Position, Side, Team
from components.hex_battle import state
from components.hex_battle.actions import HexAction
from components.hex_battle.content import Catalogue
from components.hex_battle.events import HexEvent
from components.hex_battle.missions import Objective
from components.hex_battle.placing import Place, PlaceIntent, Placing, PlacingAction, PlacingEvent, ReadyIntent
from components.hex_battle.scenario import HexScenario
from components.hex_battle.state import Round
from components.hex_battle.terrain import Terrain
from components.hex_battle.view import Aim, Forecast, HexView
from components.messages import JournalEntry
from components.selection import Reading, Tap
from systems.hex_battle import fixtures
from systems.hex_battle.ai import OPPONENTS
from systems.hex_battle.forecast import forecast
from systems.hex_battle.legal import checked, legal_actions
from systems.hex_battle.missions import Missions
from systems.hex_battle.opening import set_up
from systems.hex_battle.opening.set_up_bosses import bosses_of, with_phase_tiles, yet_to_come
from systems.hex_battle.opening.set_up_ground import terrain_of, with_patch_tiles
from systems.hex_battle.opening.set_up_missions import objectives_of
from systems.hex_battle.opening.set_up_placing import starts_of
from systems.hex_battle.opening.set_up_puzzle import check_certainty, with_puzzle_terms
from systems.hex_battle.placing import Placement, checked_placing, legal_placing
from systems.hex_battle.placing_advice import able_to_place
from systems.hex_battle.puzzles.players import solving
from systems.hex_battle.puzzles.solver import is_lost
from systems.hex_battle.second_phase import Phases
from systems.hex_battle.sequence import Sequence
from systems.hex_battle.tapping import placing_taps, taps
from systems.hex_battle.traits import with_side_passives
from systems.hex_battle.turn import STEPS, intents_of
from systems.hex_battle.undo import tells_nothing
from systems.hex_battle.units import entity_of, on_the_field
from systems.hex_battle.victory import Victory
from systems.hex_battle.view import view_for
from systems.opponent import Opponent
from systems.refusal import Refused
from systems.rules import Rules
from systems.state import GAME, game


class HexBattle(Rules[HexScenario, HexView, HexAction | PlacingAction, Aim]):
    scenario_type = HexScenario
    view_type = HexView
    choice_type = Aim
    action_type = HexAction | PlacingAction
    event_type = HexEvent | PlacingEvent
    components = (
        *(state.Armor, state.Charges, state.Roster, state.Profile, state.Statuses, state.RoundProgress),
        *(state.HouseRules, state.Reserves, state.Round, state.Satchels, state.SidePassives, Terrain, Placing),
        *fixtures.KINDS,
    )
    opponents: ClassVar[Mapping[str, Opponent]] = {
        name: able_to_place(solving(name, it)) for name, it in OPPONENTS.items()
    }

    view = staticmethod(view_for)
    is_lost = staticmethod(is_lost)

    def processors(self) -> Many[esper.Processor]:
        return Placement(), *STEPS, Phases(), Missions(), Sequence(), Victory()

    def populate(self, scenario: HexScenario, content: Catalogue) -> None:
        scenario = with_puzzle_terms(scenario)
        terrain = terrain_of(scenario, content)
        shared = set_up.side_passives_of(scenario, content)
        units = [with_side_passives(it, shared) for it in set_up.units_of(scenario, terrain, content)]
        bosses = bosses_of(scenario, units, content)
        cast = [*units, *yet_to_come(bosses)]
        reserves = set_up.reserves_of(cast, content)
        terrain = with_patch_tiles(terrain, scenario, (*cast, *reserves.values()), content)
        terrain = with_phase_tiles(terrain, bosses, content)
        if scenario.secret_placing:  # or the legend would tell what ground the enemy can leave
            terrain = replace(terrain, legend=tuple(content.tiles.values()))
        counts = {side: dict(Counter(scenario.potions.get(side, ()))) for side in SIDES}
        satchels = state.Satchels(set_up.potions_of(scenario, content), counts)
        for part in terrain, scenario.rules, Round(), state.Reserves(reserves), satchels:
            esper.add_component(GAME, part)
        if shared:
            esper.add_component(GAME, state.SidePassives(shared))
        if scenario.win_within:
            check_certainty(scenario, units, [*yet_to_come(bosses), *reserves.values()], content)
        with on_the_field() as field:
            field.objectives, field.bosses = objectives_of(scenario, terrain, units), bosses
            for unit, fighter in zip(units, scenario.units, strict=True):
                if fighter.arrives:
                    field.arrivals += (state.Arrival(unit, fighter.arrives),)
                else:
                    field.units[unit.name] = set_up.as_found(unit)
        if starts := starts_of(scenario, field):
            esper.add_component(GAME, Placing(starts, secret=scenario.secret_placing))

    def to_act(self) -> tuple[Side, ...]:
        if (placing := esper.try_component(GAME, Placing)) and placing.side:
            return (placing.side,)
        return (esper.component_for_entity(_entity(game(Round).active), Team).side,)

    def submit(self, side: Side, action: HexAction | PlacingAction) -> None:
        view = view_for(side)
        if view.starts or isinstance(action, PlacingAction):
            _submit_placing(checked_placing(view, action))
            return
        action, entity = checked(view, action), _entity(view.active)
        for intent in intents_of(action, esper.component_for_entity(entity, Position).cell):
            esper.add_component(entity, intent)

    def undoable(self, action: HexAction | PlacingAction, told: Many[JournalEntry]) -> bool:
        if isinstance(action, PlacingAction):
            return isinstance(action, Place)
        if any(objective.puzzle for _, objective in esper.get_component(Objective)):
            # Nothing is hidden or random, so only red's turn, which its player may have begun to think on, is final.
            return view_for("all").to_act == "blue"
        return tells_nothing(told, lambda: view_for("all"))

    def legal(self, view: HexView) -> Many[HexAction | PlacingAction]:
        return legal_placing(view) if view.starts else legal_actions(view)

    def interpret(self, view: HexView, choice: Aim, tap: Tap) -> Reading[Aim]:
        return (placing_taps.interpret if view.starts else taps.interpret)(view, choice, tap)

    def marks(self, view: HexView, choice: Aim) -> Mapping[Cell, str]:
        return (placing_taps.marks if view.starts else taps.marks)(view, choice)

    def forecast(self, view: HexView, action: HexAction | PlacingAction) -> Forecast:
        if view.starts or isinstance(action, PlacingAction):
            checked_placing(view, action)
            raise Refused("no_forecast", "placing the squad has no forecast")
        return forecast(view, action)


def _submit_placing(action: PlacingAction) -> None:
    if isinstance(action, Place):
        esper.add_component(_entity(action.unit), PlaceIntent(action.to))
    else:
        esper.add_component(GAME, ReadyIntent())


def _entity(name: str | None) -> int:
    entity = entity_of(name)
    assert entity
    return entity
