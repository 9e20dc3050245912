"""The framed picture that goes with a story."""

from game.hud import card_frame, theme
from game.hud.illustrations import has_illustration, illustration
from game.hud.images import InFront
from game.hud.layout import Stack, Widget

_USUAL = "story.road"


def vignette(picture: str | None, width: float | None = None, height: float = 0) -> Widget:
    """A road, for a story that has no picture or names an unknown one."""
    name = f"story.{picture}" if has_illustration(f"story.{picture}") else _USUAL
    frame = InFront([card_frame.window(theme.BRASS, dimmed=False)])
    return Stack([illustration(name), frame], width=width, height=height)
