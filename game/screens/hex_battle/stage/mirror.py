"""The Hex Battle on the stage."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from components.core import Cell
from components.hex_battle.events import HexEvent
from components.hex_battle.placing import PlacingEvent
from components.hex_battle.view import Aim, Forecast, HexView
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.layout import Widget
from game.hud.theme import faded
from game.locale import _
from game.scene import marks
from game.scene.board import Board
from game.scene.flats import ground_canvas
from game.scene.pieces import Look
from game.scene.timeline import Animation
from game.screens.base.mirror import Mirror
from game.screens.hex_battle.panels.inspecting import about_hex
from game.screens.hex_battle.panels.mission_panel import mission_overview
from game.screens.hex_battle.scenery.site import Occasion
from game.screens.hex_battle.stage.board import hex_board, lies_turned
from game.screens.hex_battle.stage.facing import face_the_foe
from game.screens.hex_battle.stage.fallen import Fallen
from game.screens.hex_battle.stage.following import follow_the_turn, look_at
from game.screens.hex_battle.stage.pieces import look_of
from game.screens.hex_battle.stage.placing_events import placing_lines, play_placing
from game.screens.hex_battle.stage.remains import show_remains
from game.screens.hex_battle.stage.signs import show_signs
from game.screens.hex_battle.stage.staged import Staged
from game.screens.hex_battle.stage.walk_marks import walk_marks
from game.screens.hex_battle.threats.arrows import show_arrows, struck_by
from game.screens.hex_battle.wording import narration
from game.screens.hex_battle.wording.endings import in_brief
from game.screens.hex_battle.wording.words import name_and_side
from game.shell.shell import Shell
from game.shell.tip import Facts
from systems.hex_battle.forecast import forecast


def _chosen(canvas: Canvas, board: Board, cell: Cell) -> None:
    marks.wash(canvas, board, cell, theme.CREAM, 1.1)
    canvas.ring(board.centres[cell], 0.25, 0.05, theme.WHITE)


def _target(canvas: Canvas, board: Board, cell: Cell) -> None:
    marks.wash(canvas, board, cell, _ARCANE, 1.4)
    marks.brackets(canvas, board, cell, theme.blend(_ARCANE, theme.WHITE, 0.6), inset=-0.02)
    canvas.polygon(regular(board.centres[cell], 0.1, 4), faded(theme.WHITE, 0.8))


def _far_target(canvas: Canvas, board: Board, cell: Cell) -> None:
    marks.wash(canvas, board, cell, _ARCANE, 0.6)


def _aimed(canvas: Canvas, board: Board, cell: Cell) -> None:
    marks.attack(canvas, board, cell)
    canvas.line(board.outline(cell, 0.03), 0.07, theme.WHITE, closed=True)


def _area(canvas: Canvas, board: Board, cell: Cell) -> None:
    marks.wash(canvas, board, cell, theme.rgb("#ff7a30"), 0.8)


def _in_turn(first: Animation, then: Animation) -> Animation:
    yield from first
    yield from then


_ARCANE = theme.rgb("#b483ff")


class HexMirror(Mirror[HexView]):
    mark_styles: Mapping[str, marks.Mark] = {
        **marks.MARKS,
        "chosen": _chosen,
        "target": _target,
        "far_target": _far_target,
        "aimed": _aimed,
        "area": _area,
    }

    def __init__(self, shell: Shell, shared: bool = False) -> None:
        """Red sees the field from its own end, unless two people have it `shared` between them."""
        super().__init__(shell)
        self._shared = shared
        self.occasion = Occasion()
        self._shell = shell
        self._staged: Staged | None = None
        self._outcome: Forecast | None = None
        self._fallen = Fallen()

    def recall(self, past: Sequence[Any], view_after: Callable[[int], HexView | None]) -> None:
        self._fallen.recall(past, view_after)

    def show(self, view: HexView, choice: Aim | None = None, marks: Mapping[Cell, str] | None = None) -> None:
        self._outcome = forecast(view, choice.action) if choice and choice.action else None
        old = dict(self.stage.pieces)
        super().show(view, choice, marks)
        if newcomers := [it for it in view.units if old.get(it.name) is not self.stage.pieces[it.name]]:
            face_the_foe(self.stage, newcomers, view.units)
        self._fallen.meet(view.units)
        show_remains(self.stage, self._fallen.remains)
        show_signs(self.stage, view)
        follow_the_turn(self.stage, view)
        self._staged = Staged(self.stage, self.sound, view, self._fallen.remains)
        board, canvas = self.board(view), ground_canvas()
        for cell in self._outcome.area if self._outcome else ():
            canvas.line(board.outline(cell, 0.06), 0.03, theme.WARNING, closed=True)
        show_arrows(self.stage, "aim", view, self._outcome, struck_by(choice and choice.action), theme.CREAM)
        for unit in view.units:
            if choice and unit.name == choice.inspected:
                canvas.dashes([*(edge := board.outline(unit.at, 0.02)), edge[0]], 0.07, theme.WHITE, 0.16)
        self.stage.draw("intent", canvas, order=25)

    def show_marks(self, view: HexView, marks: Mapping[Cell, str]) -> None:
        self.stage.show_marks(marks, self.mark_styles, walk_marks(marks, view))

    def board(self, view: HexView) -> Board:
        turned = lies_turned(view.terrain, self._shell.size)
        return hex_board(view.terrain, turned, self.occasion, view.side == "red" and not self._shared)

    def looks(self, view: HexView, choice: Aim | None) -> Mapping[str, Look]:
        fates = {fate.unit: fate for fate in self._outcome.fates} if self._outcome else {}
        inspected = choice.inspected if choice else None
        return {it.name: look_of(it, view, fates.get(it.name), pointed_at=it.name == inspected) for it in view.units}

    def animate(self, event: HexEvent | PlacingEvent, before: HexView, after: HexView) -> Animation:
        assert self._staged
        if isinstance(event, PlacingEvent):
            return play_placing(self._staged, event, after)
        from game.screens.hex_battle.stage import animation  # the first frame needs none of its many effects

        return _in_turn(look_at(self._staged, event), animation.play(self._staged, event))

    def describe(self, event: HexEvent | PlacingEvent, before: HexView, after: HexView) -> list[str]:
        if isinstance(event, PlacingEvent):
            return placing_lines(event, after)
        units = *before.units, *after.units, *(it.unit for it in before.arrivals)
        abilities = (it for unit in units for it in unit.profile.abilities.values())
        announced = {it.id for it in abilities if it.announced and before.rules.advanced}
        line = narration.log_line(event, {unit.name: name_and_side(unit) for unit in units}, announced)
        return [line] if line else []

    def about(self, view: HexView, cell: Cell) -> Facts:
        return about_hex(self.shell, view, cell)

    def ending(self, view: HexView) -> list[str]:
        return in_brief(view)

    def overview(self, view: HexView) -> Widget | None:
        return mission_overview(view)

    def moment(self, view: HexView) -> str:
        return _("Round {round}").format(round=view.round) if view.round else _("The start")
