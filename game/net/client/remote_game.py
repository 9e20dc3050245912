"""One game on a server, as its player has it. Only `poll` changes it, so it all happens on the caller's thread."""

import time
from collections.abc import Callable
from typing import assert_never

import msgspec

from game import VERSION
from game.content.errors import one_line
from game.match.match import Match
from game.match.modes import Mode, mode_named
from game.match.seat import Contact
from game.net import messages
from game.net.client import reading
from game.net.client.keeping import Keeper
from game.net.client.link import Link
from game.net.client.reading import Hiring
from game.net.client.remote_seat import AnyUpdate, RemoteSeat
from game.net.client.ticket import Ticket, TicketFile
from game.net.limits import MOST_MESSAGE_BYTES
from game.net.messages import AnyCommand, FromServer, Hello, Leave, Refusal, Sync, Welcome
from systems.refusal import Refused

_PASSING = ("crowded", "disk", "fault", "full", "no_greeting", "slow_down", "too_fast", "try_again")
"""The server's refusals after which a player who has a seat tries again."""
_SECONDS_FOR_AN_ANSWER = 5
_SECONDS_A_POLL, _SECONDS_TO_LEAVE = 0.02, 0.3
_HIGHEST_TAKEN = 2**52
"""Whatever a server claims, it leaves numbers for our commands."""


class RemoteGame:
    """Making one sends nothing. Without a `file` it keeps nothing on the disk."""

    def __init__(self, ticket: Ticket, file: TicketFile | None = None) -> None:
        self.ticket, self.keeper = ticket, Keeper(file, ticket)
        self.seat: RemoteSeat | None = self.keeper.last_seat(self)
        """None until the game has been seen, which for drafted squads is once both are."""
        self.hiring: Hiring | None = None
        self.whole: Match | None = None
        """The finished game, with nothing hidden."""
        self.connected = False
        self.trouble: Refused | None = None
        """Why it is not connected. It goes on trying for as long as it `is_open`."""
        self.refusal: Refused | None = None
        """The server's, of the last command."""
        self.synced = 0
        self._link: Link | None = None
        self._serial, self._syncs, self._asked_at = 0, 0, 0.0

    @property
    def mode(self) -> Mode:
        return mode_named(self.ticket.mode)

    @property
    def is_open(self) -> bool:
        return self._link is not None

    @property
    def contact(self) -> Contact:
        company = self.ticket.company
        return Contact(self.connected, company.other, self.ticket.unconfirmed is not None, company.left)

    @property
    def my_turn(self) -> bool:
        """As last heard. Picking a squad counts."""
        ticket = self.ticket
        return ticket.side in (*ticket.to_act, *ticket.company.drafting) and ticket.unconfirmed is None

    @property
    def never_began(self) -> bool:
        """It was resigned while the squads were being picked or placed."""
        return bool(self.ticket.result and self.seat and self.seat.opening is None)

    def connect(self) -> None:
        if self._link is None:
            if len(greeting := self._greeting()) > MOST_MESSAGE_BYTES:
                raise Refused("too_large", f"over the network a scenario may have {MOST_MESSAGE_BYTES >> 10} KiB")
            self.keeper.keep_ticket()
            self._link, self._serial, self.trouble = Link(self.ticket.address, greeting), 0, None

    def close(self) -> None:
        if self._link:
            self._link.close()
        self._link, self.connected = None, False
        self.keeper.flush(self.seat, self.whole, now=True)

    def forget_seen(self) -> None:
        """After a screen has failed on it. It is had again from the server once the game is next opened."""
        self.close()
        self.seat = self.whole = self.hiring = None
        self.keeper.forget_seen()

    # Sending

    def send(self, command: Callable[[int], AnyCommand]) -> None:
        """`command` makes it from its number. It is kept, and sent on each connection until the server answers."""
        ticket = self.ticket
        if ticket.unconfirmed:
            raise Refused("sending", "the server has not confirmed the last move yet")
        made = command(ticket.sent + 1)
        if len(msgspec.json.encode(made)) > MOST_MESSAGE_BYTES:
            raise Refused("too_large", f"a message to the server may have {MOST_MESSAGE_BYTES >> 10} KiB")
        ticket.sent, ticket.unconfirmed, self.refusal = made.number, made, None
        self.keeper.keep_ticket()
        self.keep_seen()
        self.say(made)

    def take_leave(self) -> None:
        """Of a finished game. It is not kept for a later try, since the ticket goes with it."""
        if self.connected and self.ticket.result:
            self.say(Leave(self.ticket.sent + 1))
            number, until = self.sync(), time.perf_counter() + _SECONDS_TO_LEAVE
            while self.connected and self.synced < number and (left := until - time.perf_counter()) > 0:
                self.poll(left)

    def sync(self) -> int:
        """Once `synced` has reached this number, all that happened before now has been heard."""
        self._syncs += 1
        self.say(Sync(self._syncs))
        return self._syncs

    def say(self, message: AnyCommand | Sync) -> None:
        if self._link and self.connected:
            self._asked_at = time.perf_counter()
            self._link.send(msgspec.json.encode(message))

    def keep_seen(self) -> None:
        self.keeper.has_seen_more = True

    # Receiving

    def poll(self, seconds: float = 0) -> bool:
        """Take in what has come, waiting so long for the first of it. Returns whether anything has."""
        heard, until = False, time.perf_counter() + seconds + _SECONDS_A_POLL
        while (
            self._link
            and time.perf_counter() < until
            and (found := self._link.take(0 if heard else seconds)) is not None
        ):
            heard = True
            self._take(found)
        if self._link and self._asked_at and time.perf_counter() - self._asked_at > _SECONDS_FOR_AN_ANSWER:
            self._asked_at = 0
            self._link.drop()  # a dead connection looks like a quiet one
        if heard and self._link:
            self._link.greeting = self._greeting()
        self.keeper.flush(self.seat, self.whole)
        return heard

    def _take(self, found: bytes | Refused) -> None:
        assert self._link
        if isinstance(found, Refused):
            if self.connected or not (self.trouble and found.code == "cut_off"):  # the server's own word says more
                self.trouble = found
            self.connected, self._serial, self._asked_at = False, 0, 0
        elif self._serial >= 0:
            try:
                serial, message = reading.message_in(found)
                if serial > self._serial:
                    raise ValueError("a message is missing")
                if serial == self._serial:
                    self._serial += 1
                    self._hear(message)
            except Exception as error:  # the rules trust a view, so a misfit may surface as anything
                cause = one_line(f"{type(error).__name__}: {error}"[:200])
                self.trouble = Refused("nonsense", f"the server's answer makes no sense ({cause})")
                self.connected, self._serial = False, -1
                self._link.drop()

    def _hear(self, message: FromServer) -> None:
        ticket = self.ticket
        if not (self.connected or isinstance(message, Welcome | messages.Whole | Refusal)):
            raise ValueError("it has not welcomed us")
        match message:
            case Welcome():
                self._be_welcomed(message)
            case messages.Changed(update):
                assert ticket.side and self.seat, "the game has not begun"
                self._hear_of(reading.update_in(update, self.mode, ticket.side))
            case messages.Company():
                ticket.company = message
            case messages.Whole():
                self.whole = self.whole or reading.match_in(message, ticket.mode)
            case messages.Done(number, refusal, elsewhere):
                ticket.sent = max(ticket.sent, min(number, _HIGHEST_TAKEN))
                if ticket.unconfirmed and ticket.unconfirmed.number == number and not elsewhere:
                    ticket.unconfirmed, self._asked_at = None, 0
                    self.refusal = _refused(refusal) if refusal else None
            case Sync(number):
                self.synced, self._asked_at = max(self.synced, number), self._asked_at * bool(ticket.unconfirmed)
            case Refusal():
                self.trouble, self.connected = _refused(message), False
                if not (ticket.side and message.code in _PASSING):
                    self.close()
            case _:
                assert_never(message)

    def _be_welcomed(self, welcome: Welcome) -> None:
        ticket, mode = self.ticket, mode_named(welcome.mode)
        ours = (ticket.offer.side, ticket.offer.mode) if ticket.offer else (ticket.side, ticket.mode)
        if not mode.versus or (ours[0] and ours != (welcome.side, welcome.mode)):
            raise ValueError("it is another game")
        if bool(welcome.market) == bool(welcome.updates):
            raise ValueError("it has neither a position nor a draft")
        updates = [reading.update_in(raw, mode, welcome.side) for raw in welcome.updates]
        known, done = 0, min(welcome.done, _HIGHEST_TAKEN)
        for update in updates:  # before the ticket takes the server's word for anything
            if update.since > known:
                raise ValueError("events are missing")
            known = update.since + len(update.events)
        self.hiring = reading.hiring_in(welcome.market, mode) if welcome.market else None
        ticket.offer, ticket.side, ticket.mode, ticket.company = None, welcome.side, mode.name, welcome.company
        ticket.title, ticket.description, ticket.stock = welcome.title, welcome.description, welcome.stock
        ticket.sent = max(ticket.sent, done)
        for update in updates:
            self._hear_of(update)
        if self.whole and not (ticket.result and self.whole.mode is mode):
            self.whole = None
        was_connected, self.connected, self.trouble = self.connected, True, None
        assert self._link
        self._link.has_worked()
        if ticket.unconfirmed and not was_connected:
            self.say(ticket.unconfirmed)
        if self.synced < self._syncs and not was_connected:
            self.say(Sync(self._syncs))

    def _hear_of(self, update: AnyUpdate) -> None:
        ticket = self.ticket
        if self.seat:
            self.seat.hear(update)
        else:
            self.seat = RemoteSeat(self.mode, update.view.side, self, update)
        ticket.to_act, ticket.result = update.status.to_act, update.status.result
        self.keep_seen()

    def _greeting(self) -> bytes:
        ticket, known = self.ticket, len(self.seat.so_far.events) if self.seat else 0
        secret = None if ticket.side or ticket.is_host else ticket.secret
        return msgspec.json.encode(Hello(VERSION, ticket.token, ticket.offer, secret, known))


def _refused(refusal: Refusal) -> Refused:
    return Refused(one_line(refusal.code), one_line(refusal.message))
