"""Each stock puzzle is proved by searching every line of play, on the real rules and against the real `classic`."""

import pytest

from components.skirmish.messages import Attack, EndTurn, Move
from game.match.library import STOCK_FOLDER, load_scenario
from game.match.match import Match
from systems.skirmish.board import DAMAGE

PATHS = sorted((STOCK_FOLDER / "skirmish").glob("*.toml"))
SOLUTIONS = {
    "1-no-blow-wasted": "b6xc6 c5xd5 d4xe4",
    "2-let-them-come": "e3-d4 e2-e4 / d4xd5 e4xe5",
    "3-dead-mans-place": "d5xc5 d4-c4 f2xf3 / d5xc5 c4xc5 f2xf3",
    "4-the-gate": "f6-e6 d3-d5 / e6xd6 d5xd6 / e6xd6 d5xd6",
    "5-stay-your-hand": "f5-f6 b3xb4 / f6xf5 b3xb4 / f6xe6 b3xb4",
    "6-the-ambush": "c4-c5 c2-c4 d2-c2 / c5xc6 c2xc3 c4xc3 / c5xc6 c2xc3 c4xc3",
    "7-give-ground": "e2-e3 d3-d2 / e3xd3 d2xd3 / e3-e5 d2xd3 / e5xd5 d2xd3",
    "8-not-a-scratch": "f3-e2 d2-d1 / e2xd2 d1xd2 / e2xd2 d1xd2 / e2-e4 d1-d3 / e4xd4 d3xd4",
}


def action_from(word):
    return EndTurn() if word == "/" else {"-": Move, "x": Attack}[word[2]](word[:2], word[3:])


def blows_to_spare(view, last_round):
    """How many of blue's remaining actions need not be attacks."""
    blue = [unit for unit in view.units if unit.side == "blue"]
    actions = sum(not unit.acted for unit in blue) + len(blue) * (last_round - view.round)
    return actions - sum(unit.hp for unit in view.units if unit.side == "red") // DAMAGE


def winning_line(match, last_round, seen):
    """Blue's actions that win by the end of `last_round`, or `None` if there are none."""
    view = match.view("blue")
    if view.result:
        return [] if view.result.winner == "blue" else None
    spare = blows_to_spare(view, last_round)
    if view.round > last_round or spare < 0 or view in seen:
        return None
    seen.add(view)
    for action in match.seat("blue").legal():
        if spare or isinstance(action, Attack | EndTurn):
            branch = match.fork(len(match.history.steps) - 1)
            branch.act("blue", action)
            branch.play_ais()
            if (rest := winning_line(branch, last_round, seen)) is not None:
                return [action, *rest]
    return None


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_a_puzzle_can_be_won_in_its_rounds_and_no_sooner(path):
    scenario = load_scenario(path).scenario
    match = Match.new("skirmish", scenario)
    assert winning_line(match, scenario.win_within - 1, set()) is None
    for word in SOLUTIONS[path.stem].split():
        match.act("blue", action_from(word))
        match.play_ais()
    assert (match.result.winner, match.view("blue").round) == ("blue", scenario.win_within)


@pytest.mark.parametrize("path", PATHS[:5], ids=lambda path: path.stem)
def test_the_search_finds_a_win_where_there_is_one(path):
    scenario = load_scenario(path).scenario
    assert winning_line(Match.new("skirmish", scenario), scenario.win_within, set())


def test_the_puzzles_grow_longer():
    rounds = [load_scenario(path).scenario.win_within for path in PATHS]
    assert len(rounds) >= 6
    assert rounds == sorted(rounds)
