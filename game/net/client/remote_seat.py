"""A seat whose game is on a server. It answers from what it has been told, and waits only if asked to."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

import msgspec
from msgspec.structs import replace

from components.core import Side
from components.messages import Action
from game.match.far_seat import FarSeat
from game.match.match import Match
from game.match.modes import Mode
from game.match.scenarios import action_from
from game.match.seat import Contact, Status, Update
from game.net.client.ticket import Ticket
from game.net.limits import MOST_REPLY_BYTES
from game.net.messages import Act, AnyCommand, Resign, Undo
from systems.refusal import Refused

AnyUpdate = Update[Any, Any]
_MOST_UNSHOWN = 200


class Line(Protocol):
    """The seat's way to the server."""

    ticket: Ticket
    whole: Match | None
    refusal: Refused | None

    @property
    def is_open(self) -> bool: ...

    @property
    def contact(self) -> Contact: ...

    def send(self, command: Callable[[int], AnyCommand]) -> None: ...

    def keep_seen(self) -> None: ...

    def poll(self, seconds: float = 0) -> bool: ...


class RemoteSeat(FarSeat):
    """Changes wait for `next_update` even while no screen follows, so that one opened later plays them back."""

    def __init__(self, mode: Mode, side: Side, line: Line, so_far: AnyUpdate, opening: Any = None) -> None:
        super().__init__(mode, side)
        self._line = line
        self.so_far = self._shown = so_far
        self._unshown: deque[AnyUpdate] = deque()
        self._heard_bytes = 0
        self.opening = opening
        """The first view in which the game had begun."""
        self._note_opening()

    def hear(self, update: AnyUpdate) -> None:
        if update.since > len(self.so_far.events):
            raise ValueError("events are missing")
        self._heard_bytes = self._heard_bytes * bool(update.since) + len(msgspec.json.encode(update.events))
        if self._heard_bytes > MOST_REPLY_BYTES:
            raise ValueError("it tells more than a game can hold")
        before, self.so_far = self.so_far, _after(self.so_far, update)
        if update.skipped and update.events == before.events:
            update = replace(update, since=len(before.events), events=())
        if self.so_far != before:
            self._unshown.append(update)
            self._note_turn(before, update)
        if len(self._unshown) > _MOST_UNSHOWN:
            self._unshown = deque([replace(self.so_far, skipped=True)])
        self._note_opening()

    def restore_choice(self, choice: Any) -> None:
        self._selector.selected.choice = choice

    def _note_turn(self, before: AnyUpdate, update: AnyUpdate) -> None:
        was_mine, to_act = self.side in before.status.to_act, update.status.to_act
        if self.side in to_act and (not was_mine or (len(to_act) > 1 and update.events)):  # or both write anew
            self.turns_begun += 1
        if was_mine and len(self.so_far.events) != len(before.events) and not self.contact.sending:
            self.clear()  # the seat has been played from elsewhere

    def _note_opening(self) -> None:
        if self.opening is None and self.mode.versus and self.mode.versus.has_begun(self.view):
            self.opening = self.view

    @property
    def view(self) -> Any:
        return self.so_far.view

    @property
    def status(self) -> Status:
        return self.so_far.status

    @property
    def contact(self) -> Contact:
        return self._line.contact

    @property
    def keeps_trying(self) -> bool:
        return self._line.is_open

    @property
    def has_news(self) -> bool:
        return bool(self._unshown)

    @property
    def unplayed(self) -> Action | None:
        sent = self._line.ticket.unconfirmed
        if isinstance(sent, Act) and sent.known == len(self.so_far.events):
            with suppress(Refused):  # the ticket is a file
                return action_from(sent.action, self.mode)
        return None

    @property
    def resigning(self) -> bool:
        return isinstance(self._line.ticket.unconfirmed, Resign)

    @property
    def refusal(self) -> Refused | None:
        return self._line.refusal

    def await_answer(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        while self.contact.connected and self.contact.sending and (left := until - time.perf_counter()) > 0:
            self._line.poll(left)

    def events(self, since: int = 0) -> list[Any]:
        return list(self.so_far.events[since:])

    def view_after(self, events: int) -> Any:
        """Until the game is over, only the opening is at hand."""
        if whole := self._line.whole:
            return whole.seat(self.side).view_after(events)
        return self.opening if self.opening and events < len(self.so_far.events) else self.view

    def unveiled(self) -> AnyUpdate | None:
        return self._line.whole.seat(self.side).unveiled() if self._line.whole else None

    def follow(self) -> AnyUpdate:
        return self._shown

    def next_update(self) -> AnyUpdate | None:
        if not self._unshown:
            return None
        update = self._unshown.popleft()
        self._shown = _after(self._shown, update)
        return update

    def hint(self) -> Action | None:
        raise Refused("no_hints", "there are no hints in a game over the network")

    def resign(self) -> None:
        self._line.send(Resign)

    def _send_action(self, action: Action) -> None:
        fields, known = msgspec.json.decode(msgspec.json.encode(action)), len(self.so_far.events)
        self._line.send(lambda number: Act(number, known, fields))

    def _send_undo(self) -> None:
        self._line.send(Undo)

    def _send_choice(self, choice: Any) -> None:
        self._line.keep_seen()


def _after(so_far: AnyUpdate, update: AnyUpdate) -> AnyUpdate:
    return Update(0, so_far.events[: update.since] + update.events, update.view, update.status)
