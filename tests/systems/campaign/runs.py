"""Short campaigns for tests."""

from components.campaign.actions import Engage, Travel
from components.campaign.scenario import CampaignScenario
from game.match.match import Match


def run(*road, gold=500, difficulty="normal", seed=0, **options):
    scenario = CampaignScenario(squad="gate_watch", difficulty=difficulty, gold=gold, road=(*road, "battle"))
    return Match.new("campaign", scenario, seed=seed, **options)


def do(match, *actions):
    for action in actions:
        match.act("blue", action)
    return match.view("blue")


def travel(match):
    return do(match, Travel(match.view("blue").ahead[0]))


def fight(match):
    do(match, Engage())
    while match.view("blue").battle:
        request = match.request() or match.ask("blue", "expert")
        match.act(request.side, request.decide())
    return match.view("blue")
