"""Small Hex Battles for tests. A unit is named after the cell that it starts on; the first listed acts first.

They use a catalogue of their own, so that retuning the stock one changes no figure here. A plain blow takes 50 of 200.
The neighbours of e5 are d5, f5, d4, e4, d6 and e6; those of a1 are b1 and a2.
"""

import pytest
from msgspec.structs import replace

from components.hex_battle.actions import Skip
from components.hex_battle.content import Ability, Catalogue, Heal, Item, Kind, Passive, Recharge, Temperament, Tile
from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.state import HouseRules, Status
from game.match.match import Match
from systems.grids.cells import cell_at
from systems.hex_battle.units import on_the_field
from systems.refusal import Refused

PLAIN = {"life": 200, "damage": 50, "attack": 5, "defense": 5, "speed": 3, "style": "melee"}
HIDDEN = Status("hidden", 9)
AMOUNTS = {
    **dict.fromkeys(("brawler", "pierce", "life_steal", "no_retaliation", "tireless", "steadfast", "slips_by"), 0),
    "block": 15,
    "evasion": 20,
    "ambush": 60,
    "executioner": 30,
    "venom": 6,
    "regeneration": 8,
    "charge_on_kill": 1,
    "charge_on_attacks": 2,
}


def kind(name, **keys):
    usual = {**PLAIN, "role": "bruiser", "cost": 10, "initiative": 1, "abilities": (), "passives": ()}
    return Kind(id=name, title=name.title(), **usual | keys)


def ability(*effects, **keys):
    """To be listed among a unit's `abilities`. There it gets its id, such as `a1_1` for the first one of a1."""
    return Ability(**{"title": "Trick", "cost": 1, "effects": effects} | keys)


def at_enemy(*effects, **keys):
    return ability(*effects, **{"target": "enemy", "range": 9} | keys)


def at_friend(*effects, **keys):
    return ability(*effects, **{"target": "ally", "range": 9} | keys)


CONTENT = Catalogue(
    units={"hound": kind("hound", life=60), "bat": kind("bat", life=20)},
    passives={trait: Passive(id=trait, title=trait, trait=trait, amount=amount) for trait, amount in AMOUNTS.items()},
    items={
        "salve": Item(id="salve", title="Salve", effects=(Heal(70),)),
        "tonic": Item(id="tonic", title="Tonic", effects=(Recharge(2),)),
    },
    temperaments={"steady": Temperament(id="steady", title="Steady")},
    tiles={
        name: Tile(id=name, title=name.title(), letter=name[0], look=name, **rule)
        for name, rule in {
            "rough": {"cost": 2},
            "cover": {"cover": 40},
            "high": {"height": 20},
            "water": {"walkable": False},
            "fire": {"harm": 20, "damage_type": "fire"},
            "poison": {"harm": 15, "damage_type": "poison"},
        }.items()
    },
)


def drawn(size=(11, 9), **cells_by_tile):
    """A scenario's `terrain`, from such as `fire="b1 c1"`."""
    letters = {cell: name[0] for name, cells in cells_by_tile.items() for cell in cells.split()}
    files, ranks = map(range, size)
    return tuple("".join(letters.get(cell_at(file, rank), ".") for file in files) for rank in reversed(ranks))


def blue(at, *abilities, **stats):
    return {"name": at, "side": "blue", "at": at, **PLAIN, "abilities": abilities or None, **stats}


def red(at, *abilities, **stats):
    return blue(at, *abilities, **stats) | {"side": "red"}


def hurt(life):
    return {"life": life, "max_life": 200}


both_seats = pytest.mark.parametrize(("own", "foe"), [(blue, red), (red, blue)], ids=("blue", "red"))


def side_of(builder):
    return builder.__name__


def battle(
    *units, seed=0, block_chance=0, retaliation="always", content=CONTENT, advanced=False, ties="blue", **options
):
    """A unit may bring abilities that `content` lacks, and `statuses`, which it gets once the first turn has begun."""
    fighters, abilities = [], dict(content.abilities)
    for index, given in enumerate(units):
        stats = {"initiative": 50 - index} | {key: value for key, value in given.items() if key != "statuses"}
        if any(isinstance(it, Ability) for it in stats.get("abilities") or ()):
            own = {(key := f"{stats['name']}_{n}"): replace(it, id=key) for n, it in enumerate(stats["abilities"], 1)}
            abilities, stats["abilities"] = abilities | own, tuple(own)
        fighters.append(Fighter(**stats))
    scenario = HexScenario(
        units=tuple(fighters), rules=HouseRules(retaliation, block_chance, advanced, ties=ties), **options
    )
    match = Match.new("hex", scenario, seed=seed, content=replace(content, abilities=abilities))
    for given in units:
        if borne := tuple(given.get("statuses", ())):
            with on_the_field() as field:
                field.change(given["name"], statuses=borne, hidden=any(it.name == "hidden" for it in borne))
    return match


def play(match, *actions):
    for action in actions:
        match.act(match.to_act[0], action)
    return match


def told(match, *actions, viewer="all", only=object):
    """Play the actions, and return what the viewer is told of them."""
    before = len(match.events(viewer))
    return [event for event in play(match, *actions).events(viewer, before) if isinstance(event, only)]


def refusal(match, action):
    """The code with which the action is refused; if there is none, it is played."""
    try:
        play(match, action)
    except Refused as refused:
        return refused.code
    return None


def legal(match, only=object):
    return [action for action in match.seat(match.to_act[0]).legal() if isinstance(action, only)]


def skip_to(match, name):
    """Until this unit's next turn."""
    play(match, Skip())
    while match.view("all").active != name:
        play(match, Skip())
    return match


def unit(match, name, viewer="all"):
    return next((it for it in match.view(viewer).units if it.name == name), None)


def lives(match):
    return {it.name: it.life for it in match.view("all").units}


def statuses(match, name):
    return {status.name for status in unit(match, name).statuses}
