"""The HUD of the window: a screen's widgets, scaled to fit, with notices above them."""

from ursina import camera

from game.hud.entities import HudButton, HudText, node
from game.hud.layer import ORDERS_PER_LAYER, Layer
from game.hud.plan import Plan
from game.hud.rect import Point
from game.hud.room import Compose, fitted
from game.hud.surfaces import Surface


class Hud:
    def __init__(self) -> None:
        self._root = node(camera.ui)
        screen, self._sliding, notices = (Layer(self._root, index * ORDERS_PER_LAYER) for index in range(3))
        self._layers = [screen, notices]
        self.version = 0
        """Goes up whenever it may look different."""
        self.hovered: str | None = None
        self.focused: str | None = None
        self.pointed: str | None = None
        """The control that a lesson asks for, or a hint advises."""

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
        self._show_sliding()
        self.highlight()

    def _show_sliding(self) -> None:
        window, plan = self.plan.sliding or (None, Plan(1))
        self._sliding.show(plan)
        self._sliding.show_controls(None, None, None)
        if window:
            self._sliding.root.set_scissor((window.x, window.y, 0), (window.right, window.bottom, 0))

    def highlight(self) -> None:
        self.version += 1
        for layer in self._layers:
            layer.show_controls(self.hovered, self.focused, self.pointed)

    @property
    def buttons(self) -> list[HudButton]:
        return [button for layer in self._layers for button in layer.buttons]

    @property
    def texts(self) -> list[HudText]:
        return [text for layer in self._layers for text in layer.texts]

    def button_at(self, point: Point) -> HudButton | None:
        buttons = self._layers[-1].buttons if self._on_the_tip(point) else self.buttons
        return next((button for button in reversed(buttons) if button.control.rect.holds(point)), None)

    def button_named(self, id: str | None) -> HudButton | None:
        return next((button for button in self.buttons if button.control.id == id), None)

    def surface_at(self, point: Point) -> Surface | None:
        return next((it for it in reversed(self.plan_at(point).surfaces) if it.rect.holds(point)), None)

    def plan_at(self, point: Point) -> Plan:
        """The screen's, unless a tip lies over it there."""
        return self._layers[-1].plan if self._on_the_tip(point) else self.plan

    def covers(self, point: Point) -> bool:
        solid = any(rect.holds(point) for rect in self.plan.solid)
        return solid or self._on_the_tip(point) or self.button_at(point) is not None

    def _on_the_tip(self, point: Point) -> bool:
        tip = self._layers[-1].plan.areas.get("tip")
        return tip is not None and tip.holds(point)
