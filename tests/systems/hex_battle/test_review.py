"""The judge of a Hex Battle weighs a turn by what its side could know, and tells who is likely to win."""

import pytest

from components.hex_battle.actions import Attack, Cast, Defend, Move, Skip, Wait
from components.hex_battle.bosses import Minion, SecondPhase
from components.hex_battle.content import Stealth
from components.hex_battle.missions import Mission
from components.review import Turn
from game.match.replay import Replay
from game.review.subjects import subject_of
from game.review.transcript import battles, turns
from systems.grids.cells import all_cells
from systems.hex_battle.review.candidates import candidates
from systems.hex_battle.review.judge import HexJudge
from systems.opponent import Budget
from tests.systems.hex_battle.faults import FAR, STAY, hit, walk
from tests.systems.hex_battle.positions import ability, battle, blue, both_seats, hurt, lives, play, red, unit

JUDGE = HexJudge()


def weighed(match, line, positions=600):
    side = match.to_act[0]
    return JUDGE.weigh(Turn(match.view(side), match.events(side), line), Budget(positions))


def first_verdict(match, side="blue"):
    replay, subject = Replay(match, side), subject_of("hex")
    return JUDGE.weigh(next(turns(replay, subject, battles(replay, subject)[0])).turn, Budget(600))


def chance(match, viewer="all"):
    return JUDGE.chance(match.view(viewer), match.events(viewer))


def test_a_turn_is_one_activation_and_the_placing_is_none():
    match = battle(blue("e5"), FAR)
    assert JUDGE.turn_of(match.view("blue")) == (1, "e5", False)
    assert JUDGE.turn_of(play(match, Wait(), Skip(), Move("d5")).view("red")) == (1, "e5", True)
    assert JUDGE.turn_of(battle(blue("e5"), FAR, placing={"blue": ("e5", "d5")}).view("blue")) is None


@both_seats
def test_a_plain_blunder_costs_much_and_the_best_turn_nothing(own, foe):
    match = battle(own("e5", life=100), foe("f5", **hurt(50), damage=120), foe("k9", life=60, damage=20))
    blunder = weighed(match, (Skip(),))
    assert blunder.loss > 0.5
    assert blunder.better[0].to == "f5"
    assert weighed(match, blunder.better).loss == 0


def test_the_verdict_is_the_same_whatever_the_dice_did():
    verdicts = {}
    for seed in range(12):
        units = blue("e5"), red("f5", **hurt(40), damage=90), red("d5", passives=("evasion",)), blue("e7")
        match = play(battle(*units, seed=seed), *hit("d5"))
        verdicts[lives(match)["d5"]] = first_verdict(match)
    assert verdicts.keys() == {150, 200}
    assert verdicts[150] == verdicts[200]
    assert verdicts[150].loss > 0


def test_the_verdict_is_the_same_wherever_a_hidden_enemy_stands():
    def verdict(lair):
        match = battle(red("h5", ability(Stealth())), blue("e5"), red("e8"), blue("e2"))
        play(match, Cast(1), Move(lair), *walk("g5"))
        return unit(match, "e5").at, first_verdict(match)

    (stopped, one), (arrived, other) = verdict("f5"), verdict("k5")
    assert (stopped, arrived) == ("e5", "g5")
    assert one == other


def test_an_enemy_in_hiding_still_counts():
    match = battle(red("h5", ability(Stealth())), blue("e5"), red("h7"))
    assert chance(play(match, Cast(1), Defend()), "blue") < 0.2


@pytest.mark.parametrize("line", [(), (Move("d5"),), (Move("f5"), Attack("a1")), (Cast(3, "f5"),)])
def test_a_turn_that_was_cut_short_or_answered_later_news_is_not_blamed(line):
    assert weighed(battle(blue("e5"), red("f5", **hurt(50))), line).loss == 0


@both_seats
def test_the_chance_goes_with_the_odds_in_any_view(own, foe):
    match = battle(own("e5"), own("e6"), foe("h5"))
    (found,) = {chance(match, viewer) for viewer in ("all", "blue", "red")}
    assert found > 0.85 if own is blue else found < 0.15


def test_the_chance_heeds_deadlines_and_reinforcements():
    few = blue("a1"), red("k9"), red("k8")
    assert chance(battle(*few)) < 0.15
    assert chance(battle(*few, mission=Mission("hold_out", rounds=2))) > 0.7
    assert chance(battle(*few, mission=Mission("break_out", cells=("c1",)))) > 0.7
    assert chance(battle(*few, *(blue(at, arrives=2) for at in ("a2", "a3", "a4")))) > 0.7


def test_no_strength_makes_up_for_time_that_has_run_out():
    many = *(blue(at) for at in ("a1", "a2", "a3", "a4")), red("k9", life=20)
    assert chance(battle(*many, mission=Mission("break_out", cells=("k1",), rounds=1))) < 0.15
    assert chance(battle(*many, mission=Mission("break_out", cells=("k1",), rounds=9))) > 0.85


def test_a_unit_that_did_nothing_is_told_what_to_do_and_not_to_wait():
    match = battle(blue("e5"), red("g5", **hurt(30)), red("k9", speed=1))
    view = match.view("blue")
    rivals = [(Wait(),) in candidates(view, (), line, Budget(600)) for line in ((Skip(),), walk("c5"))]
    assert rivals == [False, True]


def test_the_chance_heeds_the_minions_that_a_boss_will_call():
    def against(*calls):
        return chance(
            battle(blue("e5"), blue("e6"), red("k5", life=400, second_phase=SecondPhase(title="Rage", calls=calls)))
        )

    assert against(*(Minion("hound", at) for at in ("k1", "k2", "k9"))) < 0.2 < 0.7 < against()


def test_a_crowded_field_keeps_to_the_budget_and_a_cancelled_one_is_left_at_once():
    cells = all_cells(20, 20)
    match = battle(*map(blue, cells[:50]), *map(red, cells[-50:]), size=(20, 20))
    turn = Turn(match.view("blue"), (), STAY)
    JUDGE.weigh(turn, budget := Budget(600))
    assert -400 < budget.positions < 600
    JUDGE.weigh(turn, budget := Budget(10**6, cancelled=True))
    assert budget.positions > 10**6 - 400
