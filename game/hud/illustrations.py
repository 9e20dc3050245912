"""The cards' pictures, painted from the strokes in `assets/cards`. `motifs.toml` there describes the strokes."""

import math
import tomllib
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Literal, cast, get_args

from game.assets import ASSETS
from game.hud.brush import Brush
from game.hud.canvas import Canvas, regular
from game.hud.layout import Widget
from game.hud.rect import Point, Rect
from game.hud.theme import Colour, faded, rgb
from game.hud.widgets import Drawing

_WIDTH, _HEIGHT = 130, 104
"""What must fit into a picture's place, in the strokes' units."""
_INK = 1.1

Place = Callable[[Point], Point]
_Stroke = Literal["face", "twin", "flat", "line", "wisp", "root", "ball", "dot", "ring", "glow"]


@cache
def _table(name: str) -> dict[str, str]:
    """From all the files whose names begin so."""
    files = sorted((ASSETS / "cards").glob(f"{name}*.toml"))
    return {key: it for file in files for key, it in tomllib.loads(file.read_text("utf-8")).items()}


def has_illustration(name: str) -> bool:
    return name in _table("pictures")


def illustration(name: str, silhouette: bool = False) -> Widget:
    """It fills whatever place it is given. A silhouette is all grey, for a thing that is not there."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        canvas.numbers += _painted(name, rect, silhouette).numbers

    return Drawing(paint)


@lru_cache(maxsize=96)
def _painted(name: str, rect: Rect, silhouette: bool) -> Canvas:
    brush, (x, y), unit = Brush(), rect.centre, min(rect.width / _WIDTH, rect.height / _HEIGHT)
    pictures = _table("pictures")
    tone, _, strokes = pictures[pictures[name] if pictures[name].startswith("relic.") else name].partition(";")
    swaps = dict.fromkeys(_table("palette"), "iron") | {tone.strip(): "soot"} if silhouette else {}
    brush.ground(rect, _colour(tone.strip(), swaps), name)
    _draw(brush, strokes, lambda point: (x + point[0] * unit, y + point[1] * unit), unit, swaps)
    return brush


def _colour(word: str, swaps: Mapping[str, str]) -> Colour:
    name, _, percent = word.partition("/")
    return faded(rgb(_table("palette")[swaps.get(name, name)]), int(percent or 100) / 100)


def _draw(brush: Brush, strokes: str, place: Place, unit: float, swaps: Mapping[str, str]) -> None:
    for kind, *words in filter(None, map(str.split, strokes.replace("\n", ";").split(";"))):
        points = [(float(x), float(y)) for x, y in (it.split(",") for it in words if "," in it)]
        numbers = [float(it) for it in words if "," not in it and not it[0].isalpha()]
        if kind in _table("motifs"):
            scale, turn = [*numbers, 0][:2]
            inner = {old: swaps.get(new, new) for old, new in (it.split("=") for it in words if "=" in it)}
            moved = _moved(place, points[0], scale, turn)
            _draw(brush, _table("motifs")[kind], moved, unit * abs(scale), {**swaps, **inner})
            continue
        if kind not in get_args(_Stroke):
            raise ValueError(f"{kind!r} is neither a stroke nor a motif")
        if kind == "twin":
            points += [(-x, y) for x, y in reversed(points) if x]
        placed, sizes = [place(it) for it in points], [it * unit for it in numbers]
        _stroke(brush, cast(_Stroke, kind), _colour(words[0], swaps), placed, sizes, unit)


def _moved(place: Place, to: Point, scale: float, turn: float) -> Place:
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))

    def moved(point: Point) -> Point:
        x, y = point[0] * scale, point[1] * abs(scale)
        return place((to[0] + x * cos - y * sin, to[1] + x * sin + y * cos))

    return moved


def _stroke(brush: Brush, kind: _Stroke, colour: Colour, points: list[Point], sizes: list[float], unit: float) -> None:
    ink = max(0.8, _INK * unit)
    match kind:
        case "face" | "twin":
            brush.facets(points, colour, ink)
        case "flat":
            brush.polygon(points, colour)
        case "line":
            brush.line(points, sizes[0], colour)
        case "wisp" | "root":
            brush.taper(points, sizes[0], colour, blunt=kind == "root")
        case "ball":
            for point in points:
                brush.facets(regular(point, sizes[0], 8 if sizes[0] < 20 else 12, 15), colour, ink)
        case "dot":
            for point in points:
                brush.polygon(regular(point, sizes[0], 6), colour)
        case "ring":
            for point in points:
                brush.line(regular(point, sizes[0], 8 if sizes[0] < 12 else 18), sizes[1], colour, closed=True)
        case "glow":
            for point in points:
                brush.polygon(regular(point, sizes[0], 12), faded(colour, 0), colour)
