"""What happens in a campaign. A battle's own events pass through, except that its `Ended` becomes `BattleEnded`."""

from components.campaign.actions import Deed
from components.campaign.dilemmas import Tale
from components.campaign.records import Report
from components.campaign.road import Ware
from components.hex_battle.events import HexEvent
from components.hex_battle.missions import Goal
from components.messages import Event


class RunBegan(Event, tag="run_began", frozen=True):
    squad: str
    difficulty: str


class Arrived(Event, tag="arrived", frozen=True):
    stop: str
    kind: str


class Done(Event, tag="done", frozen=True):
    deed: Deed
    gold: int
    """What is left."""


class LevelGained(Event, tag="level_gained", frozen=True):
    unit: str
    level: int


class BattleBegan(Event, tag="battle_began", frozen=True):
    """The events from here to `BattleEnded` are the battle's."""

    stop: str
    encounter: str = ""
    mission: Goal = "destroy"


class BattleEnded(Event, tag="battle_ended", frozen=True):
    report: Report


class Claimed(Event, tag="claimed", frozen=True):
    reward: Ware


class Chosen(Event, tag="chosen", frozen=True):
    tale: Tale


CampaignEvent = Claimed | Chosen | RunBegan | Arrived | Done | LevelGained | BattleBegan | BattleEnded | HexEvent
