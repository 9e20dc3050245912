"""The logic of a play screen, without any drawing: what is shown when, whose taps count, hints, Auto and hotseat."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from msgspec.structs import replace

from components.core import HUMAN, Side
from components.messages import Action
from components.selection import Reading, Tap
from game.match.seat import Seat, Update
from game.screens.base.presenter import Presenter
from systems.refusal import Refused
from systems.rules import ViewT


class PlayFlow(Generic[ViewT]):
    """The game may be ahead of the screen: its changes wait in the seat, and are shown one at a time."""

    far = False
    """The game is on another machine, and so has no hints, no Auto and no new start."""

    def __init__(
        self,
        seats: Sequence[Seat],
        presenter: Presenter,
        *,
        secret_turns: bool = False,
        has_secrets: Callable[[ViewT], bool] = lambda view: False,
        allows_auto: Callable[[ViewT], bool] = lambda view: False,
    ) -> None:
        """`seats` are those at this screen. With `secret_turns`, two people get a covered screen after each action.

        Otherwise they get one only while the view of either `has_secrets`.
        """
        self._seats = {seat.side: seat for seat in seats}
        self._presenter, self._allows_auto = presenter, allows_auto
        self.hotseat = len(seats) > 1
        self._secret = secret_turns and self.hotseat
        self._has_secrets = has_secrets
        self._auto: set[Side] = set()
        self._left_at: dict[Side, Update[ViewT, Any]] = {seat.side: seat.follow() for seat in seats if self.hotseat}
        """The game as each person last had it on the screen."""
        self._sit(self._person_among(seats[0].status.to_act) or seats[0].side)
        self.handing_over = (self._secret or self._any_secrets) and not self.view.result
        """The screen is covered until the next person is ready."""
        self.stays = False
        """The next person is the one who has the screen already."""
        self._alone = self.handing_over
        """The other person has been told to look away."""

    def _sit(self, side: Side, start: Update[ViewT, Any] | None = None) -> None:
        """From an earlier `start`, all that has happened since is still to be shown."""
        self.seat = self._seats[side]
        self._latest: Update[ViewT, Any] = start or self.seat.follow()
        self._events = list(self._latest.events)
        self._events_shown = len(self._events)
        self.view: ViewT = self._latest.view
        """The position on the stage; while events play, it is still the one before them."""
        self.playing = False
        """Events are being played back."""
        self.hint: Action | None = None
        self._wants_hint = False
        self._presenter.refresh()

    # The state of play

    def past(self) -> list[Any]:
        """The events that led to `view`, so that a log tells nothing before it has been shown."""
        return self._events[: self._events_shown]

    @property
    def my_turn(self) -> bool:
        return self._is_to_act and not self.handing_over

    @property
    def auto(self) -> bool:
        """Whether the computer plays for the person in the seat."""
        return self.seat.side in self._auto

    @property
    def unplayed(self) -> Action | None:
        """An action that has been made, and that the game has yet to play."""
        return None

    @property
    def overdue(self) -> bool:
        """Whether something that the player did has been on its way to the game for long enough to be told."""
        return False

    @property
    def kept(self) -> Action | None:
        """The `unplayed` action once it is `overdue`, while the stage shows the position that it was made in."""
        return None

    @property
    def can_undo(self) -> bool:
        return self._latest.status.can_undo

    @property
    def busy(self) -> bool:
        """Whether something is about to change without any input."""
        waiting = bool(self._latest.status.to_act) and not self._is_to_act
        return not self.handing_over and (self.playing or waiting or self._needs_hint)

    @property
    def _any_secrets(self) -> bool:
        return self.hotseat and any(self._has_secrets(seat.view) for seat in self._seats.values())

    @property
    def _is_to_act(self) -> bool:
        status = self._latest.status
        return self.seat.side in status.to_act and status.players[self.seat.side] == HUMAN

    @property
    def _needs_hint(self) -> bool:
        return self.my_turn and (self._wants_hint or self.auto)

    # What the player does

    def tap(self, tap: Tap) -> Reading[Any] | None:
        """What the tap meant, or None if it is not the player's turn."""
        if not self.gets_ready():
            return None
        reading = self.seat.tap(tap)
        if reading.action is not None:
            self._acted()
        return reading

    def act(self, action: Action) -> None:
        """A control stays up while events play. If they have outdated its action, it only skips them."""
        was_playing = self.playing
        if not self.gets_ready():
            return
        try:
            self.seat.act(action)
        except Refused:
            if not was_playing:
                raise
        else:
            self._acted()

    def undo(self) -> None:
        if self.can_undo:
            self._auto.clear()
            self._presenter.skip_animations()
            self.seat.undo()
            self._sit(self.seat.side)

    def resign(self) -> None:
        self.handing_over = False
        self.catch_up()
        if not self.view.result:
            self.seat.resign()
            self._acted()

    def ask_for_hint(self) -> None:
        self._wants_hint = self.my_turn

    def toggle_auto(self) -> None:
        if self._allows_auto(self._latest.view):
            self._auto ^= {self.seat.side}
            self.seat.clear()

    def take_seat(self) -> None:
        """The next person is ready, and the cover comes off."""
        self.handing_over = False
        self._presenter.refresh()

    def show_again(self, events: Sequence[Any], before: ViewT, after: ViewT) -> None:
        self.catch_up()
        self._play(events, before, after)

    def settle(self) -> None:
        """Before an input is weighed: give the last move a moment to be played, if that takes any."""

    def catch_up(self) -> None:
        """Skip all that is still to be shown, so that a quick player never waits."""
        while True:
            self._presenter.skip_animations()
            self._come_to_rest()
            if not self._show_next():
                return

    # Each frame

    def update(self, seconds: float = 0) -> None:
        hint = self.seat.hint() if self._needs_hint else None  # asked early, so that it is thought of meanwhile
        if self._presenter.animating or self.handing_over:
            return
        self._come_to_rest()
        if self._show_next() or self._covers_new_secrets():
            return
        if hint and self.auto:
            self.act(hint)
        elif hint:
            self.hint, self._wants_hint = hint, False
            self._presenter.announce_hint(hint)
        elif not self._is_to_act and (side := self._person_among(self._latest.status.to_act)):
            self._change_seats(side)

    def gets_ready(self) -> bool:
        """Catch up for the player's input. Returns whether that input counts."""
        if not self.my_turn:
            return False
        self.catch_up()
        return not self._covers_new_secrets()

    def _covers_new_secrets(self) -> bool:
        """A secret that arises in mid-turn sends the other person away before the turn goes on."""
        was_alone, self._alone = self._alone, self.hotseat and (self._secret or self._has_secrets(self.view))
        if self._alone and not was_alone and self._is_to_act:
            self._cover(stays=True)
        return self.handing_over

    def _change_seats(self, side: Side) -> None:
        self._left_at[self.seat.side] = replace(self._latest, since=0, events=tuple(self._events))
        if self._any_secrets:
            self._cover()
            self._sit(side, self._left_at[side])
        else:
            self._sit(side)

    def _cover(self, stays: bool = False) -> None:
        self._presenter.cover()
        self.handing_over, self.stays, self._alone = True, stays, True
        self._presenter.refresh()

    def _acted(self) -> None:
        self.hint, self._wants_hint = None, False
        if self._secret and (side := self._person_among(self.seat.status.to_act)):
            self._cover()
            self._sit(side)
        else:
            self._show_next()

    def _show_next(self) -> bool:
        """Start showing the seat's next update. Returns whether there was one."""
        update = self.seat.next_update()
        if update is None:
            return False
        self._latest, self._events[update.since :] = update, update.events
        if not self._allows_auto(update.view):
            self._auto.clear()
        if update.events and not update.skipped:
            self._play(update.events, self.view, update.view)
        else:
            self._show_latest()
        return True

    def _play(self, events: Sequence[Any], before: ViewT, after: ViewT) -> None:
        self.playing = True
        self._presenter.animate(events, before, after)
        self._presenter.refresh()

    def _come_to_rest(self) -> None:
        if self.playing:
            self._show_latest()

    def _show_latest(self) -> None:
        had_ended = self.view.result
        self.playing, self.view, self._events_shown = False, self._latest.view, len(self._events)
        if self.view.result and not had_ended:
            self._presenter.announce_result(self.hotseat or self.view.result.winner == self.seat.side)
        self._presenter.refresh()

    def _person_among(self, sides: Sequence[Side]) -> Side | None:
        """With two people at this screen, the first of these sides that one of them plays. Otherwise None."""
        return next((side for side in sides if self.hotseat and side in self._seats), None)
