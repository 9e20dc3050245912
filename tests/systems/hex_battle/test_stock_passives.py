"""Every stock passive, held to its text: as its owner strikes, and as it strikes back. A new one needs a row here."""

import pytest

from components.hex_battle.actions import Attack, Cast, Move, Skip
from components.hex_battle.content import Harm, Inflict, Push
from components.hex_battle.events import Hit
from components.hex_battle.state import Status
from game.content.campaign import stock_content
from game.content.hex_battle import stock_catalogue
from systems.hex_battle.units import on_the_field
from tests.systems.hex_battle.positions import (
    HIDDEN,
    ability,
    at_enemy,
    battle,
    blue,
    hurt,
    play,
    red,
    refusal,
    told,
    unit,
)

STOCK = stock_catalogue()
BLOW, BLAST = Attack("b1"), ability(Harm(100), radius=1, cost=2)


def lives_after(match, *actions):
    play(match, *actions)
    return tuple(it.life if (it := unit(match, name)) else 0 for name in ("owner", "other"))


def strikes(passive, *actions, at="b1", other=None, **stats):
    """The lives of the owner and of the other after the owner's blow, or after these actions."""
    owner = blue("a1", name="owner", passives=passive, **stats)
    return lives_after(battle(owner, red(at, name="other", **other or {}), content=STOCK), *actions or [BLOW])


def struck(passive, other=None, **stats):
    owner = red("b1", name="owner", passives=passive, **stats)
    return battle(blue("a1", name="other", **other or {}), owner, blue("k9"), content=STOCK)


def answers(passive, other=None, **stats):
    return lives_after(struck(passive, other, **stats), BLOW)


def charges(passive, victim, *actions):
    """The owner starts with 2 of 4."""
    match = battle(blue("a1", BLAST, charges=4, passives=passive), victim, red("k9"), content=STOCK)
    with on_the_field() as field:
        field.change("a1", charges=2)
    return unit(play(match, *actions), "a1").charges


def chances(passive):
    """To block and to evade a blow, and then the retaliation."""
    passives = {"passives": passive}
    return [(hit.block_chance, hit.evade_chance) for hit in told(struck(passive, passives), BLOW, only=Hit)]


def shoved(passive):
    match = battle(blue("a1", at_enemy(Push())), red("b1", passives=passive), content=STOCK)
    return unit(play(match, Cast(1, "b1")), "b1").at


def stunned(passive):
    """Who acts after a1 has stunned b1, and what b1 bears then."""
    match = battle(blue("a1", at_enemy(Inflict("stunned"))), red("b1", passives=passive), content=STOCK)
    play(match, Cast(1, "b1"), Skip())
    return match.view("all").active, [(it.name, it.amount) for it in unit(match, "b1").statuses]


def walks_past(passive):
    match = battle(blue("a1", passives=passive), red("b2"), content=STOCK, advanced=True)
    return refusal(match, Move("d1"))


def after_a_death(passive, holder):
    """The statuses of all who are left when a1 has killed b1."""
    units = blue("a1"), red("b1", life=5), red("j9"), red("k9")
    match = battle(*(it | {"passives": passive} if it["name"] == holder else it for it in units), content=STOCK)
    return [(it.name, s.name, s.amount, s.turns) for it in play(match, BLOW).view("all").units for s in it.statuses]


SKIPS = (Skip(),) * 3
# What is tried, and what comes of it without the passive and with it. A plain blow takes 50 of 200.
PASSIVES = {
    "brawler": [
        (lambda it: strikes(it, style="ranged"), (150, 175), (150, 150)),
        (lambda it: answers(it, style="ranged"), (150, 175), (150, 150)),
    ],
    "pierce": [
        (lambda it: strikes(it, Attack("c1"), at="c1", other={"armor": 40}, style="ranged"), (200, 180), (200, 140))
    ],
    "life_steal": [
        (lambda it: strikes(it, **hurt(100)), (50, 150), (75, 150)),
        (answers, (150, 150), (175, 150)),
        (lambda it: strikes(it, **hurt(50)), (0, 150), (25, 150)),
    ],
    "no_retaliation": [(strikes, (150, 150), (200, 150)), (answers, (150, 150), (150, 150))],
    "tireless": [(lambda it: strikes(it, Attack("e1", via="d1"), at="e1"), (150, 155), (150, 150))],
    "steadfast": [
        (shoved, "c1", "b1"),
        (lambda it: strikes(it, **hurt(49), other={"damage": 10}), (36, 165), (39, 150)),
        (lambda it: answers(it, **hurt(60)), (10, 165), (10, 150)),
    ],
    "block": [(chances, [(0, 0), (0, 0)], [(15, 0), (0, 0)])],
    "evasion": [(chances, [(0, 0), (0, 0)], [(0, 20), (0, 0)])],
    "ambush": [
        (lambda it: strikes(it, statuses=[HIDDEN]), (150, 150), (150, 120)),
        (lambda it: strikes(it, Cast(1), abilities=(BLAST,), statuses=[HIDDEN]), (200, 150), (200, 120)),
        (strikes, (150, 150), (150, 150)),
        (answers, (150, 150), (150, 150)),
    ],
    "executioner": [
        (lambda it: strikes(it, other=hurt(99), damage=20), (150, 79), (150, 74)),
        (lambda it: answers(it, other=hurt(99), damage=20), (150, 79), (150, 74)),
        (lambda it: answers(it, other=hurt(100), damage=20), (150, 80), (150, 80)),
    ],
    "venom": [
        (lambda it: strikes(it, BLOW, *SKIPS, *SKIPS), (150, 150), (150, 138)),
        (lambda it: unit(play(struck((), {"passives": it, "life": 5}), BLOW), "owner").life, 150, 144),
        (lambda it: unit(play(struck(it), BLOW), "other").statuses, (), ()),
    ],
    "regeneration": [
        (lambda it: strikes(it, *SKIPS, **hurt(100)), (100, 200), (116, 200)),
        (lambda it: strikes(it, *SKIPS[:2], **hurt(100), statuses=[Status("stunned", 1)]), (100, 200), (116, 200)),
    ],
    "bloodlust": [
        (lambda it: charges(it, red("b1", life=5), BLOW), 2, 3),
        (lambda it: charges(it, red("b1", life=5), Skip(), Attack("a1")), 2, 3),
        (lambda it: charges(it, red("b1", life=5, statuses=[Status("burning", 1, 5, "a1")]), Skip()), 2, 3),
        (lambda it: charges(it, blue("b1", life=5), Cast(1)), 0, 1),
        (lambda it: charges(it, red("b1"), BLOW), 2, 2),
    ],
    "devotion": [
        (lambda it: charges(it, red("b1"), BLOW, *SKIPS, BLOW), 2, 3),
        (lambda it: charges(it, red("b1"), BLOW, Skip(), Attack("a1")), 2, 2),
    ],
    "stock:slips_by": [(walks_past, "held_up", None)],
    "stock:relentless": [(lambda it: charges(it, red("b1"), Cast(1), Skip(), Skip(), Skip()), 0, 3)],
    "stock:unbowed": [(stunned, ("a1", []), ("b1", [("exposed", 3)]))],
    "stock:avenger": [(lambda it: after_a_death(it, "j9"), [], [("j9", "inspired", 5, 2)])],
    "stock:last_rites": [
        (lambda it: after_a_death(it, "j9"), [], [("j9", "regenerating", 15, 2), ("k9", "regenerating", 15, 2)])
    ],
    "stock:dying_curse": [
        (lambda it: after_a_death(it, "b1"), [], [("a1", "weakened", 5, 2), ("a1", "exposed", 5, 2)])
    ],
}


def test_every_passive_has_a_row():
    """Those of relics and omens have their rows in the campaign's tests."""
    lore = stock_content().lore
    boosts = [boost for omen in lore.omens.values() for boost in (omen.squad, omen.foes)]
    elsewhere = {name for it in (*lore.relics.values(), *boosts) for name in it.passives}
    assert PASSIVES.keys() <= STOCK.passives.keys() <= PASSIVES.keys() | elsewhere


@pytest.mark.parametrize("name", PASSIVES)
def test_a_passive_does_what_its_text_says(name):
    rows = PASSIVES[name]
    assert [(trial(()), trial((name,))) for trial, _, _ in rows] == [row[1:] for row in rows]
