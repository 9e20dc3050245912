"""Lessons: a real game in which the player is asked for one tap after another."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from game.hud import theme
from game.hud.layout import CENTRE, Column, Row, Widget
from game.hud.widgets import Button, Label, panel
from game.locale import _
from game.match.new_game import NewGame
from game.shell.shell import Shell

NEXT = "lesson_next"
_ALWAYS_OPEN = ("menu", "language", "lesson_skip")


class LessonStep(Struct, frozen=True):
    text: str
    """Marked with `N_`, so that the language can change in mid-lesson."""
    taps: tuple[str, ...] = (NEXT,)
    """The cells and control ids to tap, in order."""
    game: NewGame | None = None
    """A new position to start from. The first step has one."""


class Lesson:
    """A screen asks it which tap to point at and let through, and shows its banner."""

    def __init__(
        self,
        shell: Shell,
        steps: Sequence[LessonStep],
        play: "Callable[[NewGame, Lesson], None]",
        leave: Callable[[bool], None],
    ) -> None:
        """`leave` is told whether the lesson was finished."""
        self._shell, self._steps, self._play, self._leave = shell, steps, play, leave
        self._index = self._taps_made = 0

    @property
    def pointer(self) -> str | None:
        taps = self._steps[self._index].taps
        return taps[self._taps_made] if self._taps_made < len(taps) else None

    def admit(self, target: str) -> bool:
        awaited = self._shell.screen.pointer
        if target == awaited:
            self._taps_made += 1
        elif target not in _ALWAYS_OPEN:
            if awaited:
                self._shell.notices.remark(_("In this lesson, tap what has the bright gold frame."))
            return False
        return True

    def share_of(self, targets: Sequence[str]) -> int:
        """How many of a drag's taps this step asks for: none if any is wrong, and none past the step's end."""
        asked = self._steps[self._index].taps[self._taps_made :]
        right = all(target == wanted for target, wanted in zip(targets, asked, strict=False))
        return min(len(targets), len(asked)) if right else 0

    def carry_on(self) -> None:
        """Go on to the next step if this one's taps are made. Call it when the game has come to rest."""
        if self.pointer is not None:
            return
        if self._index + 1 == len(self._steps):
            self._leave(True)
            return
        self._index, self._taps_made = self._index + 1, 0
        self.set_up()
        self._shell.refresh()

    def set_up(self) -> None:
        """Put the present step's position on screen, if it has one of its own."""
        if game := self._steps[self._index].game:
            self._play(game, self)

    def banner(self) -> Widget:
        step, last = self._steps[self._index], self._index + 1 == len(self._steps)
        count = _("Lesson · {step} of {steps}").format(step=self._index + 1, steps=len(self._steps))
        words = [
            Label(count, theme.SMALL, theme.GOLD, id="lesson_step", face="bold"),
            Label(_(step.text), colour=theme.CREAM, id="lesson_text"),
        ]
        onward = Button(
            NEXT, _("Finish") if last else _("Next"), lambda: None, style="primary", small=True, key="enter"
        )
        skip = Button("lesson_skip", _("Skip lesson"), lambda: self._leave(False), style="quiet", small=True)
        row = [Column(words, gap=0, grow=1), None if last else skip, onward if NEXT in step.taps else None]
        # As tall for a short text as for a long one, so that the board does not jump between steps.
        return panel([Row(row, align=CENTRE, height=66)], id="lesson", edge=theme.GOLD)
