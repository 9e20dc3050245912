"""Small Hex Battles for tests. A unit is named after the cell that it starts on; the first listed acts first."""

from components.hex_battle.actions import Skip
from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.state import HouseRules
from game.match.match import Match

PLAIN = {"life": 200, "damage": 50, "attack": 5, "defense": 5, "speed": 3, "style": "melee"}


def blue(at, **stats):
    return {"name": at, "side": "blue", "at": at, **PLAIN, **stats}


def red(at, **stats):
    return blue(at, **stats) | {"side": "red"}


def battle(*units, seed=0, block_chance=0, retaliation="always", **options):
    fighters = tuple(Fighter(**{"initiative": 50 - index, **unit}) for index, unit in enumerate(units))
    scenario = HexScenario(units=fighters, rules=HouseRules(retaliation, block_chance), **options)
    return Match.new("hex", scenario, seed=seed)


def play(match, *actions):
    for action in actions:
        match.act(match.to_act[0], action)
    return match


def skip_to(match, name):
    """Until this unit's next turn."""
    play(match, Skip())
    while match.view("all").active != name:
        play(match, Skip())


def unit(match, name, viewer="all"):
    return next((it for it in match.view(viewer).units if it.name == name), None)


def statuses(match, name):
    return {status.name for status in unit(match, name).statuses}
