"""The framed picture that goes with a story."""

from game.hud import theme
from game.hud.illustrations import has_illustration, illustration
from game.hud.layout import Stack, Widget

_USUAL = "story.road"


def vignette(picture: str | None, width: float | None = None, height: float = 0) -> Widget:
    """A road, for a story that has no picture or names an unknown one."""
    name = f"story.{picture}" if has_illustration(f"story.{picture}") else _USUAL
    return Stack([illustration(name)], pad=2, edge=theme.BRASS, width=width, height=height)
