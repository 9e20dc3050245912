"""What the stock kinds hold to as a whole."""

from collections import Counter

import pytest
from msgspec.structs import asdict, replace

from game.content.campaign import stock_content
from game.content.catalogue_check import faults_of
from systems.hex_battle.combat import RANGES
from systems.hex_battle.damage import FULL_RANGE

CONTENT = stock_content()
STOCK = CONTENT.catalogue
RELEASED = {
    "units": """
        ghoul spitter bloodsucker drowned_man bog_hag lurker shieldbearer gatewarden iron_martyr thresher flagellant
        headsman poacher harrier gallows_crow cutthroat strangler pale_guest barber_surgeon plague_sister ash_abbess
        hedge_witch bonecaller winter_bride grave_guard black_arbalist blood_priest crimson_knight wraith hollow_king
        deserter bonebreaker footpad crossbowman arsonist robber_knight bone_hound bat_swarm
    """,
    "abilities": """
        challenge=1 bellow=1 shield_wall=1 shield_bash=2 hook=2 rivets=1 second_wind=1 sweep=2 chain_swing=2
        blood_price=2 crushing_blow=3 onslaught=2 tumble=1 hamstring=2 volley=2 heavy_bolt=2 pounce=2 vanish=1
        backstab=2 venom_blade=2 shadow_step=2 mercy_stroke=2 stitch=1 laying_on_hands=1 litany=2 ward=1 leeches=1
        war_hymn=2 evil_eye=2 grasping_roots=2 witchfire=3 firebomb=2 frostbite=2 raise_hound=3 bile=2 gorge=2
        martyrs_bell=2 beheading=2 murder_of_crows=3 last_visit=3 rain_of_ashes=3 long_winter=3 red_harvest=3
        grave_wail=3 royal_tithe=3 call_bats=2
    """,
    "passives": """
        brawler pierce life_steal no_retaliation tireless steadfast block evasion ambush executioner venom
        regeneration bloodlust devotion
    """,
}
"""The ids of the first release; after an ability, its cost then. A player's file may hold any other plain id."""


def released(section):
    return dict(it.partition("=")[::2] for it in RELEASED[section].split())


@pytest.mark.parametrize("section", RELEASED)
def test_the_plain_ids_are_those_of_the_first_release(section):
    assert {name for name in asdict(STOCK)[section] if ":" not in name} == set(released(section))


def test_no_ability_costs_more_than_it_did_so_a_players_kind_can_still_pay_for_it():
    assert [name for name, cost in released("abilities").items() if STOCK.abilities[name].cost > int(cost)] == []


@pytest.mark.parametrize("kind", STOCK.units.values(), ids=STOCK.units)
def test_no_kind_reaches_beyond_eight_hexes_with_a_walk_and_an_action(kind):
    spans = [it.radius + (it.target != "self") * it.range for it in map(STOCK.abilities.get, kind.abilities)]
    assert kind.speed + max(min(RANGES[kind.style], FULL_RANGE), *spans) <= 8


def test_few_kinds_get_charges_back():
    regaining = {name for name, it in STOCK.passives.items() if it.trait.startswith("charge_")}
    assert {name for name, it in STOCK.units.items() if regaining & {*it.passives}} == {
        "headsman",
        "hollow_king",
        "bog_hag",
    }


def test_every_version_belongs_to_a_kind_and_differs_from_its_ability_in_more_than_words():
    held = {name for kind in STOCK.units.values() for name in kind.abilities}
    for version in (it for it in STOCK.abilities.values() if it.version_of):
        base = STOCK.abilities[version.version_of]
        assert version.id in held
        assert replace(version, id=base.id, description=base.description, version_of=None) != base


def test_no_fighter_can_come_by_two_versions_of_one_ability_through_its_lessons_or_a_charm():
    charms = {it.ability for it in CONTENT.lore.gear.values() if it.ability}
    for kind in (it for it in STOCK.units.values() if it.faction == "company"):
        assert max(Counter(STOCK.abilities[it].family for it in {*kind.abilities, *kind.learns, *charms}).values()) == 1


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (replace(STOCK.units["thresher"], abilities=("sweep", "sweep:great")), "are versions of one ability"),
        (replace(STOCK.abilities["sweep:great"], version_of="swep"), "did you mean 'sweep'?"),
        (replace(STOCK.abilities["sweep:great"], version_of="sweep:royal"), "is a version itself; name 'sweep'"),
    ],
)
def test_the_checker_names_a_fault_of_versions(entry, cause):
    [(_, found)] = faults_of(entry, STOCK)
    assert cause in found
