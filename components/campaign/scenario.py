"""How a campaign starts. Field names are the keys of scenario files."""

from typing import Annotated

from msgspec import Meta

from components.campaign.road import StopKind
from components.hex_battle.content import Amount, Id, Names
from components.messages import Scenario
from components.saved import saved_as


@saved_as("CampaignScenario")
class CampaignScenario(Scenario, frozen=True, kw_only=True):
    """Whatever it leaves out is the player's to choose, or the seed's."""

    squad: Id | None = None
    difficulty: Id | None = None
    gold: Amount | None = None
    road: Annotated[tuple[StopKind, ...], Meta(min_length=1, max_length=30)] | None = None
    """A road without forks, in place of the seeded one. It ends with a battle."""
    relics: Names = ()
    """The squad sets out with these."""
    unlocked: Names = ()
    """The squads and ranks that the muster offers beside those that are always open."""
    meets: Names = ()
    """Encounters, bosses and events that come before all others of their sort, in this order."""
