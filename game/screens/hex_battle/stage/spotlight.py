"""Darkens the field but for one figure, and sets words under it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.hud import theme
from game.hud.canvas import polar
from game.hud.entities import discard
from game.hud.layout import CENTRE, Column, Widget
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.widgets import Label, heading, rule
from game.scene.flats import Badge, pixels_per_cell_at
from game.scene.mesh import Place
from game.scene.stage import Stage
from game.screens.hex_battle.effects.shapes.flat import ribbon

_GLOOM = 0.8
_CLEAR, _DARK, _FAR = 1.15, 2.6, 60
"""Distances from the figure's chest, in hexes."""
_WIDTH, _MOST_SCALE = 520, 2.0


def caption(title: str, line: str, above: str = "") -> Widget:
    rows = [
        Label(above, theme.SMALL, theme.WARNING, face="bold", align=CENTRE) if above else None,
        heading(title, theme.HEADING + 4, align=CENTRE),
        rule() if line else None,
        Label(line, theme.BODY + 2, theme.CREAM, align=CENTRE, most_lines=5) if line else None,
    ]
    return Column(rows, gap=5, pad=(20, 12), fill=theme.faded(theme.INK, 0.9), edge=theme.BRASS)


@contextmanager
def spotlight(stage: Stage, at: Place, words: Widget) -> Iterator[Callable[[float], None]]:
    """Yields what sets its strength, from 0 to 1. Call that in every frame, since the board sways."""
    viewpoint, chest = stage.viewpoint, (at[0], at[1] + 0.8, at[2])
    gloom, card = Badge(stage.props, order=170), Badge(stage.props, order=210)
    framing: object = None

    def shine(strength: float) -> None:
        nonlocal framing
        box, (x, y), cell = stage.view.box, viewpoint.pixel_of(chest), viewpoint.pixels_per_cell
        if framing != (box, cell):
            framing = box, cell
            gloom.show(_gloom(cell))
            card.show(_laid_out(words, box))
        share = 0.74 if y < box.centre[1] + cell else 0.22
        pixels = pixels_per_cell_at(chest, viewpoint)
        gloom.stand(chest, pixels, viewpoint)
        card.stand(chest, pixels, viewpoint, (box.centre[0] - x, box.y + share * box.height - y))
        for badge in gloom, card:
            badge.root.set_alpha_scale(strength)

    try:
        yield shine
    finally:
        for badge in gloom, card:
            discard(badge.root)


def _gloom(cell: float) -> Plan:
    plan, rings = Plan(1), ((_CLEAR, 0.0), (_DARK, _GLOOM), (_FAR, _GLOOM))
    spokes = [
        [(polar(far * cell, degrees), theme.faded(theme.INK, opacity)) for far, opacity in rings]
        for degrees in range(0, 361, 15)
    ]
    ribbon(plan.canvas, spokes)
    return plan


def _laid_out(words: Widget, box: Rect) -> Plan:
    plan = Plan(max(0.8, min(_MOST_SCALE, box.width / (_WIDTH + 120), box.height / 520)))
    width = min(plan.px(_WIDTH), int(box.width))
    height = words.height_at(plan, width)
    words.place(plan, Rect(-(width // 2), -(height // 2), width, height))
    return plan
