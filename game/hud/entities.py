"""Ursina's Text and Button, fitted to a HUD that is laid out in pixels and reads its own taps."""

import itertools
from collections.abc import Iterator
from typing import Any

from panda3d.core import GeomNode, NodePath, TextNode
from ursina import Button, Entity, Text, scene

from game.hud import fallback, fonts, theme
from game.hud.canvas import Canvas
from game.hud.plan import Control, PlacedText
from game.hud.rect import Rect
from game.hud.theme import Colour, rgb

_BASELINE = 0.97
_GLYPH_SHIFT = -1.5
"""Panda3D draws each glyph a texel and a half to the right and down, which would blur it and put it off centre."""
_FACES: dict[str, tuple[Colour, Colour, Colour]] = {
    "normal": (rgb("#251c10", 0.95), rgb("#14100a", 0.95), theme.BRASS),
    "primary": (rgb("#70501f"), rgb("#3d2a10"), theme.GOLD),
    "quiet": (rgb("#11141d", 0.94), rgb("#0a0c13", 0.94), rgb("#464233")),
    "chosen": (rgb("#3a2e17"), rgb("#4a3818"), theme.GOLD),
    "beacon": (rgb("#f3d68f"), rgb("#cfa350"), theme.CREAM),
    "danger": (rgb("#5a1a18"), rgb("#2c0e0d"), rgb("#b8503f")),
    "disabled": (rgb("#101218", 0.92), rgb("#0b0c11", 0.92), rgb("#2b2d35")),
}
"""Top, bottom and edge. A `bare` button has no face; nor has a `link`, but it lights up."""


def node(parent: Any, **options: Any) -> Any:
    """An entity that Ursina's loop never visits: ours are moved by the timeline, not by `update`."""
    entity = Entity(parent=parent, add_to_scene_entities=False, **options)
    entity.clear_shader()  # so that it inherits its parent's
    return entity


def discard(entity: Any) -> None:
    """Ursina's `destroy` differs between its versions, and both leave children behind."""
    for child in list(entity.children):
        discard(child)
    siblings = getattr(entity.parent, "_children", [])
    siblings[:] = [sibling for sibling in siblings if sibling is not entity]
    entity.clear_python_tag("Entity")
    entity.remove_node()


class CanvasNode:
    """Shows one canvas."""

    def __init__(self, parent: Any, order: int) -> None:
        self._shown = b""
        self.path = parent.attach_new_node(GeomNode("canvas"))
        self.path.set_bin("fixed", order)

    def show(self, canvas: Canvas) -> None:
        if (rows := canvas.numbers.tobytes()) != self._shown:
            self._shown = rows
            self.path.node().remove_all_geoms()
            if canvas.numbers:
                self.path.node().add_geom(canvas.geom())


class HudText(Text):  # type: ignore[misc]
    """Its `text` is drawn at the very size and pixels that the layout gave it."""

    # Plain attributes in place of Ursina's properties, which clear a shared font whenever a Text is made.
    font = resolution = line_height = shader = None

    def __init__(self, parent: NodePath, order: int) -> None:
        self.placed: PlacedText | None = None
        self._lines: list[list[NodePath]] = []
        """For each line, a node for each of its runs in one font."""
        super().__init__(use_tags=False, parent=parent)
        _leave_ursinas_loop(self)
        self.set_bin("fixed", order)
        self.clear_color_scale()

    @property
    def text(self) -> str:
        return "\n".join("".join(run.node().get_wtext() for run in line) for line in self._lines)

    @text.setter
    def text(self, text: str) -> None:
        for run in itertools.chain(*self._lines):
            run.remove_node()
        lines = enumerate(text.split("\n"))
        self._lines = [list(self._set_line(self.placed, row, line)) for row, line in lines] if self.placed else []

    def show_text(self, placed: PlacedText | None) -> None:
        if placed != self.placed:
            self.placed = placed
            self.text = "\n".join(placed.lines) if placed else ""

    def _set_line(self, placed: PlacedText, row: int, line: str) -> Iterator[NodePath]:
        """Each run starts on a whole pixel, which keeps it sharp."""
        rect, pixels = placed.rect, placed.pixels
        left = round(rect.x + (rect.width - fonts.width_of(line, placed.face, pixels)) * placed.align)
        baseline = round(rect.y + pixels * _BASELINE) + row * round(pixels * fonts.LINE_HEIGHT)
        for start, end, colour in _stretches(placed, row, len(line)):
            x = left + (fonts.width_of(line[:start], placed.face, pixels) if start else 0)
            for file, run in fallback.runs(line[start:end], placed.face):
                letters = TextNode("letters")
                letters.set_font(fonts.typesetter(file, pixels).get_font())
                letters.set_wtext(run)
                letters.set_text_color(colour)
                path = self.attach_new_node(letters)
                path.set_pos(x + _GLYPH_SHIFT, baseline + _GLYPH_SHIFT, 0)
                path.set_scale(pixels, -pixels, 1)
                x += fonts.run_width(file, run, pixels)
                yield path


def _stretches(placed: PlacedText, row: int, length: int) -> list[tuple[int, int, Colour]]:
    """A line in stretches of one colour."""
    found, at = [], 0
    for _, start, end, colour in (tint for tint in placed.tints if tint[0] == row):
        found += [(at, start, placed.colour), (start, end, colour)]
        at = end
    return [it for it in (*found, (at, length, placed.colour)) if it[0] < it[1]]


class HudButton(Button):  # type: ignore[misc]
    """It has Ursina's `text`, `disabled` and `on_click`, but no collider.

    Ursina's own clicks go to what was hovered a frame ago, which misses a finger's tap. So `game.shell.input` picks
    the button at the press, and calls `on_click` at the release.
    """

    # Plain attributes in place of Ursina's properties: the layout draws the caption.
    shader = None
    text = ""

    def __init__(self, parent: NodePath, order: int) -> None:
        super().__init__(parent=parent, model=None, collider=None)
        _leave_ursinas_loop(self)
        self.control: Control
        """Its id, place, style and key, from the layout."""
        self._look: object = None
        self._face = CanvasNode(self, order)

    def show_control(self, control: Control, hairline: int, lit: bool, focused: bool, pointed: bool) -> None:
        self.control, self.text, self.disabled, self.on_click = (
            control,
            control.text,
            not control.enabled,
            control.on_tap,
        )
        look = control.rect, control.style, control.enabled, hairline, lit, focused, pointed
        if look == self._look:
            return
        self._look, canvas = look, Canvas()
        if control.style not in ("bare", "link"):
            _paint_face(canvas, control.rect, control.style if control.enabled else "disabled", hairline)
        if lit and control.enabled and control.style != "bare":
            canvas.rect(control.rect, theme.faded(theme.GOLD, 0.12))
        if pointed or control.style == "beacon":
            for step in range(1, 9):
                canvas.frame(control.rect.inset(-step * hairline), theme.faded(theme.GOLD, 1.4 * 0.7**step), hairline)
        if focused:
            canvas.frame(control.rect.inset(-3 * hairline), theme.WHITE, 2 * hairline)
        self._face.show(canvas)


def _paint_face(canvas: Canvas, rect: Rect, style: str, hairline: int) -> None:
    top, bottom, edge = _FACES[style]
    canvas.rect(rect, top, bottom)
    canvas.frame(rect, edge, hairline * (2 if style == "chosen" else 1))
    if style in ("normal", "primary", "danger"):
        canvas.frame(rect.inset(3 * hairline), theme.faded(edge, 0.2), hairline)


def _leave_ursinas_loop(entity: Any) -> None:
    entity.ignore = True
    if scene.entities and scene.entities[-1] is entity:
        scene.entities.pop()
