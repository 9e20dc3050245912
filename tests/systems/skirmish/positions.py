"""Small Skirmish positions for tests, written as `blue="b2 d1:1"`: soldiers on cells, with hit points if not full."""

from components.skirmish.messages import EndTurn, Recruit, SkirmishScenario
from game.match.match import Match
from systems.skirmish.rules import Skirmish
from systems.world import World

PEOPLE = {"blue": "human", "red": "human"}


def scenario(blue, red, **options):
    """Each unit is named after the cell that it starts on."""
    units = [
        Recruit(word[:2], side, "soldier", word[:2], int(word[3:]) if word[3:] else None)
        for side, words in (("blue", blue), ("red", red))
        for word in words.split()
    ]
    return SkirmishScenario(units=tuple(units), **options)


def world(blue, red, players=PEOPLE, **options):
    """It is esper's current world, so a test can add intents and run one processor alone."""
    started = World(Skirmish())
    started.start(scenario(blue, red, **options), None, players, seed=0)
    return started


def match(blue, red, seats=PEOPLE, **options):
    return Match.new("skirmish", scenario(blue, red, **options), seats)


def units(game):
    """`{name: (cell, hit points)}` of the living."""
    return {unit.name: (unit.at, unit.hp) for unit in game.view("all").units}


def pass_rounds(game, rounds):
    for _ in range(rounds):
        game.act("blue", EndTurn())
        game.act("red", EndTurn())
