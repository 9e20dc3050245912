"""The Skirmish on the stage."""

from collections.abc import Mapping
from dataclasses import replace
from typing import assert_never

from components.core import Cell, Side
from components.messages import Ended
from components.skirmish.choice import Pick
from components.skirmish.messages import Died, Hit, Moved, SkirmishEvent, SkirmishView, TurnBegan
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.layout import Column, Widget
from game.hud.rect import Rect
from game.hud.widgets import Drawing, Label
from game.locale import _
from game.scene import effects, floating
from game.scene.board import Board, square_board
from game.scene.pieces import Look
from game.scene.timeline import Animation
from game.screens.base.mirror import Mirror
from game.screens.skirmish import narration
from game.screens.skirmish.figures import figure
from game.screens.skirmish.inspecting import about_cell
from game.shell.shell import Shell
from game.shell.tip import Facts
from systems.skirmish.board import DAMAGE, SIZE

_MOST_PIPS = 4
_ON_THE_BODY = (0, 0.24, -0.28)
"""Any lower, and the hit points would sit on the cap of the piece in front."""


class SkirmishMirror(Mirror[SkirmishView]):
    def __init__(self, shell: Shell, shared: bool = False) -> None:
        """Red sees the board from its own end, unless two people have it `shared` between them."""
        super().__init__(shell)
        self._shared = shared

    def board(self, view: SkirmishView) -> Board:
        return square_board(SIZE, view.side == "red" and not self._shared)

    def looks(self, view: SkirmishView, choice: Pick | None) -> Mapping[str, Look]:
        return {
            unit.name: Look(
                unit.at,
                figure(unit.kind, unit.side, theme.side_colours(unit.side)),
                unit.side,
                selected=choice is not None and choice.cell == unit.at,
                spent=unit.acted and not view.result,
                badge=_hit_points(unit.side, unit.hp, unit.max_hp),
                badge_at=_ON_THE_BODY,
            )
            for unit in view.units
        }

    def animate(self, event: SkirmishEvent, before: SkirmishView, after: SkirmishView) -> Animation:
        stage, board = self.stage, self.board(before)
        match event:
            case Moved(unit, to=to):
                self.sound.play("move")
                yield from effects.step(stage, stage.pieces[unit], board.place(to), 0.36)
            case Hit(unit, target, to, hp):
                yield from effects.lunge(stage, stage.pieces[unit], board.place(to))
                self.sound.play("hit")
                victim = narration.unit_named(before, target)
                look = replace(stage.pieces[target].look, badge=_hit_points(victim.side, hp, victim.max_hp))
                effects.sparks(stage, board.place(to), theme.WARNING)
                floating.float_text(stage, board.place(to), f"−{DAMAGE}", theme.CREAM)
                yield from effects.flinch(stage, stage.show_piece(target, look))
            case Died(unit):
                self.sound.play("death")
                yield from effects.fall(stage, unit)
            case TurnBegan():
                self.sound.play("turn")
            case Ended():
                pass
            case _:
                assert_never(event)

    def describe(self, event: SkirmishEvent, before: SkirmishView, after: SkirmishView) -> list[str]:
        return narration.log_lines(event, before)

    def about(self, view: SkirmishView, cell: Cell) -> Facts:
        return about_cell(view, cell)

    def moment(self, view: SkirmishView) -> str:
        return _("Round {round}").format(round=view.round)


def _hit_points(side: Side, hp: int, most: int) -> Widget:
    colour, plate = theme.side_colours(side).cap, theme.faded(theme.INK, 0.85)
    if most > _MOST_PIPS:
        return Column([Label(f"{hp}/{most}", 14, colour, face="bold", wrap=False)], pad=(4, 0), fill=plate)

    def paint(canvas: Canvas, rect: Rect) -> None:
        radius, y = rect.height / 2, rect.centre[1]
        pips = [(rect.x + rect.width * (index + 0.5) / most, y) for index in range(most)]
        for pip in pips:
            canvas.polygon(regular(pip, radius * 1.32, 4), plate)
        for index, pip in enumerate(pips):
            if index < hp:
                canvas.polygon(regular(pip, radius * 0.9, 4), colour, theme.WHITE)
            else:
                canvas.line(regular(pip, radius * 0.7, 4), radius * 0.18, theme.MUTED, closed=True)

    return Drawing(paint, width=12 * most, height=12)
