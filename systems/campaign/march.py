"""March: setting out, travelling, joining battle, and going on after it."""

from typing import assert_never

import esper
from msgspec.structs import replace

from components.campaign.actions import Begin, Engage, March, Proceed, Travel
from components.campaign.content import Content
from components.campaign.events import Arrived, BattleBegan, RunBegan
from components.campaign.records import Report
from components.campaign.road import Stop
from components.campaign.scenario import CampaignScenario
from components.campaign.state import Battle, Journey, MarchIntent, Road
from components.campaign.view import CampaignView
from components.core import EVERYONE, Dice
from components.messages import Journal
from systems.campaign.battle import BattleWorld
from systems.campaign.company import gather, refusal, store
from systems.campaign.muster import names_for, starting_company
from systems.campaign.placing import posted, starts_of
from systems.campaign.road import lay_road
from systems.campaign.squad import fighters
from systems.chance import roll
from systems.refusal import Refused
from systems.spelling import unknown
from systems.state import GAME, emit, game

_PHASES = {Begin: "muster", Travel: "road", Engage: "deploy", Proceed: "report"}


class Marching(esper.Processor):
    def process(self) -> None:
        if not esper.has_component(GAME, MarchIntent):
            return
        match action := esper.remove_component(GAME, MarchIntent).action:
            case Begin(squad, difficulty):
                _set_out(squad, difficulty)
            case Travel(to):
                _arrive(next(stop for stop in game(Road).stops if stop.id == to))
            case Engage():
                _join_battle()
            case Proceed():
                esper.remove_component(GAME, Battle)
                game(Journey).phase = "deploy" if esper.remove_component(GAME, Report).retry else "road"
            case _:
                assert_never(action)


def possible_marches(view: CampaignView) -> list[March]:
    if view.phase == "muster":
        return [Begin(it.squad, difficulty) for it in view.candidates for difficulty in view.difficulties]
    if view.phase == "road":
        return [Travel(stop) for stop in view.ahead]
    return [Engage()] if view.phase == "deploy" else [Proceed()] if view.phase == "report" else []


def check_march(view: CampaignView, action: March) -> None:
    if view.phase != _PHASES[type(action)]:
        raise refusal("not_now")
    if isinstance(action, Travel) and action.to not in view.ahead:
        raise refusal("no_way")
    if isinstance(action, Begin):
        squads = [it.squad for it in view.candidates]
        for what, name, known in ("squad", action.squad, squads), ("difficulty", action.difficulty, view.difficulties):
            if name not in known:
                raise Refused("not_offered", unknown(what, name, known))


def _set_out(squad: str, difficulty: str) -> None:
    content, scenario, dice = game(Content), game(CampaignScenario), game(Dice)
    names = names_for(content, dice.seed)
    company = starting_company(squad, scenario, content, names)
    terms = content.lore.difficulties[difficulty]
    store(company)
    esper.add_component(GAME, Road(lay_road(content, terms, dice, names[len(company.squad) :], scenario.road)))
    esper.add_component(GAME, Journey("road", squad, difficulty, terms.retries))
    emit(RunBegan(squad, difficulty), EVERYONE)


def _arrive(stop: Stop) -> None:
    journey = game(Journey)
    journey.path, journey.here, journey.phase = (*journey.path, stop.id), stop, "deploy" if stop.fight else "road"
    if stop.fight:
        company, units = gather(), game(Content).catalogue.units
        members = fighters(company.squad)
        cells = posted(
            [units[it.kind] for it in members], [it.post for it in members], starts_of(stop.fight.field, "blue")
        )
        posts = {member.name: cell for member, cell in zip(members, cells, strict=True)}
        store(replace(company, squad=tuple(replace(it, post=posts.get(it.name)) for it in company.squad)))
    emit(Arrived(stop.id, stop.kind), EVERYONE)


def _join_battle() -> None:
    journey = game(Journey)
    assert journey.here
    world = BattleWorld()
    opening = world.start(gather(), journey.here, game(Content), roll(game(Dice), 2**62))
    esper.add_component(GAME, Battle(world, kills={}))
    journey.phase = "battle"
    emit(BattleBegan(journey.here.id), EVERYONE)
    game(Journal).entries += opening
