"""What laying out a tree of widgets comes to: shapes, lines of text and controls, each at its pixels."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from game.hud.canvas import Canvas
from game.hud.fonts import Face
from game.hud.phrase import Term
from game.hud.rect import Rect
from game.hud.surfaces import Surface
from game.hud.theme import Colour


class PlacedText(Struct, frozen=True):
    id: str
    lines: tuple[str, ...]
    face: Face
    pixels: int
    colour: Colour
    rect: Rect
    align: float
    in_control: bool
    tints: tuple[tuple[int, int, int, Colour], ...] = ()
    """Letters of another colour, in order: their line, where they start and end in it, and that colour."""


class PlacedWord(Struct, frozen=True):
    text: str
    term: Term
    rect: Rect


class PlacedImage(Struct, frozen=True):
    texture: Callable[[], Any]
    rect: Rect
    tint: Colour
    behind: bool = False


class Control(Struct, frozen=True):
    id: str
    text: str
    rect: Rect
    enabled: bool
    style: str
    key: str | None
    on_tap: Callable[[], object]
    on_hover: Callable[[bool], object] | None
    on_inspect: Callable[[], object] | None = None


@dataclass
class Plan:
    scale: float
    """Pixels to a point."""
    below: Canvas = field(default_factory=Canvas)
    above: Canvas = field(default_factory=Canvas)
    """What is drawn on the controls' faces."""
    images: list[PlacedImage] = field(default_factory=list)
    front: Canvas = field(default_factory=Canvas)
    """What is drawn over the images."""
    texts: list[PlacedText] = field(default_factory=list)
    words: list[PlacedWord] = field(default_factory=list)
    """The rule words among the texts."""
    notes: list[tuple[Rect, Callable[[], Any]]] = field(default_factory=list)
    """Places that can be inspected, each with what makes the widgets of its tip."""
    controls: list[Control] = field(default_factory=list)
    areas: dict[str, Rect] = field(default_factory=dict)
    """Where each box that has an id ended up."""
    solid: list[Rect] = field(default_factory=list)
    """Panels, which keep a tap from the board behind them."""
    surfaces: list[Surface] = field(default_factory=list)
    sliding: "tuple[Rect, Plan] | None" = None
    """What a swipe is moving, and the window through which it is seen. It takes no taps until it is at rest."""
    in_control: bool = False
    in_front: bool = False
    overflows: bool = False

    @property
    def canvas(self) -> Canvas:
        return self.front if self.in_front else self.above if self.in_control else self.below

    @property
    def hairline(self) -> int:
        return max(1, self.px(1))

    def add(self, part: "Plan") -> None:
        self.below.numbers += part.below.numbers
        self.above.numbers += part.above.numbers
        self.front.numbers += part.front.numbers
        self.images += part.images
        self.texts += part.texts
        self.words += part.words
        self.notes += part.notes
        self.controls += part.controls
        self.areas |= part.areas
        self.solid += part.solid
        self.surfaces += part.surfaces
        self.overflows |= part.overflows

    def px(self, points: float) -> int:
        return round(points * self.scale) if points else 0
