"""Finished runs with much to tell, made without playing them."""

from msgspec.structs import replace

from components.campaign.records import Grave
from components.campaign.scenario import CampaignScenario
from components.core import Outcome
from game.match.match import Match


def set_out(seed=1):
    return Match.new("campaign", CampaignScenario(squad="gate_watch", difficulty="normal"), seed=seed).view("blue")


def over(view, won=True, at=-1, **summary):
    result, here = Outcome("blue" if won else "red", "last_battle"), view.road[at]
    return replace(view, result=result, phase="over", here=here, summary=replace(view.summary, **summary))


def ended(won=True):
    """Of the four who set out one is dead and one gone; of two who joined one is dead."""
    view = set_out()
    first, second, third, fourth = view.squad
    first = replace(first, kills=9, level=6, injuries=("lame",))
    late, last = (
        replace(second, name="Vesna", kind="hedge_witch", kills=3),
        replace(third, name="Odo", kind="cutthroat"),
    )
    fen = next(it for it in view.road if it.region == "fen" and it.fight)
    marks = dict.fromkeys(("village_sold", "miller_saved", "bell_raised", "heir_saved", "children_saved"))
    return over(
        replace(view, squad=(first, fourth, late)),
        won,
        fallen=(Grave(second, view.road[0].id, "crossbowman"), Grave(last, fen.id, "ghoul")),
        departed=(Grave(third, fen.id),),
        marks=marks | {"went_home": third.name, "wolf_freed": first.name, "oath_sworn": second.name},
    )
