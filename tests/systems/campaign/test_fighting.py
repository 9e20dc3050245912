"""The Hex Battle inside a campaign: who marches in, who is told what, and what is counted."""

import pytest

from components.campaign.actions import Engage, Proceed
from components.campaign.content import Encounter
from components.campaign.encounters import Post
from components.campaign.events import BattleBegan, BattleEnded
from components.campaign.state import Battle
from components.core import Dice
from components.hex_battle.actions import Attack, Cast, Drink, Move, Skip
from components.hex_battle.events import Moved, RoundBegan, TurnBegan
from components.messages import Ended
from game.storage import saves
from systems.campaign.epitaphs import slayer_of
from systems.state import game
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import (
    OMENS,
    alter,
    at,
    cast,
    go_on,
    in_battle,
    refusal,
    told,
    turn_of,
    unit,
    win,
)


def test_the_battle_begins_with_the_field_as_it_was_set_up():
    match = alter(at(), "Ann", life=60, armor=15, level=2)
    shown = match.view("blue").battlefield
    assert told(match, Engage()) == [BattleBegan("1b", "rats", "destroy"), RoundBegan(1), TurnBegan("Ann", "blue")]
    view = match.view("blue")
    assert (view.battle.units, view.battle.active, view.battlefield, view.starts) == (shown.units, "Ann", None, ())
    assert [
        (it.profile.title, it.profile.kind, it.life, it.max_life, it.armor, it.max_armor) for it in shown.units
    ] == [
        ("Ann", "guard", 60, 110, 15, 40),
        ("Bob", "archer", 80, 80, 0, 0),
        *[("Rat", "rat", 100, 100, 0, 0)] * 2,
    ]


def test_foes_march_in_with_the_stats_that_their_stop_showed():
    slinger = unit(at("elite"), "slinger_1")
    assert (slinger.life, slinger.max_life, slinger.armor, slinger.profile.damage) == (120, 120, 10, 180)


def test_an_omen_twists_one_battle_and_leaves_no_trace():
    match = in_battle(omens=OMENS, fight={"omen": "storm"})
    ann = unit(match, "Ann")
    assert (ann.armor, ann.max_armor, ann.profile.speed) == (55, 55, 2)
    report = win(match).report.fortunes[0]
    assert (report.after.armor, report.after.stats, report.armor_lost) == (40, report.before.stats, 0)


def test_life_and_armor_carry_over_and_charges_refill():
    match = cast(cast(in_battle(), "rat_1", "sting", "Ann"), "rat_2", "sting", "Bob")
    assert next(it for it in win(match).battlefield.units if it.name == "Ann").charges == 1
    do(match, Proceed())
    units = go_on(match).view("blue").battlefield.units
    assert [(it.life, it.armor, it.charges) for it in units[:2]] == [(100, 10, 3), (50, 0, 3)]


def test_each_side_acts_for_its_own_units():
    match = in_battle()
    assert refusal(match, Skip(), "red") == "not_your_turn: red is not to act"
    assert refusal(match, Attack("c4")) == "out_of_range: Ann cannot do that: the target is out of range"
    turn_of(match, "rat_1")
    assert (match.to_act, match.view("blue").to_act, match.seat("blue").legal()) == (("red",), "red", [])
    assert Cast(1, "c2") in match.seat("red").legal()
    match.act("red", Move("C3"))
    assert match.events("blue")[-1] == Moved("rat_1", ("c4", "c3"), "walk")


def test_a_battles_forecast_is_the_hex_battles():
    forecast = in_battle().seat("blue").forecast(Cast(1, "c4"))
    assert (forecast.life, forecast.kills) == (100, True)


def test_a_hidden_member_is_absent_from_all_that_red_sees_and_hears():
    match = cast(in_battle(), "Bob", "hide")
    heard = len(match.events("red"))
    do(match, Move("a1"))
    moved = Moved("Bob", ("c1", "b1", "a1"), "walk")
    assert (moved in match.events("blue"), moved in match.events("all")) == (True, True)
    assert match.events("red", heard) == [TurnBegan("rat_1", "red")]
    red = match.view("red")
    assert ([it.name for it in red.battle.units], red.squad[1].post) == (["Ann", "rat_1", "rat_2"], "c1")


def test_anyone_may_drink_from_the_satchel_and_what_is_drunk_is_gone():
    match = in_battle(potions=("salve", "tonic", "salve", "salve"))
    do(turn_of(match, "Ann"), Drink("salve"))
    do(turn_of(match, "Bob"), Drink("salve"))
    assert refusal(turn_of(match, "rat_1"), Drink("tonic"), "red").startswith("no_item")
    view = win(match)
    assert (view.potions, view.report.drunk) == (("salve", "tonic"), ("salve", "salve"))


def test_only_a_foe_of_the_road_counts_as_a_kill_and_only_for_its_killer():
    match = in_battle(vale={"battles": {"coven": Encounter(title="Coven", foes=("witch", "rat"))}})
    cast(match, "witch_1", "call", "a3")
    cast(match, "Ann", "smite", "a3")
    cast(match, "Bob", "smite", "witch_1")
    cast(match, "rat_2", "smite", "Bob")
    assert [(it.before.name, it.kills) for it in win(match).report.fortunes] == [("Ann", 1), ("Bob", 1)]


def test_a_move_can_be_undone_but_not_the_end_of_a_turn_or_of_the_battle():
    match = in_battle()
    do(match, Move("c3"))
    match.undo("blue")
    assert unit(match, "Ann").at == "c2"
    do(match, Skip())
    assert not match.can_undo("blue")
    assert cast(match, "Bob", "smite", "rat_1").can_undo("blue")
    assert not cast(match, "Ann", "smite", "rat_2").can_undo("blue")
    do(match, Proceed())
    assert not match.can_undo("blue")


def test_the_end_of_a_battle_is_not_told_as_the_end_of_the_game():
    match = in_battle()
    report = win(match).report
    for viewer in "blue", "red", "all":
        assert [it for it in match.events(viewer) if isinstance(it, Ended | BattleEnded)] == [BattleEnded(report)]


def dice_of_the_battle(match):
    match.view("blue")
    return Dice(**game(Battle).world.snapshot()["game"]["Dice"])


def test_the_dice_are_saved_with_the_game_so_quitting_rerolls_nothing(tmp_path):
    match = at()
    saves.save(match, tmp_path / "run.json")
    loaded, other = saves.load(tmp_path / "run.json"), at(seed=1)
    for it in match, loaded, other:
        do(it, Engage())
    assert dice_of_the_battle(match) == dice_of_the_battle(loaded) != dice_of_the_battle(other)
    assert dice_of_the_battle(match) == Dice(3001010339160230237)


@pytest.mark.parametrize("side", ["blue", "red"])
def test_a_battle_plays_on_from_a_save_with_its_kills_and_potions(tmp_path, side):
    match = cast(in_battle(potions=("salve",)), "Ann", "smite", "rat_1")
    do(turn_of(match, "Bob"), Drink("salve"))
    saves.save(turn_of(match, {"blue": "Ann", "red": "rat_2"}[side]), tmp_path / "run.json")
    loaded = saves.load(tmp_path / "run.json")
    assert (loaded.view("all"), loaded.to_act) == (match.view("all"), (side,))
    view = win(loaded)
    assert (view.squad[0].kills, view.potions) == (2, ())


def test_a_grave_names_its_killer_by_the_title_that_it_bore():
    foes = Post(kind="rat", at=("a5",), name="king", title="Rat King"), "rat"
    match = in_battle(vale={"battles": {"nest": Encounter(title="Nest", foes=foes)}})
    view = win(cast(match, "king", "smite", "Bob"))
    assert [(it.killer, slayer_of(it, view)) for it in view.summary.fallen] == [("rat", "Rat King")]
