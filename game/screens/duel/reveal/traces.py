"""What the last turn leaves on the board: dotted tracks, scars and skulls, all fainter than an order's solid arrow."""

import math
from itertools import pairwise

from components.core import Cell
from components.duel.messages import Move, Resolved
from game.hud import theme
from game.hud.canvas import Canvas, toward
from game.hud.layout import Widget
from game.hud.rect import Point, Rect
from game.hud.theme import Colour, faded
from game.hud.widgets import Label
from game.locale import _
from game.scene.board import Board
from game.scene.flats import ground_canvas
from game.scene.mesh import Place
from game.scene.stage import Stage
from game.screens.duel import signs
from game.screens.duel.clashes import Clash, clashes, deaths
from game.screens.duel.counters import Counter
from game.screens.duel.log import clash_lines
from game.screens.duel.narration import letter
from game.screens.duel.reveal.blow_effects import from_all_sides
from game.shell.tip import Facts

_PACE, _DOT = 0.2, 0.042


def draw_traces(stage: Stage, board: Board, turn: Resolved | None) -> None:
    """With no turn, they are wiped."""
    stage.draw("traces", traces(board, turn) if turn else ground_canvas(), order=13)
    stage.show_badges("fallen", _fallen(board, turn) if turn else {}, order=90)


def about_traces(turn: Resolved, cell: Cell) -> Facts:
    """For a long press: the log's lines of the blows that were struck on this cell, or by or at whoever stood there."""
    lines = [text for clash, text in clash_lines(turn) if cell in (clash.at, *(it.at for it in clash.fighters))]
    return [
        Label(_("Last turn: {news}").format(news=text), theme.SMALL, theme.WARNING, id=f"tip_trace:{index}")
        for index, text in enumerate(lines)
    ]


def traces(board: Board, turn: Resolved) -> Canvas:
    canvas = ground_canvas()
    for move in turn.moves:
        _track(canvas, board, move)
    landed = {it.striker.at for it in turn.exchanges}
    for order in turn.strikes:
        if order.to and order.at not in landed:
            _slash(canvas, board.centres[order.at], board.centres[order.to], faded(theme.CREAM, 0.4))
    for clash in clashes(turn.exchanges):
        _scar(canvas, board, clash)
    for death in deaths(turn):
        if death.at:
            x, z = board.centres[death.at]
            canvas.glow((x, z), 0.5, faded(theme.INK, 0.9))
            # The board's z runs up the screen, and an icon's y down.
            signs.skull(canvas, Rect(x - 0.2, z + 0.24, 0.4, -0.44), faded(theme.side_colours(death.side).text, 0.9))
    return canvas


def _track(canvas: Canvas, board: Board, move: Move) -> None:
    """Dots along what was seen of the way, from a ring where it began to a bar if it was halted."""
    colour = faded(theme.side_colours(move.side).text, 0.75)
    points = [board.centres[cell] if cell else None for cell in move.path]
    for index, point in enumerate(points):
        if point and len(points) > 1 and not (index and points[index - 1]):
            canvas.ring(point, 0.11, 0.035, colour)
    for start, end in pairwise(points):
        if start and end:
            dots = round(math.dist(start, end) / _PACE)
            for dot in range(1, dots + 1):
                canvas.disc(toward(start, end, dot / dots), _DOT + 0.018, faded(theme.INK, 0.4))
                canvas.disc(toward(start, end, dot / dots), _DOT, colour)
    if move.halted_short_of and (last := points[-1]):
        goal = board.centres[move.halted_short_of]
        x, z = toward(last, goal, 0.6 / math.dist(last, goal))
        across, deep = (z - last[1]) * 0.35, (last[0] - x) * 0.35
        canvas.line([(x - across, z - deep), (x + across, z + deep)], 0.055, colour)


def _scar(canvas: Canvas, board: Board, clash: Clash) -> None:
    centre, colour = board.centres[clash.at], faded(theme.side_colours(clash.strikers[0].side).ring, 0.7)
    if clash.reason == "escaped":
        canvas.ring(centre, 0.3, 0.05, colour)
    else:
        signs.burst(canvas, Rect(*centre, 0, 0).inset(-0.48), faded(theme.WARNING, 0.3))
    for striker in clash.strikers:
        if striker.at:
            _slash(canvas, board.centres[striker.at], centre, colour)
        else:
            from_all_sides(canvas, centre, 0.42, 0.2, colour)


def _slash(canvas: Canvas, start: Point, end: Point, colour: Colour) -> None:
    """A thin wedge that points at the struck cell."""
    length = math.dist(start, end)
    (x, z), tip = toward(start, end, 0.4 / length), toward(start, end, 1 - 0.18 / length)
    across, deep = (end[1] - start[1]) / length * 0.085, (start[0] - end[0]) / length * 0.085
    canvas.polygon([(x - across, z - deep), (x + across, z + deep), tip], colour)


def _fallen(board: Board, turn: Resolved) -> dict[str, tuple[Widget, Place]]:
    """Each names the kind that fell. Where something covers its skull, it has a small one of its own."""
    counters: dict[str, tuple[Widget, Place]] = {}
    covered = {it.at for it in turn.view.units} | {it.at for it in turn.view.ghosts}
    for index, death in enumerate(deaths(turn)):
        if death.at:
            colour, (x, y, z) = theme.side_colours(death.side).text, board.place(death.at)
            sign = (signs.skull, colour) if death.at in covered else None
            counter = Counter(letter(death.kind), colour, faded(theme.INK, 0.7), sign=sign)
            counters[str(index)] = counter, (x - 0.3, y, z + (0.42 if sign else -0.3))
            covered.add(death.at)
    return counters
