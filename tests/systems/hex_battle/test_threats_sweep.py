"""The threats against the real processors, in seeded positions from the middle of crowded battles."""

import random

import pytest
from msgspec.structs import replace

from components.hex_battle.actions import Attack, Cast, Defend, Move, Skip, Wait
from components.hex_battle.content import Dash, Harm, Inflict, Leave, Push, Stealth
from components.hex_battle.events import Hit, Reinforced, TurnBegan, TurnLost
from components.hex_battle.missions import Mission
from game.content.hex_battle import stock_catalogue
from systems.grids.cells import all_cells
from systems.hex_battle.field import Field
from systems.hex_battle.foresight.threats import ThreatMap
from systems.hex_battle.legal import legal_actions
from systems.hex_battle.turn import imagine
from systems.hex_battle.units import on_the_field
from tests.systems.hex_battle.positions import CONTENT as PLAIN
from tests.systems.hex_battle.positions import ability, at_enemy, battle, drawn, play, told
from tests.systems.hex_battle.test_threats import cells_for

STOCK = stock_catalogue()
CONTENT = replace(
    STOCK,
    tiles=STOCK.tiles | PLAIN.tiles,
    passives={
        id: replace(it, amount=0) if it.trait in ("block", "evasion") else it for id, it in STOCK.passives.items()
    },
)
"""A threat is what happens if no die turns the blow aside, so here none does."""
ABILITIES = [it for id, it in STOCK.abilities.items() if "evasive" not in repr(it)]
ODD = [
    at_enemy(Push(2, pull=True), Harm(100), range=3),
    ability(Push(1), Harm(60), Harm(60), target="area", range=2, radius=1),
    ability(Dash(), Harm(90), target="hex", range=2, radius=2),
    ability(Harm(150, drain=50), Harm(60), target="area", range=2, radius=1),
    ability(Stealth(3)),
]
SIZE = 7, 4
STUN = at_enemy(Inflict("stunned", 1))
WARD = ability(Inflict("shielded", 1, 40), radius=9, affects="allies")
ADVANCED = [
    at_enemy(Harm(80), Push(2), range=2),
    at_enemy(Dash(), Harm(100), range=3),
    ability(Push(1), radius=1),
    ability(Harm(50), Leave("fire"), target="area", range=5, radius=1),
]
MARKED = [
    ability(Harm(70), target="area", range=9, radius=1, announced=True),
    ability(Harm(30), Push(1), Leave("poison"), target="area", range=9, radius=1, announced=True),
]


def at_random(match, chance):
    for _ in range(chance.randint(1, 14)):
        legal = match.seat(match.to_act[0]).legal()
        kind = chance.choice([Cast, Cast, *(type(action) for action in legal[-3:]), Move])
        if play(match, chance.choice([it for it in legal if isinstance(it, kind)] or legal)).result:
            return


def among_relics(match, chance):
    """Each side has a heap of passives."""
    at_random(match, chance)


def stun_one_that_waits(match, chance):
    """It is the fastest or the third, so it opens the next round or comes after one of the other side."""
    play(match, *[Defend()] * chance.choice((0, 0, 2)))
    waiting = match.view("all").active
    play(match, Wait(), Cast(3, waiting))


def ward_and_defend(match, chance):
    """Into the second round, in which the shields and stances run out one by one. Some have waited in it."""
    play(match, *[Defend()] * 5, Cast(3), Defend(), chance.choice((Defend(), Wait())))


def mark_blows(match, chance):
    for _ in range(chance.randint(2, 6)):
        if not match.result:
            marks = [it for it in match.seat(match.to_act[0]).legal() if isinstance(it, Cast) and it.slot == 3]
            play(match, *chance.sample(marks, min(1, len(marks))))
        if not match.result:
            play(match, Skip())


def advanced_rules(chance, units):
    """Ground on about half of the hexes, a reinforcement, and perhaps a mission that ends soon."""
    tiles = {name: " ".join(chance.sample(all_cells(*SIZE), 4)) for name in ("rough", "cover", "high", "fire")}
    chance.choice(units[2:])["arrives"] = 2
    mission = chance.choice([None, Mission("hold_out", rounds=2), Mission("slay", unit=units[1]["name"])])
    return {"advanced": True, "terrain": drawn(SIZE, **tiles), "mission": mission}


def position(chance, opening, thirds, advanced):
    """A battle after an opening, and the unit in question: mostly the active one. Each has one of `thirds`."""
    cells = chance.sample(all_cells(*SIZE), 9)
    units = [
        {
            "name": cell,
            "side": ("blue", "red")[index % 2],
            "at": cell,
            "kind": (kind := chance.choice(list(STOCK.units.values()))).id,
            "life": chance.randint(kind.life // 3, kind.life),
            "armor": chance.choice((0, 30, 80)),
            "speed": chance.randint(1, 3),
            "abilities": (*chance.sample(ABILITIES, 2), chance.choice(thirds)),
            "charges": chance.choice((2, 9)),
        }
        for index, cell in enumerate(cells[:6])
    ]
    options = advanced_rules(chance, units) if advanced else {}
    if opening is among_relics:
        options["side_passives"] = {it: tuple(chance.sample(list(STOCK.passives), 20)) for it in ("blue", "red")}
    match = battle(*units, size=SIZE, obstacles=tuple(cells[6:]), content=CONTENT, **options)
    opening(match, chance)
    if match.result:
        return position(chance, opening, thirds, advanced)
    view = match.view(side := match.to_act[0])
    # An unseen enemy could stand in anybody's way, and the Skip that stands for doing nothing strengthens a blow.
    if len(view.units) < len(match.view("all").units) or any(it.unit == view.active for it in view.blows):
        return position(chance, opening, thirds, advanced)
    return match, view, chance.choice([view.active, chance.choice([it.name for it in view.units if it.side == side])])


def until_the_turn_of(enemy, match, name, cell, walks):
    """A copy of the game with the unit on that hex, in which all have skipped until the enemy can act."""
    match = copy_of(match)
    if walks:
        return played_on(match, Move(cell), enemy, name)
    with on_the_field() as field:
        field.change(name, at=cell)
    return played_on(match, Skip(), enemy, name)


def copy_of(match):
    return match.fork(len(match.history.steps) - 1)


def played_on(match, action, enemy, name):
    """None if the enemy's turn never comes, or if it loses one or arrives and the unit then acts before it."""
    lost = False
    while not match.result:
        events, action = told(match, action), Skip()
        view = match.view("all")
        if not {name, enemy} <= {it.name for it in (*view.units, *(it.unit for it in view.arrivals))}:
            return None
        lost = lost or any(isinstance(it, TurnLost | Reinforced) and it.unit == enemy for it in events)
        if lost and view.active == name:
            return None
        if view.active == enemy:
            return match
    return None


def losses(events, name):
    hits = []
    for event in events:
        if isinstance(event, TurnBegan):
            break
        hits += [event] if isinstance(event, Hit) and event.target == name else []
    return sum(hit.life_lost for hit in hits), sum(hit.life_lost + hit.armor_lost + hit.shield_lost for hit in hits)


def every_turn(match, name):
    """The losses to each legal walk and action. The processors walk, and the many actions after it are imagined."""
    side, step = match.to_act[0], len(match.history.steps) - 1
    enemy = match.view("all").active
    for walk in None, *(it for it in legal_actions(match.view(side)) if isinstance(it, Move)):
        after = play(match.fork(step), walk) if walk else match
        whole = Field.of(after.view("all"))
        if after.view("all").active != enemy or (walk and not whole.units[enemy].moved):
            continue  # the ground has killed it
        for action in legal_actions(after.view(side)):
            if isinstance(action, Attack | Cast):
                imagine(field := whole.copy(), enemy, action)
                yield losses([event for event, _ in field.journal], name)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("seed", "opening", "thirds", "advanced"),
    [
        *((seed, at_random, ODD, False) for seed in range(3)),
        *((seed, stun_one_that_waits, [STUN], False) for seed in range(2)),
        *((seed, ward_and_defend, [WARD], False) for seed in range(2)),
        *((seed, at_random, ODD + 2 * ADVANCED, True) for seed in range(5)),
        *((seed, mark_blows, MARKED, True) for seed in range(3)),
        *((seed, among_relics, ODD + 2 * ADVANCED, True) for seed in range(6)),
    ],
)
def test_no_enemy_can_do_more_than_is_listed_and_each_listed_threat_can_be_carried_out(seed, opening, thirds, advanced):
    chance = random.Random(seed)
    match, view, name = position(chance, opening, thirds, advanced)
    known = ThreatMap(view, view.side)
    # All hexes are asked for, so that what is remembered from one is put to the test on another.
    listed = {cell: known.at(cell, name) for cell in cells_for(view, name)}
    for cell in chance.sample(list(listed), 3):
        announced = [it.unit for it in view.arrivals if it.round == view.round + 1]
        for enemy in (it.name for it in (*view.units, *announced) if it.side != view.side):
            threats = [it for it in listed[cell] if it.enemy == enemy]
            ready = until_the_turn_of(enemy, match, name, cell, name == view.active and cell in known.walks)
            if ready is None:
                assert threats == []
                continue
            tolls = [(0, 0), *((it.toll.life, it.toll.damage) for it in threats)]
            may_wait = Wait() in ready.seat(ready.to_act[0]).legal()
            waited = played_on(copy_of(ready), Wait(), enemy, name) if may_wait else None
            for life, damage in {*every_turn(ready, name), *(every_turn(waited, name) if waited else ())}:
                assert any(life <= most_life and damage <= most for most_life, most in tolls), (cell, enemy)
            for threat in threats:
                copy = copy_of(waited if threat.waits else ready)
                events = told(copy, *([Move(threat.walk)] if threat.walk else []), threat.action)
                assert losses(events, name) == (threat.toll.life, threat.toll.damage)
                assert known.peril(cell, name).danger == "deadly" or not threat.toll.kills
