"""Every stock ability and potion, held to its text. A new one needs a row here."""

import pytest

from components.hex_battle.actions import Cast, Drink, Move, Skip, Wait
from components.hex_battle.content import Inflict, Taunt
from components.hex_battle.events import Healed, Hit
from components.hex_battle.state import Status
from game.content.hex_battle import stock_catalogue
from systems.grids.hexes import distance
from systems.hex_battle.units import on_the_field
from tests.systems.hex_battle.positions import battle, blue, legal, play, red, refusal, statuses, told, unit

STOCK = stock_catalogue()
WORN = {"life": 400, "max_life": 1000, "armor": 30, "max_armor": 100, "damage": 100}
"""With a damage of 100, an ability takes as much as its text says in percent."""
FRIENDS = {1: "d5", 2: "c5", 3: "b5", 4: "a5 h6 f9", 6: "j6"}
FOES = {1: "e4", 2: "e7", 3: "h5", 4: "e9 d9 h4", 5: "j5", 6: "k5"}
"""By their distance from the user on e5. It and its friends are chilled, so that a cleanse shows."""

# Its cost; its aim, which is as far off as it reaches; and all that changes. `name:N/T` is a status of N for T turns.
ABILITIES = {
    "challenge": (1, None, "e5 fortified:3/1; e4 e7 taunted/1"),
    "bellow": (1, None, "e5 fortified:4/1; e4 e7 h5 taunted/1"),
    "shield_wall": (1, None, "e5 d5 fortified:3/2"),
    "shield_bash": (2, "e4", "e4 physical life-70 stunned/1"),
    "hook": (2, "h5", "h5 physical life-110 to:f5"),
    "rivets": (1, "d5", "d5 armor+50 fortified:2/2"),
    "second_wind": (1, None, "e5 life+45"),
    "sweep": (2, None, "d5 physical life-100; e4 physical life-100 to:f3"),
    "chain_swing": (2, None, "d5 e4 physical life-90; c5 e7 physical armor-30 life-60"),
    "blood_price": (2, "e4", "e5 physical life-20; e4 physical life-170"),
    "crushing_blow": (3, "e4", "e5 exhausted/1; e4 physical life-240"),
    "onslaught": (2, "h5", "e5 to:g5; h5 physical life-100 to:i5"),
    "tumble": (1, "e8", "e5 to:e8 evasive:40/1"),
    "hamstring": (2, "h5", "h5 physical armor-30 life-90 rooted/1"),
    "volley": (2, "h5", "h6 h5 h4 physical armor-30 life-50"),
    "heavy_bolt": (2, "e9", "e9 physical life-130"),
    "pounce": (2, "h5", "e5 to:g5; h5 physical life-110"),
    "vanish": (1, None, "e5 hidden/2"),
    "backstab": (2, "e4", "e4 physical life-140"),
    "venom_blade": (2, "e4", "e4 physical life-100 poisoned:14/3"),
    "shadow_step": (2, "e9", "e5 to:d8; e9 physical life-110"),
    "mercy_stroke": (2, "e4", "e4 physical life-190"),
    "stitch": (1, "b5", "b5 life+45"),
    "laying_on_hands": (1, "b5", "b5 life+60"),
    "litany": (2, None, "e5 d5 c5 life+45"),
    "ward": (1, "a5", "a5 shielded:50/2"),
    "leeches": (1, "b5", "b5 regenerating:18/3 cleansed"),
    "war_hymn": (2, None, "e5 d5 c5 b5 inspired:4/2"),
    "evil_eye": (2, "j5", "j5 weakened:5/2 exposed:5/2"),
    "grasping_roots": (2, "e9", "e9 d9 physical armor-30 life-40 rooted/1"),
    "witchfire": (3, "e9", "f9 e9 d9 fire armor-30 life-40 burning:8/2"),
    "firebomb": (2, "h5", "h6 h5 h4 fire armor-30 life-35 burning:8/2"),
    "frostbite": (2, "j5", "j5 cold armor-30 life-100 chilled:2/2"),
    "raise_hound": (2, "g5", "bone_hound#1 blue on g5"),
    "bile": (2, "e9", "f9 e9 d9 poison armor-30 life-20 poisoned:10/2"),
    "gorge": (2, "e4", "e5 life+110; e4 physical life-110"),
    "martyrs_bell": (2, None, "e5 shielded:50/2; e4 taunted/1; e7 to:d6 taunted/1; h5 to:f5 taunted/1"),
    "beheading": (2, "h5", "e5 to:g5 inspired:2/2; h5 physical life-220"),
    "murder_of_crows": (3, None, "e4 physical life-70 to:f2 exposed:2/1; e7 physical life-70 to:e8 exposed:2/1"),
    "last_visit": (2, "e9", "e5 to:d8 hidden/1; e9 physical life-80"),
    "rain_of_ashes": (3, None, "e5 d5 c5 life+40 hidden/1 cleansed"),
    "long_winter": (3, "h5", "h5 h4 j5 cold armor-30 life-40 stunned/1"),
    "red_harvest": (3, None, "e5 life+80; e4 physical life-80; e7 physical life-80 to:d6"),
    "grave_wail": (3, None, "e4 e7 cold life-90 weakened:2/1"),
    "royal_tithe": (2, None, "e5 life+100; e4 e7 hermetic life-100"),
    "call_bats": (2, "g5", "bat_swarm#1 blue on g5"),
    "challenge:near": (1, None, "e5 fortified:3/1; e4 taunted/1"),
    "shield_bash:heavy": (2, "e4", "e4 physical life-70 to:f3 stunned/1"),
    "shield_bash:shove": (2, "e4", "e4 physical life-100 to:f2"),
    "hook:long": (2, "h4", "h4 physical life-90 to:f4"),
    "second_wind:deep": (1, None, "e5 life+60"),
    "sweep:great": (2, None, "d5 physical life-120; e4 physical life-120 to:f3"),
    "sweep:royal": (2, None, "e4 physical life-80 to:f2"),
    "crushing_blow:quake": (2, None, "d5 physical life-150; e4 physical life-150 to:f3"),
    "onslaught:heavy": (2, "e7", "e5 to:d6; e7 physical life-110 to:e8"),
    "tumble:short": (1, "g5", "e5 to:g5 evasive:25/1"),
    "hamstring:deep": (2, "h5", "h5 physical armor-30 life-100 rooted/1"),
    "volley:high": (2, "h5", "h6 h5 h4 physical armor-30 life-90"),
    "heavy_bolt:javelin": (2, "h5", "h5 physical life-90 to:i5"),
    "pounce:short": (2, "e7", "e5 to:d6; e7 physical life-120"),
    "vanish:long": (1, None, "e5 hidden/3"),
    "backstab:deep": (3, "e4", "e4 physical life-180"),
    "venom_blade:thin": (2, "e4", "e4 physical life-100 poisoned:8/3"),
    "shadow_step:short": (2, "h5", "e5 to:g5; h5 physical life-120"),
    "laying_on_hands:great": (1, "b5", "b5 life+75"),
    "ward:blood": (1, "a5", "e5 physical life-15; a5 shielded:70/2"),
    "evil_eye:wide": (3, "e9", "e9 d9 weakened:4/2 exposed:4/2"),
    "grasping_roots:wide": (2, "h5", "h5 h4 j5 physical armor-30 life-20 rooted/1"),
    "frostbite:deep": (2, "e9", "e9 cold armor-30 life-110 chilled:3/2"),
    "bile:flood": (3, "h5", "h6 h5 h4 j5 poison armor-30 life-30 poisoned:10/2"),
    "crushing_blow:portcullis": (4, "e7", "e7 physical armor-30 life-260"),
    "hook:distraint": (2, "e9", "e9 physical life-170 to:d6"),
    "chain_swing:reckoning": (4, None, "e4 physical life-240 to:f2; e7 physical armor-30 life-210 to:e8"),
    "onslaught:bull": (2, "h5", "e5 to:g5; h5 physical life-180 to:i5"),
    "firebomb:barrage": (3, "e9", "e9 d9 fire armor-30 life-210"),
    "witchfire:pyre": (4, None, "e4 fire life-290"),
    "onslaught:wildfire": (2, "e9", "e5 to:d8; e9 fire life-170 burning:8/2"),
    "long_winter:baptism": (4, "e9", "e9 d9 cold armor-30 life-210 rooted/1"),
    "litany:low_mass": (2, None, "e5 d5 c5 b5 life+30"),
    "grave_wail:knell": (4, None, "e4 e7 cold life-240"),
    "martyrs_bell:undertow": (
        2,
        None,
        "e4 cold life-80; e7 cold armor-30 life-50 to:d6; h5 cold armor-30 life-50 to:f5; "
        "e9 cold armor-30 life-50 to:d7; d9 cold armor-30 life-50 to:e7; h4 cold armor-30 life-50 to:f4",
    ),
    "bile:bad_blood": (4, "k5", "j5 k5 poison armor-30 life-240"),
    "raise_hound:brood": (2, "e8", "stock:leech#1 blue on e8; stock:leech#2 blue on f7"),
    "red_harvest:bloodletting": (4, "e7", "e5 life+230; e7 physical armor-30 life-230"),
    "pounce:latch": (2, "e9", "e5 life+95 to:d8; e9 physical life-190"),
    "royal_tithe:last": (4, None, "e5 life+220; e4 e7 hermetic life-220"),
    "sweep:audience": (2, None, "e4 physical life-160 to:f3"),
    "long_winter:decree": (4, "e9", "e9 d9 hermetic armor-30 life-210 stunned/1"),
    "evil_eye:banishment": (2, "e9", "e9 d9 hermetic armor-30 life-110"),
}
POTIONS = {
    "healing_draught": (1, "e5 life+70"),
    "quicksilver": (3, ""),
    "troll_sweat": (1, "e5 shielded:60/3 cleansed"),
    "black_gall": (1, "e5 inspired:4/3 hasted:1/3"),
}
"""The charges of a drinker who had 1, and all else that changes."""


def crowd(*abilities, **options):
    chilled = {**WORN, "statuses": [Status("chilled", 5, 1)]}
    friends = [blue(at, **chilled) for at in " ".join(FRIENDS.values()).split()]
    foes = [red(at, **WORN) for at in " ".join(FOES.values()).split()]
    return battle(blue("e5", *abilities, charges=4, **chilled), *friends, *foes, content=STOCK, **options)


def outcome(match, action):
    """What the action changes, with those named together whom it changes alike. The forecast must have said so."""
    before, foretold = {it.name: it for it in match.view("all").units}, match.seat("blue").forecast(action)
    events, alike = told(match, action, viewer="blue"), {}
    assert tuple(events) == foretold.events
    for now in match.view("all").units:
        hits = [it for it in events if isinstance(it, Hit) and it.target == now.name]
        change = " ".join(_changes(before[now.name], now, hits)) if now.name in before else f"{now.side} on {now.at}"
        alike.setdefault(change, []).append(now.name)
    return "; ".join(f"{' '.join(names)} {change}" for change, names in alike.items() if change)


def _changes(was, now, hits):
    yield from (hit.damage_type for hit in hits)
    yield from (f"{key}{gain:+}" for key in ("armor", "life") if (gain := getattr(now, key) - getattr(was, key)))
    yield from [f"to:{now.at}"] * (now.at != was.at)
    yield from (
        f"{it.name}{f':{it.amount}' * bool(it.amount)}/{it.turns}" for it in now.statuses if it not in was.statuses
    )
    yield from ["cleansed"] * any(it not in now.statuses for it in was.statuses)


def test_every_ability_and_potion_has_a_row():
    assert (ABILITIES.keys(), POTIONS.keys()) == (STOCK.abilities.keys(), STOCK.items.keys())


@pytest.mark.parametrize("name", ABILITIES)
def test_an_ability_does_what_its_text_says(name):
    (cost, aim, changes), match = ABILITIES[name], crowd(name)
    assert max(distance("e5", it.to or "e5") for it in legal(match, Cast)) == distance("e5", aim or "e5")
    assert (outcome(match, Cast(1, aim)), unit(match, "e5").charges) == (changes, 4 - cost)


@pytest.mark.parametrize("name", POTIONS)
def test_a_potion_does_what_its_text_says(name):
    match = crowd(potions={"blue": (name,)})
    with on_the_field() as field:
        field.change("e5", charges=1)
    changes = outcome(match, Drink(name))
    assert (unit(match, "e5").charges, changes) == POTIONS[name]


LEFT = {"witchfire": ("fire", 2), "firebomb": ("fire", 1), "bile": ("poison", 2), "bile:flood": ("poison", 2)}
ANNOUNCED = {"long_winter", "grave_wail", "royal_tithe", "crushing_blow:quake", "volley:high", "bile:flood"}
LEFT |= {"firebomb:barrage": ("fire", 2), "witchfire:pyre": ("fire", 2), "bile:bad_blood": ("poison", 2)}
ANNOUNCED |= {"firebomb:barrage", "witchfire:pyre", "bile:bad_blood", "crushing_blow:portcullis", "royal_tithe:last"}
ANNOUNCED |= {"chain_swing:reckoning", "long_winter:baptism", "long_winter:decree", "grave_wail:knell"}
ANNOUNCED |= {"red_harvest:bloodletting"}


@pytest.mark.parametrize("name", sorted({*LEFT, *ANNOUNCED}))
def test_under_the_advanced_rules_some_land_a_turn_later_and_some_leave_ground(name):
    match = battle(blue("a1", name, charges=4), red("k9"), content=STOCK, advanced=True)
    play(match, Cast(1, None if STOCK.abilities[name].target == "self" else "c1"))
    assert bool(match.view("all").blows) == (name in ANNOUNCED)
    view = play(match, *[Skip()] * 2 * (name in ANNOUNCED)).view("all")
    assert not view.blows
    assert {(it.tile.id, it.rounds) for it in view.patches} == ({LEFT[name]} if name in LEFT else set())


def test_the_abilities_for_the_wounded_need_a_target_below_their_share():
    shares = {"mercy_stroke": 60, "beheading": 50}
    assert shares.keys() == {name for name, it in STOCK.abilities.items() if it.below}
    for name, share in shares.items():
        match = battle(
            blue("a1", name),
            red("b1", life=share, max_life=100),
            red("a2", life=share - 1, max_life=100),
            content=STOCK,
        )
        assert (refusal(match, Cast(1, "b1")), refusal(match, Cast(1, "a2"))) == ("too_healthy", None)


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("volley", (120, [])),
        ("witchfire", (130, [Status("burning", 2, 8, "a1")])),
        ("firebomb", (135, [Status("burning", 2, 8, "a1")])),
        ("bile", (150, [Status("poisoned", 2, 10, "a1")])),
    ],
)
def test_a_blast_that_kills_its_thrower_does_all_the_same_to_the_others(name, left):
    match = battle(blue("a1", name, life=5, damage=100), blue("k9"), red("b1"), content=STOCK)
    play(match, Cast(1, "b1"))
    assert (unit(match, "a1"), (unit(match, "b1").life, list(unit(match, "b1").statuses))) == (None, left)


LASTING = [
    (name, getattr(effect, "status", "taunted"), effect.turns)
    for name, ability in STOCK.abilities.items()
    for effect in ability.effects
    if isinstance(effect, Inflict | Taunt) and effect.on == "targets"
]


def turns_under(match, name, status):
    """Play on, and count the unit's turns on which the status bears."""
    count = 0
    while status in statuses(match, name):
        is_its_turn = match.view("all").active == name
        events = told(match, Skip())
        if status in ("burning", "poisoned", "regenerating"):
            count += sum(isinstance(it, Hit | Healed) for it in events)
        else:
            count += is_its_turn + sum(getattr(it, "cause", None) == status for it in events)
    return count


@pytest.mark.parametrize("first", [Wait(), Skip()], ids=("waiting", "done"))
@pytest.mark.parametrize(("name", "status", "turns"), LASTING)
def test_a_status_holds_for_as_many_turns_as_it_says_whether_or_not_its_bearer_waits(name, status, turns, first):
    ability = STOCK.abilities[name]
    side = blue if ability.target == "ally" or ability.affects == "allies" else red
    user = blue("b1" if ability.target != "area" else "d1", name, name="user", charges=4)
    match = play(battle(side("a1", **WORN), user, red("k9"), content=STOCK), first)
    play(match, Cast(1, None if ability.target == "self" else "a1"))
    assert turns_under(match, "a1", status) == turns


def test_a_unit_hamstrung_while_it_waits_walks_again_in_the_next_round():
    match = play(battle(red("a1"), blue("c1", "hamstring"), content=STOCK), Wait(), Cast(1, "a1"), Skip())
    assert [refusal(match, it) for it in (Move("a2"), Skip(), Move("a2"))] == ["rooted", None, None]


@pytest.mark.parametrize("first", [(), (Wait(), Skip())], ids=("at once", "after a wait"))
def test_what_a_unit_gives_itself_lasts_through_its_next_turn(first):
    match = play(battle(blue("a1", "tumble"), red("k9"), content=STOCK), *first, Cast(1, "c1"), Skip())
    assert turns_under(match, "a1", "evasive") == 1
