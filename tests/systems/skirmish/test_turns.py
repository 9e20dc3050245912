import esper
import pytest

from components.core import Acted, Outcome
from components.skirmish.messages import Attack, EndTurn, Move, TurnBegan
from components.skirmish.state import EndTurnIntent, Turn
from systems.refusal import Refused
from systems.skirmish.combat import entity_at
from systems.skirmish.turns import Turns
from systems.state import GAME, game
from tests.systems.skirmish.positions import match, pass_rounds, world

DRAW = Outcome(None, "limit")


def test_the_processor_passes_play_and_rests_the_units_only_when_asked():
    battle = world("a1", "h8")
    esper.add_component(entity_at("a1"), Acted())
    Turns().process()
    assert (game(Turn).side, len(esper.get_component(Acted))) == ("blue", 1)

    esper.add_component(GAME, EndTurnIntent())
    Turns().process()

    assert (battle.to_act(), esper.get_component(Acted), esper.get_component(EndTurnIntent)) == (("red",), [], [])


def test_the_round_goes_up_after_reds_turn():
    battle = match("a1", "h8")
    pass_rounds(battle, 1)
    assert battle.events("blue") == [TurnBegan("red", 1), TurnBegan("blue", 2)]


def test_a_turn_does_not_end_by_itself():
    battle = match("a1", "h8")
    battle.act("blue", Move("a1", "a2"))
    assert battle.seat("blue").legal() == [EndTurn()]
    with pytest.raises(Refused, match="red is not to act"):
        battle.act("red", Move("h8", "h7"))


def test_twenty_rounds_without_a_hit_are_a_draw():
    battle = match("a1", "h8")
    pass_rounds(battle, 19)
    assert (battle.result, battle.view("blue").draw_in) == (None, 1)
    pass_rounds(battle, 1)
    assert (battle.result, battle.view("blue").round) == (DRAW, 20)


def test_a_hit_starts_the_twenty_rounds_again():
    battle = match("d4", "d5")
    pass_rounds(battle, 19)
    battle.act("blue", Attack("d4", "d5"))
    pass_rounds(battle, 20)
    assert battle.result is None
    pass_rounds(battle, 1)
    assert battle.result == DRAW


@pytest.mark.parametrize(("blue", "result"), [("human", None), ("random", DRAW)])
def test_against_classic_only_an_ai_runs_out_of_rounds(blue, result):
    battle = world("a1", "h8", {"blue": blue, "red": "classic"})
    pass_rounds(battle, 199)
    assert battle.outcome is None
    pass_rounds(battle, 1)
    assert battle.outcome == result


def test_a_puzzle_is_lost_when_blue_ends_its_last_turn():
    battle = match("a1", "h8", win_within=2)
    pass_rounds(battle, 1)
    battle.act("blue", EndTurn())
    assert battle.result == Outcome("red", "limit")
