"""The rehearsal of a duel's screen: the guesses, the taps that change them, and the playing of the supposed turn."""

from components.duel.messages import DuelView, Resolved
from components.duel.rehearsal import Guesses, Script
from components.selection import Tap
from game.scene.timeline import Animation
from game.screens.base.play_screen import PlayScreen
from game.screens.duel import enemy_marks
from game.screens.duel.rehearsal.mirror import RehearsalMirror
from systems.duel import guessing
from systems.duel.rehearsal import rehearse, supposed

_PAUSE_SECONDS = 0.35


class Rehearsal:
    """Of the game it writes only the seat's draft."""

    def __init__(self, screen: PlayScreen[DuelView]) -> None:
        self._screen, self._shell = screen, screen.shell
        self._mirror = RehearsalMirror(screen.shell)
        self._guesses = Guesses()
        self.is_open = False
        self.played: Resolved | None = None
        """The supposed turn, while it plays and while its end is on the board."""
        self.playing = False

    @property
    def script(self) -> Script:
        """While a piece is dragged, as it would be after the drop."""
        drop = self._screen.drop
        return drop.choice if drop else self.written

    @property
    def written(self) -> Script:
        return Script(self._screen.seat.choice, self._guesses)

    @property
    def board(self) -> DuelView:
        """The position on the stage."""
        return (
            self.played.view if self.played and not self.playing else supposed(self._screen.view, self.script.guesses)
        )

    def open(self) -> None:
        if self._screen.flow.gets_ready():
            self.is_open, self._screen.flow.hint = True, None
            self._put_down()
            self._shell.input.hold()

    def leave(self) -> None:
        """The guesses are kept for the next time."""
        self.edit()
        self._put_down()
        self._mirror.wipe_guesses()
        self.is_open = False
        self._shell.input.hold()  # Commit is about to come back

    def forget(self) -> None:
        self._guesses = Guesses()

    def edit(self) -> None:
        """Back to the start of the turn."""
        if self.played:
            self._shell.stage.timeline.finish()
            self._shell.stage.show_pieces({})  # or they would still face the way that they fought
        self.played, self.playing = None, False

    def play(self) -> None:
        self.edit()
        self._put_down()
        self.show()
        enemy_marks.draw_threats(self._shell.stage, {}, ())
        before, self.played, self.playing = self.board, rehearse(self._screen.view, self.written), True
        self._shell.stage.timeline.play(self._playing(before, self.played))

    def _playing(self, before: DuelView, turn: Resolved) -> Animation:
        yield from self._shell.stage.timeline.pause(_PAUSE_SECONDS)
        self._mirror.wipe_guesses()
        yield from self._mirror.animate(turn, before, turn.view)

    def send(self, tap: Tap) -> None:
        """A tap on the board skips to the end of the turn, and the next goes back to its start."""
        if tap.cell and self.playing:
            self._shell.stage.timeline.finish()
        elif tap.cell and self.played:
            self.edit()
        else:
            self.edit()
            self._read(tap)

    def _read(self, tap: Tap) -> None:
        before = self.written
        reading = guessing.interpret(self._screen.view, before, tap)
        if reading.refusal:
            self._screen.refuse(reading.refusal)
        elif reading.choice != before:
            self._write(reading.choice)
            self._shell.sound.play("select")

    def update(self) -> None:
        if self.playing and not self._shell.stage.timeline.busy:
            self.playing = False
            self._shell.refresh()

    def show(self) -> None:
        self._mirror.recall([self.played] if self.played else [], self._screen.seat.view_after)
        if self.played:
            self._mirror.show(self.played.view)
        else:
            self._mirror.show_script(self._screen.view, self.script)

    def _put_down(self) -> None:
        self._write(guessing.pick(self._screen.view, self.written, None))

    def _write(self, script: Script) -> None:
        self._screen.seat.choice, self._guesses = script.own, script.guesses
