"""How the road is laid, and what its stops hold. The vale pays 100 gold and 10 experience, and the peak 200 and 50."""

from functools import cache

import pytest
from msgspec.structs import replace

from components.campaign.content import Boost, Encounter, Gear
from components.campaign.road import Ware
from tests.systems.campaign.small import CATALOGUE, FIELD, LORE, OMENS, muster, set_out, small, table


def road(*stops, **options):
    return set_out(*stops, **options).view("blue").road


@cache
def fights(kind, difficulty="normal"):
    """Two hundred of them, all in the vale, where an omen may come."""
    vale = {"stages": ("fight",) * 200}
    return [it.fight for it in road(*[kind] * 200, difficulty=difficulty, omens=OMENS, vale=vale)[:200]]


def test_a_seed_lays_the_same_road_on_every_machine():
    stops = muster(small(omens=OMENS), squad="pair", difficulty="normal").view("blue").road
    assert [(it.id, it.step, it.lane, it.region, it.kind, it.leads_to, it.fight and it.fight.gold) for it in stops] == [
        ("1a", 0, 0, "vale", "battle", ("2a",), 98),
        ("1b", 0, 1, "vale", "battle", ("2a", "2b", "2c"), 109),
        ("2a", 1, 0, "vale", "camp", ("3a",), None),
        ("2b", 1, 1, "vale", "shrine", ("3a", "3b"), None),
        ("2c", 1, 2, "vale", "shop", ("3b", "3c"), None),
        ("3a", 2, 0, "vale", "shop", ("4a", "4b"), None),
        ("3b", 2, 1, "vale", "elite", ("4b",), 157),
        ("3c", 2, 2, "vale", "shrine", ("4b",), None),
        ("4a", 3, 0, "peak", "elite", ("5b",), 275),
        ("4b", 3, 1, "peak", "battle", ("5b",), 213),
        ("5b", 4, 1, "peak", "last_battle", (), 213),
    ]
    assert [it.item for it in stops[4].wares] == ["plates", "sword", "coat", "whistle", "salve", "tonic"]


@pytest.mark.parametrize(
    ("length", "regions"), [(2, "vv"), (4, "vvvp"), (5, "vvvpp"), (10, "vvvvvvpppp"), (7, "vvvvvpp")]
)
def test_a_scenarios_road_has_no_forks_and_is_stretched_over_the_regions_only_if_it_is_longer(length, regions):
    stops = road(*["shrine"] * (length - 1))
    assert "".join(it.region[0] for it in stops) == regions
    assert [(it.id, it.leads_to) for it in stops[:-1]] == [(f"{n}b", (f"{n + 1}b",)) for n in range(1, length)]


def test_a_stop_is_named_after_its_encounter_or_its_place():
    stops = road("battle", "elite", "camp", "shop", "shrine", "last_battle")[:-1]
    assert [(it.title, it.description, bool(it.fight), bool(it.wares), len(it.recruits)) for it in stops] == [
        ("Rats", "Two of them.", True, False, 0),
        ("Nest", "", True, False, 0),
        ("Camp", "A camp.", False, False, 2),
        ("Shop", "A shop.", False, True, 2),
        ("Shrine", "A shrine.", False, True, 0),
        ("King", "", True, False, 0),
    ]
    assert [it.boons for it in stops if it.boons] == [("sleep", "mend", "drill")]


@pytest.mark.parametrize(
    ("kind", "difficulty", "omen", "least", "most", "experience"),
    [
        ("battle", "normal", None, 90, 110, 10),
        ("elite", "normal", None, 135, 165, 15),
        ("battle", "hard", None, 45, 55, 10),
        ("battle", "hard", "storm", 90, 110, 10),
    ],
)
def test_gold_varies_by_a_tenth_and_a_hard_battle_gives_half_as_much_again(
    kind, difficulty, omen, least, most, experience
):
    alike = [it for it in fights(kind, difficulty) if it.omen == omen]
    assert (min(it.gold for it in alike), max(it.gold for it in alike)) == (least, most)
    assert {it.experience for it in alike} == {experience}


def test_a_battle_sometimes_holds_a_potion_and_a_hard_one_always_gear_of_its_region():
    assert {it.loot for it in fights("battle")} == {None, Ware("potion", "salve", 21), Ware("potion", "tonic", 1)}
    assert 42 <= sum(bool(it.loot) for it in fights("battle")) <= 58, "one in four"
    assert {(it.loot.kind, it.loot.item) for it in fights("elite")} == {
        ("gear", item) for item in ("sword", "coat", "plates", "whistle")
    }
    assert road("elite", gear={})[0].fight.loot is None


def test_an_omen_twists_one_battle_in_three_and_its_foes():
    assert 115 <= sum(bool(it.omen) for it in fights("battle") + fights("elite")) <= 150
    assert {(it.omen, it.foes[0].stats.initiative) for it in fights("battle")} == {(None, 1), ("storm", 5)}


def test_the_first_battle_has_no_omen_though_the_second_may():
    roads = [road("battle", omens=OMENS, seed=seed) for seed in range(8, 16)]
    assert [{stops[step].fight.omen for stops in roads} for step in (0, 1)] == [{None}, {None, "storm"}]


def test_the_last_battle_has_its_own_field_and_no_omen_or_loot():
    lasts = [it.fight for it in road(*["last_battle"] * 20, omens=OMENS)[:-1]]
    assert {(it.field.title, it.omen, it.loot) for it in lasts} == {("Hall", None, None)}
    assert [(it.name, it.kind, it.at, it.stats.max_life) for it in lasts[0].foes] == [("rat_1", "rat", "d4", 200)]


@pytest.mark.parametrize(("difficulty", "lives"), [("normal", [80, 100, 120, 100]), ("hard", [120, 150, 180, 150])])
def test_foes_grow_stronger_through_a_region_and_with_the_difficulty(difficulty, lives):
    stops = road("battle", "battle", "battle", difficulty=difficulty, vale={"power": (80, 120)})
    stats = [it.fight.foes[0].stats for it in stops]
    assert [(it.max_life, it.damage) for it in stats] == [(life, life * 3 // 2) for life in lives]


def test_a_region_of_two_steps_runs_from_its_first_power_to_its_last():
    assert [it.fight.foes[0].stats.max_life for it in road("battle", vale={"power": (80, 120)})] == [80, 120]


def test_every_foe_has_the_boost_of_the_road():
    foe = road("elite", foes=Boost(life=50, damage=-20))[0].fight.foes[0]
    assert (foe.name, foe.stats.max_life, foe.stats.damage) == ("slinger_1", 180, 144)


def test_no_encounter_comes_again_before_all_have_come_and_any_field_may():
    battles = table(Encounter, {"foes": ("rat",)}, a={}, b={}, c={})
    fields = {name: replace(FIELD, title=name) for name in "xy"}
    stops = road(*["battle", "elite"] * 6, vale={"battles": battles, "fields": fields, "stages": ("fight",) * 12})
    titles = [it.title for it in stops[:12]]
    assert (sorted(titles[:6:2]), sorted(titles[6::2]), titles[1::2]) == (list("ABC"), list("ABC"), ["Nest"] * 6)
    assert {it.fight.field.title for it in stops[:12]} == {"x", "y"}


def test_a_shop_has_four_pieces_of_gear_two_potions_a_recruit_and_a_blacksmith():
    gear = table(Gear, {"slot": "charm", "price": 7}, **{name: {} for name in "abcdef"})
    items = CATALOGUE.items | {"brew": replace(CATALOGUE.items["salve"], id="brew")}
    shop = road("shop", gear=gear, catalogue=replace(CATALOGUE, items=items))[0]
    assert [it.kind for it in shop.wares] == ["gear"] * 4 + ["potion"] * 2
    assert [(it.member.kind == "blacksmith", it.price) for it in shop.recruits] == [(False, 45), (True, 25)]


def test_rare_gear_is_sold_from_its_region_on():
    gear = table(Gear, {"slot": "charm", "price": 7}, one={}, two={"rarity": 2}, three={"rarity": 3})
    stops = road("shop", "camp", "camp", "shop", gear=gear)
    assert [{it.item for it in stops[step].wares if it.kind == "gear"} for step in (0, 3)] == [{"one"}, {"one", "two"}]


def test_a_shrine_teaches_three_abilities_and_two_passives():
    shrine = road("shrine", taught_abilities=tuple("abcde"), taught_passives=tuple("vwxyz"))[0]
    assert [(it.kind, it.price) for it in shrine.wares] == [("ability", 35)] * 3 + [("passive", 60)] * 2
    assert [it.item in "abcde" for it in shrine.wares] == [True] * 3 + [False] * 2


def test_recruits_are_of_tier_1_and_come_at_their_regions_level_and_price():
    stops = road("camp", "shrine", "shrine", "camp")
    facts = [
        sorted(
            (it.member.kind, it.member.level, it.member.experience, it.member.picks, it.price) for it in stop.recruits
        )
        for stop in (stops[0], stops[3])
    ]
    assert facts == [
        [("archer", 1, 0, 0, 45), ("guard", 1, 0, 0, 45)],
        [("archer", 3, 50, 2, 75), ("guard", 3, 50, 2, 75)],
    ]
    assert sorted(it.member.life for it in stops[3].recruits) == [96, 120]


def test_no_two_of_a_run_have_one_name_even_when_the_names_run_out():
    stops = road("camp", "camp", "camp", names=LORE.names[:4])
    names = [it.member.name for stop in stops for it in stop.recruits]
    assert set(names[:2]) < set(LORE.names[:4])
    assert sorted(names[2:]) == sorted(f"{name} 2" for name in LORE.names[:4])


def test_women_get_womens_names_and_the_others_do_not():
    stops = road("camp", "camp", womens_names=("Una", "Ida", "Mae"), women=("archer",))
    recruits = [it.member for stop in stops for it in stop.recruits]
    assert {(it.kind, it.name in ("Una", "Ida", "Mae")) for it in recruits} == {("archer", True), ("guard", False)}
