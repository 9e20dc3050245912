"""The rule words that only the Campaign has."""

from game.hud.phrase import Term
from game.locale import N_, _

_MEANINGS = {
    "weapon": (N_("Weapon"), N_("A fighter carries one weapon, wears one thing on the body, and one charm.")),
    "body": (N_("Body"), N_("A fighter carries one weapon, wears one thing on the body, and one charm.")),
    "charm": (N_("Charm"), N_("A fighter wears one charm. Some charms give it a fourth ability.")),
    "own_armor": (N_("Armor of its own"), N_("The armor that a fighter's kind has before it puts on any gear.")),
    "level": (
        N_("Level"),
        N_("Each new level adds life and damage, and offers a choice of cards: abilities or perks."),
    ),
    "experience": (N_("Experience"), N_("Battles, kills and drill give it. Enough of it brings a new level.")),
    "perk": (N_("Perk"), N_("A lasting gain, chosen at a new level. It needs no slot.")),
    "injury": (N_("Injury"), N_("It weakens a fighter until a camp tends it. Gold does not cure it.")),
    "stash": (N_("Stash"), N_("The gear that nobody wears. Any fighter can put it on between battles.")),
}


def road_term(key: str) -> Term:
    title, meaning = _MEANINGS[key]
    return Term(_(title), _(meaning))
