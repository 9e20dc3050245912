"""Traits that work together, and the AIs among all of them at once."""

import random

import pytest

from components.core import SIDES
from components.hex_battle.actions import Attack, Cast, Defend, Move, Skip, Wait
from components.hex_battle.bosses import SecondPhase
from components.hex_battle.content import Harm
from components.hex_battle.events import Died, TurnLost
from components.hex_battle.scenario import Fighter, HexScenario
from components.hex_battle.state import HouseRules, Status
from game.content.campaign import stock_content
from game.match.match import Match
from systems.grids.cells import all_cells
from systems.hex_battle.foresight.threats import ThreatMap
from tests.systems.hex_battle.positions import ability, blue, drawn, hurt, lives, play, red, told, unit
from tests.systems.hex_battle.traited import borne, under

FAR = red("k9")


def test_a_run_throws_back_stuns_and_opens_the_target_to_a_friend():
    match = under("battering stunning_push cruelty", blue("a1"), blue("f1"), red("d1"))
    assert lives(play(match, Attack("d1", via="c1"), Attack("e1")))["d1"] == 200 - 50 - 60
    assert told(match, Defend(), only=TurnLost) == [TurnLost("d1", "stunned")]


def test_one_who_waits_strikes_first_throws_back_and_stuns_so_that_the_attacker_cannot_walk_off():
    match = play(under("watchful first_strike repel stunning_push", blue("b1"), red("c1")), Wait(), Attack("b1"))
    assert (lives(match), unit(match, "c1").at) == ({"b1": 165, "c1": 135}, "d1")
    assert (match.view("all").active, set(borne(match, "c1"))) == ("b1", {"exposed", "stunned"})


def test_a_killer_steps_into_the_pyre_and_is_healed_and_shielded_by_it():
    match = under("pyre fire_fed momentum warding", blue("a1", **hurt(100)), FAR, red("c1", life=5))
    play(match, Attack("c1", via="b1"), Move("c1"), Skip())
    assert (lives(match)["a1"], borne(match, "a1")) == (120, {"shielded": (10, 2)})


def test_a_plague_runs_down_a_line_and_feeds_whoever_began_it():
    line = [red(cell, life=5) for cell in ("b1", "d1", "f1")]
    match = under("contagion feast", blue("a1", **hurt(100)), *line, FAR)
    assert [it.unit for it in told(match, Attack("b1"), Defend(), only=Died)] == ["b1", "d1", "f1"]
    assert lives(match) == {"a1": 136, "k9": 200}


def test_a_cull_is_a_kill_but_does_not_undo_a_cheated_death():
    assert "bone_hound#1" in lives(play(under("cull grave_call", blue("a1"), red("b1", life=60), FAR), Attack("b1")))
    assert lives(play(under("cull", blue("a1"), red("b1", life=5), theirs="undying"), Attack("b1")))["b1"] == 1


def test_one_corpse_makes_one_hound():
    match = play(under("grave_call", blue("a1"), red("b1", life=5), theirs="restless"), Attack("b1"))
    assert [it.side for it in match.view("all").units] == ["blue", "red"]


def test_a_second_phase_keeps_the_sides_passives_but_brings_no_fresh_count():
    boss = red("a2", second_phase=SecondPhase(title="Wrath", at_life=90))
    match = under("", blue("a1", ability(Harm(100), radius=1)), red("b1", life=5), boss, theirs="undying venom")
    assert unit(play(match, Cast(1)), "a2").profile.traits == {"undying": 0, "venom": 6}


def test_two_who_return_fire_answer_once():
    match = under("return_fire", blue("a1", style="ranged"), red("c1", style="ranged"), theirs="return_fire")
    assert lives(play(match, Attack("c1"))) == {"a1": 170, "c1": 140}


def test_a_hidden_poisoner_is_not_given_away_by_its_kill():
    dying = red("k9", life=5, statuses=[Status("poisoned", 1, 9, "a1")])
    match = under("contagion pyre feast", blue("a1", **hurt(99), statuses=[Status("hidden", 9)]), dying, red("j9"))
    play(match, Skip())
    seen = match.view("red")
    assert [it.source for it in (*seen.patches, *unit(match, "j9", "red").statuses)] == [None, None]


def test_the_threats_count_on_cheating_death_only_once():
    def danger(*foes):
        return ThreatMap(under("undying", blue("a1", life=40), *foes).view("blue"), "blue").peril("a1", "a1").danger

    assert (danger(red("b1")), danger(red("b1"), red("a2"))) == ("heavy", "outnumbered")


def test_the_threats_see_a_blast_that_spends_the_cheat_on_another_first():
    blast = ability(Harm(100), target="area", range=9, radius=1)
    match = under("undying", blue("g5", life=20), blue("e5", life=20), red("a1", blast, speed=1))
    known = ThreatMap(match.view("blue"), "blue")
    assert [known.peril(it, it).danger for it in ("e5", "g5")] == ["deadly", "heavy"]


@pytest.mark.parametrize("fire", ["f5", "e4", "e6"])
def test_the_threats_see_from_which_side_a_run_would_throw_a_unit_into_fire(fire):
    match = under("", blue("e5"), red("b5", speed=4), theirs="battering", terrain=drawn(fire=fire))
    assert ThreatMap(match.view("blue"), "blue").at("e5", "e5")[0].toll.life == 50 + 20


@pytest.mark.parametrize("level", ["recruit", "veteran", "expert", pytest.param("master", marks=pytest.mark.sweep)])
def test_an_ai_plays_to_the_end_whatever_the_sides_have(level):
    lore, catalogue, chance = stock_content().lore, stock_content().catalogue, random.Random(level)
    kinds = [it.id for it in catalogue.units.values() if it.faction == "company"]
    cells = chance.sample(all_cells(7, 6), 6)
    units = tuple(Fighter(it, ("blue", "red")[n % 2], it, chance.choice(kinds)) for n, it in enumerate(cells))
    boosts = [*lore.relics.values(), *(it.foes for it in lore.omens.values())]
    drawn = [tuple(name for it in boosts if chance.random() < 0.6 for name in it.passives) for _ in SIDES]
    shared = dict(zip(SIDES, drawn, strict=True))
    scenario = HexScenario(units=units, size=(7, 6), rules=HouseRules(advanced=True), side_passives=shared)
    match = Match.new("hex", scenario, dict.fromkeys(("blue", "red"), level), content=catalogue)
    match.play_ais()
    assert match.result.winner
