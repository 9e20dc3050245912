"""The quick battle: picking a squad, and the field that a seed lays out."""

import pytest
from msgspec.structs import replace

from components.hex_battle.scenario import Fighter
from game.match.match import Match
from systems.grids.hexes import distance
from systems.hex_battle.quick_battle import BUDGETS, can_add, for_hire, pick_squad, price, quick_battle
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
    ("squad", "files", "ranks"),
    [
        (["wall", "brute"] * 3, "fegdhc", (3, 7)),
        (["scout", "knife"] * 3, "hcibgd", (2, 8)),
        (["nurse", "witch"] * 3, "fegdhc", (1, 9)),
    ],
)
def test_the_front_stands_ahead_archers_behind_and_the_rest_on_the_flanks(squad, files, ranks):
    cells = [it.at for it in quick_battle(squad, squad, BOOK, 0).units]
    assert cells == [f"{file}{rank}" for rank in ranks for file in files]


def test_each_side_gets_its_own_squad_on_a_field_that_can_be_played():
    scenario = quick_battle(["nurse", "wall"], ["knife"], BOOK, 0)
    assert (scenario.mode, scenario.size) == ("hex", (11, 9))
    assert scenario.units == (
        Fighter("blue_1", "blue", "f1", "nurse"),
        Fighter("blue_2", "blue", "f3", "wall"),
        Fighter("red_1", "red", "h8", "knife"),
    )
    assert Match.new("hex", scenario, content=BOOK).to_act == ("blue",)


def obstacles(seed):
    return quick_battle(["wall"], ["wall"], BOOK, seed).obstacles


def test_obstacles_lie_mirrored_between_the_squads_and_never_touch():
    for cells in map(obstacles, range(40)):
        assert {cell[1] for cell in cells} <= {"4", "5", "6"}
        assert {f"{cell[0]}{10 - int(cell[1])}" for cell in cells} == set(cells)
        assert all(distance(cell, other) > 1 for index, cell in enumerate(cells) for other in cells[:index])


@pytest.mark.parametrize(
    ("seed", "cells"), [(0, "a4 a6 j5 h5"), (1, "c5 k5 h4 h6"), (2, "a4 a6 c4 c6 f5"), (3, "b5 g5")]
)
def test_a_seed_fixes_the_obstacles(seed, cells):
    assert obstacles(seed) == tuple(cells.split())
