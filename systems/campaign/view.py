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
from systems.campaign.customs import customs_of
from systems.campaign.muster import on_offer, starting_company
from systems.campaign.names import Register
from systems.campaign.placing import starts_of
from systems.campaign.sight import as_known
from systems.state import GAME, game


def view_for(viewer: Viewer) -> CampaignView:
    journey, content, company, road = game(Journey), game(Content), gather(), game(Road).stops
    result, battle, here = esper.try_component(GAME, Outcome), esper.try_component(GAME, Battle), journey.here
    phase = "over" if result else journey.phase
    field = battle.world.view(viewer) if battle else _being_set_up(company, viewer) if phase == "deploy" else None
    fought = field if phase == "battle" else None
    scenario, mustering = game(CampaignScenario), phase == "muster"
    lore, summary, customs = content.lore, game(Summary), customs_of(content, journey.difficulty, company.relics)
    squads = on_offer(lore.squads, scenario.squad, scenario) if mustering else []
    locked = [it for it in lore.squads if it not in squads] if mustering and not scenario.squad else []
    return CampaignView(
        side=viewer,
        result=result,
        phase=phase,
        to_act=None if result else fought.to_act if fought else "blue",
        candidates=_candidates(squads, scenario, content),
        locked=_candidates(locked, scenario, content),
        difficulties=tuple(on_offer(lore.difficulties, scenario.difficulty, scenario)) if mustering else (),
        starting_squad=journey.squad,
        difficulty=journey.difficulty,
        retries=journey.retries,
        gold=company.gold,
        squad=company.squad,
        stash=company.stash,
        potions=() if viewer == "red" else company.potions,
        road=as_known(road, journey.path, summary, customs.far_sight > 0, content),
        path=journey.path,
        here=here,
        ahead=here.leads_to if here else tuple(stop.id for stop in road if stop.step == 0),
        starts=starts_of(here.fight.field, "blue") if phase == "deploy" and here and here.fight else (),
        battle=fought,
        battlefield=replace(field, active=None, to_act=None, slots=()) if field and not fought else None,
        report=esper.try_component(GAME, Report),
        summary=summary,
        relics=company.relics,
        tale=journey.tale,
        customs=customs,
        foes_broken=bool(fought and battle and battle.kept),
        content=content,
    )


def _candidates(squads: list[str], scenario: CampaignScenario, content: Content) -> tuple[Candidate, ...]:
    seed = game(Dice).seed
    return tuple(Candidate(it, starting_company(it, scenario, content, Register(content, seed))) for it in squads)


def _being_set_up(company: Company, viewer: Viewer) -> HexView:
    stop = game(Journey).here
    assert stop
    world = BattleWorld()
    world.start(company, stop, game(Content), seed=0)
    return world.view(viewer)
