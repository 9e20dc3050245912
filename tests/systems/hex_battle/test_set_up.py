"""How a scenario and a catalogue become units, and what a faulty scenario is told."""

import pytest

from components.hex_battle.content import Catalogue, Heal, Passive, Summon, Temperament
from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.state import HouseRules, Profile, Unit
from components.hex_battle.terrain import Terrain
from game.content.hex_battle import stock_battles
from game.match.match import Match
from systems.refusal import BadScenario
from tests.systems.hex_battle.positions import CONTENT, PLAIN, ability, kind

TRICKS = {name: ability(Heal(1), id=name) for name in ("first", "second", "third", "charm")}
CALLS = {f"call_{name}": ability(Heal(1), Summon(name), id=f"call_{name}") for name in ("hound", "bat")}
WARY = Temperament(id="wary", title="Wary", caution=200)
KNIGHT = kind(
    "knight",
    role="tank",
    tier=2,
    faction="court",
    leader=True,
    life=150,
    armor=40,
    damage=33,
    damage_type="cold",
    attack=6,
    defense=7,
    speed=2,
    initiative=9,
    style="hybrid",
    resist={"fire": 20, "cold": 50},
    charges=4,
    abilities=("first", "second"),
    passives=("block",),
    temperament="wary",
)
BOOK = Catalogue(
    units={"knight": KNIGHT, "hound": kind("hound", abilities=("call_bat", "call_hound")), "bat": kind("bat")},
    abilities=TRICKS | CALLS,
    passives=CONTENT.passives | {"wall": Passive(id="wall", title="Wall", trait="block", amount=40)},
    items=CONTENT.items,
    temperaments=CONTENT.temperaments | {"wary": WARY},
)
OWN = {**PLAIN, "initiative": 4}


def started(*fighters, **options):
    units = Fighter("foe", "red", "a2", **OWN | {"initiative": 99}), *fighters
    return Match.new("hex", HexScenario(units=units, **options), content=BOOK).view("all")


def made(**keys):
    return started(Fighter("Ann", "blue", "B1", **keys)).units[1]


def ann(life, armor, charges, **profile):
    amounts = {"life": life, "armor": armor, "charges": charges}
    amounts |= {f"max_{key}": value for key, value in amounts.items()}
    return Unit(name="Ann", side="blue", at="b1", roster=1, profile=Profile(**profile), **amounts)


def test_a_unit_of_a_kind_has_all_that_its_kind_has():
    assert made(kind="knight") == ann(
        *(150, 40, 4),
        kind="knight",
        title="Knight",
        role="tank",
        tier=2,
        faction="court",
        leader=True,
        style="hybrid",
        damage=33,
        damage_type="cold",
        attack=6,
        defense=7,
        speed=2,
        initiative=9,
        resist={"fire": 20, "cold": 50},
        passives=(BOOK.passives["block"],),
        traits={"block": 15},
        abilities={1: TRICKS["first"], 2: TRICKS["second"]},
        temperament=WARY,
    )


def test_a_unit_without_a_kind_has_its_own_stats_and_nothing_more():
    assert made(**OWN) == ann(
        *(200, 0, 0),
        kind="",
        title="Ann",
        role=None,
        tier=1,
        faction="company",
        leader=False,
        style="melee",
        damage=50,
        damage_type="physical",
        attack=5,
        defense=5,
        speed=3,
        initiative=4,
        resist={},
        passives=(),
        traits={},
        abilities={},
        temperament=BOOK.temperaments["steady"],
    )


def test_what_a_unit_gives_overrides_its_kinds_even_a_zero():
    given = {"title": "Dame", "damage": 9, "damage_type": "fire", "attack": 0, "defense": 0, "speed": 8}
    given |= {"initiative": 0, "style": "ranged", "passives": ()}
    dame = made(kind="knight", charges=0, abilities=("third",), temperament="steady", **given)
    assert {key: getattr(dame.profile, key) for key in given} == given
    assert (dame.charges, dame.max_charges, dame.profile.abilities) == (0, 0, {1: TRICKS["third"]})
    assert (dame.profile.traits, dame.profile.temperament.id) == ({}, "steady")


def test_resistances_are_overridden_one_type_at_a_time():
    assert made(kind="knight", resist={"fire": 0, "poison": -10}).profile.resist == {
        "fire": 0,
        "cold": 50,
        "poison": -10,
    }


@pytest.mark.parametrize(
    ("keys", "amounts"),
    [
        ({"life": 100, "armor": 0}, (100, 150, 0, 40)),
        ({"life": 300, "armor": 90}, (300, 300, 90, 90)),
        ({"max_life": 100, "max_armor": 0}, (100, 100, 0, 0)),
        ({"max_life": 300, "max_armor": 90}, (150, 300, 40, 90)),
        ({"life": 70, "max_life": 70, "armor": 9, "max_armor": 9}, (70, 70, 9, 9)),
    ],
)
def test_less_life_or_armor_than_its_kinds_is_a_wound_and_more_is_a_new_maximum(keys, amounts):
    it = made(kind="knight", **keys)
    assert (it.life, it.max_life, it.armor, it.max_armor) == amounts


def test_a_unit_has_up_to_three_abilities_and_a_charms_is_always_the_fourth():
    assert made(**OWN, abilities=("first", "second", "third"), item_ability="charm").profile.abilities == dict(
        zip((1, 2, 3, 4), TRICKS.values(), strict=True)
    )
    assert made(**OWN, item_ability="charm").profile.abilities == {4: TRICKS["charm"]}


@pytest.mark.parametrize("keys", [{"abilities": ("first",)}, {"item_ability": "charm"}])
def test_a_unit_without_a_kind_has_three_charges_if_it_has_a_use_for_them(keys):
    assert (made(**OWN, **keys).charges, made(**OWN, **keys).max_charges) == (3, 3)


@pytest.mark.parametrize("names", [("block", "wall", "pierce"), ("wall", "pierce", "block")])
def test_a_passive_counts_once_and_of_two_with_one_trait_the_greater(names):
    profile = made(**OWN, passives=(*names, "block")).profile
    assert (tuple(it.id for it in profile.passives), profile.traits) == (names, {"block": 40, "pierce": 0})


def test_alike_units_of_a_side_are_numbered():
    looks = ("blue", "knight"), ("red", "knight"), ("blue", "bat"), ("blue", "knight"), ("red", "bat"), ("red", "bat")
    fighters = (Fighter(f"u{n}", side, f"c{n}", it) for n, (side, it) in enumerate(looks, 1))
    units = started(*fighters, Fighter("u7", "blue", "c7", "knight", title="Dame")).units
    assert [it.number for it in units] == [0, 1, 0, 0, 2, 1, 2, 0]
    assert [it.roster for it in units] == [0, 1, 2, 3, 4, 5, 6, 7]


def test_unless_given_the_field_is_eleven_by_nine_of_ruins_under_the_usual_rules():
    view = started(Fighter("Ann", "blue", "k9", "bat"))
    assert (view.terrain, view.rules) == (Terrain(11, 9, (), "ruins"), HouseRules("always", 20))
    assert (view.potions, view.reserves) == ((), {})


def test_obstacles_may_be_written_in_either_case_and_twice():
    view = started(Fighter("Ann", "blue", "c1", "bat"), size=(3, 2), obstacles=("C2", "a1", " c2"), ground="ash")
    assert view.terrain == Terrain(3, 2, ("c2", "a1"), "ash")


def test_the_reserves_hold_whatever_can_be_summoned_even_by_the_summoned():
    reserves = started(Fighter("Ann", "blue", "b1", "knight", item_ability="call_hound")).reserves
    assert [(key, it.name, it.profile.kind, it.side, it.at, it.number) for key, it in reserves.items()] == [
        *(("hound", "hound", "hound", "blue", "a1", 0), ("bat", "bat", "bat", "blue", "a1", 0))
    ]


@pytest.mark.parametrize("name", ["bat", "rat#1", "bat#1#2"])
def test_a_name_that_no_summoned_unit_will_have_is_free(name):
    assert started(Fighter(name, "blue", "b1", "hound")).units[1].name == name


def fault(keys, **options):
    with pytest.raises(BadScenario) as bad:
        started(Fighter(**{"name": "Ann", "side": "blue", "at": "b1", "kind": "knight"} | keys), **options)
    return bad.value.place, bad.value.message


@pytest.mark.parametrize(
    ("keys", "place", "cause"),
    [
        ({"kind": "night"}, ("kind",), "has an unknown kind 'night'; did you mean 'knight'?"),
        (
            {"kind": None},
            (),
            "has no kind, so it needs its own life, damage, attack, defense, speed, initiative, style",
        ),
        ({"kind": None, **PLAIN}, (), "has no kind, so it needs its own initiative"),
        ({"life": 71, "max_life": 70}, ("life",), "has more life (71) than its max_life (70)"),
        ({"armor": 1, "max_armor": 0}, ("armor",), "has more armor (1) than its max_armor (0)"),
        (
            {"passives": ("wall", "wall", "blok")},
            ("passives", 2),
            "has an unknown passive 'blok'; did you mean 'block'?",
        ),
        ({"abilities": ("first", "tird")}, ("abilities", 1), "has an unknown ability 'tird'; did you mean 'third'?"),
        ({"item_ability": "harm"}, ("item_ability",), "has an unknown ability 'harm'; did you mean 'charm'?"),
        ({"temperament": "xyz"}, ("temperament",), "has an unknown temperament 'xyz'; try steady, wary"),
        ({"at": "l1"}, ("at",), "stands off the board: 'l1' is not a cell of this board (a1 to k9)"),
        ({"at": "c3"}, ("at",), "stands on the obstacle at c3"),
    ],
)
def test_a_faulty_unit_is_refused_with_the_place_and_the_cause(keys, place, cause):
    assert fault(keys, obstacles=("C3",)) == (("units", 1, *place), f"unit 'Ann' {cause}")


def test_the_names_of_summoned_units_are_kept_for_them():
    assert fault({"name": "bat#7", "kind": "hound"}) == (
        ("units", 1, "name"),
        "the name 'bat#7' is kept for a summoned unit",
    )


def test_an_obstacle_off_the_board_is_refused():
    cause = "an obstacle lies off the board: 'a4' is not a cell of this board (a1 to e3)"
    assert fault({}, size=(5, 3), obstacles=("e3", "a4")) == (("obstacles", 1), cause)


def test_an_unknown_potion_is_refused():
    cause = "the satchel has an unknown potion 'tonik'; did you mean 'tonic'?"
    assert fault({}, potions={"blue": ("salve",), "red": ("salve", "tonik")}) == (("potions", "red", 1), cause)


def test_each_stock_battle_starts():
    assert [Match.new("hex", scenario).view("all").round for scenario in stock_battles()] == [1] * 12
