"""The pictures of the modes and the stock battles, which `python -m docs.pictures home` takes."""

from collections.abc import Sequence
from functools import cache, partial

from panda3d.core import Filename, SamplerState, Texture

from game.assets import ASSETS
from game.hud import theme
from game.hud.canvas import Canvas
from game.hud.images import Image, InFront
from game.hud.layout import END, Column, Stack, Widget
from game.hud.rect import Rect
from game.hud.theme import Colour
from game.hud.widgets import Drawing

DIM = theme.rgb("#b4b6c0")
"""The tint of a picture that is not the chosen one."""
_FADE = 46


def picture_name(mode: str, stock: str = "") -> str:
    """The stock scenario's own picture, or else its mode's."""
    return f"{mode}-{stock}" if f"{mode}-{stock}" in _names() else mode


def poster(
    name: str,
    words: Sequence[Widget | None],
    *,
    height: float,
    pad: tuple[float, float] = (14, 10),
    tint: Colour = theme.WHITE,
    fade: float = _FADE,
) -> Widget:
    """The picture, with words at its foot, where it fades into the dark over `fade` points."""
    foot = Column(
        [Drawing(_fade, height=fade), Stack([Drawing(_shade), Column(words, gap=1, pad=pad)])], gap=0, justify=END
    )
    return Stack([Image(partial(_texture, name), tint), InFront([foot])], height=height, grow=1)


def thumbnail(name: str, width: float, height: float) -> Widget:
    return Image(partial(_texture, name), width=width, height=height)


def backdrop(name: str) -> Widget:
    """The picture dimmed, behind all else on the screen."""
    return Image(partial(_texture, name), theme.rgb("#555a6c"), behind=True)


def _fade(canvas: Canvas, rect: Rect) -> None:
    canvas.rect(rect, theme.faded(theme.INK, 0), theme.faded(theme.INK, 0.66))


def _shade(canvas: Canvas, rect: Rect) -> None:
    canvas.rect(rect, theme.faded(theme.INK, 0.66), theme.faded(theme.INK, 0.95))


@cache
def _names() -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / "pictures").glob("*.jpg"))


@cache
def _texture(name: str) -> Texture:
    """Plain dark for a mode that has no picture yet."""
    texture = Texture(name)
    if name not in _names() or not texture.read(Filename.from_os_specific(str(ASSETS / "pictures" / f"{name}.jpg"))):
        texture.setup_2d_texture(1, 1, Texture.T_unsigned_byte, Texture.F_rgba)
        texture.set_clear_color(theme.INK)
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    texture.minfilter, texture.magfilter = SamplerState.FT_linear_mipmap_nearest, SamplerState.FT_linear
    return texture
