"""What a battle leaves behind. It pays 30 gold and 10 experience here, and a kill 3 more."""

import pytest
from msgspec.structs import replace

from components.campaign.actions import Engage, Proceed, Wear
from components.campaign.content import Difficulty
from components.campaign.events import BattleEnded, LevelGained
from components.campaign.records import Feat, FighterReport, Grave, Report, Summary
from components.campaign.road import Ware
from components.campaign.squad import SpareGear
from components.core import Outcome
from components.hex_battle.actions import Drink, Skip
from components.messages import Ended
from systems.hex_battle import sequence
from tests.systems.campaign.runs import do
from tests.systems.campaign.small import LORE, alter, at, cast, go_on, in_battle, lose, win

SALVE, TONIC, SWORD = Ware("potion", "salve", 21), Ware("potion", "tonic", 1), Ware("gear", "sword", 40)
RATS = {"encounter": "rats", "reason": "elimination"}


def engaged(match):
    do(match, Engage())
    return match


def test_a_victory_brings_gold_and_experience_and_is_reported():
    match = in_battle()
    ann, bob = match.view("blue").squad
    view = win(cast(cast(match, "rat_1", "sting", "Ann"), "rat_2", "sting", "Bob"))
    assert view.squad == (replace(ann, armor=10, experience=16, kills=2), replace(bob, life=50, experience=10))
    common = {"fell": False, "mended": 0}
    fortunes = (
        FighterReport(before=ann, after=view.squad[0], life_lost=0, armor_lost=30, kills=2, experience=16, **common),
        FighterReport(before=bob, after=view.squad[1], life_lost=30, armor_lost=0, kills=0, experience=10, **common),
    )
    assert view.report == Report(
        stop="1b", won=True, retry=False, rounds=3, gold=30, loot=None, fortunes=fortunes, **RATS
    )
    assert (view.gold, view.phase, view.result, view.battle) == (530, "report", None, None)
    assert ([it.name for it in view.battlefield.units], view.battlefield.to_act) == (["Ann", "Bob"], None)
    view = do(match, Proceed())
    assert (view.phase, view.report, view.battlefield, view.ahead) == ("road", None, None, ("2b",))


def test_a_level_won_in_battle_is_announced_after_the_report():
    match = engaged(alter(at("battle"), "Ann", experience=4))
    view = win(match)
    assert [(it.level, it.picks, it.life) for it in view.squad] == [(2, 1, 110), (1, 0, 80)]
    for viewer in "blue", "red", "all":
        assert match.events(viewer)[-2:] == [BattleEnded(view.report), LevelGained("Ann", 2)]


@pytest.mark.parametrize(
    ("loot", "held", "potions", "stash", "gold", "reported"),
    [
        (SWORD, 4, 4, (SpareGear("sword", 0),), 30, SWORD),
        (SALVE, 3, 4, (), 30, SALVE),
        (SALVE, 4, 4, (), 40, None),
        (TONIC, 4, 4, (), 31, None),
    ],
)
def test_loot_is_kept_and_a_potion_for_which_there_is_no_room_is_sold(loot, held, potions, stash, gold, reported):
    view = win(in_battle(potions=("salve",) * held, fight={"loot": loot}))
    assert (view.potions, view.stash, view.gold) == (("salve",) * potions, stash, 500 + gold)
    assert (view.report.gold, view.report.loot, view.summary.gold_won) == (gold, reported, gold)


@pytest.mark.parametrize(("armor", "mended"), [(0, 30), (9, 30), (11, 29), (40, 0)])
def test_a_blacksmith_mends_three_quarters_of_everyones_armor_after_a_battle(armor, mended):
    view = win(engaged(alter(at("battle", kinds=("guard", "blacksmith")), "Ann", armor=armor)))
    [report], [ann, smith] = view.report.fortunes, view.squad
    assert (report.mended, report.armor_lost, ann.armor) == (mended, 0, armor + mended)
    assert (smith.name, smith.kind, smith.stats, smith.experience) == ("Bob", "blacksmith", None, 0)


@pytest.mark.parametrize("difficulty", ["normal", "hard"])
def test_the_fallen_stay_dead_and_their_gear_goes_to_the_stash(difficulty):
    match = at("battle", difficulty=difficulty, stash=("axe", "sword", "coat"))
    bob = do(match, Wear("Bob", "sword"), Wear("Bob", "coat"), Engage()).squad[1]
    view = win(cast(match, "rat_1", "smite", "Bob"))
    assert [it.name for it in view.squad] == ["Ann"]
    assert view.stash == (SpareGear("axe", 0), SpareGear("sword", 0), SpareGear("coat", 50))
    assert view.report.fortunes[1] == FighterReport(
        before=bob, after=None, fell=True, life_lost=80, armor_lost=50, mended=0, kills=0, experience=0, killer="rat"
    )
    assert (view.summary.fallen, view.phase) == ((Grave(bob, "1b", "rat"),), "report")


@pytest.mark.parametrize(("share", "life"), [(25, 20), (1, 1)])
def test_on_easy_the_fallen_return_wounded_with_their_gear(share, life):
    terms = {"easy": Difficulty(title="Easy", opponent="recruit", fallen_return=share)}
    match = at("battle", difficulty="easy", difficulties=terms, stash=("coat",))
    do(match, Wear("Bob", "coat"), Engage())
    view = win(cast(match, "rat_1", "smite", "Bob"))
    bob, report = view.squad[1], view.report.fortunes[1]
    assert (bob.life, bob.armor, bob.experience, bob.gear) == (life, 0, 10, {"body": "coat"})
    assert (report.fell, report.after, report.life_lost, view.summary.fallen, view.stash) == (True, bob, 80, (), ())


@pytest.mark.parametrize("difficulty", ["normal", "hard"])
def test_a_lost_battle_ends_the_run_and_brings_nothing(difficulty):
    match = in_battle(difficulty=difficulty, fight={"loot": SWORD})
    view = lose(match)
    assert (view.phase, view.result, view.to_act) == ("over", Outcome("red", "elimination"), None)
    assert (view.squad, view.gold, view.stash, view.retries) == ((), 500, (), 0)
    assert (view.report.won, view.report.retry, view.report.gold, view.report.loot) == (False, False, 0, None)
    assert match.events("blue")[-2:] == [BattleEnded(view.report), Ended("red", "elimination")]


def test_on_easy_a_lost_battle_is_fought_again_as_if_it_had_not_been_until_the_retries_run_out():
    match = at("battle", difficulty="easy", potions=("salve",), fight={"loot": SWORD})
    before = match.view("blue")
    for left in 1, 0:
        do(match, Engage(), Drink("salve"))
        view = lose(match)
        assert view.report == Report(stop="1b", won=False, retry=True, rounds=1, gold=0, loot=None, fortunes=(), **RATS)
        assert (view.phase, view.result, view.retries) == ("report", None, left)
        assert replace(do(match, Proceed()), retries=2, summary=before.summary) == before
    view = lose(engaged(match))
    assert (view.result, view.squad, view.retries) == (Outcome("red", "elimination"), (), 0)
    assert (view.summary.battles_lost, view.summary.battles_won, len(view.summary.fallen)) == (3, 0, 2)


def test_a_victory_costs_no_retry():
    view = win(in_battle(difficulty="easy"))
    assert (view.retries, view.report.retry) == (2, False)


@pytest.mark.parametrize(("difficulty", "result"), [("normal", Outcome("red", "limit")), ("easy", None)])
def test_a_drawn_battle_counts_as_lost(monkeypatch, difficulty, result):
    monkeypatch.setattr(sequence, "LAST_ROUND", 1)
    match = engaged(alter(at("battle", kinds=("guard", "blacksmith"), difficulty=difficulty), "Ann", armor=5))
    for side in "blue", "red", "red":
        match.act(side, Skip())
    view = match.view("blue")
    assert (view.result, view.report.won, view.report.retry, view.gold) == (result, False, not result, 500)
    assert (view.squad[0].experience, view.squad[0].armor) == (0, 5)
    assert [(it.mended, it.experience) for it in view.report.fortunes] == ([(0, 0)] if result else [])


def test_a_run_ends_when_no_fighter_is_left_even_after_a_victory():
    match = in_battle(kinds=("archer", "blacksmith"))
    cast(cast(match, "Ann", "call", "a3"), "rat_1", "smite", "Ann")
    view = win(match, by=match.view("all").battle.units[-1].name)
    assert ([it.kind for it in view.squad], view.report.won, view.result.winner) == (["blacksmith"], True, "red")


def test_the_last_victory_wins_the_run_and_the_summary_adds_up_its_battles():
    match = in_battle(growth=replace(LORE.growth, per_kill=0))
    bob = match.view("blue").squad[1]
    win(cast(cast(match, "Bob", "smite", "rat_2"), "rat_1", "smite", "Bob"))
    do(match, Proceed())
    view = win(engaged(go_on(match, gold=7)))
    assert (view.phase, view.result, view.squad[0].kills) == ("over", Outcome("blue", "elimination"), 3)
    assert view.summary == Summary(
        battles_won=2,
        rounds=(2, 2),
        kills=4,
        gold_won=37,
        fallen=(Grave(replace(bob, kills=1), "1b", "rat"),),
        founders=("Ann", "Bob"),
        feats=(Feat("1b", "rats", False), Feat("2b", "rats", False)),
    )
    assert match.events("red")[-1] == Ended("blue", "elimination")


def test_the_last_battle_wins_the_run_even_if_only_a_summoned_unit_is_left():
    match = engaged(at(kinds=("archer",)))
    cast(cast(match, "Ann", "call", "a3"), "rat_1", "smite", "Ann")
    view = win(match, by="hound#1")
    assert (view.squad, view.report.won, view.result) == ((), True, Outcome("blue", "elimination"))


def test_on_easy_the_run_goes_on_after_a_victory_that_only_a_summoned_unit_has_outlived():
    match = in_battle(kinds=("archer",), difficulty="easy")
    cast(cast(match, "Ann", "call", "a3"), "rat_1", "smite", "Ann")
    view = win(match, by="hound#1")
    assert ([it.life for it in view.squad], view.phase, view.result) == ([20], "report", None)
