"""What a board that zooms adds to any screen: its buttons, and a veil that keeps the HUD readable over it."""

from dataclasses import dataclass
from functools import partial

from game.hud import icons, theme
from game.hud.layout import CENTRE, END, START, Anchor, Column, Row, Stack, Widget
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.hud.room import Compose, Room
from game.hud.widgets import Button, Icon, picture
from game.locale import N_, _
from game.scene.zoom import Zoom

AREA = "zoom"
_STEP = 1.45
_VEIL = theme.rgb("#04060c", 0.9)
_FIT = icons.strokes(*([(x, (y + 1) / 3), (x, y), ((x + 1) / 3, y)] for x in (0.1, 0.9) for y in (0.1, 0.9)))
_WAYS = (
    ("left", N_("Look left"), (-1, 0), icons.left),
    ("right", N_("Look right"), (1, 0), icons.right),
    ("up", N_("Look up"), (0, -1), icons.strokes([(0.14, 0.66), (0.5, 0.3), (0.86, 0.66)], weight=0.13)),
    ("down", N_("Look down"), (0, 1), icons.strokes([(0.14, 0.34), (0.5, 0.7), (0.86, 0.34)], weight=0.13)),
)


def with_zoom(compose: Compose, view: Zoom) -> Compose:
    def composed(room: Room) -> Widget:
        return Stack([_Veil(view.box) if view.zoomed else None, compose(room), _Controls(view)])

    return composed if view.zooms else compose


@dataclass
class _Veil(Widget):
    box: Rect

    def place(self, plan: Plan, rect: Rect) -> None:
        box = self.box
        plan.canvas.rect(Rect(0, 0, rect.width, box.y), _VEIL)
        plan.canvas.rect(Rect(0, box.bottom, rect.width, rect.height - box.bottom), _VEIL)
        plan.canvas.rect(Rect(0, box.y, box.x, box.height), _VEIL)
        plan.canvas.rect(Rect(box.right, box.y, rect.width - box.right, box.height), _VEIL)
        plan.canvas.frame(box, theme.EDGE, plan.hairline)


@dataclass
class _Controls(Widget):
    """Placed last, within the board's box. What would lie on another part of the HUD is left out."""

    view: Zoom

    def place(self, plan: Plan, rect: Rect) -> None:
        if not (box := plan.areas.get("board")):
            return
        view, box = self.view, box.inset(plan.px(2))
        buttons = [
            _button("zoom_in", _("Zoom in"), icons.plus, view, _STEP),
            _button("zoom_out", _("Zoom out"), icons.minus, view, 1 / _STEP),
            _button("zoom_fit", _("The whole field"), _FIT, view, 0),
        ]
        wide = box.width > box.height * 1.3
        group = Column(buttons, id=AREA, gap=4) if wide else Row(buttons, id=AREA, gap=4)
        any(_place_if_free(Anchor(group, *corner), plan, box) for corner in ((END, START), (END, END), (START, END)))
        for name, text, way, icon in _WAYS if view.zoomed else ():
            arrow = _button(f"look_{name}", _(text), icon, view, 1, way)
            if arrow.enabled:
                spots = ([(1 + it) / 2 if it else along for it in way] for along in (CENTRE, 0.25, 0.75))
                any(_place_if_free(Anchor(arrow, *spot), plan, box) for spot in spots)


def _button(id: str, text: str, icon: Icon, view: Zoom, factor: float, way: tuple[int, int] = (0, 0)) -> Button:
    enabled = view.can_step(factor, way)
    sign = Anchor(picture(icon, theme.CREAM if enabled else theme.DISABLED, 18))
    return Button(id, text, partial(view.step, factor, way), enabled=enabled, style="quiet", small=True, child=sign)


def _place_if_free(anchor: Anchor, plan: Plan, box: Rect) -> bool:
    width = anchor.child.widths(plan)[1]
    height = anchor.child.height_at(plan, width)
    x, y = box.x + int((box.width - width) * anchor.across), box.y + int((box.height - height) * anchor.down)
    taken = *plan.solid, *(it.rect for it in plan.controls), *(it.rect for it in plan.texts)
    if any(x < it.right and it.x < x + width and y < it.bottom and it.y < y + height for it in taken):
        return False
    anchor.child.place(plan, Rect(x, y, width, height))
    return True
