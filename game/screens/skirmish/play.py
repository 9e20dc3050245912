"""The Skirmish's screen: a HUD in four corners, and nothing more."""

from collections.abc import Iterable, Sequence

from components.core import Cell
from components.skirmish.messages import EndTurn, SkirmishAction, SkirmishEvent, SkirmishView
from game.hud import theme
from game.hud.layout import END, START, Anchor, Column, Row, Stack, Widget, space
from game.hud.room import Room
from game.hud.widgets import Button, Label, heading, panel
from game.locale import N_, _, ngettext
from game.match.seat import Seat
from game.screens.base import common
from game.screens.base.board_area import BoardArea
from game.screens.base.lesson import Lesson
from game.screens.base.play_screen import PlayScreen
from game.screens.base.trial import Drop, Trial, Way
from game.screens.skirmish import dragging, narration
from game.screens.skirmish.foresight import show_steps
from game.screens.skirmish.mirror import SkirmishMirror
from game.screens.skirmish.other_modes import other_modes
from game.screens.skirmish.puzzle_hud import PuzzleHud
from game.shell.shell import Shell
from systems.skirmish.threats import threats

_COUNTED_QUIET_ROUNDS = 5
_REFUSALS = {
    "nothing_selected": N_("First tap one of your own pieces."),
    "acted": N_("This piece has already acted this turn."),
    "not_adjacent": N_("A piece can hit only an enemy right next to it, not diagonally."),
    "too_far": N_("Too far: a piece moves two steps at most."),
}


class SkirmishScreen(PlayScreen[SkirmishView]):
    board_avoids = ("name", "tools", "status_panel", "help_panel", "end_turn", "new_battle", *PuzzleHud.AREAS)

    def __init__(self, shell: Shell, seats: Sequence[Seat], lesson: Lesson | None) -> None:
        self._shared = len(seats) > 1
        super().__init__(shell, seats, lesson)
        self.puzzle = PuzzleHud(self) if self.view.win_within else None

    def make_mirror(self) -> SkirmishMirror:
        return SkirmishMirror(self.shell, self._shared)

    def explain(self, refusal: str) -> str:
        return _(_REFUSALS[refusal])

    def try_drag(self, trial: Trial, way: Way) -> Drop | None:
        return dragging.try_drag(trial, way)

    def threats(self) -> Iterable[Cell]:
        return threats(self.view, self.seat.side)

    def describe_hint(self, action: SkirmishAction) -> str:
        return narration.hint(action)

    def hint_cells(self, action: SkirmishAction) -> Iterable[Cell]:
        return () if isinstance(action, EndTurn) else (action.at, action.to)

    @property
    def busy(self) -> bool:
        return super().busy or bool(self.puzzle and self.puzzle.panel.busy)

    @property
    def offers_hint(self) -> bool:
        return super().offers_hint and not (self.puzzle and self.puzzle.panel.lost)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.puzzle:
            self.puzzle.panel.update()

    def close(self) -> None:
        if self.puzzle:
            self.puzzle.panel.close()

    def update_stage(self) -> None:
        super().update_stage()
        show_steps(self.shell.stage, self.view, self.puzzle.steps() if self.puzzle else ())

    def animate(self, events: Sequence[SkirmishEvent], before: SkirmishView, after: SkirmishView) -> None:
        super().animate(events, before, after)
        show_steps(self.shell.stage, before, ())

    def compose(self, room: Room) -> Widget:
        tools = [common.menu_button(self.shell), common.undo_button(self), common.language_button(self.shell)]
        if self.puzzle:
            hud = self.puzzle.compose(room, tools, self._status(), self._end_turn_button())
        else:
            hud = self._upright(self._name(), tools) if room.portrait else self._wide(self._name(), tools)
        banner = self.lesson.banner() if self.lesson else None
        result = self._result(room) if self.view.result else None
        return Stack([Column([hud, banner], pad=theme.MARGIN), result])

    def _name(self) -> Widget:
        subtitle = Label(_("a grimdark turn on the chessboard"), colour=theme.MUTED, id="subtitle")
        return Column(
            [heading("HEXFALL TACTICS", theme.TITLE, id="title"), subtitle, self._billing()], id="name", gap=0
        )

    def _billing(self) -> Widget | None:
        bill, lines = self.shell.navigator.billing(self.view), common.billing(self)
        if self.friend:
            return Anchor(Column([lines], pad=(0, 8)), START)
        if not bill or bill.usual or not lines:
            return None
        return Anchor(Column([panel([lines], width=228)], pad=(0, 8)), START)

    def _wide(self, name: Widget, tools: Sequence[Widget]) -> Widget:
        """The board's narrow far end reaches up between the corners."""
        side = Column(tools, id="tools", gap=6, width=112)
        top = Row([name, Stack(id="notices", grow=1), self._status()], align=START)
        bottom = Row([self._help(228), space(), self._buttons()], align=END)
        corners = Column([top, Anchor(side, END, START, grow=1), bottom])
        return Stack([Stack([BoardArea(700, 480)], pad=(0, 8)), corners], grow=1)

    def _upright(self, name: Widget, tools: Sequence[Widget]) -> Widget:
        top = Row([name, space(), self._status()], align=START)
        bottom = Row([self._help(330), space(), self._buttons()], align=END)
        return Column([top, Anchor(Row(tools, id="tools", gap=6), END), BoardArea(500, 420), bottom], grow=1)

    def _status(self) -> Widget:
        view, side = self.view, self.seat.side
        own = sum(unit.side == side for unit in view.units)
        counts = _("round {round} · yours {own} · enemy {enemy}").format(
            round=view.round, own=own, enemy=len(view.units) - own
        )
        colour = theme.side_colours(view.to_act).text if view.to_act else theme.GOLD
        countdown = self._countdown()
        lines: list[Widget | None] = [
            Label(
                common.turn_status(self, view.to_act),
                theme.LARGE + 1,
                colour,
                id="status",
                face="title",
                align=END,
                wrap=False,
            ),
            Label(counts, id="counts", align=END, wrap=False),
            Label(countdown, theme.SMALL, theme.WARNING, id="countdown", align=END) if countdown else None,
        ]
        return panel(lines, id="status_panel", width=244, gap=0)

    def _countdown(self) -> str:
        view = self.view
        if view.result:
            return ""
        if view.win_within:
            left = view.win_within - view.round + 1
            return ngettext("win within {count} round", "win within {count} rounds", left).format(count=left)
        if view.draw_in and view.draw_in <= _COUNTED_QUIET_ROUNDS:
            text = ngettext("no hit in {count} round is a draw", "no hit in {count} rounds is a draw", view.draw_in)
            return text.format(count=view.draw_in)
        return ""

    def _help(self, width: float) -> Widget | None:
        if self.lesson:
            return None
        if self.seat.side == "blue":
            text = _(
                "Controls: click or tap a unit, then a highlighted tile. Blue units are yours. Red ones are the enemy."
            )
        else:
            text = _(
                "Controls: click or tap a unit, then a highlighted tile. Red units are yours. Blue ones are the enemy."
            )
        return panel([Label(text, theme.SMALL, id="help")], id="help_panel", edge=theme.QUIET_EDGE, width=width)

    def _buttons(self) -> Widget:
        again = Button("new_battle", _("New Battle"), self.shell.navigator.play_again, key="n", width=120)
        return Row([self._end_turn_button(), None if self.flow.far else again])

    def _end_turn_button(self) -> Button:
        may_end = self.flow.my_turn and self.view.to_act == self.seat.side
        return Button("end_turn", _("End Turn"), self._end_turn, enabled=may_end, style="primary", key="e", width=124)

    def _end_turn(self) -> None:
        self.flow.act(EndTurn())
        self.shell.input.hold()

    def _result(self, room: Room) -> Widget:
        plain = self.lesson or self.view.win_within or self.flow.far
        more = None if plain else other_modes(self.shell.navigator, room)
        if more is None:
            return common.result_panel(self, self._result_text())
        clear_of_the_corners = (theme.MARGIN, 220) if room.portrait else (252, 92)
        return Stack([common.result_panel(self, self._result_text(), width=580, below=more)], pad=clear_of_the_corners)

    def _result_text(self) -> str:
        assert self.view.result
        winner, reason = self.view.result.winner, self.view.result.reason
        if reason == "resigned":
            return common.resignation(winner)
        if reason == "limit":
            return _("Time ran out, and the enemy still stands.") if winner else _("Neither side would strike a blow.")
        if winner == self.seat.side and not self.flow.hotseat:
            return _("The enemy force has been scattered.")
        return _("The red legion has taken the board.") if winner == "red" else _("The blue host has taken the board.")
