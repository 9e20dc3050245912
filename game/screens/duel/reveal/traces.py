"""What the last turn leaves on the board: dotted tracks, scars and skulls, none of them shaped like an order."""

import math
from itertools import pairwise

from components.core import Cell
from components.duel.messages import Move, Resolved
from game.hud import theme
from game.hud.canvas import Canvas, toward
from game.hud.layout import Widget
from game.hud.rect import Rect
from game.hud.theme import faded
from game.hud.widgets import Label
from game.locale import _
from game.scene.board import Board
from game.scene.flats import OVER_THE_PIECES, ground_canvas
from game.scene.mesh import Place
from game.scene.stage import Stage
from game.screens.duel import signs
from game.screens.duel.clashes import Clash, clashes, deaths
from game.screens.duel.counters import Counter
from game.screens.duel.log import clash_lines
from game.screens.duel.narration import letter
from game.screens.duel.reveal.blow_effects import from_all_sides
from game.screens.duel.reveal.slashes import slashes
from game.shell.tip import Facts

_PACE, _DOT = 0.2, 0.042


def draw_traces(stage: Stage, board: Board, turn: Resolved | None) -> None:
    """With no turn, they are wiped."""
    stage.draw("traces", traces(board, turn) if turn else ground_canvas(), order=13)
    # A figure would hide the wedge of a strike at the cell behind it.
    stage.draw("slashes", slashes(board, turn) if turn else ground_canvas(), order=OVER_THE_PIECES)
    stage.show_badges("fallen", _fallen(board, turn) if turn else {}, order=90)
    stage.show_badges("escapes", _escapes(board, turn) if turn else {})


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
    for clash in clashes(turn.exchanges):
        _scar(canvas, board, clash)
    for death in deaths(turn):
        if death.at:
            x, z = board.centres[death.at]
            canvas.disc((x, z), 0.31, theme.INK)  # or a node of its own colour would swallow it
            # The board's z runs up the screen, and an icon's y down.
            signs.skull(canvas, Rect(x - 0.2, z + 0.24, 0.4, -0.44), theme.side_colours(death.side).text)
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
    centre, colour = board.centres[clash.at], theme.side_colours(clash.strikers[0].side).ring
    if clash.reason == "escaped":
        canvas.disc(centre, 0.26, faded(theme.INK, 0.55))
        canvas.ring(centre, 0.26, 0.05, theme.side_colours(clash.met.side).text)
    else:
        signs.burst(canvas, Rect(*centre, 0, 0).inset(-0.48), faded(theme.WARNING, 0.3))
    if not all(it.at for it in clash.strikers):
        from_all_sides(canvas, centre, 0.36, 0.26, colour)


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


def _escapes(board: Board, turn: Resolved) -> dict[str, tuple[Widget, Place]]:
    """In words, since the ghost of a unit that fled into the fog covers whatever lies on its cell."""
    tags: dict[str, tuple[Widget, Place]] = {}
    for it in turn.exchanges:
        if it.reason == "escaped":
            colour, (x, y, z) = theme.side_colours(it.met.side).text, board.place(it.at)
            tags[it.at] = Counter(_("escaped"), colour, faded(theme.INK, 0.7)), (x, y, z + 0.4)
    return tags
