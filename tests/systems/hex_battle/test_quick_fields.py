"""The stock fields of quick battles."""

from itertools import product

import pytest
from msgspec.structs import replace

from components.core import SIDES, Dice
from game.content.hex_battle import stock_catalogue
from systems.grids.cells import all_cells
from systems.grids.hexes import distance, neighbours
from systems.hex_battle.opening.quick_battle import quick_battle
from systems.hex_battle.opening.quick_fields import rows_of, starting_hexes
from systems.hex_battle.opening.set_up_ground import terrain_of

STOCK = stock_catalogue()
CELLS = all_cells(11, 12)
each_plan = pytest.mark.parametrize("plan", STOCK.fields.values(), ids=STOCK.fields)


def battle(seed=0):
    return quick_battle(["thresher"], ["thresher"], STOCK, seed)


def terrain(plan, seed=0):
    return terrain_of(replace(battle(), terrain=rows_of(plan, Dice(seed))), STOCK)


def test_each_side_may_start_on_its_two_home_ranks_nine_hexes_from_the_enemys():
    blue, red = (starting_hexes(battle(), side) for side in SIDES)
    assert (set(blue), set(red)) == (set(CELLS[:22]), set(CELLS[-22:]))
    assert min(distance(*pair) for pair in product(blue, red)) == 9


def test_turning_the_board_round_keeps_every_distance():
    turned = dict(zip(CELLS, reversed(CELLS), strict=True))
    assert all(distance(a, b) == distance(turned[a], turned[b]) for a, b in product(CELLS, CELLS[::7]))


@each_plan
def test_a_field_is_the_same_from_both_ends_and_leaves_the_home_ranks_open(plan):
    for seed in range(3):
        letters = "".join(terrain(plan, seed).rows)
        assert letters == letters[::-1]
        assert letters.startswith("." * 22)


@each_plan
def test_even_the_worst_luck_walls_nobody_in_and_forces_nobody_through_fire(plan):
    for letter in set(plan.chance):
        ground = terrain(replace(plan, chance=letter))
        safe, found = set(CELLS) - ground.closed - set(ground.hazards), ["a1"]
        for cell in found:
            found += [it for it in neighbours(cell, 11, 12) if it in safe and it not in found]
        assert set(found) == safe


@each_plan
def test_cover_and_high_ground_lie_where_the_armies_meet(plan):
    middle = [it.id for cell, it in terrain(replace(plan, chance=".")).tiles.items() if 5 <= int(cell[1:]) <= 8]
    assert middle.count("cover") >= 4
    assert middle.count("high") >= 4


def test_seeds_bring_every_family_and_look_and_seldom_the_same_field():
    battles = [battle(seed) for seed in range(60)]
    assert {it.title for it in battles} == {plan.title for plan in STOCK.fields.values()}
    assert len({it.ground for it in battles}) == 5
    assert len({it.terrain for it in battles}) > 55
    assert battle(7) == battles[7]
