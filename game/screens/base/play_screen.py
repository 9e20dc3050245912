"""The base of every mode's screen: it joins a `PlayFlow` to the stage, the sound and the input."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic

from components.core import Cell
from components.messages import Action
from components.selection import Tap
from game.hud.rect import Point
from game.hud.surfaces import Grip
from game.locale import _
from game.match.far_seat import FarSeat
from game.match.seat import Seat
from game.scene import marks
from game.screens.base.carrying import pick_up
from game.screens.base.far_flow import FarFlow
from game.screens.base.friend_strip import why_not_played
from game.screens.base.friend_watch import FriendWatch
from game.screens.base.lesson import Lesson
from game.screens.base.mirror import Mirror
from game.screens.base.play_flow import PlayFlow
from game.screens.base.trial import Drop, Trial, Way
from game.shell.screen import Screen
from game.shell.shell import Shell
from game.shell.tip import Facts
from systems.rules import ViewT

_HANDOFF_HOLD_SECONDS = 0.9


class PlayScreen(Screen, Generic[ViewT]):
    """It holds the seats of the people at this screen, and nothing else of the game."""

    never_held: tuple[str, ...] = ("new_battle", "menu")
    secret_turns = False
    """Two people at one screen must not see each other's turns."""

    def __init__(self, shell: Shell, seats: Sequence[Seat], lesson: Lesson | None) -> None:
        self.shell, self.lesson = shell, lesson
        self.mirror = self.make_mirror()
        self.threats_shown = False
        self.drop: Drop | None = None
        """While a piece is dragged, what letting go would do."""
        self.friend: FriendWatch | None = None
        """Only in a game on another machine."""
        self.flow: PlayFlow[ViewT]
        if isinstance(seat := seats[0], FarSeat):
            self.flow = FarFlow(seat, self, secret_turns=self.secret_turns)
            self.friend = FriendWatch(seat, self.secret_turns)
        else:
            self.flow = PlayFlow(
                seats, self, secret_turns=self.secret_turns, has_secrets=self.has_secrets, allows_auto=self.allows_auto
            )

    # What each mode supplies

    @abstractmethod
    def make_mirror(self) -> Mirror[ViewT]: ...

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

    @abstractmethod
    def try_drag(self, trial: Trial, way: Way) -> Drop | None:
        """Make the taps that this drag stands for. None if the player has no piece to lift at its start."""

    def has_secrets(self, view: ViewT) -> bool:
        """Whether this side's view shows something that the other person at the screen must not see."""
        return False

    def allows_auto(self, view: ViewT) -> bool:
        """Whether the computer may go on playing for the person in this position."""
        return False

    @property
    def offers_hint(self) -> bool:
        """Whether this part of the game has anything to advise on."""
        return not self.flow.far

    @property
    def offers_threats(self) -> bool:
        """Whether this part of the game has an enemy that could hit."""
        return True

    @property
    def shown_choice(self) -> Any:
        return self.drop.choice if self.drop else self.seat.choice

    # The state of play

    @property
    def seat(self) -> Seat:
        return self.flow.seat

    @property
    def view(self) -> ViewT:
        return self.flow.view

    @property
    def busy(self) -> bool:
        return self.flow.busy

    @property
    def pointer(self) -> str | None:
        return self.lesson.pointer if self.lesson and not self.flow.busy else None

    # What the player does

    def admit(self, target: str) -> bool:
        return self.lesson is None or self.lesson.admit(target)

    def tap(self, cell: Cell | None) -> None:
        skips = self.flow.playing and not (cell and self.flow.my_turn)  # a tap that counts catches up by itself
        if cell is not None:
            self.send(Tap(cell))
        if skips:
            self.flow.catch_up()

    def key(self, key: str, down: bool) -> bool:
        helps = {"h": self.offers_hint and self.flow.ask_for_hint, "t": self.offers_threats and self.toggle_threats}
        shortcut = helps.get(key)
        if shortcut and down and not self.lesson:
            shortcut()
        return shortcut is not None

    def send(self, tap: Tap) -> None:
        """Pass a tap on a cell, or on one of the mode's own controls, to the rules."""
        before, reading = self.seat.choice, self.flow.tap(tap)
        if reading is None or reading.action is not None:
            return
        if reading.refusal:
            self.refuse(reading.refusal)
        elif reading.choice != before:
            self.shell.sound.play("select")

    def refuse(self, refusal: str) -> None:
        self.say_why_not(refusal)

    def say_why_not(self, refusal: str) -> None:
        self.shell.notices.remark(self.explain(refusal))
        self.shell.sound.play("refuse")

    def toggle_threats(self) -> None:
        self.threats_shown = not self.threats_shown

    def about_cell(self, cell: Cell) -> Facts:
        return self.mirror.about(self.view, cell)

    def lift(self, cell: Cell, at: Point) -> Grip | None:
        self.flow.settle()
        return pick_up(self, cell, at)

    # Each frame

    def update(self, seconds: float) -> None:
        self.flow.update(seconds)
        if self.lesson and not self.flow.busy:
            self.lesson.carry_on()

    def watch_friend(self) -> None:
        """Once a frame, also under a dialog. There no move is shown, so a cue waits for none."""
        if friend := self.friend:
            before = friend.standing
            for cue in friend.look(all_shown=bool(self.shell.dialogs) or not self.flow.busy):
                self.shell.sound.play(cue)
            if friend.standing != before:
                self.shell.refresh()

    def update_stage(self) -> None:
        stage, flow = self.shell.stage, self.flow
        if flow.handing_over:
            return
        self.mirror.recall(flow.past(), self.seat.view_after)
        choosing = flow.my_turn and not flow.playing and flow.unplayed is None
        self.mirror.show(self.view, self.shown_choice, self._marks() if choosing else {})
        self.draw_threats(self.threats_shown and not self.view.result)
        action = flow.hint or flow.kept  # a game that keeps moves has no hints to mistake them for
        pointed = [*(self.hint_cells(action) if action else ()), self.pointer]
        cells = stage.board.centres if stage.board else ()
        stage.mark_cells("hint", {cell: marks.hint for cell in pointed if cell and cell in cells}, order=30)

    def draw_threats(self, shown: bool) -> None:
        stage, cells = self.shell.stage, self.threats() if shown else ()
        own = {it.look.cell for it in stage.pieces.values() if it.look.side == self.seat.side} if cells else ()
        stage.mark_cells("threats", {it: marks.threat_to_a_piece if it in own else marks.threat for it in cells}, 15)

    def _marks(self) -> Mapping[Cell, str]:
        return self.seat.mode.rules.marks(self.view, self.drop.choice) if self.drop else self.seat.marks()

    # As the flow's `Presenter`

    @property
    def animating(self) -> bool:
        return self.shell.stage.timeline.busy

    def animate(self, events: Sequence[Any], before: ViewT, after: ViewT) -> None:
        self.mirror.recall(self.flow.past(), self.seat.view_after)
        self.mirror.show(before)
        self.shell.stage.mark_cells("hint", {}, order=30)
        for event in events:
            self.shell.stage.timeline.play(self.mirror.animate(event, before, after))

    def skip_animations(self) -> None:
        self.shell.stage.timeline.finish()

    def cover(self) -> None:
        self.shell.stage.set_board(None)
        self.shell.notices.clear_remarks()
        self.shell.input.hold(_HANDOFF_HOLD_SECONDS)

    def announce_hint(self, action: Action) -> None:
        self.shell.notices.remark(_("Hint: {advice}").format(advice=self.describe_hint(action)))
        self.refresh()

    def announce_result(self, won: bool) -> None:
        self.shell.sound.play("victory" if won else "defeat")
        # The result panel comes up under a finger that may still be tapping the board.
        self.shell.input.hold()

    def announce_refusal(self, code: str, message: str = "") -> None:
        self.shell.notices.remark(why_not_played(code, message))
        self.shell.sound.play("refuse")
        self.refresh()

    def refresh(self) -> None:
        self.shell.refresh()
