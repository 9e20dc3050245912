"""What must hold for every row of the table of modes, tried on games played at random."""

import random

import msgspec
import pytest

from components.core import EVERYONE, SIDES
from components.selection import Tap
from game.match.match import Match
from game.match.modes import MODE_NAMES, mode_named
from game.storage import saves
from systems.grids.cells import all_cells
from systems.refusal import Refused

pytestmark = [pytest.mark.parametrize("mode", MODE_NAMES), pytest.mark.sweep]
STEPS = 60


def everything(match):
    return msgspec.json.encode([[match.view(viewer), match.events(viewer)] for viewer in EVERYONE])


def step(match):
    request = match.request()
    match.act(request.side, request.decide())
    return request.side


def bots(mode, seed, **options):
    return Match.new(mode, seats={"blue": "random", "red": "random"}, seed=seed, **options)


@pytest.mark.parametrize("seed", [1, 2])
def test_a_game_saved_and_loaded_at_every_step_plays_on_the_same(mode, seed, tmp_path):
    straight, reloaded = bots(mode, seed, record=False), bots(mode, seed)
    for _ in range(STEPS):
        if straight.result:
            break
        step(straight)
        step(reloaded)
        saves.save(reloaded, tmp_path / "game.json")
        reloaded = saves.load(tmp_path / "game.json")
        assert everything(reloaded) == everything(straight)


def test_undo_restores_everything_or_is_refused(mode):
    match = bots(mode, 3)
    for _ in range(STEPS):
        if match.result:
            break
        before = everything(match)
        side = step(match)
        after = everything(match)
        if match.can_undo(side):
            match.undo(side)
            assert everything(match) == before
            step(match)
        else:
            with pytest.raises(Refused):
                match.undo(side)
        assert everything(match) == after


def test_random_taps_come_to_legal_actions_or_to_nothing(mode):
    match, chance = Match.new(mode, seats={"blue": "human", "red": "random"}), random.Random(4)
    seat, cells = match.seat("blue"), all_cells(8, 8)
    for _ in range(300):
        match.play_ais()
        steps = len(match.history.steps)
        reading = seat.tap(Tap(chance.choice([*seat.marks(), *chance.sample(cells, 4)])))
        assert len(match.history.steps) == steps + (reading.action is not None)


def test_the_whole_ladder_is_there(mode):
    assert {"random", "recruit", "veteran", "master"} <= set(mode_named(mode).rules.opponents)


def test_resigning_ends_the_game_for_both(mode):
    match = bots(mode, 5)
    request = match.request()
    match.resign("blue")
    assert (match.result.winner, match.result.reason) == ("red", "resigned")
    assert match.request() is None
    assert [list(match.seat(side).legal()) for side in SIDES] == [[], []]
    with pytest.raises(Refused, match="ended"):
        match.act(request.side, request.decide())
