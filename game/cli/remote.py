"""The engine's game over the network. Each request waits until the server has answered, or for ten seconds."""

import re
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from game.cli import requests
from game.content.reader import convert
from game.match.match import Match
from game.match.scenarios import action_from
from game.net import messages, tokens
from game.net.address import read_address
from game.net.client.endings import has_a_rematch
from game.net.client.remote_game import RemoteGame
from game.net.client.ticket import Ticket
from game.net.invite import Invite, read_invite
from game.net.limits import MESSAGES, Bucket, Rate, cost_of
from game.net.messages import Act, AnyCommand, Offer, Sync
from systems.refusal import Refused

PATIENCE = 10
_SQUADS_SUGGESTED = 8
_PACE = Rate(MESSAGES.burst / 2, MESSAGES.per_second * 0.95)


class Remote:
    def __init__(self, request: requests.Host | requests.Join | requests.Rejoin) -> None:
        """Take a seat, or raise `Refused`."""
        self._pace = Bucket(_PACE)
        self._sit(_ticket(request))

    def _sit(self, ticket: Ticket) -> None:
        game = RemoteGame(ticket)
        game.connect()
        try:
            _wait(game, lambda: game.connected)
        except Refused:
            game.close()
            raise
        self.game = game

    @property
    def seating(self) -> dict[str, Any]:
        ticket = self.game.ticket
        return {"side": ticket.side, "mode": ticket.mode, "server": ticket.address.url, "token": ticket.token}

    @property
    def invite(self) -> str:
        return Invite(self.game.ticket.address, tokens.secret_of(self.game.ticket.token)).text

    def serve(self, request: requests.Sided) -> dict[str, Any]:
        game = self.game
        if request.side != game.ticket.side:
            raise Refused("not_your_side", f"you play {game.ticket.side}, and may not ask for {request.side}")
        if isinstance(request, requests.Hint):
            raise Refused("no_hints", "there are no hints in a game over the network")
        if isinstance(request, requests.Act):
            self._act(request.action)
        elif isinstance(request, requests.Resign | requests.Undo):
            self._command(messages.Resign if isinstance(request, requests.Resign) else messages.Undo)
        elif isinstance(request, requests.Wait):
            return {"ready": self._wait_for(lambda: game.my_turn or bool(game.ticket.result), request.seconds)}
        elif isinstance(request, requests.Rematch):
            return self._rematch(request.seconds)
        else:
            self._catch_up()
            return self._look(request) if game.seat is None else requests.look(request, game.seat)
        return {}

    def _catch_up(self) -> None:
        """So that a reply is as new as the request, whatever the other player did just before."""
        game, deadline = self.game, time.perf_counter() + PATIENCE
        while game.poll():
            if time.perf_counter() > deadline:
                break
        game.connect()
        self._keep_pace(Sync(0))
        number = game.sync()
        _wait(game, lambda: game.synced >= number and not game.ticket.unconfirmed, deadline)

    def whole(self) -> Match:
        self._catch_up()
        if self.game.whole is None:
            raise Refused("unfinished", "a game over the network can be saved once it is over")
        return self.game.whole

    def _act(self, fields: dict[str, Any]) -> None:
        game, waiting = self.game, self.game.ticket.unconfirmed
        if fields.get("do") == "draft":
            squad = convert(fields, requests.Draft, "action", exact=True).squad
            self._command(partial(messages.Draft, squad=squad))
            return
        action_from(fields, game.mode)
        if isinstance(waiting, Act) and waiting.action == fields:  # asked for again, after the wait for it ran out
            self._confirmed()
        else:
            self._command(lambda number: Act(number, len(game.seat.events()) if game.seat else 0, fields))

    def _command(self, command: Callable[[int], AnyCommand]) -> None:
        self._catch_up()
        self._keep_pace(command(0))
        self.game.send(command)
        self._confirmed()

    def _confirmed(self) -> None:
        game = self.game
        try:
            _wait(game, lambda: not game.ticket.unconfirmed)
        except Refused as trouble:
            raise Refused("unconfirmed", f"it is sent, and will be played once the server is back: {trouble}") from None
        if game.refusal:
            raise game.refusal

    def _wait_for(self, happened: Callable[[], bool], seconds: float) -> bool:
        game, deadline = self.game, time.perf_counter() + seconds
        self._catch_up()
        while not happened() and (left := deadline - time.perf_counter()) > 0:
            game.poll(min(left, 1))
            if not game.connected:
                self._catch_up()
        return happened()

    def _rematch(self, seconds: float) -> dict[str, Any]:
        old = self.game
        if old.ticket.side not in old.ticket.company.rematch:
            self._command(messages.Rematch)
        if not self._wait_for(lambda: has_a_rematch(old) or old.ticket.company.left, seconds):
            return {"ready": False}
        if not has_a_rematch(old):
            raise Refused("left", "the other player has left, so there is no rematch")
        self._sit(Ticket(old.ticket.address, tokens.rematch_token(old.ticket.token)))
        old.close()
        return {"ready": True, **self.seating}

    def _look(self, request: requests.Looking) -> dict[str, Any]:
        """Before both squads are drafted."""
        game = self.game
        hiring, drafting = game.hiring, game.mode.versus and game.mode.versus.drafting
        assert hiring and drafting
        if isinstance(request, requests.View):
            draft = {"budget": hiring.budget, "to_act": game.ticket.company.drafting, "content": hiring.content}
            return {"view": {"side": request.side, "result": None, "draft": draft}}
        if isinstance(request, requests.Legal):
            seeds = range(_SQUADS_SUGGESTED * game.my_turn)
            squads = dict.fromkeys(drafting.any_squad(hiring.budget, hiring.content, seed) for seed in seeds)
            return {"actions": [requests.Draft(squad) for squad in squads]}
        if isinstance(request, requests.Events):
            return {"events": []}
        raise Refused("no_forecast", "drafting a squad has no forecast")

    def _keep_pace(self, message: AnyCommand | Sync) -> None:
        while not self._pace.take(cost_of(message)):
            time.sleep(self._pace.wait(cost_of(message)))


def _wait(game: RemoteGame, happened: Callable[[], object], deadline: float | None = None) -> None:
    deadline = deadline or time.perf_counter() + PATIENCE
    while not happened():
        untrusted = game.trouble and game.trouble.code == "bad_certificate"  # waiting will not mend it
        if untrusted or not game.is_open or (left := deadline - time.perf_counter()) <= 0:
            raise game.trouble or Refused("no_answer", f"{game.ticket.address.url} has not answered for {PATIENCE} s")
        game.poll(min(left, 1))


def _ticket(request: requests.Host | requests.Join | requests.Rejoin) -> Ticket:
    token = tokens.new_token() if request.token is None else request.token
    if not re.fullmatch(messages.TOKEN_PATTERN, token):
        raise Refused("bad_token", "a token is 32 to 128 letters, digits, dashes and underscores")
    if isinstance(request, requests.Join):
        invite = read_invite(request.invite)
        return Ticket(invite.address, token, secret=invite.secret)
    ticket = Ticket(read_address(request.server), token)
    if isinstance(request, requests.Host):
        ticket.offer = Offer(request.mode, request.side, request.stock, request.scenario, request.budget)
    return ticket
