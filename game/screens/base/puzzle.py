"""The panel of a puzzle, in any mode: its name, its aim, and word that it can no longer be won.

A play screen makes one `PuzzlePanel(self)` after `PlayScreen.__init__`, and while its game is a puzzle it

- calls `update()` from its own `update`, and `close()` from its own `close`;
- counts `busy` into its own `busy`, so that frames go on until the verdict is in;
- puts `compose(aim)` in its HUD, and names `"puzzle"` in `board_avoids`.

The verdict is the mode's `Rules.is_lost`, asked on a thread whenever the player faces a new position.
"""

from functools import partial
from typing import Any

from game.content.errors import one_line
from game.hud import icons, theme
from game.hud.layout import Flow, Widget
from game.hud.widgets import Button, Label, panel
from game.locale import _
from game.match.scenarios import MOST_TITLE_LETTERS
from game.match.task import Task
from game.screens.base.play_screen import PlayScreen
from systems.opponent import Budget

POSITIONS = 200_000
_MOST_DESCRIPTION_LETTERS = 400


class PuzzlePanel:
    def __init__(self, screen: PlayScreen[Any], positions: int = POSITIONS) -> None:
        """`positions` is the budget of one verdict."""
        self._screen, self._positions = screen, positions
        self._judged: object = None
        self._budget = Budget(0)
        self._verdict: Task[bool] | None = None
        self._lost_after: int | None = None
        """How many events had been shown when it was proved lost. Only an undo can go back before them."""

    @property
    def lost(self) -> bool:
        flow = self._screen.flow
        if self._lost_after is None or flow.view.result:
            return False
        return flow.view == self._judged or len(flow.past()) > self._lost_after

    @property
    def busy(self) -> bool:
        return self._verdict is not None or self._is_due

    def update(self) -> None:
        flow = self._screen.flow
        if flow.view != self._judged:
            self.close()
        if self._is_due:
            self._judged, self._lost_after, self._budget = flow.view, None, Budget(self._positions)
            self._verdict = Task(partial(flow.seat.mode.rules.is_lost, flow.view, self._budget), "puzzle")
        elif self._verdict and self._verdict.done:
            verdict, self._verdict = self._verdict, None
            if verdict.result():
                self._lost_after = len(flow.past())
                self._screen.shell.sound.play("refuse")
                self._screen.refresh()

    def close(self) -> None:
        """Give up the verdict that is under way."""
        if self._verdict:
            self._budget.cancelled, self._verdict, self._judged = True, None, None

    def compose(self, aim: str, width: float | None = None, most_lines: int = 5) -> Widget:
        """`aim` is the mode's own line, translated. `most_lines` bounds the description, which gives way when lost."""
        title, description = self._screen.shell.navigator.about_the_game()
        name = one_line(_(title[:MOST_TITLE_LETTERS])) or _("Puzzle")
        parts: list[Widget | None] = [
            Label(name, theme.LARGE + 1, theme.GOLD, id="puzzle_name", face="title", most_lines=2),
            Label(aim, theme.SMALL, theme.CREAM, id="puzzle_aim", face="bold"),
        ]
        if self.lost:
            parts += self._way_out()
        elif description:
            text = " ".join(_(description)[:_MOST_DESCRIPTION_LETTERS].split())
            parts.append(Label(text, theme.SMALL, id="puzzle_idea", most_lines=most_lines))
        return panel(parts, id="puzzle", edge=theme.WARNING if self.lost else theme.EDGE, width=width, gap=4)

    def _way_out(self) -> list[Widget]:
        flow, again = self._screen.flow, self._screen.shell.navigator.play_again
        buttons = [
            Button("puzzle_undo", _("Undo"), flow.undo, small=True, icon=icons.undo) if flow.can_undo else None,
            Button("puzzle_again", _("Try again"), again, small=True),
        ]
        warning = Label(_("This can no longer be won."), theme.BODY, theme.WARNING, id="puzzle_lost", face="bold")
        return [warning, Flow(buttons, gap=6)]

    @property
    def _is_due(self) -> bool:
        flow = self._screen.flow
        at_rest = flow.my_turn and not flow.playing and not flow.view.result
        return at_rest and flow.view != self._judged and not self.lost
