"""Holds a blow's card over the board, near the fighters and clear of them, and keeps its time."""

from collections.abc import Sequence

from game.hud.entities import discard
from game.hud.layout import Widget
from game.hud.plan import Plan
from game.hud.rect import Rect
from game.scene.flats import POINTS_PER_CELL, Badge, box_of, pixels_per_cell_at
from game.scene.mesh import Place
from game.scene.stage import Stage
from game.scene.timeline import Animation
from game.screens.duel.clashes import Clash
from game.screens.duel.reveal.blow_card import blow_card

NAMING, SWING, _VERDICT, _FADE = 0.65, 0.34, 1.5, 0.15
"""In seconds."""
_ORDER = 220
"""Over the floating words."""
_LEAST_SCALE, _MOST_SCALE, _SMALLEST = 0.9, 1.8, 0.3
_ABOVE, _BELOW = 1.25, 0.8
"""How far it keeps from the middle of a cell, in cells."""
_LAST_ROW_WITH_ROOM = 1
"""Counted from the middle. Beyond it the card goes under the cells."""


def present(stage: Stage, clash: Clash, about: Place, clear_of: Sequence[Place]) -> Animation:
    during, card = stage.timeline.during, _Overlay(stage, blow_card(clash, landed=True), about, clear_of)
    try:
        card.show(blow_card(clash, landed=False))
        for share in during(NAMING):
            card.hold(min(1, share * NAMING / _FADE))
            yield
        for share in during(SWING):
            if not stage.calm:
                card.show(blow_card(clash, landed=False, thrust=share * (3 * share - 2)))
            card.hold()
            yield
        card.show(blow_card(clash, landed=True))
        for share in during(_VERDICT):
            card.hold(min(1, (1 - share) * _VERDICT / _FADE))
            yield
    finally:
        card.remove()


class _Overlay:
    def __init__(self, stage: Stage, fullest: Widget, about: Place, clear_of: Sequence[Place]) -> None:
        """Every card that it shows gets the room of the `fullest`, so that nothing jumps."""
        self._stage, self._about, self._clear_of = stage, about, [about, *clear_of]
        scale = min(_MOST_SCALE, max(_LEAST_SCALE, stage.viewpoint.pixels_per_cell / POINTS_PER_CELL))
        self._scale = max(_SMALLEST, scale * min(1, 0.96 * stage.view.box.width / fullest.widths(Plan(scale))[1]))
        self._box = box_of(fullest, Plan(self._scale))
        self._badge = Badge(stage.props, _ORDER)

    def show(self, card: Widget) -> None:
        card.place(plan := Plan(self._scale), self._box)
        self._badge.show(plan)

    def hold(self, opacity: float = 1) -> None:
        """Call it every frame, since the board sways."""
        viewpoint, about = self._stage.viewpoint, self._about
        (x, y), place = viewpoint.pixel_of(about), self._place()
        self._badge.stand(about, pixels_per_cell_at(about, viewpoint), viewpoint)
        root = self._badge.root
        root.set_h(-viewpoint.yaw)  # so wide a badge would be seen to tilt with the sway
        root.set_pos(root, place.x - self._box.x - x, place.y - self._box.y - y, 0)
        root.set_alpha_scale(opacity)

    def remove(self) -> None:
        discard(self._badge.root)

    def _place(self) -> Rect:
        viewpoint, window, box = self._stage.viewpoint, self._stage.view.box, self._box
        rows, cell = [viewpoint.pixel_of(it)[1] for it in self._clear_of], viewpoint.pixels_per_cell
        x = max(window.x, min(window.right - box.width, viewpoint.pixel_of(self._about)[0] - box.width / 2))
        # The side is chosen by the board's own rows, or the sway could flip it.
        far = max(it[2] for it in self._clear_of) > _LAST_ROW_WITH_ROOM
        y = max(rows) + _BELOW * cell if far else min(rows) - _ABOVE * cell - box.height
        return Rect(round(x), round(max(window.y, min(window.bottom - box.height, y))), box.width, box.height)
