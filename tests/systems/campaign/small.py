"""A small campaign with round numbers, in which both sides are scripted and a battle takes a few actions.

The squad is Ann the guard and Bob the archer, unless a test names other kinds; the foes are `rat_1` and `rat_2`.
A foe's attack lies so far below everyone's defense that no stance changes its damage: a sting always deals 30.
"""

import esper
import pytest
from msgspec.structs import replace

from components.campaign.actions import Engage, Travel
from components.campaign.content import (
    Boost,
    Content,
    Difficulty,
    Encounter,
    Field,
    Gear,
    Growth,
    Lore,
    Omen,
    Prices,
    Region,
    Smith,
    Squad,
)
from components.campaign.scenario import CampaignScenario
from components.campaign.state import Career, Journey
from components.core import Health, UnitId
from components.hex_battle.actions import Cast, Skip
from components.hex_battle.content import (
    Ability,
    Catalogue,
    Entry,
    Harm,
    Heal,
    Item,
    Kind,
    Passive,
    Stealth,
    Summon,
    Temperament,
)
from components.hex_battle.state import Armor
from game.match.match import Match
from systems.refusal import Refused
from systems.state import game
from tests.systems.campaign.runs import do


def table(kind, usual=None, /, **entries):
    return {name: kind(id=name, title=name.title(), **(usual or {}) | fields) for name, fields in entries.items()}


_AFAR = {"target": "enemy", "range": 50}
_SOLDIER = {"role": "tank", "cost": 1, "life": 100, "damage": 50, "attack": 5, "defense": 30, "speed": 3}
_SOLDIER |= {"initiative": 9, "style": "melee", "abilities": ("smite",), "passives": ("tireless",)}
_FOE = {"faction": "vermin", "damage": 150, "attack": 0, "defense": 5, "initiative": 1, "charges": 9}
_FOE |= {"abilities": ("sting", "smite", "quake")}

CATALOGUE = Catalogue(
    units=table(
        Kind,
        _SOLDIER,
        guard={"armor": 40, "resist": {"fire": 20}, "learns": ("ward", "call", "hide"), "promotes_to": "captain"},
        captain={"tier": 2, "life": 150, "armor": 60, "abilities": ("smite", "rally"), "promotes_to": "marshal"},
        marshal={"tier": 3, "life": 200, "armor": 80, "abilities": ("smite", "doom")},
        archer={"life": 80, "initiative": 8, "style": "ranged", "abilities": ("smite", "call", "hide")},
        rat=_FOE,
        slinger=_FOE | {"style": "ranged", "armor": 10},
        witch=_FOE | {"abilities": ("call", "hide")},
        hound={"faction": "summoned", "initiative": 5},
    ),
    abilities=table(
        Ability,
        {"cost": 1, "effects": (Heal(10),)},
        smite=_AFAR | {"effects": (Harm(1000),)},
        sting=_AFAR | {"effects": (Harm(100),)},
        quake={"radius": 9, "affects": "enemies", "effects": (Harm(1000),)},
        call={"target": "hex", "range": 50, "effects": (Summon("hound"),)},
        hide={"effects": (Stealth(),)},
        ward={},
        rally={},
        doom={"unique": True},
    ),
    passives=table(Passive, tireless={"trait": "tireless"}, steadfast={"trait": "steadfast"}),
    items=table(Item, {"effects": (Heal(10),)}, salve={"price": 21}, tonic={"price": 1}),
    temperaments=table(Temperament, steady={}),
)
FIELD = Field(title="Yard", size=(5, 5))
LORE = Lore(
    regions=table(
        Region,
        {
            "fields": {"yard": FIELD},
            "battles": {"rats": Encounter(title="Rats", description="Two of them.", foes=("rat", "rat"))},
            "elites": {"nest": Encounter(title="Nest", foes=("slinger", "rat"), power=120)},
            "power": (100, 100),
            **{kind: Entry(title=kind.title(), description=f"A {kind}.") for kind in ("camp", "shop", "shrine")},
        },
        vale={"ground": "forest", "stages": ("fight", "rest", "either"), "gold": 100, "experience": 10},
        peak={"ground": "frost", "stages": ("fight", "last"), "gold": 200, "experience": 50, "recruit_level": 3},
    ),
    last_battle=Encounter(title="King", foes=("rat",), power=200),
    last_field=Field(title="Hall", size=(7, 5), obstacles=("a3",)),
    foes=Boost(),
    squads=table(
        Squad,
        pair={"members": ("guard", "archer"), "gold": 70},
        loner={"members": ("archer",), "gold": 5, "gear": ("coat",), "potions": ("salve",)},
    ),
    difficulties=table(
        Difficulty,
        easy={"opponent": "recruit", "retries": 2, "fallen_return": 25},
        normal={"opponent": "veteran"},
        hard={"opponent": "master", "power": 150, "gold": 50},
    ),
    gear=table(
        Gear,
        sword={"slot": "weapon", "price": 40, "boost": Boost(damage=10, attack=1)},
        coat={"slot": "body", "price": 25, "fits": "unarmored", "boost": Boost(armor=50)},
        plates={"slot": "body", "price": 60, "fits": "armored", "boost": Boost(armor=20)},
        whistle={"slot": "charm", "price": 30, "ability": "call"},
        axe={"slot": "weapon", "price": 200, "rarity": 2, "boost": Boost(damage=20)},
    ),
    omens={},
    blacksmith=Smith(title="Smith", price=25, mends=75),
    prices=Prices(
        heal=30, repair=40, hire=45, hire_per_level=15, ability=35, passive=60, promotion=(40, 80), resale=50
    ),
    growth=Growth(levels=(20, 50, 100, 160, 230), per_level=10, per_kill=3, promotion_levels=(3, 6), camp_heals=50),
    taught_abilities=("smite", "ward", "rally"),
    taught_passives=("tireless", "steadfast"),
    names=("Dot", "Fay", "Gus", "Hal", "Cid", "Eve", "Ann", "Bob"),  # Seed 0 gives them out from A to H.
)
OMENS = table(Omen, storm={"squad": Boost(armor=15, speed=-1, life=50), "foes": Boost(initiative=4), "gold": 200})


def small(*, catalogue=CATALOGUE, vale=None, **lore):
    regions = LORE.regions | {"vale": replace(LORE.regions["vale"], **vale or {})}
    return Content(replace(LORE, **{"regions": regions} | lore), catalogue)


def muster(content=None, seed=0, **scenario):
    return Match.new("campaign", CampaignScenario(**scenario), {"red": "human"}, seed, content=content or small())


def set_out(*road, kinds=("guard", "archer"), gold=500, stash=(), potions=(), difficulty="normal", seed=0, **changes):
    """A run on a road of these stops and then a battle."""
    squads = table(Squad, ours={"members": kinds, "gold": gold, "gear": stash, "potions": potions})
    return muster(small(squads=squads, **changes), seed, squad="ours", difficulty=difficulty, road=(*road, "battle"))


def go_on(match, **fight):
    """Travel to the next stop. A battle there pays 30 gold and has no omen or loot, unless `fight` says otherwise."""
    if do(match, Travel(match.view("blue").ahead[0])).here.fight:
        journey, plain = game(Journey), {"gold": 30, "loot": None, "omen": None}
        journey.here = replace(journey.here, fight=replace(journey.here.fight, **plain | fight))
    return match


def at(*road, fight=None, **options):
    """A run that stands at the first stop of its road."""
    return go_on(set_out(*road, **options), **fight or {})


def in_battle(*road, **options):
    match = at("battle", *road, **options)
    do(match, Engage())
    return match


def entities(match):
    """Each member's entity. The campaign's world is left as esper's current one."""
    match.view("blue")
    return {unit.value: entity for entity, unit in esper.get_component(UnitId)}


def alter(match, name, life=None, armor=None, **career):
    """Give a member a past without playing it."""
    entity = entities(match)[name]
    for kind, value in (Health, life), (Armor, armor):
        if value is not None:
            esper.component_for_entity(entity, kind).current = value
    for key, value in career.items():
        setattr(esper.component_for_entity(entity, Career), key, value)
    return match


def member(match, name):
    return next(it for it in match.view("blue").squad if it.name == name)


def unit(match, name):
    view = match.view("all")
    return next(it for it in (view.battle or view.battlefield).units if it.name == name)


def turn_of(match, name):
    """Everyone skips until this unit may take an action."""
    while match.view("all").battle.active != name or unit(match, name).acted:
        match.act(match.to_act[0], Skip())
    return match


def cast(match, name, ability, target=None):
    """`target` is a unit's name or a cell."""
    field = turn_of(match, name).view("all").battle
    slot = next(it.slot for it in field.slots if it.ability.id == ability)
    match.act(field.to_act, Cast(slot, next((it.at for it in field.units if it.name == target), target)))
    return match


def win(match, by="Ann"):
    for foe in [it.name for it in match.view("all").battle.units if it.side == "red"]:
        cast(match, by, "smite", foe)
    return match.view("blue")


def lose(match):
    return cast(match, "rat_1", "quake").view("blue")


def refusal(match, action, side="blue"):
    """The code and the message with which the action is refused. It must change nothing, and not be listed."""
    before = match.view("all")
    with pytest.raises(Refused) as refused:
        match.act(side, action)
    assert match.view("all") == before
    assert action not in match.seat(side).legal()
    return f"{refused.value.code}: {refused.value}"


def told(match, *actions):
    """The events of blue's actions, which everyone must be told alike."""
    counts = {viewer: len(match.events(viewer)) for viewer in ("blue", "red", "all")}
    do(match, *actions)
    blue, red, everyone = (match.events(viewer, since) for viewer, since in counts.items())
    assert blue == red == everyone
    return blue
