"""Words and numbers that float up from the board. Each books all of its way as it starts, so no two ever meet."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.entities import discard
from game.hud.layout import Row, Stack, Widget
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.theme import Colour
from game.hud.widgets import Drawing, Label
from game.scene.flats import POINTS_PER_CELL, Badge, box_of, pixels_per_cell_at
from game.scene.mesh import Place
from game.scene.spacer import HEAD
from game.scene.stacking import Crowd
from game.scene.stage import Stage
from game.scene.timeline import Animation

_SECONDS = 0.95
_OVER_THE_HEAD = 1.2
_RISE = 9
"""In points."""
_LEAST_SCALE, _MOST_SCALE = 0.75, 1.8
_SIDESTEP = 0.8
"""How far a text goes out of its way for a head, in cells."""
_CLEARANCE = 2
"""In pixels, for the board sways."""


@dataclass(eq=False)
class Flight:
    plan: Plan
    """The text, laid out around the origin."""
    way: Rect
    """All the pixels of the window that it covers as it rises."""
    rise: int
    ousted: bool = False
    """A newer text needs its room."""


_ALOFT = WeakKeyDictionary[Stage, list[Flight]]()
"""The texts that float over each stage, the oldest first."""


def float_text(stage: Stage, at: Place, text: str, colour: Colour, size: float = 26) -> None:
    """`at` is on the ground; the text starts over the head of whoever stands there."""
    stage.timeline.play_alongside(_rise(stage, (at[0], at[1] + _OVER_THE_HEAD, at[2]), _ribbon(text, colour, size)))


def _book(stage: Stage, text: Widget, start: Place) -> Flight:
    """The nearest free way in the board's box, off the heads if that is near. If there is none, the oldest texts go."""
    aloft, viewpoint, window = _ALOFT.setdefault(stage, []), stage.viewpoint, stage.view.box.inset(_CLEARANCE)
    plan = Plan(min(_MOST_SCALE, max(_LEAST_SCALE, viewpoint.pixels_per_cell / POINTS_PER_CELL)))
    if (excess := text.widths(plan)[1] / window.width) > 1:
        plan = Plan(0.9 * plan.scale / excess)
    box, rise, (x, y) = box_of(text, plan), plan.px(_RISE), viewpoint.pixel_of(start)
    text.place(plan, box)
    wanted = Rect(x + box.x, y - box.height - rise, box.width, box.height + rise)
    ways = [it.way.inset(-_CLEARANCE) for it in aloft]
    way = Crowd([*ways, *_heads(stage)]).room_for(wanted, window)
    if way and math.dist(way[:2], wanted[:2]) > _SIDESTEP * viewpoint.pixels_per_cell:
        way = None
    while not (way := way or Crowd(ways).room_for(wanted, window)):
        aloft.pop(0).ousted = True
        del ways[0]
    aloft.append(Flight(plan, way, rise))
    return aloft[-1]


def _heads(stage: Stage) -> Iterator[Rect]:
    for piece in stage.pieces.values():
        if head := piece.head:
            x, y, z = (a + b for a, b in zip(piece.place, head, strict=True))
            yield Rect(*stage.viewpoint.pixel_of((x, y, z)), 0, 0).inset(-HEAD * stage.viewpoint.pixels_per_cell)


def _rise(stage: Stage, start: Place, text: Widget) -> Animation:
    viewpoint, flight, badge = stage.viewpoint, _book(stage, text, start), Badge(stage.props, order=200)
    badge.show(flight.plan)
    try:
        for share in stage.timeline.during(_SECONDS):
            if flight.ousted:
                return
            (x, y), (to_x, to_y) = viewpoint.pixel_of(start), flight.way.centre
            to_y += 0 if stage.calm else flight.rise * (0.5 - math.sqrt(share))
            badge.stand(start, pixels_per_cell_at(start, viewpoint), viewpoint, (to_x - x, to_y - y))
            badge.root.set_alpha_scale(min(1, 4 * (1 - share)))
            yield
    finally:
        if not flight.ousted:
            _ALOFT[stage].remove(flight)
        discard(badge.root)


def _ribbon(text: str, colour: Colour, size: float) -> Widget:
    label = Label(text, size, colour, face="bold", wrap=False)
    return Stack([Drawing(_paint_ribbon), Row([label], pad=(size * 0.25, 0))])


def _paint_ribbon(canvas: Canvas, rect: Rect) -> None:
    (x, y, _, height), point = rect.inset(0, rect.height * 0.06), rect.height * 0.22
    top = [(x, y + height / 2), (x + point, y), (rect.right - point, y)]
    bottom = [(rect.right, y + height / 2), (rect.right - point, y + height), (x + point, y + height)]
    canvas.polygon([*top, *bottom], theme.faded(theme.INK, 0.62), theme.faded(theme.INK, 0.9))
