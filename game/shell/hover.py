"""What the pointer is over. A finger never hovers, so nothing may depend on it."""

from components.core import Cell
from game.hud.plan import Control
from game.hud.rect import Point
from game.shell.shell import Shell


class Hover:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._control: Control | None = None
        self._cell: Cell | None = None

    def over(self, point: Point | None) -> None:
        shell = self._shell
        button = shell.hud.button_at(point) if point else None
        control = button.control if button else None
        before, self._control = self._control, control
        if (before and before.id) != (control and control.id):
            shell.hud.hovered = control.id if control else None
            shell.hud.highlight()
            for changed, entered in (before, False), (control, True):
                if changed and changed.on_hover:
                    changed.on_hover(entered)
                    shell.refresh()
        self.over_cell(shell.stage.cell_at(point) if point and not shell.hud.covers(point) else None)

    def over_cell(self, cell: Cell | None) -> None:
        if cell != self._cell:
            self._cell = cell
            self._shell.top.hover(cell)
