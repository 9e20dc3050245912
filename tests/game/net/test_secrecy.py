"""Two games that differ only in what a side may not know send that side the same bytes, live and as it reconnects."""

from functools import partial
from random import Random

import pytest

from components.core import OTHER, SIDES
from game.net.server import archived, game, telling
from systems.hex_battle import placing
from tests.game.net import secrets_kept
from tests.game.net.sitting import on_socket, seated

STORIES = {
    "classic orders": partial(secrets_kept.sealed_orders, stock="classic"),
    "onslaught orders": partial(secrets_kept.sealed_orders, stock="three-fords"),
    "classic fog": partial(secrets_kept.in_the_fog, stock="classic"),
    "onslaught fog": partial(secrets_kept.in_the_fog, stock="the-old-field"),
    "draft and placing": secrets_kept.draft_and_placing,
    "hiding": secrets_kept.in_hiding,
    "satchel": secrets_kept.satchel,
}
for_each_side = pytest.mark.parametrize("side", SIDES)


def sent(sit, story, side, seed, twin):
    """All that the side is sent, and all that its enemy is."""
    steps = story(side, Random(seed), Random(f"{seed} {twin}"))
    players = seated(sit, next(steps))
    own, enemy, returns = players[side], players[OTHER[side]], []
    steps.send((own, enemy))
    while True:
        own.catch_up()
        events = own.known if own.updates else 0
        for known in sorted({0, events // 2, events, events + 5}):
            back = sit(own.token, known=known)
            returns += back.heard
            back.leave()
        if next(steps, "over") == "over":
            break
    for it in own, enemy:
        it.catch_up()
        it.leave()
    return own.heard + returns, enemy.heard


def compare(sit, story, side, seeds):
    tells_the_enemy = False
    for seed in seeds:
        (own, enemys), (twins, twin_enemys) = (sent(sit, story, side, seed, twin) for twin in range(2))
        assert own == twins, f"seed {seed} leaks"
        tells_the_enemy |= enemys != twin_enemys
    return tells_the_enemy


@pytest.fixture
def same_dice(monkeypatch):
    monkeypatch.setattr(game, "secret_seed", lambda: 7)


@for_each_side
@pytest.mark.parametrize("story", STORIES)
def test_a_side_is_sent_the_same_whatever_its_enemys_secrets(hall, same_dice, story, side):
    assert compare(hall.sit, STORIES[story], side, range(3)), "the games did not differ"


@for_each_side
@pytest.mark.parametrize("mode", ["skirmish", "duel", "hex"])
def test_the_seed_of_the_dice_is_not_told(hall, mode, side):
    compare(hall.sit, partial(secrets_kept.no_die_cast, mode=mode), side, range(1))
    seeds = {archived.match_in(path).seed for path in hall.journals()}
    assert len(seeds) == 2


@for_each_side
@pytest.mark.parametrize("story", ["classic fog", "draft and placing"])
def test_the_same_holds_through_a_real_socket(server, story, side):
    assert compare(on_socket(server), STORIES[story], side, [11])


def counts_all_events(monkeypatch):
    """Only as a client catches up."""
    real = telling._catching_up
    monkeypatch.setattr(telling, "_catching_up", lambda match, side, _: real(match, side, len(match.events("all")) - 4))


def tells_of_placing(monkeypatch):
    real = placing._put
    monkeypatch.setattr(placing, "_put", lambda entity, intent, _: real(entity, intent, SIDES))


@pytest.mark.parametrize("plant", [counts_all_events, tells_of_placing])
def test_a_planted_leak_is_noticed(hall, monkeypatch, plant):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="leaks"):
        compare(hall.sit, STORIES["draft and placing"], "red", range(9))
