"""Choosing: settles an event's choice, or a battle's reward, before the march goes on."""

import esper
from msgspec.structs import replace

from components.campaign.actions import Choose, Claim, Proceed, Travel
from components.campaign.content import Content
from components.campaign.dilemmas import Tale
from components.campaign.events import Chosen, Claimed
from components.campaign.records import Grave, Report, Summary
from components.campaign.road import Stop
from components.campaign.state import Journey, MarchIntent, Road
from components.core import EVERYONE, Dice
from systems.campaign.company import gather, note, store_and_tell
from systems.campaign.consequences import after, settled
from systems.campaign.decks import encounters_of
from systems.campaign.fights import FightMaker
from systems.campaign.names import Register
from systems.campaign.sight import remembering
from systems.campaign.wares import given
from systems.chance import roll
from systems.state import GAME, emit, game


class Choosing(esper.Processor):
    """It leaves the intent for `Marching`."""

    def process(self) -> None:
        if not (intent := esper.try_component(GAME, MarchIntent)):
            return
        action, tale = intent.action, game(Journey).tale
        if isinstance(action, Claim | Proceed) and (rewards := game(Report).rewards):
            reward = rewards[action.reward if isinstance(action, Claim) else 0]
            emit(Claimed(reward), EVERYONE)
            note(gold_won=game(Summary).gold_won + reward.price * (reward.kind == "gold"))
            store_and_tell(given(gather(), reward, game(Content)))
        elif isinstance(action, Choose | Travel) and tale and tale.option is None:
            last = len(game(Content).lore.events[tale.event].options) - 1
            _choose(tale, action.option if isinstance(action, Choose) else last)


def _choose(tale: Tale, index: int) -> None:
    journey, content, dice, summary, company = game(Journey), game(Content), game(Dice), game(Summary), gather()
    option, here = content.lore.events[tale.event].options[index], journey.here
    assert here
    outcome = option.otherwise if option.otherwise and roll(dice, 100) >= option.odds else option.then
    company = replace(company, gold=company.gold - option.price)
    outcome = settled(outcome, company, tale.subject, here.region, content, dice)
    journey.tale = tale = replace(tale, option=index, outcome=outcome)
    leaving = [Grave(it, here.id) for it in company.squad if outcome.leaves and it.name == tale.subject]
    note(
        tales=(*summary.tales, tale),
        marks=summary.marks | ({outcome.mark: tale.subject} if outcome.mark else {}),
        departed=(*summary.departed, *leaving),
        gold_won=summary.gold_won + max(0, outcome.gold),
        gold_spent=summary.gold_spent + option.price,
    )
    emit(Chosen(tale), EVERYONE)
    register = Register(content, dice.seed, _names_given())
    store_and_tell(after(outcome, company, tale.subject, here.region, content, register))
    if outcome.fight:
        journey.here = remembering(_with_fight(here, outcome.fight), game(Summary).marks)


def _names_given() -> list[str]:
    summary, recruits = game(Summary), (it for stop in game(Road).stops for it in stop.recruits)
    gone = (it.member for it in (*summary.fallen, *summary.departed))
    return [it.name for it in (*gather().squad, *gone, *(recruit.member for recruit in recruits))]


def _with_fight(stop: Stop, name: str) -> Stop:
    content, regions = game(Content), list({it.step: it.region for it in game(Road).stops}.values())
    encounter = encounters_of(content.lore)[name]
    fight = FightMaker(content, game(Journey).difficulty or "", game(Dice), regions).fight(
        "event", encounter, stop.step
    )
    return replace(stop, title=encounter.title, description=encounter.description, fight=fight)
