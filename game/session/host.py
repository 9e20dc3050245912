"""The host of a game in progress: it owns the match, runs the AIs and saves. Screens get only its seats."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from components.core import Side
from components.messages import Action
from game.match.seat import Seat, Status, Update
from game.session.thinking import Decision
from game.storage.stored_game import StoredGame

SaveListener = Callable[[OSError | None], None]
"""Called after each autosave, with the error if the disk refused it."""


class Host:
    """Only the thread that calls it ever touches the match; an AI's thread gets a view."""

    def __init__(self, stored: StoredGame, on_save: SaveListener = lambda error: None) -> None:
        self._stored, self._match, self._on_save = stored, stored.match, on_save
        self._decision: Decision | None = None
        self._hints: dict[Side, Decision] = {}

    def seats(self) -> list[Seat]:
        """A new seat for each person. If only AIs play, blue's is there to watch from."""
        return [HostedSeat(self, self._match.seat(side)) for side in self._match.humans or ("blue",)]

    def update(self) -> None:
        """Play an AI's action if one is ready. Call it often; it never waits, and raises what an AI raised."""
        if self._decision and self._decision.done:
            decision, self._decision = self._decision, None
            self._match.act(decision.request.side, decision.action)
            self.save()
        self._start_thinking()

    def stop(self) -> None:
        """Cancel all thinking. The next `update` starts the AIs again."""
        for decision in filter(None, (self._decision, *self._hints.values())):
            decision.cancel()
        self._decision, self._hints = None, {}

    def save(self) -> None:
        if self._stored.slot:
            self._on_save(self._stored.try_to_save())

    # What a seat may ask

    def act(self, side: Side, action: Action) -> None:
        self._match.act(side, action)
        if hint := self._hints.pop(side, None):
            hint.cancel()
        self.save()
        self._start_thinking()

    def undo(self, side: Side) -> None:
        self._match.undo(side)
        self.stop()
        self.save()

    def resign(self, side: Side) -> None:
        self._match.resign(side)
        self.stop()
        self.save()

    def hint(self, side: Side) -> Action | None:
        if side not in self._hints:
            self._hints[side] = Decision(self._match.ask_for_hint(side))
        if not self._hints[side].done:
            return None
        action = self._hints[side].action
        if not self._match.notes.hinted:
            self._match.notes = replace(self._match.notes, hinted=True)
            self.save()
        return action

    def _start_thinking(self) -> None:
        if self._decision is None and (request := self._match.request()):
            self._decision = Decision(request)


class HostedSeat(Seat):
    """It reads from the match's own seat, and sends every change by way of the host."""

    def __init__(self, host: Host, source: Seat) -> None:
        super().__init__(source.mode, source.side)
        self._host, self._source = host, source
        self._selector.selected.choice = source.choice

    @property
    def view(self) -> Any:
        return self._source.view

    @property
    def status(self) -> Status:
        return self._source.status

    def events(self, since: int = 0) -> list[Any]:
        return self._source.events(since)

    def view_after(self, events: int) -> Any:
        return self._source.view_after(events)

    def unveiled(self) -> Update[Any, Any] | None:
        return self._source.unveiled()

    def follow(self) -> Update[Any, Any]:
        return self._source.follow()

    def next_update(self) -> Update[Any, Any] | None:
        return self._source.next_update()

    def hint(self) -> Action | None:
        return self._host.hint(self.side)

    def resign(self) -> None:
        self._host.resign(self.side)

    def _send_action(self, action: Action) -> None:
        self._host.act(self.side, action)

    def _send_undo(self) -> None:
        self._host.undo(self.side)

    def _send_choice(self, choice: Any) -> None:
        self._source.choice = choice
        self._host.save()
