"""Omens: what they do to a battle as the road is laid, and that they suit every stock encounter."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Wear
from components.campaign.content import Boost, Difficulty, Encounter, Field, Omen
from components.campaign.customs import Relic
from components.campaign.squad import Company
from components.core import Dice
from components.hex_battle.missions import Mission
from game.content.campaign import stock_content
from systems.campaign.battle import BattleWorld
from systems.campaign.decks import encounters_of
from systems.campaign.fights import FightMaker
from systems.campaign.foes import letters_of
from systems.campaign.foreboding import QUARRY, foreboded, suits
from systems.campaign.placing import starts_of
from systems.campaign.scatter import joined_to, safe_ground
from systems.campaign.squad import stats_of
from systems.grids.hexes import distance
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import CATALOGUE, at, go_on, muster, small, table, unit

STOCK = stock_content()
OMENS, ENCOUNTERS = STOCK.lore.omens, encounters_of(STOCK.lore)
BY_BOOSTS = table(
    Omen,
    black_rain={"squad": Boost(speed=-1), "foes": Boost(speed=-1)},
    blood_moon={"squad": Boost(damage=20), "foes": Boost(damage=20)},
    paymaster={"foes": Boost(armor=20)},
    caught_asleep={"foes": Boost(initiative=-5)},
    ambush={"foes": Boost(initiative=4)},
)
"""As old saves hold them."""
CHANGES = {
    "black_rain": ({"speed": 2}, {"speed": 2}),
    "blood_moon": ({"damage": 60}, {"damage": 60}),
    "paymaster": ({}, {"armor": 20}),
    "caught_asleep": ({}, {"initiative": 0}),
    "ambush": ({}, {"initiative": 9}),
}
"""For a hound on the squad's side, and on the foes'."""
HOUND = {"speed": 3, "damage": 50, "armor": 0, "initiative": 5}
TRAITS = {
    "black_rain": ({}, {}),
    "blood_moon": ({"feast": 25, "momentum": 0},) * 2,
    "paymaster": ({}, {}),
    "caught_asleep": ({}, {"slumber": 1}),
    "ambush": ({}, {}),
    "fog": ({"short_sight": 2},) * 2,
    "wildfire": ({"pyre": 3},) * 2,
    "unquiet_ground": ({}, {"restless": 2}),
    "bad_air": ({"venom": 5},) * 2,
    "dead_calm": ({"no_retaliation": 0},) * 2,
    "black_ice": ({"battering": 2},) * 2,
    "witching_hour": ({"last_charge": 10},) * 2,
}
"""Of each stock omen, for the squad and for the foes, as its description tells them. A new one needs a row here."""


def hound(omen, kind):
    """As it would be summoned into a battle against a witch. An archer can summon it too, and a guard cannot."""
    coven = {"battles": {"coven": Encounter(title="Coven", foes=("witch",))}}
    match = at("battle", kinds=(kind,), omens=BY_BOOSTS, vale=coven, fight={"omen": omen})
    it = match.view("all").battlefield.reserves["hound"]
    return {key: getattr(it if key == "armor" else it.profile, key) for key in HOUND}


def fights_under(omen, seed=0):
    """Each stock encounter that the omen suits, without it and with it."""
    dice = Dice(seed)
    for encounter in (it for it in ENCOUNTERS.values() if suits(OMENS[omen], it)):
        plain = FightMaker(STOCK, "normal", dice, [encounter.region]).fight("battle", encounter, 0)
        yield plain, foreboded(replace(plain, omen=omen), OMENS[omen], STOCK, dice)


@pytest.fixture(scope="module")
def opened():
    """Sets a fight up as a battle, which raises `BadScenario` if it is no sound one."""
    view = muster(STOCK, squad="gate_watch", difficulty="normal").view("blue")

    def battle(fight):
        starts = starts_of(fight.field, "blue")
        squad = tuple(replace(it, post=cell) for it, cell in zip(view.squad, starts, strict=False))
        world = BattleWorld()
        world.start(Company(0, squad, (), ()), replace(view.road[0], fight=fight), STOCK, 0)
        return world.view("all")

    return battle


@pytest.mark.parametrize("omen", CHANGES)
def test_an_omen_holds_for_the_summoned_too(omen):
    assert [hound(omen, kind) for kind in ("archer", "guard")] == [HOUND | it for it in CHANGES[omen]]


def test_a_blood_moon_adds_a_fifth_to_what_a_unit_deals_without_it():
    match = at("battle", stash=("axe",), omens=BY_BOOSTS, fight={"omen": "blood_moon"})
    do(match, Wear("Ann", "axe"))
    assert unit(match, "Ann").profile.damage == 72
    soft = replace(CATALOGUE.units["rat"], damage=100)
    assert stats_of(soft, 100, [Boost(damage=-20)], omen=BY_BOOSTS["blood_moon"].foes).damage == 96


def test_the_passives_of_relics_an_omen_and_the_difficulty_are_the_sides_and_no_units_own():
    omens = table(Omen, storm={"foes": Boost(passives=("steadfast",))})
    terms = table(Difficulty, normal={"opponent": "veteran", "foes": Boost(passives=("tireless",))})
    content = small(omens=omens, difficulties=terms, relics=table(Relic, rock={"passives": ("steadfast",)}))
    match = go_on(muster(content, squad="pair", difficulty="normal", relics=("rock",), road=("battle",)), omen="storm")
    field = match.view("all").battlefield
    shared = {side: [it.id for it in passives] for side, passives in field.side_passives.items()}
    assert shared == {"blue": ["steadfast"], "red": ["tireless", "steadfast"]}
    assert {it.id for unit in field.units for it in unit.profile.passives} == {"tireless"}


def test_every_omen_has_a_row():
    assert TRAITS.keys() == OMENS.keys() >= CHANGES.keys()


@pytest.mark.parametrize("omen", OMENS)
def test_an_omen_changes_every_battle_that_it_suits_and_spoils_none(omen, opened):
    fights = list(fights_under(omen))
    assert len(fights) >= 8
    for plain, fight in fights:
        shared = opened(fight).side_passives
        traits = tuple({it.trait: it.amount for it in shared.get(side, ())} for side in ("blue", "red"))
        assert traits == TRAITS[omen]
        assert any(traits) or replace(fight, omen=None) != plain, plain.encounter
        starts, goals = starts_of(plain.field, "blue"), filter(None, (plain.mission, plain.bonus))
        kept = {*starts, *(it.at for it in (*plain.foes, *plain.allies)), *(at for it in goals for at in it.cells)}
        before, after = letters_of(plain.field), letters_of(fight.field)
        assert all(before.get(it, ".") == after.get(it, ".") for it in kept), plain.encounter
        safe, was_safe = safe_ground(fight.field, STOCK.catalogue), safe_ground(plain.field, STOCK.catalogue)
        size = fight.field.size
        assert joined_to(starts[0], safe, size) == joined_to(starts[0], was_safe, size) & safe, plain.encounter


def test_black_rain_makes_a_third_of_the_free_ground_rough():
    plain, _ = next(fights_under("black_rain"))
    field = Field(title="Yard", size=(10, 10), starts=("a1",))
    bare = replace(plain, field=field, foes=(), allies=(), promised=(), mission=None, bonus=None)
    assert "".join(foreboded(bare, OMENS["black_rain"], STOCK, Dice(0)).field.terrain).count("r") == 32


def test_an_ambush_brings_nameless_foes_close_behind_the_squad_in_round_2():
    for plain, fight in fights_under("ambush"):
        moved = [it for it in fight.foes if it not in plain.foes]
        assert 1 <= len(moved) <= 2 <= sum(not it.arrives for it in fight.foes)
        for foe in moved:
            assert (foe.arrives, foe.title) == (2, None)
            assert 1 <= min(distance(foe.at, it) for it in starts_of(fight.field, "blue")) <= 2


def test_a_paymaster_is_an_optional_goal_only_where_there_is_no_other():
    for plain, fight in fights_under("paymaster"):
        assert (plain.bonus, fight.bonus) == (None, Mission("slay", unit=QUARRY, rounds=4))
        assert [it.title for it in fight.foes if it not in plain.foes] == ["Paymaster"]


def test_the_road_draws_no_omen_that_does_not_suit():
    content = replace(STOCK, lore=replace(STOCK.lore, customs=replace(STOCK.lore.customs, omens=100)))
    encounter = next(it for it in ENCOUNTERS.values() if it.bonus)
    maker = FightMaker(content, "normal", Dice(0), [encounter.region] * 2)
    drawn = {maker.fight("battle", encounter, 1).omen for _ in range(80)}
    assert {"fog", "black_rain"} <= drawn <= OMENS.keys() - {"paymaster"}
