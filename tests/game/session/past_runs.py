"""Finished runs for tests: played ones of the small campaign, and made-up entries."""

from components.campaign.actions import Engage, Proceed, Travel
from components.campaign.scenario import CampaignScenario
from components.chronicle import Boss, Death, Episode, Named, Person, Run
from game.match.match import Match
from game.session.handle import GameHandle
from game.storage.shelves import Shelf
from game.storage.stored_game import StoredGame
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import small, win


def begun(seed=0, red="by_difficulty", content=None, **terms):
    scenario = CampaignScenario(**{"squad": "pair", "difficulty": "hard"} | terms)
    return Match.new("campaign", scenario, {"red": red}, seed, content=content or small())


def in_next_battle(match):
    while (view := match.view("blue")).phase != "battle":
        do(match, Travel(view.ahead[0]) if view.phase == "road" else Engage() if view.phase == "deploy" else Proceed())
    return match


def won(match):
    while not match.result:
        win(in_next_battle(match), by=match.view("blue").squad[0].name)
    return match


def resigned(match):
    match.resign("blue")
    return match


def kept(match, shelf="campaign"):
    """As the window keeps it: with an autosave, and once it has ended a replay."""
    stored = StoredGame.begin(match, Shelf(shelf))
    stored.save()
    return GameHandle(stored)


def entry(number=0, outcome="won", difficulty="normal", **facts):
    usual = {
        "road": f"{number:08x}",
        "ending": "00000000",
        "ended": 1_700_000_000 + 86_400 * number,
        "counts": True,
        "squad": Named("coven", "The Coven"),
        "difficulty": Named(difficulty, difficulty.title()),
        "outcome": outcome,
        "reach": (3, 22),
    }
    return Run(**usual | facts)


def full_entry(number=0, **facts):
    """With something of everything, and texts as long as content may make them."""
    witch, stranger = Named("hedge_witch", "Hedge Witch"), Named("lancer", "{0} <red>Lancer")
    long = ("{name} digs, and the {others} watch. " * 12)[:400]
    usual = {
        "region": "The Fen",
        "place": "The Hollow King",
        "goals": ("mill",),
        "bosses": (Boss(who=Named("hollow_king", "The Hollow King"), step=22, beaten=True),),
        "episodes": (Episode(step=2, title="W" * 60, choice="Send {name}", text=long, subject="Orla"),),
        "relics": tuple(Named(f"relic_{it}", "The Hangman's Second Rope") for it in range(12)),
        "survivors": (Person(name="Kol", kind=Named("blacksmith", "Blacksmith")),),
        "dead": tuple(
            Death(
                who=Person(name="Ulf", kind=kind, level=3, kills=2), step=5, place="Mill", killer="Ghoul", epitaph=long
            )
            for kind in (witch, stranger) * 4
        ),
    }
    return entry(number, **usual | facts)
