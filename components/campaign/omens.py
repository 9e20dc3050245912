"""A twist on one battle."""

from components.campaign.boosts import Boost, Share
from components.hex_battle.content import Entry


class Omen(Entry, frozen=True, kw_only=True):
    squad: Boost = Boost()
    foes: Boost = Boost()
    gold: Share = 100
