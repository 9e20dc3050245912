"""A quick battle for two people who pick their squads unseen."""

import pytest

from components.hex_battle.placing import Ready
from components.hex_battle.state import HouseRules
from game.match.match import Match
from systems.hex_battle.opening.drafting import any_squad, check_squad, for_two, secret_battle
from systems.hex_battle.opening.quick_battle import price, quick_battle
from systems.refusal import Refused
from tests.systems.hex_battle.positions import play
from tests.systems.hex_battle.test_quick_battle import BOOK


@pytest.mark.parametrize(
    ("squad", "budget", "why"),
    [
        ((), 200, "from 1 to 6 units; this one has 0"),
        (("nurse",) * 7, 200, "from 1 to 6 units; this one has 7"),
        (("wall", "ghoul"), 200, "unit for hire.*ghoul"),
        (("wall", "witch"), 94, "costs 95, and the budget is 94"),
    ],
)
def test_a_squad_that_breaks_a_rule_is_refused_with_the_reason(squad, budget, why):
    with pytest.raises(Refused, match=why) as refusal:
        check_squad(squad, budget, BOOK)
    assert refusal.value.code == "bad_squad"


@pytest.mark.parametrize(("squad", "budget"), [(("wall",), 30), (("nurse",) * 6, 120)])
def test_a_squad_may_be_of_one_or_of_six_and_spend_the_whole_budget(squad, budget):
    assert check_squad(squad, budget, BOOK) is None


def test_a_squad_picked_for_a_player_follows_the_seed_and_the_budget():
    squads = [any_squad(130, BOOK, seed) for seed in range(8)]
    assert squads == [any_squad(130, BOOK, seed) for seed in range(8)]
    assert len(set(squads)) > 1
    assert all(110 < price(it, BOOK) <= 130 for it in squads)


def test_each_side_places_its_own_squad_on_its_own_two_ranks_and_sees_the_other_only_then():
    scenario = secret_battle({"blue": ("wall",), "red": ("knife", "witch")}, BOOK, seed=3)
    ranks = {side: {cell[1:] for cell in cells} for side, cells in scenario.placing.items()}
    assert (ranks, scenario.rules.ties) == ({"blue": {"1", "2"}, "red": {"11", "12"}}, "alternate")
    match = Match.new("hex", scenario, {"blue": "human", "red": "human"}, content=BOOK)

    def seen():
        return [sorted(it.profile.kind for it in match.view(side).units) for side in ("blue", "red")]

    play(match, Ready())
    assert seen() == [["wall"], ["knife", "witch"]]
    play(match, Ready())
    assert seen() == [["knife", "wall", "witch"]] * 2


def test_two_people_take_turns_at_winning_ties():
    alone = quick_battle(("wall",), ("knife",), BOOK, seed=0)
    assert (alone.rules, for_two(alone).rules) == (
        HouseRules(advanced=True),
        HouseRules(advanced=True, ties="alternate"),
    )
    assert for_two(alone).units == alone.units
