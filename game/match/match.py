"""One game of any mode. Every change to it comes through here."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

from components.core import EVERYONE, HUMAN, SIDES, Outcome, Seats, Side, Viewer
from components.messages import Action, JournalEntry, Scenario
from game.match.history import History, Step
from game.match.modes import Mode, mode_named
from game.match.notes import Notes
from game.match.request import Request
from game.match.seat import Seat, Status, Update
from systems.enemy_ai import decision_seed
from systems.opponent import Budget, Opponent
from systems.refusal import Refused
from systems.snapshots import NotSaveable
from systems.world import World

SEEDS = range(-(2**63), 2**63)
HINT_LEVEL = "master"


class Match:
    """Start one with `new`; `game.storage.saves` reads one from a file."""

    def __init__(self, mode: Mode, scenario: Scenario, seed: int, history: History) -> None:
        self.mode = mode
        self.scenario = scenario
        self.seed = seed
        self.history = history
        self.notes = Notes()
        self.opponents: Mapping[str, Opponent] = mode.rules.opponents
        self._recording = True
        self._world = World(mode.rules)
        self._seats: dict[Side, MatchSeat] = {}
        self._events: dict[Viewer, list[Any]] = {viewer: [] for viewer in EVERYONE}
        if history.steps:
            self._resume()

    @classmethod
    def new(
        cls,
        mode: str,
        scenario: Scenario | None = None,
        seats: Mapping[Side, str] | None = None,
        seed: int = 0,
        *,
        content: Any = None,
        bots: Mapping[str, Opponent] | None = None,
        record: bool = True,
        observed: bool = True,
    ) -> "Match":
        """Start a game, or raise `Refused`. `bots` adds AIs that the mode does not list.

        Without `record` it is faster, but cannot be saved or undone. Without `observed` too, events are made only
        for people and for the AIs that read them.
        """
        row = mode_named(mode)
        if seed not in SEEDS:
            raise Refused("bad_seed", "a seed must fit in 64 bits")
        match = cls(row, scenario or row.scenario(), seed, History())
        match._recording = record
        if bots:
            match.opponents = {**match.opponents, **bots}
        players = match._checked_players({**row.rules.default_seats, **(seats or {})})
        if not (record or observed):
            readers = [side for side in SIDES if players[side] == HUMAN or match.opponents[players[side]].reads_events]
            match._world.audience = tuple(readers)
        match._record(match._world.start(match.scenario, content or row.content(), players, seed))
        return match

    def fork(self, step: int, seats: Mapping[Side, str] | None = None) -> "Match":
        """A copy that plays on from a step of this game, perhaps with other players."""
        copy = Match(self.mode, self.scenario, self.seed, self.history.until(step))
        copy.notes = Notes(self.notes.hinted, taken_over=True) if seats else self.notes
        if seats:
            copy._world.reseat(copy._checked_players({**copy.players, **seats}))
            copy._record([])
        return copy

    def sandbox(self) -> "Match":
        """A copy of the present position to try things on. It has no past, and records nothing."""
        present = History()
        present.steps, present.snapshots = [Step()], self.history.snapshots[-1:]
        copy = Match(self.mode, self.scenario, self.seed, present)
        copy._recording = False
        return copy

    rehearsal = sandbox  # its name in the first release

    def again(self, seed: int, seats: Mapping[Side, str] | None = None) -> "Match":
        """A new game from the same opening position and content, with the same players but for `seats`."""
        fresh = Match(self.mode, self.scenario, seed, History())
        fresh.notes = Notes(day=self.notes.day)
        players = {**self.players, **self._checked_players(seats or {})}
        fresh._world.restore(self.history.snapshots[0])
        fresh._world.seat(players, seed)
        fresh._world.reseat(players)
        fresh._record(list(self.history.steps[0].told))
        return fresh

    # Looking

    @property
    def untouched(self) -> bool:
        """Whether no person has played anything yet."""
        return all(step.side not in self.humans for step in self.history.steps)

    @property
    def players(self) -> Mapping[Side, str]:
        return self._world.seats.players

    @property
    def humans(self) -> tuple[Side, ...]:
        return tuple(side for side in SIDES if self.players[side] == HUMAN)

    @property
    def own_sides(self) -> tuple[Side, ...]:
        """Those that people played at this screen."""
        return (self.notes.side,) if self.notes.side else self.humans

    @property
    def result(self) -> Outcome | None:
        return self._world.outcome

    @property
    def to_act(self) -> tuple[Side, ...]:
        return self._world.to_act()

    def view(self, viewer: Viewer) -> Any:
        return self._world.view(viewer)

    def events(self, viewer: Viewer, since: int = 0) -> list[Any]:
        return self._events[viewer][since:]

    def seat(self, side: Side) -> Seat:
        if side not in self._seats:
            self._seats[side] = MatchSeat(self, side)
        return self._seats[side]

    def dismiss_seats(self) -> None:
        """Seats and their match refer to each other, so only after this is it freed without a collection."""
        self._seats.clear()

    # Playing

    def act(self, side: Side, action: Action) -> None:
        self._record(self._world.act(side, action), side, action)
        if side in self._seats:
            self._seats[side].clear()

    def resign(self, side: Side) -> None:
        self._record(self._world.resign(side), side)

    def can_undo(self, side: Side) -> bool:
        steps = self.history.steps
        return bool(steps) and steps[-1].side == side and steps[-1].undoable and not self.result

    def undo(self, side: Side) -> None:
        if not self.can_undo(side):
            cause = "the game has ended" if self.result else "its turn is over, or something hidden or random happened"
            raise Refused("cannot_undo", f"{side} has nothing that it may take back: {cause}")
        self.history = self.history.until(len(self.history.steps) - 2)
        self._resume()
        self.seat(side).clear()
        self._update_seats()

    # AI seats

    def request(self) -> Request | None:
        """The decision that an AI seat owes, if any. Pass what it decides to `act`."""
        seats = self._world.seats
        return self._request(seats, seats.thinking[0], seats.players[seats.thinking[0]]) if seats.thinking else None

    def ask(self, side: Side, name: str) -> Request:
        """A request for what the named AI would do in this side's place."""
        return self._request(self._world.seats, side, name)

    def ask_for_hint(self, side: Side) -> Request:
        """A request for the best that this side could do now. Raises `Refused` unless it is to act."""
        if self.result:
            raise Refused("game_over", "the game has ended")
        if side not in self.to_act:
            raise Refused("not_your_turn", f"{side} is not to act")
        return self.ask(side, HINT_LEVEL)

    def _request(self, seats: Seats, side: Side, name: str) -> Request:
        opponent, view = self.opponents[name], self._world.view(side)
        return Request(
            side, opponent, view, self._events[side][:], decision_seed(seats, side), Budget(opponent.positions)
        )

    def play_ais(self) -> None:
        """Let the AI seats play until a person must decide or the game ends."""
        while request := self.request():
            self.act(request.side, request.decide())

    def _checked_players(self, players: Mapping[Side, str]) -> Mapping[Side, str]:
        for side, name in players.items():
            allowed = [HUMAN, *(ai for ai, opponent in self.opponents.items() if side in opponent.sides)]
            if name not in allowed:
                raise Refused("unknown_player", f"{side} cannot be played by {name[:40]!r}; try {', '.join(allowed)}")
        return players

    def _record(self, entries: list[JournalEntry], side: Side | None = None, action: Action | None = None) -> None:
        if entries:
            self._deliver(entries)
        if self._recording:
            for event, _ in entries:
                if not isinstance(event, self.mode.rules.event_type):
                    raise NotSaveable(f"{type(event).__name__} is not in the rules' `event_type`")
            undoable = action is not None and self.mode.rules.undoable(action, entries)
            self.history.record(self._world.snapshot(), side, action, undoable, entries)
        if self._seats:
            self._update_seats()

    def _update_seats(self) -> None:
        for seat in self._seats.values():
            seat.queue_update()

    def _deliver(self, entries: Sequence[JournalEntry]) -> None:
        for event, seen_by in entries:
            for viewer in seen_by:
                self._events[viewer].append(event)

    def _resume(self) -> None:
        self._world.restore(self.history.snapshots[-1])
        self._events = {viewer: [] for viewer in EVERYONE}
        for step in self.history.steps:
            self._deliver(step.told)


class MatchSeat(Seat):
    """A seat right at a match, for scripts and tests. It saves nothing, and thinks of a hint on the spot."""

    def __init__(self, match: Match, side: Side) -> None:
        super().__init__(match.mode, side)
        self._match = match
        self._updates: deque[Update[Any, Any]] = deque()
        self._latest: Update[Any, Any] | None = None

    @property
    def view(self) -> Any:
        return self._match.view(self.side)

    @property
    def status(self) -> Status:
        match = self._match
        return Status(dict(match.players), match.to_act, match.result, match.can_undo(self.side))

    def events(self, since: int = 0) -> list[Any]:
        return self._match.events(self.side, since)

    def view_after(self, events: int) -> Any:
        for number, step in enumerate(self._match.history.steps):
            events -= sum(self.side in seen_by for _, seen_by in step.told)
            if events <= 0:
                return self._match.fork(number).view(self.side)
        return self.view

    def unveiled(self) -> Update[Any, Any] | None:
        match = self._match
        return Update(0, tuple(match.events("all")), match.view("all"), self.status) if match.result else None

    def follow(self) -> Update[Any, Any]:
        self._updates.clear()
        self._latest = Update(0, tuple(self.events()), self.view, self.status)
        return self._latest

    def next_update(self) -> Update[Any, Any] | None:
        return self._updates.popleft() if self._updates else None

    def queue_update(self) -> None:
        """The match calls this after every change. It does nothing before `follow`."""
        if (latest := self._latest) is None:
            return
        events, known = self.events(), latest.since + len(latest.events)
        update = Update(min(known, len(events)), tuple(events[known:]), self.view, self.status)
        if len(events) != known or (update.view, update.status) != (latest.view, latest.status):
            self._updates.append(update)
            self._latest = update

    def hint(self) -> Action:
        return self._match.ask_for_hint(self.side).decide()

    def resign(self) -> None:
        self._match.resign(self.side)

    def _send_action(self, action: Action) -> None:
        self._match.act(self.side, action)

    def _send_undo(self) -> None:
        self._match.undo(self.side)

    def _send_choice(self, choice: Any) -> None:
        """Nothing to send: a save reads the choice from this seat."""
