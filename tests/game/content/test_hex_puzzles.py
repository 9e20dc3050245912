"""Each stock hex puzzle is proved: by the solver, and in a real match against every reply of red."""

import pytest
from msgspec.structs import replace

from components.hex_battle.actions import Wait
from components.hex_battle.content import Inflict
from game.content.hex_battle import all_stock
from game.match.library import STOCK_FOLDER, load_library, load_scenario
from game.match.match import Match
from systems.hex_battle.field import Field
from systems.hex_battle.puzzles.position import Position
from systems.hex_battle.puzzles.solver import Solver, is_lost
from systems.hex_battle.statuses import DEFENDING, block_chance, evade_chance
from systems.opponent import Budget

PATHS = sorted((STOCK_FOLDER / "hex" / "puzzles").glob("*.toml"))
FIRST_ACTIONS = {
    "01-under-the-mail": "move c3, move c4",
    "02-room-for-one": "attack b4",
    "03-to-each-his-grave": "attack e5",
    "04-one-grave-for-two": "attack e3",
    "05-the-witchs-due": "move b4, move c3, move d3",
    "06-out-of-the-thicket": "move f3, move f4",
    "07-the-wake-cup": "move d3",
    "08-a-rough-kindness": "move g3",
    "09-two-deaths-one-pilgrim": "ability f3, move c2",
    "10-the-last-shall-be-first": "wait",
    "11-the-rat-kings-supper": "attack f1, move d2",
    "12-the-last-bell": "wait",
    "13-the-last-word": "wait",
}
"""All that win."""


@pytest.fixture(params=PATHS, ids=lambda path: path.stem)
def path(request):
    return request.param


@pytest.fixture
def scenario(path):
    return load_scenario(path).scenario


def in_words(action):
    return f"{action.__struct_config__.tag} {getattr(action, 'to', '')}".strip()


def wins_against_every_reply(match, solver):
    if match.result:
        return match.result.winner == "blue"
    [side] = match.to_act
    actions = match.seat(side).legal() if side == "red" else [solver.best(Position.of(match.view(side)))]
    for action in actions:
        branch = match.fork(len(match.history.steps) - 1)
        branch.act(side, action)
        if not wins_against_every_reply(branch, solver):
            return False
    return True


@pytest.mark.sweep
def test_few_first_actions_win_and_the_solution_holds_in_a_real_match(path, scenario, monkeypatch):
    chances = set()
    monkeypatch.setattr(Field, "happens", lambda field, percent: chances.add(percent))
    match, solver = Match.new("hex", scenario), Solver(Budget(60_000))
    start = Position.of(match.view("blue"))
    winning = sorted(in_words(it) for it in match.seat("blue").legal() if solver.serves(start, it))
    assert ", ".join(winning) == FIRST_ACTIONS[path.stem]
    assert wins_against_every_reply(match, solver)
    assert chances == {0}


def test_no_line_of_play_can_roll_a_die(scenario):
    """The only dice are a block and an evasion. Nobody has a chance of either, can gain one, or can join with one."""
    view = Match.new("hex", scenario).view("blue")
    assert not (view.reserves or view.arrivals or view.bosses)
    sources = [it.item for it in view.potions]
    for unit in view.units:
        assert block_chance(replace(unit, statuses=(DEFENDING,)), view.rules) == evade_chance(unit) == 0
        sources += unit.profile.abilities.values()
    assert "evasive" not in [it.status for source in sources for it in source.effects if isinstance(it, Inflict)]


@pytest.mark.sweep
@pytest.mark.parametrize(("blue", "winner"), [("master", "blue"), ("greedy", "red"), ("focus_fire", "red")])
def test_the_hints_win_and_the_obvious_play_does_not(scenario, blue, winner):
    match = Match.new("hex", scenario, {"blue": blue, "red": "recruit"})
    match.play_ais()
    assert (match.result.winner, match.view("blue").round) == (winner, 1)


@pytest.mark.sweep
def test_no_piece_of_blue_is_idle(scenario):
    ward = scenario.mission and scenario.mission.unit
    for unit in [it for it in scenario.units if it.side == "blue" and it.name != ward]:
        without = replace(scenario, units=tuple(it for it in scenario.units if it is not unit))
        assert is_lost(Match.new("hex", without).view("blue"), Budget(60_000)), unit.name


def test_the_library_lists_them_as_puzzles_and_the_stock_battles_do_not():
    listed = [it for it in load_library().scenarios if it.mode == "hex" and it.puzzle]
    assert [it.path.stem for it in listed] == list(FIRST_ACTIONS)
    assert {it.title for it in listed}.isdisjoint(it.title for it in all_stock())


@pytest.mark.parametrize("red", ["recruit", "veteran"])
def test_a_weak_opponent_spoils_a_mistake_too(red):
    """After this Wait only cover and Defend together save the bog body, which these two would not think of."""
    match = Match.new("hex", load_scenario(PATHS[2]).scenario, {"red": red})
    match.act("blue", Wait())
    match = match.fork(1, {"blue": "master"})
    match.play_ais()
    assert match.result.winner == "red"
