"""What playing any mode has in common: taps go to a seat, events are played back, AIs think, all is saved."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic

from components.core import Cell, Side
from components.messages import Action
from components.selection import Tap
from game.locale import _
from game.match.match import Request, fresh_seed
from game.match.thinker import Thought
from game.scene import marks
from game.screens import games
from game.screens.modes import MODES
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.storage.stored_game import StoredGame
from systems.rules import ViewT


class GameScreen(Screen, Generic[ViewT]):
    """A mode's screen composes its HUD from `view` and `seat`, and leaves `match` to this class."""

    never_held = ("new_battle", "menu")

    def __init__(self, shell: Shell, session: StoredGame) -> None:
        super().__init__(shell)
        self.session = session
        self.match = session.match
        self.mirror = MODES[self.match.mode.name].screens.mirror(shell)
        self.hint: Action | None = None
        self.threats_shown = False
        self._thought: Thought | None = None
        self._hint_thought: Thought | None = None
        self.playing = False
        """Events are being played back."""
        self._news = True
        self.sit(self._side_to_seat() or (self.match.humans or ("blue",))[0])

    # What each mode supplies

    @abstractmethod
    def explain(self, refusal: str) -> str:
        """Why a tap did nothing, from the code that the rules gave."""

    @abstractmethod
    def threats(self) -> Iterable[Cell]:
        """Where the enemy can hit next turn, as far as this side knows."""

    @abstractmethod
    def describe_hint(self, action: Any) -> str: ...

    @abstractmethod
    def hint_cells(self, action: Any) -> Iterable[Cell]: ...

    def hand_over(self, side: Side) -> None:
        """Another person at this screen is to act."""
        self.sit(side)

    def next_request(self) -> Request | None:
        return self.match.request()

    # The state of play

    def sit(self, side: Side) -> None:
        self.seat = self.match.seat(side)
        self.view: ViewT = self.seat.view
        """The position on the stage; while events play, it is still the one before them."""
        self._seen = self._played = len(self.seat.events())
        self.shell.refresh()

    def past(self) -> list[Any]:
        """The events that led to `view`, so that a log tells nothing before it has been shown."""
        return self.seat.events()[: self._played]

    @property
    def hotseat(self) -> bool:
        return len(self.match.humans) == 2

    @property
    def my_turn(self) -> bool:
        return self.seat.side in self.match.to_act and self.seat.side in self.match.humans

    @property
    def busy(self) -> bool:
        waiting = self._thought is not None and (not self.my_turn or self._thought.request.side == self.seat.side)
        return self._news or self.playing or waiting or self._hint_thought is not None

    @property
    def shown_choice(self) -> Any:
        return self.seat.choice

    @property
    def can_undo(self) -> bool:
        return self.match.can_undo(self.seat.side) or (self.session.replaced is not None and self.match.untouched)

    # What the player does

    def tap(self, cell: Cell | None) -> None:
        if cell is not None:
            self.send(Tap(cell))

    def key(self, key: str, down: bool) -> bool:
        shortcut = {"h": self.ask_for_hint, "t": self.toggle_threats}.get(key)
        if shortcut and down and not self.coach:
            shortcut()
        return shortcut is not None

    def send(self, tap: Tap) -> None:
        """Pass a tap on a cell, or on one of the mode's own controls, to the rules."""
        if not self.my_turn:
            return
        self.catch_up()
        before = self.seat.choice
        reading = self.seat.tap(tap)
        if reading.action is not None:
            self._changed()
        elif reading.refusal:
            self.shell.notices.remark(self.explain(reading.refusal))
            self.shell.sound.play("refuse")
        elif reading.choice != before:
            self.shell.sound.play("select")
            games.save(self.shell, self.session)

    def act(self, action: Action) -> None:
        if self.my_turn:
            self.catch_up()
            self.seat.act(action)
            self._changed()

    def catch_up(self) -> None:
        """Skip what is still playing, so that a quick player never waits."""
        self._play_news()
        self.shell.stage.timeline.finish()
        self._come_to_rest()

    def undo(self) -> None:
        self.cancel_thoughts()
        if self.match.can_undo(self.seat.side):
            self.shell.stage.timeline.finish()
            self.seat.undo()
            self.playing = False
            self.sit(self.seat.side)
            self._changed()
        elif self.can_undo and self.session.replaced:
            self.session.forget()
            games.play(self.shell, self.session.replaced)
            games.save(self.shell, self.session.replaced)

    def restart(self) -> None:
        slot = self.session.slot
        games.start(self.shell, self.match.again(fresh_seed()), slot.shelf.name if slot else None)

    def resign(self) -> None:
        self.cancel_thoughts()
        if not self.match.result:
            self.match.resign(self.seat.side)
            self._changed()

    def ask_for_hint(self) -> None:
        if self.my_turn and self._hint_thought is None:
            self._hint_thought = Thought(self.match.ask(self.seat.side, "master"))

    def toggle_threats(self) -> None:
        self.threats_shown = not self.threats_shown

    def cancel_thoughts(self) -> None:
        for thought in self._thought, self._hint_thought:
            if thought:
                thought.cancel()
        self._thought = self._hint_thought = None
        self._news = True

    def close(self) -> None:
        self.cancel_thoughts()

    # Each frame

    def update(self, seconds: float) -> None:
        timeline = self.shell.stage.timeline
        if timeline.busy:
            return
        self._come_to_rest()
        if self._news:
            self._play_news()
        elif self._thought and self._thought.done:
            thought, self._thought = self._thought, None
            self.match.act(thought.request.side, thought.action)
            self._changed(by_ai=thought.request.side != self.seat.side)
        elif self._hint_thought and self._hint_thought.done:
            self.hint, self._hint_thought = self._hint_thought.action, None
            self.shell.notices.remark(_("Hint: {advice}").format(advice=self.describe_hint(self.hint)))
            self.shell.refresh()
        elif (side := self._side_to_seat()) and not self.my_turn:
            self.hand_over(side)
        elif self.coach and not self.busy:
            self.coach.carry_on()

    def dress(self) -> None:
        stage, live = self.shell.stage, self.my_turn and not self.playing
        self.mirror.show(self.view, self.shown_choice, self.seat.marks() if live else {})
        threats = self.threats() if self.threats_shown and not self.view.result else ()
        stage.mark_cells("threats", dict.fromkeys(threats, marks.threat), order=15)
        pointed = [*(self.hint_cells(self.hint) if self.hint else ()), self.pointer]
        cells = stage.board.centres if stage.board else ()
        stage.mark_cells("hint", {cell: marks.hint for cell in pointed if cell and cell in cells}, order=30)

    def play_events(self, events: Sequence[Any], before: ViewT, after: ViewT) -> None:
        self.playing = True
        self.mirror.show(before)
        self.shell.stage.mark_cells("hint", {}, order=30)
        for event in events:
            self.shell.stage.timeline.play(self.mirror.animate(event, before, after))
        self.shell.refresh()

    def _changed(self, by_ai: bool = False) -> None:
        if not by_ai:
            if self._hint_thought:
                self._hint_thought.cancel()
            self.hint = self._hint_thought = None
        self._news = True
        games.save(self.shell, self.session)
        self._play_news()
        self.shell.refresh()

    def _play_news(self) -> None:
        if not self._news:
            return
        self._news = False
        if events := self.seat.events(self._seen):
            self._seen += len(events)
            self.play_events(events, self.view, self.seat.view)
        elif not self.playing and (view := self.seat.view) != self.view:
            self.view = view
            self.shell.refresh()
        if self._thought is None and (request := self.next_request()):
            self._thought = Thought(request)
            self.shell.refresh()

    def _come_to_rest(self) -> None:
        if not self.playing:
            return
        self.playing, self._played = False, self._seen
        ended = self.view.result
        self.view = self.seat.view
        if self.view.result and not ended:
            won = self.hotseat or self.view.result.winner == self.seat.side
            self.shell.sound.play("victory" if won else "defeat")
            # The result panel comes up under a finger that may still be tapping the board.
            self.shell.input.hold()
        self.shell.refresh()

    def _side_to_seat(self) -> Side | None:
        return next((side for side in self.match.to_act if side in self.match.humans), None)
