"""A small map of a battle's field: its ground, who stands where, and what the mission marks."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from components.core import Cell, Side
from components.hex_battle.content import Ground, TileLook
from components.hex_battle.terrain import Terrain
from components.hex_battle.view import HexView
from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.geometry import Numbers
from game.hud.layout import Widget
from game.hud.rect import Point, Rect
from game.hud.theme import Colour, blend, rgb
from game.hud.widgets import Drawing
from game.screens.hex_battle.stage.board import lies_turned
from game.screens.hex_battle.wording.mission_words import main_objective
from systems.grids.cells import all_cells
from systems.grids.hexes import RANK_HEIGHT, centre, distance

_OPEN: dict[Ground, Colour] = {
    "ruins": rgb("#383c43"),
    "forest": rgb("#38412f"),
    "marsh": rgb("#2f3c35"),
    "frost": rgb("#748091"),
    "ash": rgb("#3c3535"),
}
_FILLS: dict[TileLook, Colour] = {
    "rough": rgb("#55422c"),
    "cover": rgb("#3f7040"),
    "high": rgb("#8f8770"),
    "water": rgb("#1f4b6b"),
    "boat": rgb("#1f4b6b"),
    "pit": rgb("#07070a"),
    "fire": rgb("#d9661f"),
    "poison": rgb("#86a823"),
    "flood": rgb("#3f7890"),
    "bridge": rgb("#93713f"),
}
"""Whatever else cannot be walked is drawn as an obstacle."""
_OBSTACLE, _ITS_EDGE = rgb("#14161b"), rgb("#7c7f88")
_ROAD = rgb("#b39a70")
_HEX, _SIZE = 3**-0.5, 270


@dataclass(frozen=True)
class Token:
    at: Cell
    side: Side
    colour: Colour
    late: bool
    named: bool
    """The mission is about it."""


@dataclass(frozen=True)
class Bearing:
    """How the field lies. Usually its first rank is at the foot."""

    flipped: bool = False
    """Seen from the last rank."""
    turned: bool = False
    """By a quarter, so that the near rank is on the left."""


_USUAL = Bearing()


def bearing_of(terrain: Terrain, side: Side, window: tuple[int, int]) -> Bearing:
    """As that side's board will lie in this window."""
    return Bearing(side == "red", lies_turned(terrain, window))


def field_map(terrain: Terrain, bearing: Bearing, view: HexView | None = None) -> Widget:
    """With no view it shows the ground alone."""
    marked, tokens = (main_objective(view).mission.cells, tuple(_tokens(view))) if view else ((), ())
    return marked_map(terrain, marked, tokens, bearing=bearing)


def marked_map(
    terrain: Terrain,
    marked: tuple[Cell, ...],
    tokens: tuple[Token, ...],
    starts: tuple[Cell, ...] = (),
    bearing: Bearing = _USUAL,
) -> Widget:
    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.numbers += _painted(rect, terrain, bearing, marked, tokens, starts, theme.side_colours("blue").ring)

    return Drawing(paint, width=_SIZE, height=_SIZE)


def _tokens(view: HexView) -> Iterator[Token]:
    named = main_objective(view).mission.unit
    for unit in *(arrival.unit for arrival in view.arrivals), *view.units:
        yield Token(unit.at, unit.side, theme.side_colours(unit.side).ring, unit not in view.units, unit.name == named)


@lru_cache(maxsize=4)
def _painted(
    rect: Rect,
    terrain: Terrain,
    bearing: Bearing,
    marked: Iterable[Cell],
    tokens: Iterable[Token],
    starts: Iterable[Cell],
    tint: Colour,
) -> Numbers:
    canvas, (place, step) = Canvas(), _fitted(rect, terrain, bearing)
    corner = 0 if bearing.turned else 30
    for cell in all_cells(terrain.files, terrain.ranks):
        tile = terrain.tiles.get(cell)
        fill = _FILLS.get(tile.look) if tile else None
        canvas.polygon(regular(place(cell), step * _HEX * 0.93, 6, corner), fill or _OPEN[terrain.ground])
        if cell in terrain.closed and not fill:
            block = regular(place(cell), step * 0.4, 4, 45)
            canvas.polygon(block, _OBSTACLE)
            canvas.line(block, step * 0.06, _ITS_EDGE, closed=True)
    for cell in starts:
        canvas.polygon(regular(place(cell), step * _HEX * 0.93, 6, corner), theme.faded(tint, 0.4))
    for stretch in _roads(terrain):
        canvas.line([place(cell) for cell in stretch], step * 0.2, _ROAD)
    for cell in marked:
        canvas.line(regular(place(cell), step * _HEX * 0.88, 6, corner), step * 0.12, theme.GOLD, closed=True)
    for token in tokens:
        _paint_token(canvas, token, place(token.at), step)
    return canvas.numbers


def _roads(terrain: Terrain) -> list[tuple[Cell, Cell]]:
    """The pairs of neighbours that a road joins."""
    looks = {cell: tile.look for cell, tile in terrain.tiles.items() if tile.look in ("road", "bridge")}
    return [(a, b) for a, b in combinations(looks, 2) if distance(a, b) == 1 and "road" in (looks[a], looks[b])]


def _fitted(rect: Rect, terrain: Terrain, bearing: Bearing) -> tuple[Callable[[Cell], Point], float]:
    """Where each hex lies with the field centred in the rectangle, and how far apart neighbours are."""
    across, up = terrain.files - 0.5, (terrain.ranks - 1) * RANK_HEIGHT
    for_files, for_ranks = (rect.height, rect.width) if bearing.turned else (rect.width, rect.height)
    step, (x, y) = min(for_files / (across + 1), for_ranks / (up + 2 * _HEX)), rect.centre
    scale = -step if bearing.flipped else step

    def place(cell: Cell) -> Point:
        right, far = (centre(cell)[0] - across / 2) * scale, (centre(cell)[1] - up / 2) * scale
        return (x + far, y + right) if bearing.turned else (x + right, y - far)

    return place, step


def _paint_token(canvas: Canvas, token: Token, at: Point, step: float) -> None:
    """Red's are diamonds, so that the sides differ without colour. A reinforcement is hollow."""
    shape = regular(at, step * 0.3, 12) if token.side == "blue" else regular(at, step * 0.37, 4)
    if not token.late:
        canvas.polygon(shape, token.colour, blend(token.colour, theme.WHITE, 0.3))
    canvas.line(shape, step * 0.07, token.colour if token.late else theme.INK, closed=True)
    if token.named:
        canvas.ring(at, step * 0.5, step * 0.12, theme.GOLD)
