"""What must hold for every row of the table of modes, tried on games played at random."""

import random

import msgspec
import pytest

from components.core import EVERYONE, SIDES
from components.duel.messages import Orders
from components.hex_battle.actions import Move
from components.selection import Tap
from game.match.match import Match
from game.match.modes import MODE_NAMES, mode_named
from game.storage import saves
from systems.grids.cells import all_cells
from systems.refusal import Refused

pytestmark = [pytest.mark.parametrize("mode", MODE_NAMES), pytest.mark.sweep]
STEPS = 60
IN_BATTLE = ["confirm", "confirm", "defend", "slot:1"]
CONTROLS = {"skirmish": [], "duel": ["stance:strike", "commit"], "hex": IN_BATTLE, "campaign": IN_BATTLE}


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
    match, chance = Match.new(mode, seats={"blue": "human", "red": "random"}, seed=1), random.Random(4)
    seat, cells, played = match.seat("blue"), all_cells(8, 8), []
    for _ in range(400):
        match.play_ais()
        if match.result:
            break
        if getattr(seat.view, "phase", "battle") not in ("road", "battle") and chance.random() < 0.2:
            seat.act(seat.legal()[0])  # what only a button of the campaign's does
            continue
        legal, steps, own = seat.legal(), len(match.history.steps), getattr(seat.view, "units", ())
        taps = [*map(Tap, [*seat.marks(), *(unit.at for unit in own), *chance.sample(cells, 2)])]
        taps += [Tap(control=it) for it in CONTROLS[mode]]
        reading = seat.tap(chance.choice(taps))
        assert len(match.history.steps) == steps + (reading.action is not None)
        if reading.action is not None:
            played += (parts := legal_parts(reading.action))
            assert set(parts) <= set(legal)
    assert len(played) >= 3


def legal_parts(action):
    """What `legal` must have listed for this action: a duel's single orders, or the walk before a blow."""
    if isinstance(action, Orders):
        return action.orders
    return [Move(action.via) if getattr(action, "via", None) else action]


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
