"""Every stock omen, held to its text. A new one needs a row here."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Wear
from components.campaign.content import Boost, Encounter
from game.content.campaign import stock_content
from systems.campaign.squad import stats_of
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import CATALOGUE, at, unit

OMENS = stock_content().lore.omens
CHANGES = {
    "black_rain": ({"speed": 2}, {"speed": 2}),
    "blood_moon": ({"damage": 60}, {"damage": 60}),
    "paymaster": ({}, {"armor": 20}),
    "caught_asleep": ({}, {"initiative": 0}),
    "ambush": ({}, {"initiative": 9}),
}
"""For a hound on the squad's side, and on the foes'."""
HOUND = {"speed": 3, "damage": 50, "armor": 0, "initiative": 5}


def hound(omen, kind):
    """As it would be summoned into a battle against a witch. An archer can summon it too, and a guard cannot."""
    coven = {"battles": {"coven": Encounter(title="Coven", foes=("witch",))}}
    match = at("battle", kinds=(kind,), omens=OMENS, vale=coven, fight={"omen": omen})
    it = match.view("all").battlefield.reserves["hound"]
    return {key: getattr(it if key == "armor" else it.profile, key) for key in HOUND}


def test_every_omen_has_a_row():
    assert CHANGES.keys() == OMENS.keys()


@pytest.mark.parametrize("omen", CHANGES)
def test_an_omen_holds_for_the_summoned_too(omen):
    assert [hound(omen, kind) for kind in ("archer", "guard")] == [HOUND | it for it in CHANGES[omen]]


def test_a_blood_moon_adds_a_fifth_to_what_a_unit_deals_without_it():
    match = at("battle", stash=("axe",), omens=OMENS, fight={"omen": "blood_moon"})
    do(match, Wear("Ann", "axe"))
    assert unit(match, "Ann").profile.damage == 72
    soft = replace(CATALOGUE.units["rat"], damage=100)
    assert stats_of(soft, 100, [Boost(damage=-20)], omen=OMENS["blood_moon"].foes).damage == 96
