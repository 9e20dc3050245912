"""A player that has its game as the window does: a `RemoteGame` and a ticket on the disk. Its argument is a `Part`."""

import os
import shutil
import sys
import time
from functools import partial
from random import getrandbits
from typing import Any

import msgspec

from benchmarks.chaos.part import RESIGN, UNDO, Part
from game.match.scenarios import action_from
from game.net import messages, tokens
from game.net.address import read_address
from game.net.client.remote_game import RemoteGame
from game.net.client.ticket import Ticket, TicketFile, ticket_files
from game.net.invite import Invite, read_invite

_SECONDS_TO_THINK = 0.04


def play(part: Part) -> None:
    parent, game = os.getppid(), _opened(part)
    waiting = game.ticket.unconfirmed
    while os.getppid() == parent and (waiting or not game.keeper.replay_path.exists()):
        game.connect()
        game.poll(0.5 * (not game.my_turn))
        if waiting and not game.ticket.unconfirmed:
            part.answered(game.refusal is None)
        if game.ticket.is_host and game.ticket.side and not part.invite:
            part.hand_over(Invite(game.ticket.address, tokens.secret_of(game.ticket.token)).text)
        if game.my_turn:  # as last heard, so it also moves while the server is away
            time.sleep(_SECONDS_TO_THINK)
            if legal := _legal(game):
                _send(game, part.choose(legal))
        waiting = game.ticket.unconfirmed
    game.close()
    shutil.copy(game.keeper.replay_path, part.replay)


def _opened(part: Part) -> RemoteGame:
    if files := ticket_files():
        return RemoteGame(files[0].read(), files[0])
    if part.side == "blue":
        ticket = Ticket(read_address(part.url), offer=messages.Offer(**part.offer), is_host=True)
    else:
        invite = read_invite(part.invite)
        ticket = Ticket(invite.address, secret=invite.secret)
    return RemoteGame(ticket, TicketFile())


def _legal(game: RemoteGame) -> dict[str, Any] | None:
    if game.seat and (legal := game.seat.legal()):
        return {game.mode.rules.legal_key: msgspec.json.decode(msgspec.json.encode(legal))}
    if hiring := game.hiring:
        squad = game.mode.versus.drafting.any_squad(hiring.budget, hiring.content, getrandbits(40))
        return {"actions": [{"do": "draft", "squad": squad}]}
    return None


def _send(game: RemoteGame, command: dict[str, Any]) -> None:
    if command in (UNDO, RESIGN):
        game.send(messages.Undo if command == UNDO else messages.Resign)
    elif command["do"] == "draft":
        game.send(partial(messages.Draft, squad=command["squad"]))
    else:
        game.seat.act(action_from(command, game.mode))


if __name__ == "__main__":
    play(msgspec.json.decode(sys.argv[1], type=Part))
