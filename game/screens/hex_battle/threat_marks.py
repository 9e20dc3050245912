"""Show threats: how the active unit would fare on each free hex, and each of its friends where it stands."""

import time
from collections.abc import Mapping

from components.core import Cell
from components.hex_battle.state import Unit
from components.hex_battle.threats import Danger, Threat
from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.layout import CENTRE, Row, Widget
from game.hud.theme import faded
from game.hud.widgets import Label, panel, picture
from game.locale import N_, _
from game.scene import marks
from game.scene.board import Board
from game.scene.mesh import Place
from game.screens.hex_battle import emblems
from game.screens.hex_battle.words import unit_name
from systems.grids.hexes import distance
from systems.hex_battle.field import Field
from systems.hex_battle.paths import reach
from systems.hex_battle.threats import ThreatMap

_LEAST_SECONDS, _MOST_SECONDS = 0.02, 0.25
_HEXES_A_SHOWING = 120
_SIGNS = {"light": emblems.dot, "heavy": emblems.crossed, "outnumbered": emblems.ringed_cross, "deadly": emblems.skull}
_MEANINGS: Mapping[Danger, str] = {
    "light": N_("A scratch"),
    "heavy": N_("A quarter of its life or more"),
    "outnumbered": N_("Enemies together can kill it"),
    "deadly": N_("One enemy or poison can kill it"),
}


class ThreatSurvey:
    """A large field takes too long for one frame, so its hexes are graded a few at a time, those in reach first."""

    def __init__(self, view: HexView, active: Unit) -> None:
        self.view, self._map = view, ThreatMap(view, active.side)
        self._active = active.name
        standing = dict.fromkeys(self._map.cells(active.name), active.name)
        standing |= {unit.at: unit.name for unit in view.units if unit.side == active.side}
        in_reach = {active.at, *reach(Field.of(view), active)}
        self._waiting = sorted(standing.items(), key=lambda it: (it[0] in in_reach, -distance(active.at, it[0])))
        self._next_showing, self._paused_at = len(in_reach), time.perf_counter()
        self.dangers: dict[Cell, Danger | None] = {}

    @property
    def done(self) -> bool:
        return not self._waiting

    def carry_on(self) -> bool:
        """Work for about as long as the rest of the frame took. Returns whether there is enough news to draw."""
        self.work(min(max(time.perf_counter() - self._paused_at, _LEAST_SECONDS), _MOST_SECONDS))
        self._paused_at = time.perf_counter()
        if not self.done and len(self.dangers) < self._next_showing:
            return False
        self._next_showing = len(self.dangers) + _HEXES_A_SHOWING
        return True

    def work(self, seconds: float) -> None:
        """Grade at least one hex, and more for about this long."""
        until = time.perf_counter() + seconds
        while self._waiting:
            cell, name = self._waiting.pop()
            self.dangers[cell] = self._map.danger(cell, name)
            if time.perf_counter() >= until:
                return

    def threats_at(self, cell: Cell) -> list[Threat]:
        return self._map.at(cell, self._active)

    def marks(self) -> dict[Cell, marks.Mark]:
        """Only a hex that is known to be safe has none."""
        graded = {cell: MARKS[danger] for cell, danger in self.dangers.items() if danger}
        return graded | {cell: _unknown for cell, _name in self._waiting}

    def badges(self, board: Board) -> dict[str, tuple[Widget, Place]]:
        """A piece hides the mark on its hex, so it gets a sign at its shoulder."""
        badges: dict[str, tuple[Widget, Place]] = {}
        for unit in self.view.units:
            if danger := self.dangers.get(unit.at):
                sign, (x, y, z) = _sign(danger, 20), board.place(unit.at)
                badges[unit.name] = Row([sign], pad=2, fill=faded(theme.INK, 0.85)), (x + 0.36, y + 0.3, z)
        return badges


def legend(active: Unit) -> Widget:
    title = Label(_("What threatens {unit}").format(unit=unit_name(active)), theme.SMALL, theme.GOLD, face="bold")
    rows = [
        Row([_sign(danger, 18), Label(_(text), theme.SMALL, id=f"legend:{danger}", grow=1)], align=CENTRE)
        for danger, text in _MEANINGS.items()
    ]
    return panel([title, *rows], id="legend", gap=3)


def _sign(danger: Danger, size: float) -> Widget:
    return picture(_SIGNS[danger], theme.CREAM if danger == "deadly" else theme.side_colours("red").text, size)


def _unknown(canvas: Canvas, board: Board, cell: Cell) -> None:
    canvas.ring(board.centres[cell], 0.22, 0.07, theme.MUTED, share=0.75)


def _light(canvas: Canvas, board: Board, cell: Cell) -> None:
    for more, colour in marks.threat_strokes():
        canvas.disc(board.centres[cell], 0.11 + more / 2, colour)


def _outnumbered(canvas: Canvas, board: Board, cell: Cell) -> None:
    marks.threat(canvas, board, cell)
    for more, colour in marks.threat_strokes():
        canvas.ring(board.centres[cell], 0.29, 0.045 + more, colour)


def _deadly(canvas: Canvas, board: Board, cell: Cell) -> None:
    x, z = board.centres[cell]
    canvas.polygon(board.outline(cell, 0.05), faded(theme.side_colours("red").mark, 0.16))
    canvas.disc((x, z + 0.05), 0.22, theme.CREAM)
    canvas.line([(x - 0.12, z - 0.18), (x + 0.12, z - 0.18)], 0.16, theme.CREAM)
    for side in -1, 1:
        canvas.disc((x + 0.09 * side, z + 0.02), 0.065, theme.INK)


MARKS: Mapping[Danger, marks.Mark] = {
    "light": _light,
    "heavy": marks.threat,
    "outnumbered": _outnumbered,
    "deadly": _deadly,
}
