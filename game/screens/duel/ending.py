"""The end of a duel: the game without its fog, and the result, which can be put aside to look at the board."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from components.core import Side
from components.duel.messages import Began, DuelView, Resolved
from game.hud import theme
from game.hud.layout import CENTRE, Row, Widget
from game.hud.widgets import Button, Label
from game.locale import _
from game.screens.base import common
from game.screens.base.play_screen import PlayScreen
from game.screens.duel import outcome
from game.screens.duel.clashes import deaths


class Unveiled(NamedTuple):
    """A finished game with nothing hidden. Its views keep the seat's side, so that the board does not turn round."""

    view: DuelView
    last_turns: list[Began | Resolved]
    """The last one, after the one that it starts from."""
    losses: Counter[Side]


class Ending:
    def __init__(self, screen: PlayScreen[DuelView]) -> None:
        self._screen = screen
        self._unveiled: Unveiled | None = None
        self._aside = False

    def unveiled(self) -> Unveiled | None:
        """None until the game is over."""
        seat = self._screen.seat
        if self._unveiled is None and (whole := seat.unveiled()):
            turns = [it for it in whole.events if isinstance(it, Began | Resolved)][-2:]
            turns = [replace(it, view=replace(it.view, side=seat.side)) for it in turns]
            losses = Counter(dead.side for it in whole.events if isinstance(it, Resolved) for dead in deaths(it))
            self._unveiled = Unveiled(replace(whole.view, side=seat.side), turns, losses)
        return self._unveiled

    def without_fog(self, view: DuelView) -> DuelView:
        """Only the view of a finished game changes."""
        return unveiled.view if view.result and (unveiled := self.unveiled()) else view

    def last_turns(self) -> list[Began | Resolved]:
        return unveiled.last_turns if (unveiled := self.unveiled()) else []

    def panel(self, view: DuelView) -> Widget | None:
        if not view.result or self._aside:
            return None
        look = Button("show_field", _("See the field"), self._toggle, style="quiet", small=True, key="f")
        below = None if self._screen.lesson else Row([look], justify=CENTRE)
        return common.result_panel(self._screen, outcome.text(view), self._tally(view), below=below)

    def _tally(self, view: DuelView) -> Widget | None:
        if self._screen.lesson or not view.turn or not (unveiled := self.unveiled()):
            return None
        text = _("Turns: {turns} · Losses: Blue {blue}, Red {red}")
        text = text.format(turns=view.turn, blue=unveiled.losses["blue"], red=unveiled.losses["red"])
        return Label(text, colour=theme.MUTED, id="tally", align=CENTRE)

    def way_back(self, view: DuelView) -> Widget | None:
        """It has Commit's place while the result is put aside."""
        if not (view.result and self._aside):
            return None
        return Row([Button("show_result", _("Result"), self._toggle, style="primary", key="enter", width=180, grow=1)])

    def _toggle(self) -> None:
        self._aside = not self._aside
