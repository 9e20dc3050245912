"""The HUD of the window: a screen's widgets, scaled to fit, with notices above them."""

from collections.abc import Callable
from dataclasses import dataclass

from ursina import camera

from game.hud.entities import node
from game.hud.layer import ORDERS_PER_LAYER, Layer
from game.hud.layout import Widget
from game.hud.plan import Control, Plan, Writing
from game.hud.rect import Point, Rect

_LEAST_LANDSCAPE, _LEAST_PORTRAIT = (960, 720), (720, 1000)
_SHRINK, _MOST_SHRINKS = 0.93, 12


@dataclass(frozen=True)
class Room:
    """The window as a screen sees it, in points."""

    width: float
    height: float
    portrait: bool


Compose = Callable[[Room], Widget | None]


class Hud:
    def __init__(self) -> None:
        self._root = node(camera.ui)
        self._layers = [Layer(self._root, index * ORDERS_PER_LAYER) for index in range(2)]
        self.hovered: str | None = None
        self.focused: str | None = None
        self.pointed: str | None = None
        """The control that a lesson asks for."""

    @property
    def plan(self) -> Plan:
        return self._layers[0].plan

    def show(self, size: tuple[int, int], zoom: float, screen: Compose, notices: Compose) -> None:
        width, height = size
        # `camera.ui` is one unit tall, whatever its lens spans.
        span = camera.ui.get_sy()
        camera.ui_lens.set_film_size(span * width / height, span)
        self._root.set_pos(-width / height / 2, 0.5, 0)
        self._root.set_scale(1 / height, -1 / height, 1)
        for layer, compose in zip(self._layers, (screen, notices), strict=True):
            layer.show(fitted(compose, size, zoom))
        self.highlight()

    def highlight(self) -> None:
        for layer in self._layers:
            layer.show_controls(self.hovered, self.focused, self.pointed)

    @property
    def controls(self) -> list[Control]:
        return [control for layer in self._layers for control in layer.controls]

    @property
    def writings(self) -> list[Writing]:
        return [writing for layer in self._layers for writing in layer.writings]

    def control_at(self, point: Point) -> Control | None:
        return next((control for control in reversed(self.controls) if control.rect.holds(point)), None)

    def covers(self, point: Point) -> bool:
        return self.control_at(point) is not None or any(rect.holds(point) for rect in self.plan.solid)


def is_portrait(size: tuple[int, int]) -> bool:
    width, height = size
    return width < height * 1.1


def fitted(compose: Compose, size: tuple[int, int], zoom: float) -> Plan:
    """Lay out at the window's own scale, and smaller for as long as anything would be cut."""
    width, height = size
    portrait = is_portrait(size)
    least_width, least_height = _LEAST_PORTRAIT if portrait else _LEAST_LANDSCAPE
    scale = min(width / least_width, height / least_height) * zoom
    for _ in range(_MOST_SHRINKS):
        plan = Plan(scale)
        if widget := compose(Room(width / scale, height / scale, portrait)):
            widget.place(plan, Rect(0, 0, width, height))
        if not plan.overflows:
            break
        scale *= _SHRINK
    return plan
