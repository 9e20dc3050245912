"""The card that a long press or a right click brings up, and a tap on a rule word."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.hud import theme
from game.hud.layout import Column, Widget
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.theme import Colour
from game.hud.widgets import Label

Facts = Sequence[Widget | None]
_WIDEST, _GAP, _POINT = 320, 10, 8
_GROUND = theme.rgb("#1d1a17")


def fact(title: str, *lines: str, colour: Colour = theme.CREAM) -> Facts:
    """A name, and what there is to say of it. Empty lines are left out."""
    return [
        Label(title, theme.BODY + 1, colour, id="tip_title", face="bold", most_lines=3),
        *(Label(line, theme.SMALL, id=f"tip:{index}") for index, line in enumerate(filter(None, lines))),
    ]


@dataclass
class Tip(Widget):
    """Given the whole window, it stands clear of what it is `about`: above the finger if it can, or else beside it."""

    facts: Facts
    about: Rect
    edge: Colour = theme.GOLD

    def place(self, plan: Plan, rect: Rect) -> None:
        card = Column(self.facts, id="tip", gap=3, pad=(14, 10), fill=_GROUND, edge=self.edge)
        least, wanted = card.widths(plan)
        width = max(least, min(wanted, plan.px(_WIDEST)))
        height, window = card.height_at(plan, width), rect.inset(plan.px(_GAP))
        plan.overflows |= width > window.width or height > window.height
        place = self._place_for(width, height, window, plan.px(_GAP))
        for step in range(1, 5):
            plan.canvas.frame(place.inset(-2 * step * plan.hairline), (0, 0, 0, 0.6 - step / 8), 2 * plan.hairline)
        self._point_from(plan, place)
        card.place(plan, place)

    def _place_for(self, width: int, height: int, window: Rect, gap: int) -> Rect:
        near, (x, y) = self.about.inset(-gap), self.about.centre
        x = max(window.x, min(window.right - width, x - width / 2))
        y = max(window.y, min(window.bottom - height, y - height / 2))
        corners = (x, near.y - height), (near.x - width, y), (near.right, y), (x, near.bottom), (x, y)
        places = [Rect(round(left), round(top), width, height) for left, top in corners]
        roomy = window.inset(-1)
        return next((it for it in places if roomy.holds(it.at(0, 0)) and roomy.holds(it.at(1, 1))), places[-1])

    def _point_from(self, plan: Plan, place: Rect) -> None:
        """A lozenge on the nearest edge, of which the card hides half."""
        size, (x, y) = plan.px(_POINT), self.about.centre
        x, y = max(place.x, min(place.right, x)), max(place.y, min(place.bottom, y))
        plan.canvas.polygon([(x - size, y), (x, y - size), (x + size, y), (x, y + size)], self.edge)
