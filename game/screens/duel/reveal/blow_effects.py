"""What a blow draws on the board. A blow out of the fog comes from all sides and from above, and so from nowhere."""

from functools import cache

from components.core import Cell, Side
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.entities import discard, node
from game.hud.rect import Point
from game.hud.theme import Colour, SideColours, faded
from game.scene import effects
from game.scene.board import Board
from game.scene.flats import ground_canvas
from game.scene.mesh import SHADOW_PASS, Mesh, Paint, Place
from game.scene.parts import GILT, gem, plate
from game.scene.stage import Stage
from game.scene.timeline import Animation, eased
from game.screens.duel import ground
from game.screens.duel.clashes import Clash

_HOVER, _STUCK = 0.75, 0.1
"""How high the blade's point is."""


def closing_in(stage: Stage, board: Board, clash: Clash, seconds: float) -> Animation:
    """A ring on the struck cell, and a blade from each striker that is seen."""
    centre, colours = board.centres[clash.at], theme.side_colours(clash.strikers[0].side)
    for share in stage.timeline.during(seconds):
        canvas, wider = ground_canvas(), 0 if stage.calm else round(0.4 * (1 - eased(share)), 2)
        canvas.glow(centre, 1.0, faded(colours.mark, 0.55))
        canvas.ring(centre, 0.46, 0.05, colours.ring)
        for striker in clash.strikers:
            if striker.at:
                ground.blade(canvas, board.centres[striker.at], centre, colours.ring, theme.WHITE)
            else:
                from_all_sides(canvas, centre, 0.52 + wider, 0.34, colours.ring)
        stage.draw("blow", canvas, order=28, height=ground.RIDGE_HEIGHT)
        yield
    stage.draw("blow", ground_canvas(), order=28, height=ground.RIDGE_HEIGHT)


def from_all_sides(canvas: Canvas, centre: Point, radius: float, length: float, colour: Colour) -> None:
    """A point from each of the eight cells around."""
    tips, lefts, rights = (
        regular(centre, far, 8, turn) for far, turn in ((radius, 0), (radius + length, -6), (radius + length, 6))
    )
    for corners in zip(tips, lefts, rights, strict=True):
        canvas.polygon(corners, colour)


def falling_blade(stage: Stage, at: Place, side: Side, hover: float, fall: float) -> Animation:
    """It hangs over the place, and then drops straight down. With reduced motion it only hangs there."""
    blade = node(stage.props, position=(at[0], at[1] + _HOVER, at[2]))
    try:
        blade.hide(SHADOW_PASS)
        _sword(theme.side_colours(side)).attach(blade)
        for share in stage.timeline.during(hover):
            blade.set_scale(1 if stage.calm else max(0.01, eased(min(1, 2.5 * share))))
            yield
        for share in stage.timeline.during(fall):
            blade.set_y(at[1] + _HOVER - (0 if stage.calm else (_HOVER - _STUCK) * share**2 * (3 * share - 2)))
            yield
    finally:
        discard(blade)


def impact(stage: Stage, board: Board, cell: Cell, colour: Colour) -> None:
    effects.sparks(stage, board.place(cell), colour, count=16, size=1.4)
    if not stage.calm:
        stage.timeline.play_alongside(_shock(stage, board, cell, colour))


def _shock(stage: Stage, board: Board, cell: Cell, colour: Colour) -> Animation:
    for share in stage.timeline.during(0.4):
        canvas = ground_canvas()
        if share < 1:
            canvas.glow(board.centres[cell], 0.9, faded(theme.WHITE, 0.8 * (1 - share)))
            canvas.ring(board.centres[cell], 0.4 + 0.9 * share**0.5, 0.1 * (1 - share), faded(colour, 1 - share))
        stage.draw("shock", canvas, order=29, height=ground.RIDGE_HEIGHT)
        yield


@cache
def _sword(colours: SideColours) -> Mesh:
    mesh, steel = Mesh(), Paint(theme.blend(colours.ring, theme.WHITE, 0.1), metal=0.4, wear=0, glow=0.6)
    with mesh.placed(pitch=-25):  # it leans from the steep camera, to show its length
        plate(mesh, [(0, 0), (0.09, 0.2), (0.07, 0.72), (-0.07, 0.72), (-0.09, 0.2)], steel)
        mesh.box((0, 0.75, 0), (0.42, 0.07, 0.07), GILT)
        mesh.box((0, 0.87, 0), (0.06, 0.2, 0.06), GILT)
        gem(mesh, (0, 1, 0), 0.06, steel)
    return mesh
