"""The campaign as a side sees it."""

import esper
from msgspec.structs import replace

from components.campaign.content import Content
from components.campaign.records import Report, Summary
from components.campaign.scenario import CampaignScenario
from components.campaign.squad import Company
from components.campaign.state import Battle, Journey, Road
from components.campaign.view import CampaignView, Candidate
from components.core import Dice, Outcome, Viewer
from components.hex_battle.view import HexView
from systems.campaign.battle import BattleWorld
from systems.campaign.company import gather
from systems.campaign.muster import names_for, starting_company
from systems.campaign.placing import starts_of
from systems.state import GAME, game


def view_for(viewer: Viewer) -> CampaignView:
    journey, content, company, road = game(Journey), game(Content), gather(), game(Road).stops
    result, battle, here = esper.try_component(GAME, Outcome), esper.try_component(GAME, Battle), journey.here
    phase = "over" if result else journey.phase
    field = battle.world.view(viewer) if battle else _being_set_up(company, viewer) if phase == "deploy" else None
    fought = field if phase == "battle" else None
    scenario, mustering = game(CampaignScenario), phase == "muster"
    difficulties = (scenario.difficulty,) if scenario.difficulty else tuple(content.lore.difficulties)
    return CampaignView(
        side=viewer,
        result=result,
        phase=phase,
        to_act=None if result else fought.to_act if fought else "blue",
        candidates=_candidates(scenario, content) if mustering else (),
        difficulties=difficulties if mustering else (),
        starting_squad=journey.squad,
        difficulty=journey.difficulty,
        retries=journey.retries,
        gold=company.gold,
        squad=company.squad,
        stash=company.stash,
        potions=() if viewer == "red" else company.potions,
        road=road,
        path=journey.path,
        here=here,
        ahead=here.leads_to if here else tuple(stop.id for stop in road if stop.step == 0),
        starts=starts_of(here.fight.field, "blue") if phase == "deploy" and here and here.fight else (),
        battle=fought,
        battlefield=replace(field, active=None, to_act=None, slots=()) if field and not fought else None,
        report=esper.try_component(GAME, Report),
        summary=game(Summary),
        content=content,
    )


def _candidates(scenario: CampaignScenario, content: Content) -> tuple[Candidate, ...]:
    names = names_for(content, game(Dice).seed)
    squads = [scenario.squad] if scenario.squad else content.lore.squads
    return tuple(Candidate(squad, starting_company(squad, scenario, content, names)) for squad in squads)


def _being_set_up(company: Company, viewer: Viewer) -> HexView:
    stop = game(Journey).here
    assert stop
    world = BattleWorld()
    world.start(company, stop, game(Content), seed=0)
    return world.view(viewer)
