"""A command is carried out once, and answered truly, however often and by whichever connection it comes."""

import asyncio

import pytest

from game.net import tokens
from game.net.client import reading
from game.net.messages import Act, Done, Leave, Offer, Rematch, Resign, Undo
from game.net.server import telling
from systems.refusal import Refused
from tests.game.net.sitting import on_socket, seated

MOVE = {"do": "move", "from": "b2", "to": "b4"}
OTHER_MOVE = {"do": "move", "from": "b2", "to": "b3"}
END_TURN = {"do": "end_turn"}


@pytest.fixture
def players(hall):
    return seated(hall.sit, Offer("skirmish")).values()


def cells(client):
    return {unit.at for unit in client.latest.view.units} & {"b2", "b3", "b4"}


def test_a_command_that_comes_twice_or_late_is_played_once(hall, players):
    blue, _ = players
    move, undo = Act(1, blue.known, MOVE), Undo(2)
    assert [blue.answer_to(it) for it in (move, move, undo, move, undo)] == [None] * 5
    assert cells(blue) == {"b2"}
    hall.restart()
    back = hall.sit(blue.token)
    assert (back.answer_to(move), back.sent, cells(back)) == (None, 2, {"b2"})


def test_a_refused_command_stays_refused_when_it_could_be_played(players):
    blue, red = players
    early = Rematch(1)
    assert red.answer_to(early) == "not_over"
    blue.ask(Resign)
    assert red.answer_to(early) == "not_over"
    assert red.answer_to(Undo(2)) == "cannot_undo"
    assert red.answer_to(early) == "overtaken"
    assert red.answer_to(Rematch(3)) is None


def test_leaving_rules_a_rematch_out_for_good(hall, players):
    blue, red = players
    assert [blue.ask(Leave), blue.ask(Resign), blue.ask(Rematch), blue.ask(Leave)] == ["not_over", None, None, None]
    hall.restart()
    red = hall.sit(red.token)
    company = red.messages[-1].company
    assert (company.left, company.rematch, red.ask(Rematch)) == (True, (), "left")
    assert hall.tables.find(tokens.seat_key(tokens.rematch_token(red.token))) is None


def test_leaving_does_not_hide_a_rematch_that_has_begun(hall, players):
    blue, red = players
    assert [blue.ask(Resign), blue.ask(Rematch), red.ask(Rematch), red.ask(Leave)] == [None] * 4
    assert hall.sit(blue.token).messages[-1].company.rematch == ("blue", "red")


def test_a_client_that_returns_after_refusals_has_its_next_move_played(hall, players):
    blue, _ = players
    assert [blue.ask(Undo), blue.ask(Undo)] == ["cannot_undo"] * 2
    back = hall.sit(blue.token)
    back.act(MOVE)
    assert (back.sent, cells(back)) == (3, {"b4"})


def test_an_action_chosen_before_the_game_moved_on_is_refused(players):
    blue, red = players
    known = blue.known
    blue.act(END_TURN)
    red.act(END_TURN)
    assert blue.ask(Act, known, MOVE) == "outdated"
    assert cells(blue) == {"b2"}


def test_of_two_connections_of_a_seat_only_the_one_whose_move_was_played_is_told_so(hall, players):
    blue, _ = players
    second, known = hall.sit(blue.token), blue.known
    blue.act(MOVE)
    assert second.messages[-1] == Done(1, elsewhere=True)
    assert second.answer_to(Act(1, known, OTHER_MOVE)) == "overtaken"
    assert cells(blue) == cells(second) == {"b4"}
    hall.restart()
    assert hall.sit(blue.token).answer_to(Act(1, known, OTHER_MOVE)) == "overtaken"


def test_the_other_is_away_only_once_its_last_connection_has_gone(hall, players):
    blue, red = players
    second = hall.sit(blue.token)
    blue.leave()
    assert red.messages[-1].company.other == "here"
    second.leave()
    assert red.messages[-1].other == "away"


def test_of_guests_who_race_for_an_invite_one_is_seated(own_server):
    sit = on_socket(own_server)
    host = sit(tokens.new_token(), Offer("duel"))

    async def race():
        guests = (asyncio.to_thread(sit, tokens.new_token(), secret=tokens.secret_of(host.token)) for _ in range(4))
        return await asyncio.gather(*guests, return_exceptions=True)

    outcomes = asyncio.run(race())
    (guest,) = [it for it in outcomes if not isinstance(it, Exception)]
    assert [it.code for it in outcomes if isinstance(it, Refused)] == ["bad_invite"] * 3
    assert (guest.side, [it.name.split(".")[1] for it in own_server.journals()]) == (
        "red",
        [tokens.seat_key(guest.token)],
    )
    for it in host, guest:
        it.leave()


def updates(client):
    return [reading.update_in(raw, client.mode, client.side) for raw in client.updates]


def test_a_client_that_missed_an_undo_is_given_the_true_past(hall, players):
    blue, red = players
    blue.act(MOVE)
    known = red.known
    blue.ask(Undo)
    (undone,) = updates(hall.sit(red.token, known=known))
    assert (undone.since, len(undone.events)) == (0, known - 1)
    blue.act(OTHER_MOVE)
    (replaced,) = updates(hall.sit(red.token, known=known))
    assert (replaced.since, replaced.events[-1], replaced.view) == (0, *red.latest.events, red.latest.view)


def test_only_the_last_changes_are_played_back_and_no_event_is_missing(hall, players):
    blue, red = players
    known = red.known
    for turn in range(telling.MOST_PLAYED_BACK + 6):
        (red if turn % 2 else blue).act(END_TURN)
    live, caught_up = updates(red), updates(hall.sit(red.token, known=known))
    assert [it.skipped for it in caught_up] == [True, True] + [False] * 24
    assert [(it.since, it.events, it.view) for it in caught_up[2:]] == [
        (it.since, it.events, it.view) for it in live[-24:]
    ]
    assert sum((it.events for it in caught_up), ()) == sum((it.events for it in live), ())
    assert [it.status.to_act for it in caught_up] == [()] * 25 + [("blue",)]
