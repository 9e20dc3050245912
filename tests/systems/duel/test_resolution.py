import pytest

from components.duel.pieces import Node
from systems.refusal import Refused
from tests.systems.duel.positions import army, duel, orders, turn


@pytest.mark.parametrize(
    ("blue", "red", "blue_orders", "red_orders", "after"),
    [
        pytest.param("Le3", "Le7", "e3-e5", "e7-e5", ("Le4", "Le6"), id="two bound for one cell both halt"),
        pytest.param("Le4", "Le5", "e4-e5", "e5-e4", ("Le4", "Le5"), id="nobody trades cells"),
        pytest.param("Le3 We4", "", "e3-e4 e4-e5", "", ("Le4 We5", ""), id="a friend is followed"),
        pytest.param("Le3 Ve4", "", "e3-e5", "", ("Le3 Ve4", ""), id="a bracing friend blocks"),
        pytest.param("Le3", "Ve4", "e3-e5", "", ("Le5", "Ve4"), id="an enemy's brace is passed"),
        pytest.param("Le3", "We4", "e3-e5", "", ("Le3", "We4"), id="a warden is not"),
        pytest.param("Le3", "Ve4 We5", "e3-e5", "", ("Le3", "Ve4 We5"), id="a halted passer falls back"),
        pytest.param("Ld5", "Ve7", "d5xe6", "e7-e4", ("Ld5", ""), id="a strike catches who passes"),
        pytest.param("Vd5", "Le5", "d5xe5", "e5-e7", ("Vd5", ""), id="nobody flees and no counter saves"),
        pytest.param("Ld5", "Le5", "d5xe5", "", ("", "Le5"), id="a brace repels"),
        pytest.param("Ld5", "Ve5", "d5xe5", "", ("Ld5", ""), id="a counter breaks a brace"),
        pytest.param("Ld5", "Le5", "d5xe5", "e5xf6", ("", ""), id="equal strikers both die"),
        pytest.param("Ld5", "We5", "d5xe5", "e5xf6", ("", "We5"), id="the counter wins between strikers"),
        pytest.param("Sd5", "Le5", "d5xe5", "e5-e6", ("", "Le6"), id="a scout loses every exchange"),
        pytest.param("Ld5 We5", "", "d5xe5", "", ("Ld5 We5", ""), id="a strike spares friends"),
    ],
)
def test_a_turn(blue, red, blue_orders, red_orders, after):
    match = turn(duel(blue, red), blue_orders, red_orders)
    recruits = {"blue": "Ve1", "red": "Ve9"}
    assert tuple(" ".join(army(match, side).replace(new, "").split()) for side, new in recruits.items()) == after


def node(match, cell):
    return next(it for it in match.view("blue").nodes if it.at == cell)


def test_only_a_brace_claims_a_node_and_one_left_alone_rots_in_the_fifth_turn():
    match = turn(duel("Le4"), "e4-e5")
    assert node(match, "e5").owner is None
    assert node(turn(match), "e5") == Node("e5", "blue", 4)
    assert node(turn(match, times=2), "c4") == Node("c4", "blue", 0)
    assert node(turn(match), "c4") == Node("c4")


def test_three_nodes_held_for_four_turns_win():
    match = turn(duel("Le5"), times=3)
    assert match.result is None
    assert (turn(match).result.winner, match.result.reason) == ("blue", "nodes")


def test_a_command_dies_only_when_it_advances():
    assert turn(duel("Ce4", "Le5"), "", "e5xe4").result is None
    assert turn(duel("Ce4", "Le5"), "e4-e3", "e5xe4").result.winner == "red"


def test_an_army_that_outgrows_its_nodes_starves_scout_first():
    match = turn(duel("Wa2 Lb2 Sc2 Ld2 Ve2 Vf2"), times=5)
    assert army(match, "blue") == "Lb2 Ld2 Ve2 Vf2 Wa2"
    assert army(turn(match), "blue") == "Ld2 Ve2 Vf2 Wa2"


def test_supply_buys_the_chosen_recruit_at_mirrored_gates():
    match = duel("We1", "We9")
    for side in "blue", "red":
        match.act(side, orders("", "scout"))
    assert (army(match, "blue"), army(match, "red")) == ("Sd1 We1", "Sf9 We9")


def test_a_ridge_blocks_sight_and_a_ghost_stays_where_the_enemy_was_last_seen():
    assert army(duel("Sd2", "Ld5 Lf4"), "red", "blue") == "Lf4"
    ghosts = turn(duel("We3", "Le5"), "", "e5-e7").view("blue").ghosts
    assert [(ghost.kind, ghost.at, ghost.turn) for ghost in ghosts] == [("lancer", "e5", 0)]


@pytest.mark.parametrize("text", ["e4-f5", "a1xa2", "e4xe6", "e4-e5 e4xe5", "h8-h7"])
def test_an_illegal_order_refuses_the_whole_action(text):
    match = duel("Ve4", "Lh8")
    with pytest.raises(Refused):
        match.act("blue", orders(text))
    assert match.to_act == ("blue", "red")
