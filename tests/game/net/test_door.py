"""The limits for one address, with made-up addresses and a clock of our own. No socket is opened."""

from contextlib import ExitStack
from functools import partial

import pytest

from game.net.limits import Limits
from game.net.server.door import Door, origin_of
from systems.refusal import Refused

ONE, OTHER, LOOPBACK = "one", "other", "127.0.0.1"


class Clock:
    now = 0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def door(clock):
    return Door(Limits(), clock)


def passes(passage, origin):
    with passage(origin):
        pass


def how_many(attempt):
    """Of 100 attempts, how many go through before the first refusal, and what that says."""
    for count in range(100):
        try:
            attempt()
        except Refused as refusal:
            if refusal.code != "bad_invite":
                return count, refusal.message
    return 100, None


@pytest.mark.parametrize("origin", [ONE, LOOPBACK])
def test_five_wrong_invites_and_then_one_in_two_seconds(door, clock, origin):
    guess = partial(door.tries_invite, origin, False)
    assert how_many(guess) == (5, "too many wrong invites from your address; try again in 2 s")
    clock.now = 1.9
    assert how_many(guess)[0] == 0
    clock.now = 2
    assert how_many(guess)[0] == 1
    clock.now = 10**6
    assert how_many(guess)[0] == 5


def test_a_guesser_cannot_tell_a_right_invite_while_slowed_and_slows_no_other_address(door):
    assert how_many(partial(door.tries_invite, ONE, True))[0] == 100
    slowed = how_many(partial(door.tries_invite, ONE, False))[1]
    assert how_many(partial(door.tries_invite, ONE, True)) == (0, slowed)
    assert how_many(partial(door.tries_invite, OTHER, True))[0] == 100


def test_an_address_has_32_connections_at_once(door):
    with ExitStack() as inside:
        counts = [how_many(lambda it=it: inside.enter_context(door.entered(it))) for it in (ONE, OTHER, LOOPBACK)]
    assert counts == [(32, "the server takes 32 connections from one address")] * 2 + [(100, None)]
    passes(door.entered, ONE)


def test_an_address_connects_60_times_and_then_twice_a_second(door, clock):
    connect = partial(passes, door.entered, ONE)
    assert how_many(connect) == (60, "too many connections from your address; try again in 1 s")
    clock.now = 3
    assert how_many(connect)[0] == 6


def test_an_address_opens_20_games_and_then_one_an_hour(door, clock):
    host = partial(passes, door.opening_game, ONE)
    assert how_many(host) == (20, "too many new games from your address; try again in 3600 s")
    assert how_many(partial(passes, door.opening_game, LOOPBACK))[0] == 100
    clock.now = 3601
    assert how_many(host)[0] == 1


def test_a_refused_offer_is_no_game(door):
    for _ in range(30):
        with pytest.raises(Refused, match="no units"), door.opening_game(ONE):
            raise Refused("bad_scenario", "no units")
    assert how_many(partial(passes, door.opening_game, ONE))[0] == 20


def test_tidying_forgets_only_the_addresses_that_owe_nothing(door, clock):
    how_many(partial(door.tries_invite, OTHER, False))
    clock.now = 10
    how_many(partial(door.tries_invite, ONE, False))
    door.tidy()
    assert list(door._guesses) == [ONE]


def test_an_ipv6_network_counts_as_one_address():
    hosts = "2001:db8:0:1::5", "2001:db8:0:1:ffff::6%eth0", "2001:db8:0:2::5", "::ffff:192.0.2.1", "192.0.2.1", "::1"
    networks = ["2001:db8:0:1::/64"] * 2 + ["2001:db8:0:2::/64"]
    assert list(map(origin_of, hosts)) == [*networks, "192.0.2.1", "192.0.2.1", "::1"]
