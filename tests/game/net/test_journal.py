"""What the server makes of a bad file, a bad disk and a fault in the rules."""

import errno
import os

import msgspec
import pytest

from game.match.match import Match
from game.net.messages import Act, Offer, Refusal
from game.net.server import journal
from game.storage import migrations, saves
from systems.refusal import Refused
from tests.game.net.sitting import seated

MOVE = {"do": "move", "from": "b2", "to": "b4"}
END_TURN = {"do": "end_turn"}


@pytest.fixture
def players(hall):
    """After one move."""
    players = seated(hall.sit, Offer("skirmish"))
    players["blue"].act(MOVE)
    return players.values()


def rewrite_header(path, **changes):
    header, _, rest = path.read_bytes().partition(b"\n")
    path.write_bytes(journal.line_of(msgspec.json.decode(header[9:]) | changes) + rest)


@pytest.mark.parametrize(
    "tear", [lambda it: it[:1], lambda it: it[:40], lambda it: it[:-1], lambda it: it[:20] + bytes(40) + it[60:]]
)
def test_a_torn_last_line_is_cut_off_and_its_move_can_be_sent_again(hall, players, tear):
    (blue, _), (path,) = players, hall.journals()
    before, view, command = path.read_bytes(), blue.latest.view, Act(2, blue.known, END_TURN)
    blue.answer_to(command)
    whole = path.read_bytes()
    path.write_bytes(before + tear(whole[len(before) :]))
    hall.restart()
    back = hall.sit(blue.token)
    assert (back.latest.view, back.sent, path.read_bytes()) == (view, 1, before)
    assert (back.answer_to(command), path.read_bytes()) == (None, whole)


@pytest.mark.parametrize(
    ("spoil", "code", "cause"),
    [
        (lambda it: it.write_bytes(it.read_bytes().replace(b'"b4"', b'"b5"', 1)), "damaged", "checksum of line 3"),
        (lambda it: it.write_bytes(it.read_bytes()[:300]), "damaged", "not whole"),
        (lambda it: it.write_bytes(b""), "damaged", "not whole"),
        (lambda it: rewrite_header(it, version=journal.VERSION + 1), "update_server", "server should update"),
        (lambda it: rewrite_header(it, save_version=saves.VERSION + 1), "update_server", "server should update"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_and_left_as_it_is(hall, players, spoil, code, cause):
    (blue, _), (path,) = players, hall.journals()
    blue.act(END_TURN)
    sound = path.read_bytes()
    spoil(path)
    spoilt = path.read_bytes()
    hall.restart()
    with pytest.raises(Refused, match=cause) as refusal:
        hall.sit(blue.token)
    assert (refusal.value.code, path.read_bytes()) == (code, spoilt)
    path.write_bytes(sound)
    assert hall.sit(blue.token).latest.view == blue.latest.view


def test_a_game_in_an_older_format_is_migrated_once_and_plays_on(hall, players, monkeypatch):
    (blue, _), (path,) = players, hall.journals()

    def weaken(snapshot):
        for unit in snapshot["units"].values():
            unit["Health"][next(iter(unit["Health"]))] -= 1

    before = [unit.hp for unit in blue.latest.view.units]
    monkeypatch.setitem(migrations.MIGRATIONS, saves.VERSION, {"skirmish": migrations.Migration(snapshot=weaken)})
    monkeypatch.setattr(saves, "VERSION", saves.VERSION + 1)
    for sent in 1, 2:
        hall.restart()
        back = hall.sit(blue.token)
        assert ([unit.hp + 1 for unit in back.latest.view.units], back.sent) == (before, sent)
        assert journal.read(path)[0].save_version == saves.VERSION
        back.ask(Act, back.known, END_TURN)


def test_nobody_hears_of_a_move_that_the_disk_refused_and_it_is_played_once_the_disk_is_back(
    hall, players, monkeypatch
):
    (blue, red), (path,) = players, hall.journals()
    before, heard, command = path.read_bytes(), len(red.heard), Act(2, blue.known, END_TURN)

    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(Refused):
        patch.setattr(os, "fsync", full)
        blue.say(command)
    refusal = Refusal("disk", "the server cannot use its disk: No space left on device")
    assert (red.messages[heard:], blue.messages[-1], path.read_bytes()) == ([refusal], refusal, before)
    back = hall.sit(blue.token)
    assert (back.latest.status.to_act, back.answer_to(command)) == (("blue",), None)
    assert back.latest.status.to_act == ("red",)


def test_a_fault_in_the_rules_costs_one_command_and_no_other_game(hall, players, monkeypatch, caplog):
    (blue, _), other = players, seated(hall.sit, Offer("skirmish"))["blue"]
    view, act = blue.latest.view, Match.act

    def faulty(match, side, action):
        act(match, side, action)
        raise KeyError("secret")

    with monkeypatch.context() as patch, pytest.raises(Refused):
        patch.setattr(Match, "act", faulty)
        blue.say(Act(2, blue.known, END_TURN))
    answer, last_word = blue.messages[-2:]
    assert (answer.number, answer.refusal.code, last_word.code) == (2, "fault", "fault")
    assert "KeyError" in caplog.text
    assert b"secret" not in b"".join(blue.heard)
    other.act(MOVE)
    back = hall.sit(blue.token)
    assert back.latest.view == view
    back.act(END_TURN)
