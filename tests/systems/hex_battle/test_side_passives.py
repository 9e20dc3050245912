"""Passives that hold for a whole side."""

import pytest
from msgspec.structs import replace

from components.hex_battle.actions import Attack, Cast, Skip
from components.hex_battle.content import Passive, Summon
from systems.refusal import BadScenario
from tests.systems.hex_battle.positions import CONTENT, ability, battle, blue, lives, play, red, unit


def test_they_hold_for_one_side_and_are_not_among_a_units_own():
    match = battle(blue("a1"), red("b1"), side_passives={"blue": ("no_retaliation",)})
    assert lives(play(match, Attack("b1"), Skip())) == {"a1": 200, "b1": 150}
    assert lives(play(match, Attack("a1"))) == {"a1": 150, "b1": 90}
    assert unit(match, "a1").profile.passives == ()
    assert match.view("red").side_passives == {"blue": (CONTENT.passives["no_retaliation"],)}


def test_the_summoned_and_reinforcements_get_their_own_sides():
    call = ability(Summon("hound"), target="hex")
    shared = {"blue": ("venom",), "red": ("pierce",)}
    match = battle(blue("a1", call), red("k9", call), red("k1", arrives=2), side_passives=shared)
    play(match, Cast(1, "b1"), Skip(), Cast(1, "j9"), Skip())
    traits = [unit(match, name).profile.traits for name in ("hound#1", "hound#2", "k1")]
    assert traits == [{"venom": 6}, {"pierce": 0}, {"pierce": 0}]


def test_the_higher_amount_counts():
    content = replace(CONTENT, passives=CONTENT.passives | {"spit": Passive(title="Spit", trait="venom", amount=2)})
    match = battle(blue("a1", passives=("venom",)), red("b1"), side_passives={"blue": ("spit",)}, content=content)
    assert unit(match, "a1").profile.traits == {"venom": 6}


def test_an_unknown_one_is_refused_with_its_place():
    with pytest.raises(BadScenario, match="the red side has an unknown passive 'venon'") as refused:
        battle(blue("a1"), red("b1"), side_passives={"red": ("pierce", "venon")})
    assert refused.value.place == ("side_passives", "red", 1)
