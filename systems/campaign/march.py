"""March: setting out, travelling, joining battle, and going on after it."""

from typing import assert_never

import esper
from msgspec.structs import replace

from components.campaign.actions import Begin, Choose, Claim, Engage, March, Proceed, Travel
from components.campaign.content import Content
from components.campaign.events import Arrived, BattleBegan, RunBegan
from components.campaign.records import Report, Summary
from components.campaign.road import Stop
from components.campaign.scenario import CampaignScenario
from components.campaign.state import Battle, Journey, MarchIntent, Road
from components.campaign.view import CampaignView
from components.core import EVERYONE, Dice
from components.messages import Journal
from systems.campaign.battle import BattleWorld
from systems.campaign.company import gather, note, refusal, store
from systems.campaign.dilemmas import open_event, tale_at, why_not
from systems.campaign.muster import starting_company
from systems.campaign.names import Register
from systems.campaign.placing import posted, starts_of
from systems.campaign.road import lay_road
from systems.campaign.sight import remembering
from systems.campaign.squad import fighters
from systems.chance import roll
from systems.refusal import Refused
from systems.spelling import unknown
from systems.state import GAME, emit, game

_PHASES = {Begin: "muster", Travel: "road", Engage: "deploy", Proceed: "report", Claim: "report", Choose: "road"}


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
            case Choose():
                _take_up_posts()
            case Proceed() | Claim():
                esper.remove_component(GAME, Battle)
                game(Journey).phase = "deploy" if esper.remove_component(GAME, Report).retry else "road"
            case _:
                assert_never(action)


def possible_marches(view: CampaignView) -> list[March]:
    if view.phase == "muster":
        return [Begin(it.squad, difficulty) for it in view.candidates for difficulty in view.difficulties]
    if view.phase == "road":
        options = enumerate(event.options) if (event := open_event(view)) else ()
        return [*map(Travel, view.ahead), *(Choose(index) for index, it in options if not why_not(view, it))]
    if view.phase == "report" and view.report:
        return [Proceed(), *map(Claim, range(len(view.report.rewards)))]
    return [Engage()] if view.phase == "deploy" else []


def check_march(view: CampaignView, action: March) -> None:
    if view.phase != _PHASES[type(action)]:
        raise refusal("not_now")
    if isinstance(action, Travel) and action.to not in view.ahead:
        raise refusal("no_way")
    if isinstance(action, Claim) and action not in possible_marches(view):
        raise refusal("no_such_choice")
    if isinstance(action, Choose):
        options = event.options if (event := open_event(view)) else ()
        if code := why_not(view, options[action.option]) if 0 <= action.option < len(options) else "no_such_choice":
            raise refusal(code)
    if isinstance(action, Begin):
        squads = [it.squad for it in view.candidates]
        for what, name, known in ("squad", action.squad, squads), ("difficulty", action.difficulty, view.difficulties):
            if name not in known:
                raise Refused("not_offered", unknown(what, name, known))


def _set_out(squad: str, difficulty: str) -> None:
    content, scenario, dice = game(Content), game(CampaignScenario), game(Dice)
    register = Register(content, dice.seed)
    company = starting_company(squad, scenario, content, register)
    store(company)
    note(founders=tuple(member.name for member in company.squad))
    esper.add_component(GAME, Road(lay_road(content, replace(scenario, difficulty=difficulty), dice, register)))
    esper.add_component(GAME, Journey("road", squad, difficulty, content.lore.difficulties[difficulty].retries))
    emit(RunBegan(squad, difficulty), EVERYONE)


def _arrive(stop: Stop) -> None:
    journey, content, summary = game(Journey), game(Content), game(Summary)
    journey.path, journey.here, journey.tale = (*journey.path, stop.id), remembering(stop, summary.marks), None
    if stop.kind == "event":
        journey.tale = tale_at(stop, gather().squad, summary, game(CampaignScenario).meets, content, game(Dice))
        entry = content.lore.events[journey.tale.event] if journey.tale else content.lore.regions[stop.region]
        journey.here = replace(stop, title=entry.title, description="" if journey.tale else entry.description)
    _take_up_posts()
    emit(Arrived(stop.id, stop.kind), EVERYONE)


def _take_up_posts() -> None:
    """If there is a battle to fight here."""
    journey = game(Journey)
    if not (journey.here and journey.here.fight):
        return
    company, units, journey.phase = gather(), game(Content).catalogue.units, "deploy"
    members, starts = fighters(company.squad), starts_of(journey.here.fight.field, "blue")
    cells = posted([units[it.kind] for it in members], [it.post for it in members], starts)
    posts = {member.name: cell for member, cell in zip(members, cells, strict=True)}
    store(replace(company, squad=tuple(replace(it, post=posts.get(it.name)) for it in company.squad)))


def _join_battle() -> None:
    journey = game(Journey)
    assert journey.here and journey.here.fight
    fight, world = journey.here.fight, BattleWorld()
    opening = world.start(gather(), journey.here, game(Content), roll(game(Dice), 2**62))
    esper.add_component(GAME, Battle(world, kills={}))
    journey.phase = "battle"
    emit(BattleBegan(journey.here.id, fight.encounter, fight.mission.goal if fight.mission else "destroy"), EVERYONE)
    game(Journal).entries += opening
