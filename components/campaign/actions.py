"""What the player can do between battles. In a battle the Hex Battle's own actions apply."""

from components.campaign.content import GearSlot
from components.campaign.road import Boon
from components.hex_battle.actions import HexAction
from components.hex_battle.placing import Place as Place
from components.messages import Action

# On the road


class Begin(Action, tag="begin", frozen=True):
    squad: str
    difficulty: str


class Travel(Action, tag="travel", frozen=True):
    to: str


class Engage(Action, tag="fight", frozen=True):
    """Ends the placing and starts the battle."""


class Proceed(Action, tag="proceed", frozen=True):
    """Closes the report: on to the road, or to the lost battle once more. It takes the first reward."""


class Claim(Action, tag="claim", frozen=True):
    """Closes the report, and takes this one of its rewards."""

    reward: int


class Choose(Action, tag="choose", frozen=True):
    """One of an event's options. To travel on without choosing takes the last."""

    option: int


# For gold


class Heal(Action, tag="heal", frozen=True, omit_defaults=True):
    """As far as the gold goes."""

    unit: str | None = None
    """None for everyone, the worst off first."""


class Repair(Action, tag="repair", frozen=True, omit_defaults=True):
    unit: str | None = None


class Buy(Action, tag="buy", frozen=True, omit_defaults=True):
    item: str
    unit: str | None = None
    """Who puts the gear on at once; with nobody it goes to the stash."""


class Sell(Action, tag="sell", frozen=True):
    """Gear from the stash, at a shop."""

    item: str


class Hire(Action, tag="hire", frozen=True):
    unit: str


class Rest(Action, tag="rest", frozen=True):
    """Free, once in each camp."""

    boon: Boon


# Growing


class Learn(Action, tag="learn", frozen=True):
    """Spends a pick that a level gave, on one of its cards: an ability or a perk."""

    unit: str
    ability: str


class Study(Action, tag="study", frozen=True):
    """An ability or a passive, at a shrine."""

    unit: str
    item: str


class Promote(Action, tag="promote", frozen=True):
    unit: str


# Within the squad


class Equip(Action, tag="equip", frozen=True):
    """Puts a known ability in slot 1, 2 or 3."""

    unit: str
    ability: str
    slot: int


class Wear(Action, tag="wear", frozen=True):
    """From the stash, to which whatever was in that slot goes."""

    unit: str
    item: str


class Stow(Action, tag="stow", frozen=True):
    unit: str
    slot: GearSlot


class Dismiss(Action, tag="dismiss", frozen=True):
    """Its gear goes to the stash."""

    unit: str


March = Begin | Travel | Engage | Proceed | Claim | Choose
Trade = Heal | Repair | Buy | Sell | Hire | Rest
Training = Learn | Study | Promote
Order = Equip | Wear | Stow | Dismiss | Place
Deed = Trade | Training | Order
"""All that changes the company between battles. Each has a forecast and can be undone."""
CampaignAction = March | Deed | HexAction
