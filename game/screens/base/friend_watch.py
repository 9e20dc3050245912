"""How things stand with the friend and the connection, as the player is told of it, and the cues that go with that."""

from time import perf_counter
from typing import Literal

from msgspec import Struct

from components.core import OTHER
from game.match.far_seat import FarSeat
from game.match.seat import Presence
from game.scene.sound import Cue

HICCUP_SECONDS = 1.5
"""A shorter break, at either end, is not told."""

Doing = Literal["thinking", "placing", "committed"]
Line = Literal["connecting", "slow", "reconnecting", "given_up"]
Kept = Literal["move", "resignation"]


class Standing(Struct, frozen=True):
    other: Presence
    doing: Doing | None = None
    line: Line | None = None
    """None while the player's own connection is well."""
    kept: Kept | None = None
    """What waits for that connection."""
    left: bool = False


class FriendWatch:
    def __init__(self, seat: FarSeat, secret_turns: bool) -> None:
        self._seat, self._secret_turns = seat, secret_turns
        self._other, self._turns_cued = seat.contact.other, seat.turns_begun - seat.has_news
        self._left_at: float | None = None
        self._troubled_at: float | None = None
        self._has_connected = False
        self.standing = self._standing()

    def look(self, all_shown: bool) -> list[Cue]:
        """Bring `standing` up to date. The cue for a turn waits until the other's moves are `all_shown`."""
        seat, cues = self._seat, list[Cue]()
        if self._has_arrived():
            cues.append("arrival")
        if all_shown and self._turns_cued != seat.turns_begun:
            self._turns_cued = seat.turns_begun
            if seat.side in seat.status.to_act:
                cues.append("your_turn")
        self.standing = self._standing()
        return cues

    def _has_arrived(self) -> bool:
        other = self._seat.contact.other
        was_here = self._other == "here" and not self._has_lasted(self._left_at)
        self._left_at = self._since(self._left_at, was_here and other != "here")
        self._other = "here" if was_here else other
        return other == "here" and not was_here

    def _standing(self) -> Standing:
        seat, contact = self._seat, self._seat.contact
        if contact.left:
            return Standing("away", left=True)
        self._has_connected |= contact.connected
        waits = contact.sending and not seat.status.result
        self._troubled_at = self._since(self._troubled_at, waits or not contact.connected)
        if not self._has_lasted(self._troubled_at):
            return Standing(self._other, self._doing(), line=None if self._has_connected else "connecting")
        if not seat.keeps_trying:
            return Standing(self._other, line="given_up")
        kept: Kept = "resignation" if seat.resigning else "move"
        return Standing(self._other, line="slow" if contact.connected else "reconnecting", kept=kept if waits else None)

    def _doing(self) -> Doing | None:
        seat, versus = self._seat, self._seat.mode.versus
        if OTHER[seat.side] in seat.status.to_act:
            return "placing" if versus and not versus.has_begun(seat.view) else "thinking"
        return "committed" if self._secret_turns and seat.status.to_act else None

    def _since(self, began: float | None, holds: bool) -> float | None:
        if not holds:
            return None
        return perf_counter() if began is None else began

    def _has_lasted(self, began: float | None) -> bool:
        return began is not None and perf_counter() - began >= HICCUP_SECONDS
