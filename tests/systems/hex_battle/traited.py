"""Battles in which a side has stock passives, with round numbers that no retuning changes."""

from msgspec.structs import replace

from components.hex_battle.content import RISEN, Passive
from tests.systems.hex_battle.positions import CONTENT, battle, kind, unit

AMOUNTS = {
    **dict.fromkeys(("stunning_push", "true_aim", "watchful", "momentum", "fire_fed"), 0),
    **dict.fromkeys(("pincer", "grave_call", "undying", "slumber", "toast"), 1),
    **dict.fromkeys(("pinning", "pyre", "restless", "short_sight", "battering"), 2),
    "cruelty": 20,
    "desperate": 40,
    "searing": 7,
    "first_cut": 9,
    "cull": 15,
    "first_strike": 30,
    "repel": 3,
    "return_fire": 60,
    "feast": 12,
    "contagion": 5,
    "warding": 50,
    "last_charge": 15,
}
BOOK = replace(
    CONTENT,
    units=CONTENT.units | {RISEN: kind(RISEN, life=40, faction="summoned")},
    passives=CONTENT.passives | {it: Passive(id=it, title=it, trait=it, amount=n) for it, n in AMOUNTS.items()},
)


def under(ours, *units, theirs="", **options):
    """`ours` and `theirs` are blue's and red's traits, parted by spaces. The rules are the advanced ones."""
    shared = {"blue": tuple(ours.split()), "red": tuple(theirs.split())}
    return battle(*units, **{"content": BOOK, "side_passives": shared, "advanced": True} | options)


def borne(match, name):
    """Each status with its amount and turns."""
    return {it.name: (it.amount, it.turns) for it in unit(match, name).statuses}
