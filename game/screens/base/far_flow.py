"""The flow of a game on another machine, where a move is played only once the server has answered."""

from collections.abc import Callable
from typing import Any

from components.messages import Action
from components.selection import Reading, Tap
from game.match.far_seat import FarSeat
from game.screens.base.play_flow import PlayFlow
from game.screens.base.presenter import Presenter
from systems.rules import ViewT

GRACE_SECONDS = 1.0
"""For so long the controls stay as they were, so that they do not blink at every move."""
_SECONDS_AN_INPUT_WAITS = 0.3


class FarFlow(PlayFlow[ViewT]):
    """No input counts while a move is unconfirmed. The first one waits a moment for the answer, lest it be lost."""

    seat: FarSeat
    far = True

    def __init__(self, seat: FarSeat, presenter: Presenter, *, secret_turns: bool = False) -> None:
        """With `secret_turns`, an action is a whole turn."""
        self._whole_turns = secret_turns
        self._grace, self._may_wait = 0.0, False
        self._expects_answer = seat.contact.sending and not seat.status.result
        self._chosen: tuple[Any, Any] | None = None
        """The view and the choice from which the unconfirmed move was made."""
        super().__init__([seat], presenter)

    @property
    def unplayed(self) -> Action | None:
        return self.seat.unplayed

    @property
    def overdue(self) -> bool:
        return self._sending and self._grace <= 0

    @property
    def kept(self) -> Action | None:
        return self.unplayed if self.overdue and not (self.playing or self.seat.has_news) else None

    @property
    def my_turn(self) -> bool:
        return super().my_turn and not self._held_up

    @property
    def can_undo(self) -> bool:
        return super().can_undo and not self._held_up

    @property
    def busy(self) -> bool:
        """A person may think for days, and a host be away for as long."""
        answer_is_near = self._sending and (self.seat.contact.connected or self._grace > 0)
        return self.playing or self.seat.has_news or answer_is_near

    @property
    def _sending(self) -> bool:
        return self.seat.contact.sending

    @property
    def _held_up(self) -> bool:
        return self.overdue or (self._sending and self._whole_turns)

    # What the player does

    def tap(self, tap: Tap) -> Reading[Any] | None:
        chosen = self.seat.view, self.seat.choice
        reading = super().tap(tap)
        if reading and reading.action is not None:
            self._chosen = chosen
        return reading

    def act(self, action: Action) -> None:
        """The server would refuse an action that catching up has outdated, so that one is not sent."""
        seen = self.view
        if self.gets_ready() and (self.view == seen or action in self.seat.legal()):
            self._send(lambda: self.seat.act(action))

    def undo(self) -> None:
        if self.can_undo and self._catches_up() and self.can_undo:
            self._send(self.seat.undo)

    def resign(self) -> None:
        caught_up = self._catches_up()
        if self.seat.status.result:
            return
        if caught_up:
            self._send(self.seat.resign)
        elif not self.seat.resigning:
            self._presenter.announce_refusal("sending")

    def ask_for_hint(self) -> None:
        """There are none."""

    def settle(self) -> None:
        if self._may_wait and self._sending:
            self._may_wait = False
            self.seat.await_answer(_SECONDS_AN_INPUT_WAITS)
            self.update()

    def gets_ready(self) -> bool:
        if self.my_turn:
            self.settle()
        return self.my_turn and self._catches_up() and self.my_turn

    def _catches_up(self) -> bool:
        """Returns whether the seat would take a move now."""
        self.settle()
        if not self._sending:
            self._hear_answer()
            self.catch_up()
        return not self._sending

    def _send(self, send: Callable[[], None]) -> None:
        send()
        self._acted()

    def _acted(self) -> None:
        self._grace, self._may_wait, self._expects_answer, self._chosen = GRACE_SECONDS, True, True, None

    # Each frame

    def update(self, seconds: float = 0) -> None:
        if self._sending:
            if 0 < self._grace <= seconds:
                self._presenter.refresh()
            self._grace -= seconds
        else:
            self._hear_answer()
        super().update()

    def _hear_answer(self) -> None:
        if not self._expects_answer:
            return
        self._expects_answer, self._grace = False, 0
        if (refusal := self.seat.refusal) and not self.seat.status.result:
            if self._chosen and self._chosen[0] == self.seat.view:
                self.seat.choice = self._chosen[1]
            self._presenter.announce_refusal(refusal.code, refusal.message)
        self._presenter.refresh()
