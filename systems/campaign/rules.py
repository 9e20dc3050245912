"""The Campaign, assembled."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import esper

from components.campaign import state
from components.campaign.actions import Begin, CampaignAction, Deed, March
from components.campaign.content import Content
from components.campaign.events import BattleEnded, CampaignEvent
from components.campaign.records import Report, Summary
from components.campaign.scenario import CampaignScenario
from components.campaign.view import CampaignView, Focus
from components.core import HUMAN, Side
from components.hex_battle.state import Armor
from components.messages import JournalEntry
from systems.campaign import taps
from systems.campaign.aftermath import Aftermath
from systems.campaign.ai import BY_DIFFICULTY, OPPONENTS
from systems.campaign.battle import HEX, BattleWorld
from systems.campaign.choosing import Choosing
from systems.campaign.company import refusal
from systems.campaign.deeds import Deeds, preview
from systems.campaign.fighting import Fighting
from systems.campaign.legal import legal_actions
from systems.campaign.march import Marching, check_march
from systems.campaign.muster import check_scenario
from systems.campaign.view import view_for
from systems.hex_battle.legal import checked
from systems.hex_battle.undo import tells_nothing
from systems.rules import Rules
from systems.state import GAME, game


class Campaign(Rules[CampaignScenario, CampaignView, CampaignAction, Focus]):
    scenario_type = CampaignScenario
    view_type = CampaignView
    choice_type = Focus
    action_type = CampaignAction
    event_type = CampaignEvent
    components = (
        *(state.Career, state.Injuries, state.Kit, state.Repertoire, state.Membership, Armor),
        *(state.Baggage, state.Battle, state.Journey, state.Road, CampaignScenario, Content, Report, Summary),
    )
    bulky = (Content, state.Road)
    opponents = OPPONENTS
    default_seats: ClassVar[Mapping[Side, str]] = {"blue": HUMAN, "red": BY_DIFFICULTY}

    view = staticmethod(view_for)
    legal = staticmethod(legal_actions)
    interpret = staticmethod(taps.interpret)
    marks = staticmethod(taps.marks)

    def processors(self) -> Sequence[esper.Processor]:
        return Choosing(), Marching(), Deeds(), Fighting(), Aftermath()

    def populate(self, scenario: CampaignScenario, content: Content) -> None:
        check_scenario(scenario, content)
        for part in scenario, content, state.Journey(), state.Road(), state.Baggage(), Summary():
            esper.add_component(GAME, part)
        if scenario.squad and scenario.difficulty:
            esper.add_component(GAME, state.MarchIntent(Begin(scenario.squad, scenario.difficulty)))

    def to_act(self) -> tuple[Side, ...]:
        return game(state.Battle).world.to_act() if game(state.Journey).phase == "battle" else ("blue",)

    def submit(self, side: Side, action: CampaignAction) -> None:
        if isinstance(action, March):
            check_march(view_for(side), action)
            esper.add_component(GAME, state.MarchIntent(action))
        elif isinstance(action, Deed):
            if code := preview(view_for(side), action).refusal:
                raise refusal(code)
            esper.add_component(GAME, state.DeedIntent(action))
        elif game(state.Journey).phase == "battle":
            esper.add_component(GAME, state.BattleIntent(side, checked(game(state.Battle).world.view(side), action)))
        else:
            raise refusal("not_now")

    def undoable(self, action: CampaignAction, told: Sequence[JournalEntry]) -> bool:
        if isinstance(action, March | Deed):
            return isinstance(action, Deed)
        if any(isinstance(event, BattleEnded) for event, _ in told):
            return False
        return tells_nothing(told, lambda: game(state.Battle).world.view("all"))

    def decode(self, kind: type, plain: Any) -> BattleWorld:
        world = BattleWorld()
        world.restore(plain)
        return world

    def forecast(self, view: CampaignView, action: CampaignAction) -> Any:
        if isinstance(action, Deed):
            return preview(view, action)
        if isinstance(action, March):
            return super().forecast(view, action)
        if view.battle is None:
            raise refusal("not_now")
        return HEX.forecast(view.battle, action)
