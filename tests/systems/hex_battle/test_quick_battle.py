"""The quick battle: picking a squad and setting it out."""

import pytest
from msgspec.structs import replace

from components.hex_battle.scenario import Fighter
from components.hex_battle.state import HouseRules
from game.match.match import Match
from systems.hex_battle.opening.quick_battle import (
    BUDGETS,
    can_add,
    drafted,
    for_hire,
    mirror,
    pick_squad,
    price,
    quick_battle,
)
from tests.systems.hex_battle.positions import CONTENT, kind

KINDS = (
    kind("wall", role="tank", cost=30),
    kind("ghoul", faction="blight", cost=5),
    kind("brute", role="bruiser", cost=45, style="ranged"),
    kind("scout", role="skirmisher", cost=25, style="hybrid"),
    kind("knife", role="assassin", cost=35),
    kind("nurse", role="support", cost=20, style="ranged"),
    kind("witch", role="specialist", cost=65, style="ranged"),
)
BOOK = replace(CONTENT, units={it.id: it for it in KINDS})
HIRED = [it for it in KINDS if it.id != "ghoul"]


def test_the_budgets_on_offer():
    assert BUDGETS == (130, 200, 300)


def test_only_the_company_is_for_hire():
    assert for_hire(BOOK) == HIRED


def test_a_squad_costs_what_its_units_do():
    assert [price(squad, BOOK) for squad in ((), ("wall", "witch", "wall"))] == [0, 125]


@pytest.mark.parametrize(("nurses", "budget", "able"), [(2, 70, True), (2, 69, False), (5, 999, True), (6, 999, False)])
def test_a_unit_can_be_added_within_the_budget_up_to_six(nurses, budget, able):
    assert can_add(BOOK.units["wall"], ["nurse"] * nurses, budget, BOOK) is able


@pytest.mark.parametrize("seed", range(3))
def test_a_picked_squad_starts_with_someone_to_hold_the_front_and_mixes_the_roles(seed):
    squad = pick_squad(HIRED, 999, seed)
    assert squad[0] in ("wall", "brute")
    assert sorted(squad) == ["brute", "knife", "nurse", "scout", "wall", "witch"]


@pytest.mark.parametrize(("budget", "count"), [(19, 0), (20, 1), (59, 2), (60, 3), (999, 6)])
def test_with_no_choice_of_roles_it_takes_what_it_can_pay_for(budget, count):
    assert pick_squad([BOOK.units["nurse"]], budget, 0) == ("nurse",) * count


@pytest.mark.parametrize(
    ("budget", "seed", "squad"),
    [
        (130, 0, "brute wall nurse knife"),
        (200, 1, "brute knife wall witch scout"),
        (170, 4, "brute witch scout knife"),  # the last of its twelve drafts is the dearest
        (170, 24, "brute witch scout wall"),  # a thirteenth would be dearer
    ],
)
def test_a_seed_fixes_the_squad(budget, seed, squad):
    assert pick_squad(HIRED, budget, seed) == tuple(squad.split())


@pytest.mark.parametrize(
    ("squad", "blue", "red"),
    [
        (["wall", "brute"] * 3, "f2 e2 g2 d2 h2 c2", "f11 g11 e11 h11 d11 i11"),
        (["nurse", "witch"] * 3, "f1 e1 g1 d1 h1 c1", "f12 g12 e12 h12 d12 i12"),
        (["scout", "nurse", "knife", "wall"], "e2 f1 g2 f2", "g11 f12 e11 f11"),
    ],
)
def test_the_front_stands_in_the_middle_archers_behind_and_the_rest_on_the_flanks(squad, blue, red):
    assert [it.at for it in quick_battle(squad, squad, BOOK, 0).units] == f"{blue} {red}".split()


def test_each_side_gets_its_own_squad_and_the_advanced_rules():
    scenario = quick_battle(["nurse", "wall"], ["knife"], BOOK, 0)
    assert (scenario.mode, scenario.size, scenario.mission.goal) == ("hex", (11, 12), "destroy")
    assert scenario.rules == HouseRules(advanced=True)
    assert scenario.units == (
        Fighter("blue_1", "blue", "f1", "nurse"),
        Fighter("blue_2", "blue", "f2", "wall"),
        Fighter("red_1", "red", "f11", "knife"),
    )
    assert Match.new("hex", scenario, content=BOOK).to_act == ("blue",)


def test_two_players_take_turns_at_winning_ties():
    assert quick_battle(["wall"], ["wall"], BOOK, 0, two_players=True).rules.ties == "alternate"


def squads(scenario):
    return [[it.kind for it in scenario.units if it.side == side] for side in ("blue", "red")]


def test_a_drafted_battle_picks_each_squad_apart_and_blue_wins_its_ties():
    battles = [drafted(BOOK, seed) for seed in range(5)]
    assert any(blue != red for blue, red in map(squads, battles))
    assert all(price(squad, BOOK) <= 200 for battle in battles for squad in squads(battle))
    assert (battles[0], battles[0].rules.ties) == (drafted(BOOK, 0), "blue")


def test_a_mirror_gives_both_sides_one_squad_under_the_rules_for_two():
    battle = mirror(BOOK, 3, budget=130)
    blue, red = squads(battle)
    assert (blue, battle.rules.ties) == (red, "alternate")
    assert 100 < price(blue, BOOK) <= 130
