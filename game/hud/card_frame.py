"""What every card has round its picture and its words."""

from game.hud import theme
from game.hud.canvas import Canvas, regular
from game.hud.layout import Widget
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.theme import Colour, blend, faded, rgb
from game.hud.widgets import Drawing

_TOP, _BOTTOM = rgb("#26232a"), rgb("#14131a")
_CORNERS = (0, 0), (1, 0), (1, 1), (0, 1)


def paint(plan: Plan, rect: Rect, accent: Colour, chosen: bool) -> None:
    """A chosen card glows and has a thicker edge, so it differs by more than colour."""
    canvas, line, edge = plan.canvas, plan.hairline, theme.GOLD if chosen else accent
    for step in range(1, 6 if chosen else 3):
        halo = faded(theme.GOLD, 0.62**step) if chosen else faded(theme.INK, 0.5)
        canvas.frame(rect.inset(-step * line), halo, line)
    canvas.rect(rect, blend(_TOP, edge, 0.24 if chosen else 0.1), blend(_BOTTOM, edge, 0.1 * chosen))
    canvas.frame(rect, edge if chosen else blend(edge, theme.INK, 0.2), line * (3 if chosen else 2))
    canvas.frame(rect.inset(4 * line), faded(edge, 0.25), line)
    reach = plan.px(13)
    for across, down in _CORNERS:
        x, y = rect.at(across, down)
        canvas.polygon([(x, y), (x + reach * (1 - 2 * across), y), (x, y + reach * (1 - 2 * down))], edge)


def window(accent: Colour, dimmed: bool) -> Widget:
    """The picture's own frame."""

    def draw(canvas: Canvas, rect: Rect) -> None:
        edge, line = theme.QUIET_EDGE if dimmed else accent, max(1, round(rect.width / 170))
        if dimmed:
            canvas.rect(rect, rgb("#14151a", 0.62))
        canvas.frame(rect, blend(edge, theme.INK, 0.35), line)
        canvas.polygon(regular(rect.at(0.5, 1), 7 * line, 4), theme.INK)
        canvas.polygon(regular(rect.at(0.5, 1), 4.5 * line, 4), edge, blend(edge, theme.WHITE, 0.5))

    return Drawing(draw)


def gem(canvas: Canvas, rect: Rect) -> None:
    radius = rect.height / 2
    canvas.polygon(regular(rect.centre, radius * 1.04, 6, -90), theme.INK)
    canvas.polygon(regular(rect.centre, radius * 0.88, 6, -90), theme.BRASS, theme.GOLD)
    canvas.polygon(regular(rect.centre, radius * 0.7, 6, -90), theme.GOLD, theme.CREAM)


def coin(canvas: Canvas, box: Rect, colour: Colour) -> None:
    canvas.disc(box.centre, box.width * 0.46, colour)
    canvas.ring(box.centre, box.width * 0.3, box.width * 0.07, faded(theme.INK, 0.55))
