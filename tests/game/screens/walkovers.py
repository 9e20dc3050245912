"""Campaigns whose battles are short and surely won, whatever the stock numbers."""

from msgspec.structs import replace

from components.campaign.boosts import Boost
from components.campaign.content import Content
from components.campaign.encounters import Encounter, Post
from components.campaign.scenario import CampaignScenario
from components.hex_battle.missions import Mission
from game.content.campaign import stock_content
from game.match.match import Match
from tests.systems.campaign.runs import fight, travel

SCUFFLE = Encounter(
    id="scuffle",
    title="A Scuffle",
    description="Two of them, and one late.",
    aftermath="It is quiet again.",
    foes=(*[Post(kind="bonebreaker", life=150)] * 2, Post(kind="crossbowman", name="late", arrives=2)),
    allies=(Post(kind="stock:miller", name="miller", at=("a3",), life=500),),
    bonus=Mission("protect", unit="miller"),
    power=90,
)


def walkover(*road, encounter=SCUFFLE, relics=(), **customs):
    stock = stock_content()
    marches = stock.lore.regions["marches"]
    marches = replace(marches, battles={encounter.id: encounter}, power=(100, 100), gold=60, experience=22)
    lore = replace(
        stock.lore,
        regions={**stock.lore.regions, "marches": marches},
        foes=Boost(),
        customs=replace(stock.lore.customs, **{"unknown": 0, "injury_chance": 0, "bonus_gold": 30} | customs),
        prices=replace(stock.lore.prices, heal=20, repair=20),
        growth=replace(stock.lore.growth, levels=(20, 55, 105, 165)),
    )
    scenario = CampaignScenario(
        squad="gate_watch", difficulty="easy", gold=500, road=(*road, "battle"), relics=relics, meets=(encounter.id,)
    )
    return Match.new("campaign", scenario, seed=1, content=Content(lore, stock.catalogue))


def after_a_victory(*road, **options):
    match = walkover("battle", *road, **options)
    travel(match)
    assert fight(match).report.won
    return match
