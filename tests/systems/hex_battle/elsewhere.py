"""The same battle with a hidden unit standing elsewhere, and seeded positions to try that on."""

import random

from msgspec.structs import replace

from components.hex_battle.actions import Attack, Cast, Drink, Move
from components.hex_battle.content import Dash, Heal, Push, Stealth, Summon
from game.content.hex_battle import stock_catalogue
from systems.grids.cells import all_cells
from systems.hex_battle.targeting import has_effect
from systems.hex_battle.units import on_the_field
from tests.systems.hex_battle.positions import HIDDEN, ability, at_enemy, at_friend, battle, blue, hurt, legal, red

SIZE = (4, 3)
_STOCK = stock_catalogue()
_ODD = {
    "shove": at_enemy(Push(2)),
    "gale": ability(Push(), radius=1, affects="allies"),
    "balm": ability(Heal(5), target="area", range=2),
    "rescue": at_friend(Dash()),
    "blink": ability(Dash(), target="hex", range=3, affects="allies"),
    "smoke": ability(Stealth(on="self"), Dash(), target="hex", range=3),
    "egg": ability(Summon("bat_swarm")),
}
"""What a player's file could hold."""
CONTENT = replace(_STOCK, abilities=_STOCK.abilities | {name: replace(it, id=name) for name, it in _ODD.items()})
DEEDS = ("walk", "attack", "drink", *CONTENT.abilities)


def scene(deed, lurker_side, user_hides=False):
    """Blue's `user` is about to do this deed, with `lurker` hidden. Returns the battle and the action."""
    chance = random.Random(f"{deed} {lurker_side.__name__} {user_hides}")
    while True:
        cells = iter(chance.sample(all_cells(*SIZE), 4))
        own = {"abilities": (deed,) if deed in CONTENT.abilities else None, "statuses": [HIDDEN] * user_hides}
        match = battle(
            blue(next(cells), name="user", passives=("tireless",), charges=9, **hurt(90), **own),
            red(next(cells), name="foe", life=400, max_life=1000, damage=5),
            blue(next(cells), name="friend", **hurt(90)),
            lurker_side(next(cells), name="lurker", **hurt(90), statuses=[HIDDEN]),
            size=SIZE,
            content=CONTENT,
            potions={"blue": tuple(CONTENT.items)},
        )
        actions = legal(match, {"walk": Move, "attack": Attack, "drink": Drink}.get(deed, Cast))
        if deed in CONTENT.abilities and has_effect(CONTENT.abilities[deed], Push):
            actions = [it for it in actions if "gait='push'" in repr(match.seat("blue").forecast(it).events)]
        if actions:
            return match, chance.choice(actions)


def everywhere(match, name):
    """The match with this unit on each hex where it could stand, and that hex. Each is set up anew from the first."""
    units = match.view("all").units
    for cell in all_cells(*SIZE):
        if all(it.at != cell or it.name == name for it in units):
            other = match.fork(0)
            with on_the_field() as field:
                field.units.update({it.name: it for it in units})
                field.change(name, at=cell)
            yield other, cell
