"""The game's colours and sizes. Sizes are in points: pixels of a window 720 high."""

from msgspec import Struct

from components.core import Side

Colour = tuple[float, float, float, float]


def rgb(code: str, alpha: float = 1.0) -> Colour:
    red, green, blue = (byte / 255 for byte in bytes.fromhex(code.removeprefix("#")))
    return red, green, blue, alpha


def faded(colour: Colour, alpha: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * alpha


def blend(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue, alpha = (x + (y - x) * share for x, y in zip(a, b, strict=True))
    return red, green, blue, alpha


GOLD = rgb("#e3bf72")
BRASS = rgb("#9a7b43")
CREAM = rgb("#f2e7cd")
TEXT = rgb("#cdd0d8")
MUTED = rgb("#9299a8")
DISABLED = rgb("#626672")
GOOD = rgb("#8fd18a")
WARNING = rgb("#f2b04e")
SILVER = rgb("#c3cad4")
WHITE = rgb("#ffffff")
INK = rgb("#05070c")
PANEL = rgb("#0a0d15", 0.92)
SHEET = rgb("#0b0e17", 0.95)
WELL = rgb("#ffffff", 0.045)
EDGE = rgb("#5d4d2e")
QUIET_EDGE = rgb("#333947")

MARGIN = 18
GAP = 8
CONTROL_HEIGHT = 48
SMALL_CONTROL_HEIGHT = 44
LEAST_CONTROL_PIXELS = 44
SMALL, BODY, LARGE, HEADING, TITLE = 15, 17, 20, 26, 32


class SideColours(Struct, frozen=True):
    body: Colour
    cap: Colour
    ring: Colour
    text: Colour
    mark: Colour


_STANDARD: dict[Side, SideColours] = {
    "blue": SideColours(rgb("#2f4a70"), rgb("#96dcea"), rgb("#55dcf5"), rgb("#8fdcf2"), rgb("#4596f5")),
    "red": SideColours(rgb("#58191c"), rgb("#f5a470"), rgb("#f2483f"), rgb("#f58a78"), rgb("#f23c32")),
}
# The sides are named by their colours, so Red stays red. It is a bright vermilion: to an eye that lacks red or
# green a dark red is nearly black, while this one looks ochre against a deep blue.
_COLOUR_BLIND: dict[Side, SideColours] = {
    "blue": SideColours(rgb("#1c48c4"), rgb("#a8d0ff"), rgb("#3d9bff"), rgb("#7ab8ff"), rgb("#2f7dff")),
    "red": SideColours(rgb("#e8301f"), rgb("#ff9a7a"), rgb("#ff8266"), rgb("#ff8c70"), rgb("#ff4a26")),
}
_palette = _STANDARD


def use_palette(colour_blind: bool) -> None:
    global _palette
    _palette = _COLOUR_BLIND if colour_blind else _STANDARD


def side_colours(side: Side) -> SideColours:
    return _palette[side]


def threat_colour() -> Colour:
    """To an eye that lacks red, a red line is as dark as an amber hex, so there it is pale."""
    return rgb("#ffd2bd") if _palette is _COLOUR_BLIND else _palette["red"].mark
